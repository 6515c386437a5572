"""The one interface to other server processes: who is connected there, and what they have done."""

from typing import Any, NamedTuple, Protocol


class Present(NamedTuple):
    """Who has a socket open to a stream."""

    people: frozenset[str] = frozenset()
    watchers: int = 0

    def plus(self, others: "Present") -> "Present":
        return Present(self.people | others.people, self.watchers + others.watchers)


class Home(Protocol):
    """This process's open streams, as its peers need to see them."""

    def lengths_held(self) -> dict[str, int]:
        """Each open stream, and how many of its events this process has."""

    def present_here(self, stream_id: str) -> Present: ...

    def on_changed(self, stream_id: str) -> None: ...

    def on_lost(self, stream_id: str) -> None:
        """The database no longer has all that this process holds of the stream."""

    def on_present(self, stream_id: str, elsewhere: Present) -> None: ...

    def on_shout(self, stream_id: str, news: dict[str, Any]) -> None: ...


class Peers:
    """The peers of a process that has none. `PostgresPeers` is the other kind."""

    async def run(self, home: Home) -> None:
        """Keep in touch until cancelled."""

    async def present_elsewhere(self, stream_id: str) -> Present:
        return Present()

    def presence_changed(self, stream_id: str) -> None:
        """Someone has connected to this process, or dropped off it."""

    async def shout(self, stream_id: str, news: dict[str, Any]) -> None:
        """Pass on news that is not worth storing. It may be lost."""

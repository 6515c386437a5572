"""One client, as a room sees it: a bounded queue of messages."""

import asyncio
from collections import deque

from keybone.rooms.news import News

BACKLOG = 64


class Reconnect(Exception):
    """The client fell behind, or its room has left memory. A new socket will get the whole view."""


class Listener:
    __slots__ = ("_messages", "_waiter", "ended", "known_as", "person")

    def __init__(self, person: str | None) -> None:
        self.person = person
        self.known_as = person
        """What other processes are told. With None, they are told only of one more spectator."""
        self._messages: deque[bytes] = deque()
        self.ended: Exception | None = None
        self._waiter: asyncio.Future[None] | None = None

    def put(self, message: bytes, news: News | None = None) -> None:
        """Never waits, so a slow client holds up nobody. `news` is any that the message tells."""
        if self.ended:
            return
        if len(self._messages) >= BACKLOG:
            self.end(Reconnect())
            return
        self._messages.append(message)
        self._wake()

    def add_to_view(self, fields: bytes) -> bool:
        """Send these JSON fields with the latest message, if that is a view which has yet to go."""
        waiting = bool(self._messages) and self._messages[-1].startswith(b'{"view":')
        if waiting:
            self._messages[-1] = b"%b,%b}" % (self._messages[-1][:-1], fields)
        return waiting

    def end(self, reason: Exception) -> None:
        """Drop what is queued, and make `get` raise."""
        self.ended = self.ended or reason
        self._messages.clear()
        self._wake()

    async def wait(self) -> None:
        """Until there is a message, or the end."""
        while not (self._messages or self.ended):
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    async def get(self) -> bytes:
        await self.wait()
        if self.ended:
            raise self.ended
        return self._messages.popleft()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

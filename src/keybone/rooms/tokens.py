"""Which tokens stand for each person in a room. At first there is one: its hash is their id."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from keybone.store.event import Event

TOKEN_GIVEN = "token-given"
_MOST = 12


@dataclass(frozen=True, slots=True)
class Tokens:
    held: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The hashes of each person's tokens, for those whose tokens have changed."""

    def of(self, person: str) -> Sequence[str]:
        return self.held.get(person, (person,))

    def person_for(self, token_hash: str) -> str | None:
        for person, hashes in self.held.items():
            if token_hash in hashes:
                return person
        return None if token_hash in self.held else token_hash

    def keeps_all(self, earlier: "Tokens", person: str) -> bool:
        return set(earlier.of(person)) <= set(self.of(person))

    def giving(self, person: str, token_hash: str, replace: bool) -> list[Event]:
        hashes = self.of(person)
        if token_hash in hashes and (len(hashes) == 1 or not replace):
            return []
        return [{"type": TOKEN_GIVEN, "person": person, "hash": token_hash, "replace": replace}]

    def after(self, event: Event) -> "Tokens":
        first, *later = self.of(event["person"])
        # The first is kept, since it is the one that a shared link is likeliest to hold.
        kept = [] if event["replace"] else [first, *later[2 - _MOST :]]
        return Tokens({**self.held, event["person"]: [*kept, event["hash"]]})

"""What a table or a sheet tells the ledger. The names of these fields are stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic_core import from_json

from keybone.game import Rules, Standing, left_on_love

_ON_A_SHEET = "name:"  # no person's id has a colon


class Credit(NamedTuple):
    """Who played a seat: a person, or a bot of some level."""

    name: str | None
    person: str | None
    bot: str | None


def credits_in(stored: Sequence[Sequence[Any]]) -> tuple[Credit, ...]:
    return tuple(Credit(*credit) for credit in stored)


def person_named(name: str) -> str:
    """On a score sheet, a person is no more than their name."""
    return _ON_A_SHEET + name


def name_of(person: str) -> str | None:
    """The reverse of `person_named`. None for anybody else."""
    return person.removeprefix(_ON_A_SHEET) if person.startswith(_ON_A_SHEET) else None


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    game: str
    rules: Sequence[str]
    played_by: Sequence[Credit]
    score: Sequence[int]
    winners: Sequence[int]
    losers: Sequence[int]
    on_love: Sequence[int]

    @classmethod
    def of(cls, rules: Rules, end: Standing, played_by: Sequence[Credit]) -> "FinishedMatch":
        on_love = left_on_love(rules, end)
        return cls(rules.game, rules.house, played_by, end.score, end.winners, end.losers, on_love)

    @classmethod
    def read(cls, stored: str) -> "FinishedMatch":
        data = from_json(stored)
        return cls(**data | {"played_by": credits_in(data["played_by"])})


@dataclass(frozen=True, slots=True)
class Brief:
    """A stream as a list shows it. It holds nothing that a spectator may not know."""

    game: str
    rules: Sequence[str]
    seats: Sequence[Credit | None]
    at: float
    phase: str = "sheet"
    hand: int = 0
    score: Sequence[int] | None = None
    played_by: Sequence[Credit] = ()
    """Once a table's match is over, those whose it is."""
    on_device: bool = False
    title: str = ""
    """A tournament's name, and empty for any other stream. A tournament's `hand` counts rounds."""

    @classmethod
    def read(cls, stored: str) -> "Brief":
        data = from_json(stored)
        seats = [each and Credit(*each) for each in data["seats"]]
        return cls(**data | {"seats": seats, "played_by": credits_in(data["played_by"])})

    def seat_of(self, person: str) -> int | None:
        seats = (seat for seat, who in enumerate(self.seats) if who and who.person == person)
        return next(seats, None)


@dataclass(slots=True)
class Entry:
    """All that one change to a stream means for the ledger."""

    brief: Brief
    reshelve: bool = False
    """Somebody has come or gone, or a table has started or finished."""
    hands: dict[tuple[int, int], dict[str, Any]] = field(default_factory=dict)
    """Finished hands, by their match and number."""
    matches: dict[int, FinishedMatch | None] = field(default_factory=dict)
    """By number. None where a correction has taken a match's end away."""
    renamed: dict[str, str] = field(default_factory=dict)
    """Who the people on a sheet have become."""


class Replay(NamedTuple):
    """A stream played through from its first event."""

    snapshot: dict[str, Any]
    entries: list[Entry]

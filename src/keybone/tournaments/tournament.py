"""A tournament's state. Entrants are numbered from 0, and the names of these fields are stored."""

from dataclasses import dataclass
from typing import Literal

from keybone.game import Rules

Format = Literal["swiss", "round-robin", "knockout", "rotating"]

MAX_ENTRANTS = 512
MAX_ROUNDS = 64


@dataclass(frozen=True, slots=True)
class Entrant:
    names: tuple[str, ...]
    withdrawn: bool = False


@dataclass(frozen=True, slots=True)
class Live:
    """What a table's score sheet last said. It holds nothing that a spectator may not know."""

    version: int
    hands: int
    score: tuple[int, ...] | None
    """One number a side; None while the totals are secret."""
    over: bool


@dataclass(frozen=True, slots=True)
class Table:
    sides: tuple[tuple[int, ...], ...]
    """Each side's entrants: two where partners rotate, else one."""
    score: tuple[int, ...] | None = None
    """One number a side, as it was played, so it may be past the target."""
    absent: tuple[int, ...] = ()
    """Which sides did not come, counting from 0. Each has 0 in `score`, and so has a lone rival."""
    live: Live | None = None


@dataclass(frozen=True, slots=True)
class RoundClock:
    left: float
    """In seconds, at `since` if it is running."""
    since: float | None = None


@dataclass(frozen=True, slots=True)
class Round:
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()
    knockout: bool = False
    announced: bool = False
    """Until then it is a draft, which only the desk sees and which counts for nothing."""
    draw: int = 0
    """Differs each time that a round is paired, so that an old QR code opens no new match."""
    clock: RoundClock | None = None

    @property
    def complete(self) -> bool:
        return self.announced and all(table.score is not None for table in self.tables)


@dataclass(frozen=True, slots=True)
class Penalty:
    id: int
    entrant: int
    points: int
    reason: str


@dataclass(frozen=True, slots=True)
class Tournament:
    rules: Rules
    format: Format
    entrants: tuple[Entrant, ...]
    length: int | None = None
    """How many rounds come before any finals. None for a knockout, or a whole round robin."""
    finals: int = 0
    """How many top places go on to a knockout, after a Swiss or a round robin."""
    seed: int = 0
    """Decides every lot."""
    rounds: tuple[Round, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    name: str = ""
    minutes: int = 0
    """Each round's time, or 0 for no clock."""
    organiser: str = ""
    """The person who may change it. Helpers share that person's link."""
    secret: str = ""
    """Each table's key is made from it."""
    version: int = 0
    """Rises with each change but a result or a sheet's news, which cannot make a command stale."""

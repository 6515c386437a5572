"""What the coach answers. The server describes these without loading the engine."""

from dataclasses import dataclass, field
from typing import Any, Literal

from keybone.game import Measure

Grade = Literal["best", "close", "good", "inaccuracy", "mistake", "blunder"]
FLAGGED = ("inaccuracy", "mistake", "blunder")


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    params: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Option:
    move: str
    value: float
    margin: float


@dataclass(frozen=True, slots=True)
class Verdict:
    """A forced move has no grade. With a `stake`, the grade and the loss are for the match."""

    move: str
    value: float
    grade: Grade | None
    loss: float
    margin: float
    options: list[Option]
    reason: Reason | None
    stake: Reason | None = field(default=None, kw_only=True)

    @property
    def clear_loss(self) -> float:
        """A close call costs nothing that can be told from noise."""
        return 0 if self.grade == "close" else self.loss


@dataclass(frozen=True, slots=True)
class Hindsight:
    winners: list[tuple[int, ...] | None]
    """At each position, the side that wins by force: nobody for a tie, None if not solved."""
    turned: int | None
    """How many moves came before the last one that changed it."""
    points: list[int | None] | None = None
    """Where a win scores the pips left: what those winners score, with best play by all."""


@dataclass(frozen=True, slots=True)
class LuckAndPlay:
    """`par + deal + play + fall = outcome`. `lost` is what each seat's decisions gave away.

    `luck` is `fall`, but a chance counts the other three as no more than a sure win or loss, and
    what was rightly given up for the match is not bad luck.
    """

    seats: tuple[int, ...]
    par: float
    deal: float
    play: float
    fall: float
    outcome: float
    lost: list[float]
    luck: float


@dataclass(frozen=True, slots=True)
class GradedTurn(Verdict):
    step: int
    """How many moves came before this one."""
    seat: int


@dataclass(frozen=True, slots=True)
class Review:
    measure: Measure
    turns: list[GradedTurn]
    hindsight: Hindsight | None
    accounts: list[LuckAndPlay]
    scale: float = 1
    """What the thresholds of the grades and of luck and play are multiplied by in this hand."""


@dataclass(frozen=True, slots=True)
class Suit:
    """The tiles of one number that are not yet laid."""

    number: int
    mine: int
    unseen: int


@dataclass(frozen=True, slots=True)
class HardEnd:
    """An open number that exactly one unplayed tile fits."""

    number: int
    tile: str
    mine: bool


@dataclass(frozen=True, slots=True)
class Holder:
    """The chance that each seat, or the boneyard, has an unseen tile."""

    tile: str
    seats: list[float]
    boneyard: float


@dataclass(frozen=True, slots=True)
class Hint:
    measure: Measure
    move: str
    close: bool
    options: list[Option]
    reason: Reason | None
    stake: Reason | None


@dataclass(frozen=True, slots=True)
class Help:
    suits: list[Suit]
    hard_ends: list[HardEnd]
    dead_doubles: list[str]
    passed_on: list[list[int]]
    holders: list[Holder]
    hint: Hint | None

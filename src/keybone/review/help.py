"""Help for a learner during play, from the seat's View alone."""

from dataclasses import dataclass

from keybone.bots import analysis
from keybone.game import View
from keybone.review.appraisal import Appraisal, Measure, Option
from keybone.review.reading import HardEnd, Suit, dead_doubles, hard_ends, suits
from keybone.review.reasons import Reason

_HOLDER_DEALS = 800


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


@dataclass(frozen=True, slots=True)
class Help:
    suits: list[Suit]
    hard_ends: list[HardEnd]
    dead_doubles: list[str]
    passed_on: list[list[int]]
    holders: list[Holder]
    hint: Hint | None


def help_for(view: View, with_hint: bool) -> Help:
    holders = [
        Holder(str(tile), [round(chance, 2) for chance in chances[:-1]], round(chances[-1], 2))
        for tile, chances in analysis.holders(view, 0, _HOLDER_DEALS).items()
    ]
    return Help(
        suits(view),
        hard_ends(view.ends, view.hand, view.unseen),
        [str(tile) for tile in dead_doubles(view.ends, [*view.hand, *view.unseen])],
        [sorted(numbers) for numbers in view.passed_on],
        holders,
        _hint(view) if with_hint and view.legal else None,
    )


def _hint(view: View) -> Hint:
    appraisal = Appraisal(view)
    best, *others = (appraisal.verdict(move) for move in appraisal.ranked[:2])
    close = any(other.grade == "close" for other in others)
    return Hint(appraisal.measure, best.move, close, best.options, best.reason)

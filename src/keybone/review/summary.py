"""A match in brief: its hands' accounts added up, and the decisions that cost most."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from math import hypot

from keybone.game import Measure
from keybone.review.results import FLAGGED, GradedTurn, LuckAndPlay, Review

_COSTLIEST = 5

# Over one hand of scale 1, a cause under its figure counts as even, and `most` fills its bar.
_IN_PERCENT: dict[str, float] = {"deal": 8, "play": 4, "luck": 10, "most": 60}
LEANINGS: dict[Measure, dict[str, float]] = {
    "chance": _IN_PERCENT,
    "net": _IN_PERCENT,
    "points": {"deal": 2, "play": 1.5, "luck": 2, "most": 15},
}


@dataclass(frozen=True, slots=True)
class Costly:
    hand: int
    turn: GradedTurn


def costliest(reviews: Mapping[int, Review], seats: Collection[int]) -> list[Costly]:
    flagged = [
        Costly(number, turn)
        for number, review in reviews.items()
        for turn in review.turns
        if turn.grade in FLAGGED and turn.seat in seats
    ]
    return sorted(flagged, key=lambda costly: -costly.turn.loss)[:_COSTLIEST]


def added_up(reviews: Collection[Review]) -> list[LuckAndPlay]:
    def total(*numbers: float) -> float:
        return round(sum(numbers), 1)

    totals = []
    for side in zip(*(review.accounts for review in reviews), strict=True):
        par, deal, play, fall, outcome, luck = map(
            total, *((a.par, a.deal, a.play, a.fall, a.outcome, a.luck) for a in side)
        )
        lost = list(map(total, *(account.lost for account in side)))
        totals.append(LuckAndPlay(side[0].seats, par, deal, play, fall, outcome, lost, luck))
    return totals


def leaning(account: LuckAndPlay, cause: str, measure: Measure, scales: Iterable[float]) -> float:
    """How far a cause hurt or helped, from -1 to 1, over hands of these scales.

    Over more hands it takes more, as luck does.
    """
    limits = LEANINGS[measure]
    size: float = getattr(account, cause) / hypot(*scales) * (-1 if measure == "points" else 1)
    return 0 if abs(size) < limits[cause] else max(-1, min(1, size / limits["most"]))

"""A match in brief: its hands' accounts added up, and the decisions that cost most."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from keybone.review.results import (
    FLAGGED,
    GradedTurn,
    LuckAndPlay,
    Review,
)

_COSTLIEST = 5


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
        par, deal, play, fall, outcome = map(
            total, *((a.par, a.deal, a.play, a.fall, a.outcome) for a in side)
        )
        lost = list(map(total, *(account.lost for account in side)))
        totals.append(LuckAndPlay(side[0].seats, par, deal, play, fall, outcome, lost))
    return totals

"""Why the match may weigh a move otherwise than the hand does, and how each move bears on that."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from keybone.bots.analysis import Trials, weighted
from keybone.engine import bridge, position
from keybone.engine.jit import Array
from keybone.engine.position import WON, WON_TWO
from keybone.game import Move, View
from keybone.review.results import Reason

# A target is in reach if some move has this chance of the hand ending the match there.
_IN_REACH = 0.1


class Stake(NamedTuple):
    """Something that the match cares about, beyond the hand's own result."""

    code: str
    params: dict[str, Any]
    figures: dict[Move, float]
    """After each move, its chance in percent, or for a place the average."""
    worth: float
    """To the mover, for each unit of a figure. Only one position's stakes are compared."""


def stakes_in(view: View, trials: Trials) -> list[Stake]:
    """Empty where the match asks only for the best result in this hand."""
    find = {"wins": _in_a_race, "pips": _targets, "penalties": _place}[view.rules.variant.scoring]
    return list(find(view, trials))


def weightiest(stakes: list[Stake], move: Move, other: Move) -> Reason:
    """The stake that does most for a move against another."""
    code, params, figures, worth = max(
        stakes, key=lambda stake: stake.worth * (stake.figures[move] - stake.figures[other])
    )
    # It may still favour the other, as when a bad move only costs the match less than the hand.
    better, worse = sorted((move, other), key=lambda each: -worth * figures[each])
    pair = [round(figures[move], 2 if code == "place" else 1) for move in (better, worse)]
    return Reason(code, {"better": str(better), "worse": str(worse), "figures": pair, **params})


def _means(view: View, trials: Trials, samples: Array) -> dict[Move, float]:
    return dict(zip(view.legal, weighted(samples, trials.weights).tolist(), strict=True))


def _in_a_race(view: View, trials: Trials) -> Iterator[Stake]:
    assert view.seat is not None and view.score is not None and trials.outcomes is not None
    outcomes, sides = trials.outcomes, range(len(view.rules.sides))
    payoffs = bridge.public_line(view)[0]["payoffs"][0, view.seat]
    ours = view.seat % len(sides)
    rivals = [side for side in sides if side != ours]

    def chances(*codes: int) -> dict[Move, float]:
        return _means(view, trials, 100 * np.isin(outcomes, codes))

    bonus = "either-end" if "either-end" in view.rules.house else "key-bone"
    for code, takers in ((bonus, [ours]), (f"their-{bonus}", rivals)):
        figures = chances(*(WON_TWO + side for side in takers))
        worth = np.mean([payoffs[WON_TWO + side] - payoffs[WON + side] for side in takers])
        if worth and any(figures.values()):
            yield Stake(code, {}, figures, float(worth))

    losses = payoffs[[WON + rival for rival in rivals]]
    for rival, loss in zip(rivals, losses, strict=True):
        if losses.min() < losses.max() and loss in (losses.min(), losses.max()):
            code = _rival_code(view, rival, feared=loss == losses.min())
            figures = chances(WON + rival, WON_TWO + rival)
            params = {"seat": rival, "wins": view.score[rival]}
            # Whom to stop says more than whom not to fear, so that is preferred where both apply.
            worth = (loss - losses.mean()) / (4 if code == "lesser-threat" else 1)
            yield Stake(code, params, figures, float(worth))


def _rival_code(view: View, rival: int, feared: bool) -> str:
    assert view.score is not None
    may_bruk = not view.score[rival] and "no-reset" not in view.rules.house
    if feared:
        return "on-love" if may_bruk else "threat"
    return "bruk" if may_bruk and view.score.count(0) == 1 else "lesser-threat"


def _targets(view: View, trials: Trials) -> Iterator[Stake]:
    assert view.seat is not None and view.score is not None and view.rules.target is not None
    for code, seat, sign in (("target", view.seat, 1), ("their-target", view.seat ^ 1, -1)):
        needed = view.rules.target - view.score[seat]
        figures = _means(view, trials, 100 * (sign * trials.results >= needed))
        if max(figures.values()) >= 100 * _IN_REACH:
            yield Stake(code, {"points": needed}, figures, sign)


def _place(view: View, trials: Trials) -> Iterator[Stake]:
    # Totals that are all zero by the last hand are those of a position that came without them.
    if view.hand_number == view.rules.variant.hands and any(view.score or ()):
        points = trials.results / -position.POINTS_SCALE
        beaten = trials.payoffs - position.BESIDE_THE_PLACE * points
        places = view.rules.seats - (view.rules.seats - 1) * beaten
        yield Stake("place", {}, _means(view, trials, places), -1)

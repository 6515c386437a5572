"""What each legal move is worth, and a grade for the one made, from a seat's View alone."""

import numpy as np

from keybone.bots import analysis
from keybone.engine.jit import Array
from keybone.engine.points_race import usual_win
from keybone.game import Measure, Move, Rules, View
from keybone.review.reasons import reason_for
from keybone.review.results import Grade, Option, Verdict

# Work is playouts times the tiles still to be laid. It is counted, not timed, so grades repeat.
_WORK = 240_000
_FORCED_WORK = 20_000
_MOST_DEALS = 6_000
_SEED = 0
_Z95 = 1.96
# Net points are shown whole, so the least loss that counts must be more than one.
_LEAST_SCALE = 0.6

# The least loss that earns each grade, worst first, in a hand whose `scale_of` is 1.
_Losses = tuple[tuple[Grade, float], ...]
_IN_PERCENT: _Losses = (("blunder", 20), ("mistake", 10), ("inaccuracy", 5), ("good", 2))
_LOSSES: dict[Measure, _Losses] = {
    "chance": _IN_PERCENT,
    "net": _IN_PERCENT,
    "points": (("blunder", 6), ("mistake", 3), ("inaccuracy", 1.5), ("good", 0.5)),
}


def in_measure(rules: Rules, results: Array) -> Array:
    """Results in percent or points. A tie is an even share, since the hand is played again."""
    if rules.variant.measure != "chance":
        return results
    return 100 * np.where(results == 0.5, 1 / len(rules.sides), results)


def scale_of(view: View) -> float:
    """The net points that weigh as much as 1% of chance: a premio raises what a hand swings."""
    if view.rules.variant.measure != "net":
        return 1
    return max(_LEAST_SCALE, round(2 * usual_win(view.rules, view.premio) / 100, 2))


class Appraisal:
    """Every legal move, played out on the same deals."""

    def __init__(self, view: View, effort: float = 1, seed: int = _SEED) -> None:
        self._view = view
        self.measure = view.rules.variant.measure
        work = _WORK if len(view.legal) > 1 else _FORCED_WORK
        deals = min(_MOST_DEALS, work // (len(view.legal) * (sum(view.counts) + view.boneyard)))
        trials = analysis.try_moves(view, seed, int(effort * deals))
        self._weights = trials.weights
        self._values = dict(zip(view.legal, in_measure(view.rules, trials.results), strict=True))
        self._sign = -1 if self.measure == "points" else 1
        self.ranked = sorted(view.legal, key=lambda move: -self._sign * self._mean(move))

    def verdict(self, move: Move) -> Verdict:
        played, best = move._replace(arm=None), self.ranked[0]
        options = [Option(str(m), *self._estimate(self._values[m])) for m in self.ranked]
        value = options[self.ranked.index(played)].value
        if len(options) == 1:
            return Verdict(str(played), value, None, 0, 0, options, None)
        # The best move is explained against the runner-up, and any other against the best.
        worse = self.ranked[1] if played == best else played
        gap, margin = self.gap(worse)
        grade = self._grade(gap, margin)
        reason = None if grade == "close" else reason_for(self._view, best, worse)
        if played == best:
            return Verdict(str(played), value, "best", 0, 0, options, reason)
        return Verdict(str(played), value, grade, gap, margin, options, reason)

    def gap(self, move: Move) -> tuple[float, float]:
        """How far a move is behind the best. Pairing by deal takes most of the noise out."""
        return self._estimate(self._sign * (self._values[self.ranked[0]] - self._values[move]))

    def _grade(self, loss: float, margin: float) -> Grade:
        if loss <= margin:
            return "close"
        size = loss / scale_of(self._view)
        return next((grade for grade, least in _LOSSES[self.measure] if size >= least), "close")

    def _mean(self, move: Move) -> float:
        return float(self._values[move] @ self._weights)

    def _estimate(self, samples: Array) -> tuple[float, float]:
        """A weighted mean, and half of its 95% interval."""
        mean = float(samples @ self._weights)
        error = float(np.sqrt((samples - mean) ** 2 @ self._weights**2))
        return round(mean, 1) + 0.0, round(_Z95 * error, 1)

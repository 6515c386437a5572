"""What each legal move is worth, and a grade for the one made, from a seat's View alone."""

from itertools import permutations

import numpy as np

from keybone.bots.analysis import try_moves, weighted
from keybone.engine.jit import Array
from keybone.engine.points_race import usual_win
from keybone.game import Measure, Move, Rules, View
from keybone.review.reasons import reason_for
from keybone.review.results import FLAGGED, Grade, Option, Reason, Verdict
from keybone.review.stakes import stakes_in, weightiest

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
_Samples = dict[Move, Array]


def in_measure(rules: Rules, results: Array) -> Array:
    """Results in percent or points. A tie is an even share, since the hand is played again."""
    if rules.variant.measure != "chance":
        return results
    return 100 * np.where(results == 0.5, 1 / len(rules.sides), results)


def _chances(rules: Rules, results: Array) -> Array:
    """Of taking the hand, in percent: a side's win or, where points are bad, getting none."""
    if rules.variant.measure == "chance":
        return in_measure(rules, results)
    return np.asarray(100 * (results > 0 if rules.variant.measure == "net" else results == 0))


def scale_of(view: View) -> float:
    """The net points that weigh as much as 1% of chance: a premio raises what a hand swings."""
    if view.rules.variant.measure != "net":
        return 1
    return max(_LEAST_SCALE, round(2 * usual_win(view.rules, view.premio) / 100, 2))


def mistake_size(view: View) -> float:
    """The least loss that is graded a mistake, in the game's measure."""
    return dict(_LOSSES[view.rules.variant.measure])["mistake"] * scale_of(view)


class Appraisal:
    """Every legal move, played out on the same deals.

    Values are always the hand's. The order and the grades follow the match where that clearly
    says otherwise, and for a reason that can be told.
    """

    def __init__(self, view: View, effort: float = 1, seed: int = _SEED) -> None:
        self._view = view
        self.measure = view.rules.variant.measure
        work = _WORK if len(view.legal) > 1 else _FORCED_WORK
        deals = min(_MOST_DEALS, work // (len(view.legal) * (sum(view.counts) + view.boneyard)))
        trials = try_moves(view, seed, int(effort * deals))
        self._weights = trials.weights
        self._stakes = stakes_in(view, trials)
        values = in_measure(view.rules, trials.results)
        self._values = self._by_move(values)
        # More is better in both. Payoffs swing by 1 in a hand, and a tenth of that is a mistake.
        self._for_hand = self._by_move(-values if self.measure == "points" else values)
        self._for_match = self._by_move(trials.payoffs * 10 * mistake_size(view))
        self._chances = self._by_move(_chances(view.rules, trials.results))

        by_hand, by_match = self._in_order(self._for_hand), self._in_order(self._for_match)
        self._hands_best = by_hand[0]
        forgone = self._lead(self._for_match, by_match[0], by_hand[0])
        self.ranked = by_match if self._stakes and self._grade(*forgone) != "close" else by_hand

    def verdict(self, move: Move) -> Verdict:
        played, best = move._replace(arm=None), self.ranked[0]
        options = [Option(str(m), *self._estimate(self._values[m])) for m in self.ranked]
        value = options[self.ranked.index(played)].value
        if len(options) == 1:
            return Verdict(str(played), value, None, 0, 0, options, None)
        # The best move is explained against the runner-up, and any other against the best.
        worse = self.ranked[1] if played == best else played
        for_match = self._follows_match(worse)
        gap, margin = self.match_gap(worse) if for_match else self.gap(worse)
        grade = self._grade(gap, margin)
        # A fact of the table explains only a move that is the better for the hand too.
        clear = "close" not in (grade, self._grade(*self.gap(worse)))
        reason = reason_for(self._view, best, worse) if clear else None
        # The match needs no mention where the move made is clearly the best either way.
        plain = not for_match or (clear and played == best == self._hands_best)
        passed_over = played == best != self._hands_best
        stake = None if plain else self._stake(self._hands_best if passed_over else worse)
        if played == best:
            return Verdict(str(played), value, "best", 0, 0, options, reason, stake=stake)
        return Verdict(str(played), value, grade, max(gap, 0), margin, options, reason, stake=stake)

    def gap(self, move: Move) -> tuple[float, float]:
        """How far a move is behind the best in this hand, and the margin of that."""
        return self._lead(self._for_hand, self.ranked[0], move)

    def match_gap(self, move: Move) -> tuple[float, float]:
        """The same for the match, on the hand's scale."""
        return self._lead(self._for_match, self.ranked[0], move)

    def chance_gap(self, move: Move) -> tuple[float, float]:
        """The same in the chance of taking the hand, whatever the game's measure."""
        return self._lead(self._chances, self.ranked[0], move)

    def _follows_match(self, move: Move) -> bool:
        if self.ranked[0] != self._hands_best:
            return True
        if not self._stakes or self._grade(*self.gap(move)) == self._grade(*self.match_gap(move)):
            return False
        shift, margin = self._shift(self.ranked[0], move)
        return self._grade(abs(shift), margin) in FLAGGED

    def _stake(self, move: Move) -> Reason:
        """Why the match favours one of a move and the best more than the hand does."""
        pairs = permutations((self.ranked[0], move))
        return weightiest(self._stakes, *max(pairs, key=lambda pair: self._shift(*pair)[0]))

    def _shift(self, move: Move, other: Move) -> tuple[float, float]:
        """How much more the match favours a move over another than the hand does."""
        beyond = {m: self._for_match[m] - self._for_hand[m] for m in (move, other)}
        return self._lead(beyond, move, other)

    def _grade(self, loss: float, margin: float) -> Grade:
        if loss <= margin:
            return "close"
        size = loss / scale_of(self._view)
        return next((grade for grade, least in _LOSSES[self.measure] if size >= least), "close")

    def _by_move(self, rows: Array) -> _Samples:
        return dict(zip(self._view.legal, rows, strict=True))

    def _in_order(self, samples: _Samples) -> list[Move]:
        return sorted(samples, key=lambda move: -float(weighted(samples[move], self._weights)))

    def _lead(self, samples: _Samples, move: Move, other: Move) -> tuple[float, float]:
        """Pairing by deal takes most of the noise out."""
        return self._estimate(samples[move] - samples[other])

    def _estimate(self, samples: Array) -> tuple[float, float]:
        """A weighted mean, and half of its 95% interval."""
        mean = float(weighted(samples, self._weights))
        error = float(np.sqrt(weighted((samples - mean) ** 2, self._weights**2)))
        return round(mean, 1) + 0.0, round(_Z95 * error, 1)

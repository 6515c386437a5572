"""Search on deals weighted by what the others chose, with exact play where that is in reach."""

import secrets
import zlib
from collections.abc import Callable

import numpy as np

from keybone.bots import weights
from keybone.bots.checks import choices
from keybone.bots.expert import as_if_offered, policy_scores
from keybone.bots.habits import Habits
from keybone.engine import bridge
from keybone.engine.belief import Belief
from keybone.engine.jit import Array
from keybone.engine.position import TIE, WON, WON_TWO
from keybone.engine.solver import UNKNOWN, YES, Question
from keybone.game import HANDOVER, Move, View, ends_after

# Budgets are counted in work, not time, so that a move does not depend on the machine's load.
_SEARCH_WORK = 200_000  # playouts, times the tiles still to be laid
_POSE_WORK = 4 * _SEARCH_WORK  # a pose has many more moves to try, and comes once a hand
_SOLVER_CHOICES = 3_000_000
_ENDING_CHOICES = 12_000
_ENDING_DEALS, _ENDING_TILES = 600, 12

_SMALLEST_ROUND, _FIRST_ROUND, _LARGEST_ROUND = 8, 96, 1536
# One point of the policy's score is worth about this much payoff, give or take the doubt.
_SCORE_WORTH, _POLICY_DOUBT = 0.012, 0.05
# A move is dropped when this many standard errors would not give it a lead worth having.
_OUT_OF_THE_RACE, _WORTH_HAVING = 2.2, 0.003
# Shutting out a partner who could go out is done only for a real gain, never between equal moves.
_STRANDING = 0.01


class Champion:
    def __init__(self, seed: int | None, effort: float) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed
        self._effort = effort
        self._habits = Habits()
        self._has_time: Callable[[], bool] = lambda: False

    def watch(self, view: View) -> None:
        self._habits.watch(view)

    def think_while(self, has_time: Callable[[], bool]) -> None:
        """Go on past the budget with a close choice. The move then depends on the machine."""
        self._has_time = has_time

    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        networks, rng = weights.network_for(view.rules), generator(self._seed, view)
        belief = Belief(view, networks, rng, self._habits.styles(view))
        scores = policy_scores(view, belief.games, belief.line)
        order = np.argsort(-scores, kind="stable")
        codes = bridge.codes_at(belief.line, view.legal)
        if view.rules.seats == 2 and not view.boneyard:
            order = order[_best_when_solved(belief, codes[order], self._budget(_SOLVER_CHOICES))]
        if len(order) > 1:
            costs = np.array([_stranding(view, move) for move in view.legal])
            order = order[[self._search(view, belief, codes[order], scores[order], costs[order])]]
        return view.legal[int(order[0])]

    def wants_pose(self, view: View) -> bool:
        return self.choose(as_if_offered(view)) != HANDOVER

    def _budget(self, full: int) -> int:
        return int(full * self._effort)

    def _search(self, view: View, belief: Belief, codes: Array, scores: Array, costs: Array) -> int:
        tiles = sum(view.counts) + view.boneyard
        if tiles <= _ENDING_TILES and belief.sampler.total <= _ENDING_DEALS and not view.boneyard:
            values = belief.exact_values(self._budget(_ENDING_CHOICES))
            if values is not None:
                # Rounded, so that equal moves are settled by the policy and not by rounding errors.
                return int(np.argmax(np.round([values[code] for code in codes], 5) - costs))
        playouts = self._budget(_SEARCH_WORK if view.ends else _POSE_WORK) // tiles
        return _race(belief, codes, _SCORE_WORTH * scores, costs, playouts, self._has_time)


def _stranding(view: View, move: Move) -> float:
    """The cost of leaving only ends that a partner with one tile has passed on."""
    assert view.seat is not None
    if not view.rules.partners or view.counts[view.seat ^ 2] != 1:
        return 0.0
    ends = set(ends_after(view.ends, move))
    # The same number on both ends is the harder to undo.
    return _STRANDING / len(ends) if ends <= view.passed_on[view.seat ^ 2] else 0.0


def generator(seed: int, view: View) -> np.random.Generator:
    """Random numbers that depend on the seed and the position, not on earlier decisions."""
    return np.random.default_rng(zlib.crc32(f"{seed} {view.hand} {len(view.moves)}".encode()))


def _race(
    belief: Belief,
    codes: Array,
    priors: Array,
    costs: Array,
    playouts: int,
    has_time: Callable[[], bool],
) -> int:
    """Play the moves out on the same deals, in growing rounds, dropping those that fall behind."""
    running = np.arange(len(codes))
    payoffs, weights = np.empty((len(codes), 0)), np.empty(0)
    priors = priors - costs
    leader = int(np.argmax(priors))
    while len(running) > 1:
        count = min(max(_FIRST_ROUND, len(weights)), _LARGEST_ROUND)
        if not has_time():
            count = min(count, playouts // len(running))
        if count < _SMALLEST_ROUND:
            break
        playouts -= count * len(running)
        deals, new_weights = belief.deals(count)
        new_payoffs, _ = belief.play_out(deals, codes[running])
        payoffs = np.hstack([payoffs, new_payoffs - costs[running, None]])
        weights = np.concatenate([weights, new_weights])
        shares = weights / weights.sum()
        lead, _ = _leads(payoffs, shares, priors[running], int(np.argmax(payoffs @ shares)))
        front = int(np.argmax(lead))
        lead, error = _leads(payoffs, shares, priors[running], front)
        alive = lead + _OUT_OF_THE_RACE * error > _WORTH_HAVING
        alive[front], leader = True, int(running[front])
        running, payoffs = running[alive], payoffs[alive]
    return leader


def _leads(payoffs: Array, shares: Array, priors: Array, over: int) -> tuple[Array, Array]:
    """Each move's lead over one of them, and its error, from the playouts and the policy's view."""
    gaps = payoffs - payoffs[over]
    mean = gaps @ shares
    # Deals that all agree so far do not prove that the next will: allow for one that differs.
    variance = (gaps - mean[:, None]) ** 2 @ shares**2 + (shares @ shares) ** 2
    trust = _POLICY_DOUBT**2 / (_POLICY_DOUBT**2 + variance)
    return trust * mean + (1 - trust) * (priors - priors[over]), np.sqrt(trust * variance)


def _best_when_solved(belief: Belief, codes: Array, budget: int) -> list[int]:
    """With nothing hidden: one move that wins by force, or else all the best that remain.

    Among moves that tie or lose against perfect play, the search then picks the most testing.
    """
    truth = belief.deals(1)[0]
    me = int(truth["turn"][0])
    payoffs = belief.games["payoffs"][0, me]
    outcomes = [TIE, WON, WON + 1, WON_TWO, WON_TWO + 1]
    for level in sorted(set(payoffs[outcomes]), reverse=True)[:-1]:
        goal = [outcome for outcome in outcomes if payoffs[outcome] >= level]
        question = Question(belief.games, truth, me, goal)
        # The bonus may not use up the work that is needed to find a plain win.
        bonus = level > payoffs[WON + me]
        answers = []
        for index, code in enumerate(codes):
            answer, spent = question.ask(int(code), budget // (3 * len(codes) if bonus else 2))
            budget = max(budget - spent, 0)
            if answer == YES and level >= payoffs[WON + me]:
                return [index]
            answers.append(answer)
        for hope in (YES,) if bonus else (YES, UNKNOWN):
            if hope in answers:
                return [index for index, answer in enumerate(answers) if answer == hope]
    return list(range(len(codes)))

"""The champion's reckoning, laid open for the coach."""

import zlib
from dataclasses import dataclass

import numpy as np

from keybone.bots import weights
from keybone.bots.champion import generator
from keybone.engine import bridge, search, solver
from keybone.engine.belief import Belief
from keybone.engine.jit import Array
from keybone.engine.position import OUTCOMES, TIE, WON, WON_TWO
from keybone.engine.search import NO_MOVE
from keybone.engine.styles import PRIOR
from keybone.engine.tiles import NUMBER
from keybone.game import KeyboneError, Match, Tile, View, resume

_SOLVER_CHOICES = 6_000_000
_BONUS_CHOICES = 500_000


@dataclass(frozen=True)
class Trials:
    """Moves played out on the same independent deals. There is a row for each legal move."""

    weights: Array
    """One for each deal; they add up to 1."""
    results: Array
    """1, 0.5 or 0 for the seat's win, tie or loss; or its points or net, by the game's measure."""
    payoffs: Array
    """What those endings are worth to the seat's match, as the champion sees it."""
    outcomes: Array | None = None
    """In a race for wins: who won and how, in the engine's codes."""


def weighted(samples: Array, weights: Array) -> Array:
    """As `@`, which for many samples starts threads that then spin on every core."""
    return np.asarray(np.einsum("...i,i", samples, weights))


def try_moves(view: View, seed: int, deals: int) -> Trials:
    """Play each legal move out on this many deals, from a seat's View alone.

    Where nothing is hidden, the results are exact and there is one deal.
    """
    belief = _belief(view, seed)
    codes = bridge.codes_at(belief.line, view.legal)
    if view.rules.seats == 2 and not view.boneyard and (exact := _solved(view, belief, codes)):
        return exact
    sampled, shares = belief.deals(deals)
    shares = shares / shares.sum()
    if view.rules.variant.scoring != "wins":
        payoffs, results = belief.play_out(sampled, codes)
        return Trials(shares, results, payoffs)
    # To learn the outcomes, pay each its own code. The policy does not read the payoffs.
    worth, belief.games = belief.games["payoffs"][0, view.seat], belief.games.copy()
    belief.games["payoffs"] = np.arange(OUTCOMES)
    paid, results = belief.play_out(sampled, codes)
    outcomes = paid.astype(int)
    return Trials(shares, results, worth[outcomes], outcomes)


def holders(view: View, seed: int, deals: int) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the chance that each seat holds it, and last that the boneyard does."""
    sampled, shares = _belief(view, seed).deals(deals)
    racks, shares = sampled["racks"][:, : view.rules.seats], shares / shares.sum()
    chances = {}
    for tile in view.unseen:
        held = racks >> NUMBER[tile] & 1
        chances[tile] = (*(shares @ held).tolist(), float(shares @ (1 - held.sum(axis=1))))
    return chances


def exact_result(match: Match, seat: int) -> float | None:
    """The result, as in `Trials`, for a seat of two sides, if all see every tile and play best.

    None if that would take more than about a second.
    """
    if len(match.rules.sides) != 2 or match.hand is None:
        raise KeyboneError("cannot-solve", "only a hand in play between two sides can be solved")
    results = solver.solve(*bridge.true_line(match), seat % 2, [NO_MOVE], _SOLVER_CHOICES)
    return None if results is None else results[0]


def deal_results(match: Match, seed: int, playouts: int) -> Array:
    """`results[seat, playout]`, as in `Trials`, for the true deal of the hand in play.

    It is played from the start by seats of the usual mix of styles, each seeing only its own tiles.
    """
    if match.hand is None:
        raise KeyboneError("no-hand-in-play", "no hand is in play")
    games, line = bridge.true_line(resume(match.rules, match.standing).deal_tiles(*match.hand.deal))
    rng = np.random.default_rng(zlib.crc32(str(seed).encode()))
    deals = line.repeat(playouts)
    deals["rng_state"] = rng.bit_generator.random_raw(playouts)
    deals["styles"] = rng.choice(len(PRIOR), (playouts, 4), p=PRIOR)
    networks, play_on = weights.network_for(match.rules), np.array([NO_MOVE])
    seats = range(match.rules.seats)
    return np.vstack([search.try_moves(games, networks, deals, play_on, s)[1] for s in seats])


def _solved(view: View, belief: Belief, codes: Array) -> Trials | None:
    assert view.seat is not None
    seat, truth = view.seat, belief.deals(1)[0]
    exact = solver.solve(belief.games, truth, seat, codes, _SOLVER_CHOICES)
    if exact is None:
        return None
    plain = [{1: WON + seat, 0.5: TIE, 0: WON + 1 - seat}[result] for result in exact]
    outcomes = np.array(_with_bonuses(belief.games, truth, seat, codes, plain) or plain)[:, None]
    payoffs = belief.games["payoffs"][0, seat][outcomes]
    return Trials(np.ones(1), np.array(exact)[:, None], payoffs, outcomes)


def _with_bonuses(
    games: Array, truth: Array, seat: int, codes: Array, plain: list[int]
) -> list[int] | None:
    """The outcomes again, with each win that can be forced to count two. None if out of reach."""
    payoffs, budget, outcomes = games["payoffs"][0, seat], _BONUS_CHOICES, []
    questions = [solver.Question(games, truth, side, [WON_TWO + side]) for side in (0, 1)]
    for code, outcome in zip(codes, plain, strict=True):
        winner, answer = outcome - WON, solver.NO
        if outcome != TIE and games["bonus"][0] and payoffs[WON_TWO + winner] != payoffs[outcome]:
            answer, spent = questions[winner].ask(int(code), budget)
            budget -= spent
        if answer == solver.UNKNOWN:
            return None
        outcomes.append(WON_TWO + winner if answer == solver.YES else outcome)
    return outcomes


def _belief(view: View, seed: int) -> Belief:
    if view.seat is None or view.turn is None:
        raise KeyboneError("no-hand-in-play", "this needs a seat's view of a hand in play")
    return Belief(view, weights.network_for(view.rules), generator(seed, view))

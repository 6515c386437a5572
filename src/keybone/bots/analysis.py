"""The champion's reckoning, laid open for the coach."""

from dataclasses import dataclass

import numpy as np

from keybone.bots import weights
from keybone.bots.champion import generator
from keybone.engine import bridge, solver
from keybone.engine.belief import Belief
from keybone.engine.jit import Array
from keybone.engine.search import NO_MOVE
from keybone.engine.tiles import NUMBER
from keybone.game import KeyboneError, Match, Move, Tile, View


@dataclass(frozen=True)
class Trials:
    """Moves played out on the same independent deals. Arrays have a row for each move."""

    moves: tuple[Move, ...]
    """`view.legal`. Off turn it is empty, and a single row has things as they stand."""
    weights: Array
    """One for each deal; they add up to 1."""
    results: Array
    """1, 0.5 or 0 for the seat's win, tie or loss; in Gallinazo, its points."""
    payoffs: Array
    """What the champion maximises: the worth to the seat's match."""


def try_moves(view: View, seed: int, deals: int) -> Trials:
    """Play each legal move out on this many deals, from a seat's View alone."""
    belief = _belief(view, seed)
    codes = bridge.codes_at(belief.line, view.legal) if view.legal else np.array([NO_MOVE])
    sampled, shares = belief.deals(deals)
    payoffs, results = belief.play_out(sampled, codes)
    return Trials(view.legal, shares / shares.sum(), results, payoffs)


def holders(view: View, seed: int, deals: int) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the chance that each seat holds it, and last that the boneyard does."""
    sampled, shares = _belief(view, seed).deals(deals)
    racks, shares = sampled["racks"][:, : view.rules.seats], shares / shares.sum()
    chances = {}
    for tile in view.unseen:
        held = racks >> NUMBER[tile] & 1
        chances[tile] = (*(shares @ held).tolist(), float(shares @ (1 - held.sum(axis=1))))
    return chances


def exact_result(match: Match, seat: int) -> float:
    """1, 0.5 or 0 for a seat of a two-sided game, if everyone sees every tile and plays best."""
    if len(match.rules.sides) != 2 or match.hand is None:
        raise KeyboneError("cannot-solve", "only a hand in play between two sides can be solved")
    winner = solver.winner(*bridge.true_line(match))
    return 0.5 if winner is None else float(winner == seat % 2)


def _belief(view: View, seed: int) -> Belief:
    if view.seat is None or view.turn is None:
        raise KeyboneError("no-hand-in-play", "this needs a seat's view of a hand in play")
    return Belief(view, weights.network_for(view.rules), generator(seed, view))

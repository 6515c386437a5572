"""The fixed opponents that strength is measured against. Never tune them."""

import secrets

import numpy as np

from keybone.bots.champion import generator
from keybone.engine import bridge
from keybone.engine.evidence import gather
from keybone.engine.playouts import try_at_random
from keybone.engine.sampler import Sampler
from keybone.game import Move, View
from keybone.game.tiles import weight

_DEALS = 500


class Heavy:
    """Lays its heaviest tile."""

    def choose(self, view: View) -> Move:
        return max(view.legal, key=lambda move: weight(move.tile) if move.tile else (-1, -1))


class Playout:
    """Samples 500 deals that fit what it has seen, and plays each move out at random on each."""

    def __init__(self, seed: int | None) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed

    def choose(self, view: View) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        games, line, _ = bridge.public_line(view)
        deals, _ = Sampler(gather(view), line).sample(_DEALS, generator(self._seed, view))
        results = np.empty((len(view.legal), _DEALS))
        try_at_random(games, deals, bridge.codes_at(line, view.legal), results)
        totals = results.sum(axis=1)
        best = np.argmin if view.rules.variant.measure == "points" else np.argmax
        return view.legal[int(best(totals))]

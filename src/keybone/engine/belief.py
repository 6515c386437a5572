"""The deals that a seat should reckon with, weighted by how well they explain the play so far."""

import numpy as np

from keybone.engine import bridge, endings, inference, search
from keybone.engine.evidence import gather
from keybone.engine.jit import Array
from keybone.engine.policy import STYLES
from keybone.engine.sampler import Sampler
from keybone.engine.styles import PRIOR
from keybone.game import View

# Deals weighed for each one that is played out. Weighing is much the cheaper.
_SIFTED = 3
_LARGEST_POOL = 20_000
_MEMO_SLOTS = 1 << 12


class Belief:
    """Built from a View, and from what earlier hands have shown of each seat's style."""

    def __init__(
        self, view: View, networks: Array, rng: np.random.Generator, styles: Array = PRIOR
    ) -> None:
        self._seat, self._networks, self._rng = view.seat, networks, rng
        self.games, self.line, self._moves = bridge.public_line(view)
        self._evidence = gather(view)
        self._evidence["styles"] = styles
        self.sampler = Sampler(self._evidence, self.line)
        self._memo = np.zeros(_MEMO_SLOTS, inference.MEMO)

    def deals(self, count: int) -> tuple[Array, Array]:
        """This many independent deals, and weights that are on one scale from call to call."""
        most = _LARGEST_POOL // _SIFTED
        parts = [self._sifted(min(most, count - done)) for done in range(0, count, most)]
        if len(parts) == 1:
            return parts[0]
        deals, weights = zip(*parts, strict=True)
        return np.concatenate(deals), np.concatenate(weights)

    def _sifted(self, count: int) -> tuple[Array, Array]:
        """Priority sampling: likely deals are kept, and a few unlikely ones stand for the rest."""
        deals, weights, _ = self._weighed(*self.sampler.sample(_SIFTED * count, self._rng))
        priorities = weights / (1 - self._rng.random(len(weights)))
        order = np.argpartition(-priorities, count)
        kept = np.sort(order[:count])
        return deals.take(kept), np.maximum(weights[kept], priorities[order[count]])

    def _weighed(self, deals: Array, places: Array) -> tuple[Array, Array, Array]:
        weights, styles = np.empty(len(deals)), np.zeros((len(deals), 4, STYLES), np.float32)
        known = self.games, self._networks, self._evidence, self.line, self._moves
        inference.weigh(*known, places, deals, self._memo, weights, styles)
        return deals, weights, styles

    def play_out(self, deals: Array, moves: Array) -> tuple[Array, Array]:
        """The seat's payoffs and results, each indexed by move and deal."""
        assert self._seat is not None
        return search.try_moves(self.games, self._networks, deals, moves, self._seat)

    def exact_values(self, budget: int) -> dict[int, float] | None:
        """Each move's expected payoff over every deal and line, if the budget allows."""
        everything = self._weighed(*self.sampler.every(self._rng))
        return endings.move_values(self.games, self._networks, *everything, budget)

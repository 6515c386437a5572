"""Trying moves on sampled deals, with every seat playing on in its style."""

import numpy as np

from keybone.engine.intrinsics import clone
from keybone.engine.jit import Array, entry, int64
from keybone.engine.policy import play_out
from keybone.engine.position import payoff, play, result

NO_MOVE = -1


def try_moves(
    games: Array, networks: Array, deals: Array, moves: Array, seat: int
) -> tuple[Array, Array]:
    """The seat's payoffs and results, each indexed by move and deal. `NO_MOVE` just plays on."""
    outcomes = np.empty((len(moves), len(deals), 2))
    _try_moves(games, networks, deals, moves, seat, outcomes)
    return outcomes[..., 0], outcomes[..., 1]


@entry
def _try_moves(
    games: Array, networks: Array, deals: Array, moves: Array, seat: int, outcomes: Array
) -> None:
    game, network = games[0], networks[0]
    for index in range(len(deals)):
        for move in range(len(moves)):
            position = clone(deals[index])
            if moves[move] != NO_MOVE:
                play(game, position, int64(moves[move]))
            play_out(game, network, position)
            outcomes[move, index, 0] = payoff(game, position, seat)
            outcomes[move, index, 1] = result(game, position, seat)

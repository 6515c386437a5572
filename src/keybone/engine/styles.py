"""How likely each style of play is to make each move, and what a finished hand says of styles."""

from typing import Any

import numpy as np

from keybone.engine.features import SIGHT, describe
from keybone.engine.intrinsics import scratch, size
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.policy import (
    BY_ODDS,
    BY_RULE,
    HEAVY,
    LAYERS,
    LOOSE,
    SHARP,
    STYLES,
    WILD,
    add_facts,
    heaviest,
    score,
    softmax,
)
from keybone.engine.position import legal_moves
from keybone.engine.tiles import DRAW, HANDOVER, MOST_MOVES, TILE_BITS

PRIOR = np.array([0.46, 0.14, 0.22, 0.1, 0.05, 0.03], np.float32)
"""How common each style is taken to be, before a seat has made any choice."""
# What a head's scores are multiplied by to foretell each style's choices. The first is fitted to
# how champion plays. The last allows for people, who keep to no bot's way exactly.
SHARP_FIT, LOOSE_FIT, IMITATED_FIT = 0.7, 0.2, 0.9

CHANCES = np.dtype([("by_style", "f4", (STYLES, MOST_MOVES))])


@kernel
def style_chances(
    game: Struct, network: Struct, position: Struct, rack: int, moves: int, chances: Array
) -> None:
    """Set `chances[style, move]` for the seat on turn, choosing among a mask of moves."""
    sight, layers = scratch(SIGHT), scratch(LAYERS)
    describe(game, position, rack, moves, sight)
    add_facts(network, sight, layers)
    score(network.heads[SHARP], sight, layers)
    softmax(sight, SHARP_FIT, chances[SHARP])
    softmax(sight, LOOSE_FIT, chances[LOOSE])
    for style in range(BY_RULE, BY_ODDS + 1):
        score(network.heads[style], sight, layers)
        softmax(sight, IMITATED_FIT, chances[style])
    heavy = heaviest(moves)
    for move in range(sight.count):
        chances[HEAVY, move] = (heavy >> sight.moves[move] & 1) / size(heavy)
        chances[WILD, move] = 1 / sight.count


@inline
def is_chosen_lay(position: Struct, move: int) -> Any:
    return move & TILE_BITS < HANDOVER and (position.left >= 0 or position.posable != 0)


@kernel
def fit_lay(
    game: Struct, network: Struct, position: Struct, rack: int, move: int, fits: Array
) -> None:
    """Multiply each style's fit by the chance that it would lay this tile, of those in the rack."""
    lays = legal_moves(position, rack) & ~(1 << HANDOVER)
    if lays & lays - 1:
        chances = scratch(CHANCES).by_style
        style_chances(game, network, position, rack, lays, chances)
        made = size(lays & (1 << move) - 1)
        for style in range(STYLES):
            fits[style] *= chances[style, made]


@entry
def fit_hand(
    games: Array, networks: Array, line: Array, moves: Array, racks: Array, fits: Array
) -> None:
    """Multiply `fits[seat, style]` for a finished hand, going back from the racks left at its end.

    Nobody saw which tiles a seat drew, so its choices before its last draw are left out.
    """
    drew = 0
    for turn in range(len(moves) - 1, -1, -1):
        position, move = line[turn], moves[turn]
        seat = int64(position.turn)
        drew |= (move == DRAW) << seat
        if is_chosen_lay(position, move) and not drew >> seat & 1:
            racks[seat] |= 1 << (move & TILE_BITS)
            fit_lay(games[0], networks[0], position, racks[seat], move, fits[seat])

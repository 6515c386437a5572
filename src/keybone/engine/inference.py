"""Reading the other players: how well each deal explains the choices that they made.

A seat chooses from its own rack and what is public, so a deal's likelihood is a product with one
factor for each seat. Each factor is averaged over the styles of play, and remembered, because
many deals give a seat the same rack.
"""

from typing import Any

import numpy as np

from keybone.engine.features import SIGHT
from keybone.engine.intrinsics import scratch, size
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.policy import (
    HEAVY,
    LOOSE,
    SHARP,
    STYLES,
    WILD,
    heaviest,
    judge,
    pick,
    softmax,
)
from keybone.engine.position import legal_moves
from keybone.engine.rng import roll, scramble
from keybone.engine.tiles import HANDOVER, MOST_MOVES, TILE_BITS

PRIOR = np.array([0.47, 0.43, 0.07, 0.03], np.float32)
"""How common each style is taken to be, before a seat has made any choice."""
# What the policy's scores are multiplied by to foretell each style's choices. These are fitted to
# how champion plays, and to how regular and playout do.
SHARP_FIT, LOOSE_FIT = 0.7, 0.2

MEMO = np.dtype([("key", "u8"), ("fits", "f4", (STYLES,))], align=True)
CHANCES = np.dtype([("by_style", "f4", (STYLES, MOST_MOVES))])


@kernel
def style_chances(
    game: Struct, network: Struct, position: Struct, rack: int, sight: Struct, chances: Array
) -> None:
    """List the moves in `sight`, and set `chances[style, move]` for the seat on turn."""
    moves = legal_moves(position, rack)
    judge(game, network, position, rack, moves, sight)
    softmax(sight, SHARP_FIT, chances[SHARP])
    softmax(sight, LOOSE_FIT, chances[LOOSE])
    heavy = heaviest(moves)
    for move in range(sight.count):
        chances[HEAVY, move] = (heavy >> sight.moves[move] & 1) / size(heavy)
        chances[WILD, move] = 1 / sight.count


@entry
def weigh(
    games: Array,
    networks: Array,
    evidences: Array,
    line: Array,
    moves: Array,
    places: Array,
    deals: Array,
    memo: Array,
    weights: Array,
    styles: Array,
) -> None:
    """Set each deal's weight and `styles[deal, seat, style]`, and draw a style for each seat."""
    game, evidence = games[0], evidences[0]
    for index in range(len(deals)):
        weight = 1.0
        for seat in range(game.seats):
            if seat == evidence.seat:
                continue
            key = scramble(seat + 1)
            for place in range(evidence.places):
                if evidence.holder[place] == seat:
                    key = scramble(key ^ np.uint64(places[index, place]))
            known = memo[int64(key >> np.uint64(8)) & len(memo) - 1]
            if known.key != key:
                known.key = key
                _explain(game, networks[0], evidence, line, moves, places[index], seat, known.fits)
            total = 0.0
            for style in range(STYLES):
                total += known.fits[style]
            for style in range(STYLES):
                styles[index, seat, style] = known.fits[style] / total
            deals[index].styles[seat] = pick(styles[index, seat], STYLES, roll(deals[index]))
            weight *= total
        weights[index] = weight


@inline
def _explain(
    game: Struct,
    network: Struct,
    evidence: Struct,
    line: Array,
    moves: Array,
    places: Array,
    seat: int,
    fits: Array,
) -> None:
    """For each style, the chance that the seat has it and would have played as it did."""
    sight, chances = scratch(SIGHT), scratch(CHANCES).by_style
    for style in range(STYLES):
        fits[style] = PRIOR[style]
    for turn in range(len(moves)):
        position = line[turn]
        if position.turn != seat or not _is_choice(position, moves[turn]):
            continue
        rack = 0
        for place in range(evidence.places):
            if evidence.holder[place] == seat and evidence.since[place] <= turn:
                rack |= places[place] & position.unplayed
        options = legal_moves(position, rack)
        if options & options - 1:
            style_chances(game, network, position, rack, sight, chances)
            made = size(options & (1 << moves[turn]) - 1)
            for style in range(STYLES):
                fits[style] *= chances[style, made]


@inline
def _is_choice(position: Struct, move: int) -> Any:
    """A handover may follow the partner's signal, so it says nothing sure about a rack."""
    return move & TILE_BITS < HANDOVER and (position.left >= 0 or position.posable != 0)

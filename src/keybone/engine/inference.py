"""Reading the other players: how well each deal explains the choices that they made.

A seat chooses from its own rack and what is public, so a deal's likelihood is a product with one
factor for each seat. Each factor is averaged over the styles of play, and remembered, because
many deals give a seat the same rack. Two seats settle who poses, so that has its own factor.
"""

from typing import Any

import numpy as np

from keybone.engine.intrinsics import clone, scratch, size
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.policy import STYLES, pick
from keybone.engine.position import OFFERED
from keybone.engine.rng import roll, scramble
from keybone.engine.styles import CHANCES, fit_lay, is_chosen_lay, style_chances
from keybone.engine.tiles import HANDOVER, TILE_BITS

SIGNALLED = 0.5
"""How often it is the partner's signal, and not the opener's own tiles, that settles who poses."""

MEMO = np.dtype([("key", "u8"), ("fits", "f4", (STYLES,)), ("reluctance", "f4")], align=True)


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
    game, network, evidence = games[0], networks[0], evidences[0]
    opener, offered = int64(line[0].turn), line[0].pose_kind == OFFERED and len(moves) > 0
    own = 0.0
    if offered and (evidence.seat ^ opener) & 1 == 0:
        own = _reluctance(game, network, evidence, line, moves, evidence.seat, evidence.rack)
    for index in range(len(deals)):
        weight, openers, partners = 1.0, own, own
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
                _explain(game, network, evidence, line, moves, places[index], seat, known.fits)
                if offered and (seat ^ opener) & 1 == 0:
                    rack = int64(deals[index].racks[seat])
                    known.reluctance = _reluctance(game, network, evidence, line, moves, seat, rack)
            openers = known.reluctance if seat == opener else openers
            partners = known.reluctance if seat == opener ^ 2 else partners
            total = 0.0
            for style in range(STYLES):
                total += known.fits[style]
            for style in range(STYLES):
                styles[index, seat, style] = known.fits[style] / total
            deals[index].styles[seat] = pick(styles[index, seat], STYLES, roll(deals[index]))
            weight *= total
        if offered:
            handed = (1 - SIGNALLED) * openers + SIGNALLED * (1 - partners)
            weight *= handed if moves[0] == HANDOVER else 1 - handed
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
    """For each style, the chance that the seat has it and would have laid what it did."""
    for style in range(STYLES):
        fits[style] = evidence.styles[seat, style]
    for turn in range(len(moves)):
        position = line[turn]
        if position.turn != seat or not is_chosen_lay(position, moves[turn]):
            continue
        rack = 0
        for place in range(evidence.places):
            if evidence.holder[place] == seat and evidence.since[place] <= turn:
                rack |= places[place] & position.unplayed
        fit_lay(game, network, position, rack, moves[turn], fits)


@kernel
def _reluctance(
    game: Struct, network: Struct, evidence: Struct, line: Array, moves: Array, seat: int, rack: int
) -> Any:
    """The chance that a seat, which now holds this rack, would rather have let its partner pose."""
    for turn in range(len(moves)):
        if line[turn].turn == seat and moves[turn] & TILE_BITS < HANDOVER:
            rack |= 1 << (moves[turn] & TILE_BITS)
    position, chances = clone(line[0]), scratch(CHANCES).by_style
    position.turn = position.poser = seat
    style_chances(game, network, position, rack, rack | 1 << HANDOVER, chances)
    chance = 0.0
    for style in range(STYLES):
        chance += evidence.styles[seat, style] * chances[style, size(rack)]
    return chance

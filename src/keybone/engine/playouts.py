"""Dealing, and playing hands out at random."""

from typing import Any

import numpy as np

from keybone.engine.intrinsics import clone, either, highest, scratch, size
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.position import (
    FORCED,
    PLAYING,
    WON,
    WON_TWO,
    blocked,
    legal_moves,
    play,
    result,
    side_of,
    worth_two,
)
from keybone.engine.rng import below, nth, roll
from keybone.engine.tiles import DOUBLES, HIGH, PIPS, RIGHT, SUIT, TILE_BITS

_PACK = np.dtype([("tiles", "i4", (28,))])
# For each move, what changes the suit that it covers into the suit that it shows.
_TURNS = np.zeros(2 * RIGHT, np.int64)
_TURNS[:28] = _TURNS[RIGHT : RIGHT + 28] = SUIT[HIGH] ^ SUIT[PIPS - HIGH]


@inline
def top_tile(tiles: int) -> Any:
    """The one of these tiles that has the best claim to a forced pose, as a mask."""
    return 1 << highest(tiles & DOUBLES if tiles & DOUBLES else tiles)


@kernel
def deal(game: Struct, position: Struct) -> None:
    """Shuffle tiles into a position before its pose, and find the holder of a forced pose."""
    tiles = scratch(_PACK).tiles
    count = size(position.unplayed)
    for place in range(count):
        tiles[place] = 28 - count + place
    dealt = 0
    for seat in range(game.seats):
        rack = 0
        for _ in range(position.counts[seat]):
            place = below(roll(position), count)
            count -= 1
            rack |= 1 << tiles[place]
            tiles[place] = tiles[count]
        position.racks[seat] = rack
        dealt |= rack
    while count:
        place = below(roll(position), count)
        count -= 1
        position.boneyard[count] = tiles[place]
        tiles[place] = tiles[count]
    if position.pose_kind == FORCED:
        tile = top_tile(dealt)
        for seat in range(game.seats):
            position.poser = either(position.racks[seat] & tile != 0, seat, position.poser)
        position.turn = position.poser
        if position.posable == 0:
            position.posable = tile


@inline
def _any_of(position: Struct, moves: int) -> Any:
    return nth(moves, below(roll(position), size(moves)))


@kernel
def finish_at_random(game: Struct, position: Struct) -> None:
    """Play to the end, keeping up only what `result` reads."""
    while position.outcome == PLAYING and (position.left < 0 or position.stock):
        rack = int64(position.racks[position.turn])
        play(game, position, _any_of(position, legal_moves(position, rack)))
    if position.outcome != PLAYING:
        return
    # Each turn waits on the last, so the chain is kept short: the ends are held as their suits.
    racks, unplayed, seat = position.racks, int64(position.unplayed), int64(position.turn)
    left, right = int64(SUIT[position.left]), int64(SUIT[position.right])
    seats, last_layer = game.seats, int64(position.last_layer)
    while True:
        rack = int64(racks[seat])
        moves = rack & left | (rack & either(left != right, right, 0)) << RIGHT
        if moves:
            move = _any_of(position, moves)
            tile = move & TILE_BITS
            unplayed ^= 1 << tile
            racks[seat], last_layer = rack ^ 1 << tile, seat
            if rack == 1 << tile:
                two = worth_two(game, tile, left, right, unplayed)
                position.outcome = (WON_TWO if two else WON) + side_of(game, seat)
                return
            covered, right = either(move < RIGHT, left, right), either(move < RIGHT, right, left)
            left = covered ^ _TURNS[move]
        elif unplayed & (left | right) == 0:
            position.outcome, position.last_layer = blocked(game, racks, unplayed), last_layer
            return
        seat = either(seat + 1 < seats, seat + 1, 0)


@entry
def try_at_random(games: Array, deals: Array, moves: Array, results: Array) -> None:
    """Set `results[move, deal]` for the seat on turn, with random play after each move."""
    game = games[0]
    for index in range(len(deals)):
        seat = int64(deals[index].turn)
        for move in range(len(moves)):
            position = clone(deals[index])
            play(game, position, moves[move])
            finish_at_random(game, position)
            results[move, index] = result(game, position, seat)


@entry
def random_hands(games: Array, openings: Array, hands: int, outcomes: Array) -> None:
    """Deal and play hands at random, counting each outcome."""
    game, opening = games[0], openings[0]
    for _ in range(hands):
        position = clone(opening)
        position.rng_state = roll(opening)
        deal(game, position)
        finish_at_random(game, position)
        outcomes[position.outcome] += 1

"""Tiles as bits, and moves as small numbers.

A set of tiles is a mask, with the heaviest tile in the highest bit. A move is its tile's number
for the left end or the pose, that plus `RIGHT` for the right end, or one of three other codes.
"""

from collections.abc import Iterable

import numpy as np

from keybone.engine.intrinsics import size
from keybone.engine.jit import inline
from keybone.game import TILES, Tile
from keybone.game.tiles import weight

BY_WEIGHT = tuple(sorted(TILES, key=weight))
NUMBER = {tile: number for number, tile in enumerate(BY_WEIGHT)}

HANDOVER, PASS, DRAW = 28, 29, 30
RIGHT = 32
TILE_BITS = RIGHT - 1
MOST_MOVES = 16


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[tile] for tile in tiles)


EVERY_TILE = mask_of(TILES)
DOUBLES = mask_of(tile for tile in TILES if tile.double)
HIGH = np.array([tile.high for tile in BY_WEIGHT], np.int8)
PIPS = np.array([tile.pips for tile in BY_WEIGHT], np.int8)
SUIT = np.array([mask_of(tile for tile in TILES if n in tile) for n in range(7)], np.int32)
JOINING = np.array(
    [[NUMBER[Tile(max(a, b), min(a, b))] for b in range(7)] for a in range(7)], np.int8
)
"""The tile that bears two given numbers."""
TOUCHING = np.array(
    [mask_of(t for t in TILES if (1 << t.high | 1 << t.low) & suits) for suits in range(128)],
    np.int32,
)
"""The tiles that bear any of a 7-bit set of numbers."""

_ONES, _TWOS, _FOURS, _EIGHTS = (
    mask_of(tile for tile in TILES if tile.pips & place) for place in (1, 2, 4, 8)
)


@inline
def pips(mask: int) -> int:
    low = size(mask & _ONES) + 2 * size(mask & _TWOS)
    total: int = low + 4 * size(mask & _FOURS) + 8 * size(mask & _EIGHTS)
    return total


@inline
def numbers_in(mask: int) -> int:
    """The numbers that these tiles bear, as bits."""
    numbers = 0
    for number in range(7):
        numbers |= (mask & SUIT[number] != 0) << number
    return numbers


@inline
def fitting(rack: int, left: int, right: int) -> int:
    """Each distinct way to lay a tile from the rack, as a mask of moves."""
    moves: int = rack & SUIT[left]
    if left != right:
        moves |= (rack & SUIT[right]) << RIGHT
    return moves

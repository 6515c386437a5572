"""The two-ended line of laid tiles."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from keybone.game.moves import Arm, Move, Turn

Ends = tuple[int, int]


class Laid(NamedTuple):
    """A tile on the table. The pose has no arm, and its first number is its left."""

    seat: int
    first: int
    second: int
    arm: Arm | None


class Row(NamedTuple):
    """The line as it lies, from left to right."""

    tiles: list[tuple[int, int]]
    newest: int
    """The place of the tile that was laid last."""


def _arm_of(left_end: int, move: Move) -> Arm:
    """The arm that a legal tile joins."""
    return move.arm or ("L" if move.first == left_end else "R")


def ends_after(ends: Ends | None, move: Move) -> Ends:
    """The left and right open numbers once a legal tile is laid."""
    if ends is None:
        return move.first, move.second
    return (move.second, ends[1]) if _arm_of(ends[0], move) == "L" else (ends[0], move.second)


def with_ends(turns: Iterable[Turn]) -> Iterator[tuple[int, Move, Ends | None]]:
    """Each turn's seat and move, with the ends that it faced."""
    ends = None
    for seat, move in turns:
        yield seat, move, ends
        if move.kind == "lay":
            ends = ends_after(ends, move)


def laid_tiles(turns: Iterable[Turn]) -> tuple[Laid, ...]:
    """The tiles on the table, in the order laid."""
    laid, ends = [], None
    for turn in turns:
        if turn.move.kind == "lay":
            tile, ends = _lay(ends, turn)
            laid.append(tile)
    return tuple(laid)


@cache  # every move at a live table lays its whole line again
def _lay(ends: Ends | None, turn: Turn) -> tuple[Laid, Ends]:
    seat, move = turn
    arm = _arm_of(ends[0], move) if ends else None
    return Laid(seat, move.first, move.second, arm), ends_after(ends, move)


def row_of(turns: Iterable[Turn]) -> Row:
    tiles: list[tuple[int, int]] = []
    newest = 0
    for _, inner, outer, arm in laid_tiles(turns):
        newest = 0 if arm == "L" else len(tiles)
        tiles.insert(newest, (outer, inner) if arm == "L" else (inner, outer))
    return Row(tiles, newest)

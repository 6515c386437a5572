"""The policy's facts about where a move leads: whose numbers it touches, and what may come next."""

from typing import Any

import numpy as np

from keybone.engine import facts
from keybone.engine.intrinsics import size
from keybone.engine.jit import Array, Struct, inline
from keybone.engine.position import MARKS, place_of
from keybone.engine.tiles import DOUBLES, JOINING, SUIT, numbers_in, pips

# Where these facts go among a move's: one for each part in it, then two for each closed number.
_OPENERS = 21
_NEXT_NUMBERS = _OPENERS + 3
LAST = _NEXT_NUMBERS + 2 * 6

# By a seat's mark for a number: whether it has left it open more often than it has covered it.
_FAVOURS = np.array([mark % 3 > mark // 3 % 3 for mark in range(MARKS)], np.int8)
_LACKS = 2


@inline
def opener_rows(
    game: Struct, position: Struct, covered: int, shown: int, standing: int, rows: Array
) -> None:
    rows[_OPENERS] = facts.NOTHING
    if covered >= 0:
        rows[_OPENERS] = facts.OPENED_BY + _openers(game, position, covered)
    rows[_OPENERS + 1] = facts.OPENED_BY + 45 + _openers(game, position, shown)
    rows[_OPENERS + 2] = facts.OPENED_BY + 90 + _openers(game, position, standing)


@inline
def _openers(game: Struct, position: Struct, number: int) -> Any:
    if position.first_opener[number] == 0:
        return 0
    first = place_of(game, position, position.first_opener[number] - 1)
    last = place_of(game, position, position.last_opener[number] - 1)
    return 5 * (1 + last + 4 * position.squared[number]) + 1 + first


@inline
def next_number_rows(
    game: Struct,
    position: Struct,
    kept: int,
    reading: Struct,
    tile: int,
    shown: int,
    standing: int,
    rows: Array,
) -> None:
    """For each number that is left closed: who could open it next, and whom that would suit."""
    unseen = position.unplayed & ~kept & ~(1 << tile)
    at = _NEXT_NUMBERS
    rows[LAST - 2] = rows[LAST - 1] = facts.NOTHING
    for number in range(7):
        if number == shown or number == standing:  # noqa: SIM109 (a tuple compiles to a loop)
            continue
        suit, one, other = SUIT[number], JOINING[number, shown], JOINING[number, standing]
        theirs = (unseen >> one & 1), (unseen >> other & 1)
        mine = (kept >> one & 1), (kept >> other & 1)
        rows[at] = (
            facts.PROSPECT
            + 40 * (3 * (theirs[0] + 2 * mine[0]) + theirs[1] + 2 * mine[1])
            + 10 * min(size(kept & suit), 3)
            + 2 * min(size(unseen & suit), 4)
            + (kept >> JOINING[number, number] & 1)
        )
        rest, likings = suit & ~(1 << one | 1 << other), 0
        for place in range(game.seats - 1):
            favours = _FAVOURS[position.marks[reading.seat[place], number]]
            likings = 3 * likings + (favours if reading.may_hold[place] & rest else _LACKS)
        ways = theirs[0] + theirs[1]
        rows[at + 1] = facts.WELCOME + 54 * ways + 2 * likings + (mine[0] | mine[1])
        at += 2


@inline
def handover_rows(rack: int, rows: Array) -> None:
    """Without these, a handover would score the same with any tiles."""
    for number in range(7):
        double = rack >> JOINING[number, number] & 1
        rows[number] = facts.SUIT_HELD + 2 * size(rack & SUIT[number]) + double
    rows[7] = facts.PIPS_HELD + pips(rack) // 4
    rows[8] = facts.SHAPE + 8 * size(rack & DOUBLES) + size(numbers_in(rack))
    rows[9] = facts.HANDOVER

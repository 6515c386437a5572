"""What the policy sees of each move: rows of its first layer, one for each small fact.

Everything here comes from the mover's own rack and the public part of the position. Facts name a
number by its part in the move (covered, newly shown or left standing) and a seat by its place
after the mover, so what is learnt about one suit or seat holds for all. Changing anything here
means training again.
"""

from math import comb
from typing import Any

import numpy as np

from keybone.engine import facts, outlook
from keybone.engine.facts import NOTHING
from keybone.engine.intrinsics import lowest, scratch, size
from keybone.engine.jit import Array, Struct, inline, int64, kernel
from keybone.engine.position import LOWEST_ALONE, next_seat, place_of, whereabouts
from keybone.engine.tiles import (
    DOUBLES,
    HANDOVER,
    HIGH,
    JOINING,
    MOST_MOVES,
    PIPS,
    RIGHT,
    SUIT,
    TILE_BITS,
    TOUCHING,
    numbers_in,
    pips,
)

FOR_POSITION, FOR_NUMBER = 10, 7
FOR_ENDS, FOR_MOVE = 2 * FOR_NUMBER, outlook.LAST

SIGHT = np.dtype(
    [
        ("count", "i8"),
        ("moves", "i8", (MOST_MOVES,)),
        ("position_rows", "i2", (FOR_POSITION,)),
        # Moves on the same end share the rows for the ends, which are kept under the first of them.
        ("first", "i8", (MOST_MOVES,)),
        ("ends_rows", "i2", (MOST_MOVES, FOR_ENDS)),
        ("move_rows", "i2", (MOST_MOVES, FOR_MOVE)),
        ("scores", "f4", (MOST_MOVES,)),
    ],
    align=True,
)

# What the mover can tell of the other seats, in order of play.
_READING = np.dtype(
    [
        ("seat", "i8", (3,)),
        ("may_hold", "i8", (3,)),
        ("must_hold", "i8", (3,)),
        ("pips", "i8", (3,)),  # expected
        ("stops_next", "i8", (3,)),  # the numbers that the seat after it lacks
    ],
    align=True,
)


def _stuck_level(pool: int, fit: int, held: int) -> int:
    """From 0 (sure to be stuck) to 9 (sure to play), holding some tiles at random from a pool."""
    if held > pool or fit > pool:
        return 9
    chance = comb(pool - fit, held) / comb(pool, held)
    return sum(chance <= step for step in (0.999, 0.65, 0.5, 0.37, 0.25, 0.15, 0.08, 0.03, 0))


_STUCK_LEVEL = np.array(
    [[[_stuck_level(p, f, h) for f in range(14)] for h in range(22)] for p in range(29)], np.int8
)
_STEPS = (1, 2, 3, 5, 7, 9, 12, 16, 21, 28)
_MARGIN = np.array(
    [10 + np.sign(lead) * sum(abs(lead) >= s for s in _STEPS) for lead in range(-30, 31)], np.int8
)


@inline
def _margin(lead: int) -> Any:
    return _MARGIN[min(max(lead, -30), 30) + 30]


@kernel
def describe(game: Struct, position: Struct, rack: int, moves: int, sight: Struct) -> None:
    """Fill `sight` for the seat on turn, given its rack and a mask of lays or the handover."""
    reading = scratch(_READING)
    _read_seats(game, position, rack, reading)
    _position_rows(game, position, rack, reading, sight.position_rows)
    count, first, before = 0, 0, -1
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        tile = move & TILE_BITS
        if position.left < 0 or count == 0 or move >= RIGHT > before:
            first = count
        sight.moves[count], sight.first[count], before = move, first, move
        ends, rows = sight.ends_rows[count], sight.move_rows[count]
        if move == HANDOVER:
            for fact in range(FOR_MOVE):
                rows[fact] = ends[min(fact, FOR_ENDS - 1)] = NOTHING
            outlook.handover_rows(rack, rows)
            count += 1
            continue
        if position.left < 0:
            covered, shown = -1, int64(HIGH[tile])
            standing = PIPS[tile] - shown
        else:
            covered = int64(position.left if move < RIGHT else position.right)
            standing = position.left + position.right - covered
            shown = PIPS[tile] - covered
        if first == count:
            _number_rows(game, position, rack, reading, covered, ends, False, False)
            _number_rows(game, position, rack, reading, standing, ends, True, False)
        _number_rows(game, position, rack, reading, shown, rows, False, True)
        kept = rack & ~(1 << tile)
        _move_rows(game, position, kept, reading, tile, shown, standing, rows)
        outlook.opener_rows(game, position, covered, shown, standing, rows)
        outlook.next_number_rows(game, position, kept, reading, tile, shown, standing, rows)
        count += 1
    sight.count = count


@inline
def _read_seats(game: Struct, position: Struct, rack: int, reading: Struct) -> None:
    unseen = position.unplayed & ~rack
    seat, once, twice = int64(position.turn), 0, 0
    for place in range(game.seats - 1):
        seat = next_seat(game, seat)
        possible = unseen & ~TOUCHING[position.lacks[seat]]
        twice |= once & possible
        once |= possible
        reading.seat[place], reading.may_hold[place] = seat, possible
        reading.stops_next[place] = position.lacks[next_seat(game, seat)]
        mean = np.float32(pips(possible)) / np.float32(max(size(possible), 1))
        reading.pips[place] = int(mean * position.counts[seat] + 0.5)
    for place in range(game.seats - 1):
        reading.must_hold[place] = 0 if position.stock else reading.may_hold[place] & ~twice


@inline
def _position_rows(game: Struct, position: Struct, rack: int, reading: Struct, rows: Array) -> None:
    me, held = position.turn, size(rack)
    for place in range(3):
        rows[place] = rows[3 + place] = NOTHING
        if place < game.seats - 1:
            theirs = position.counts[reading.seat[place]]
            rows[place] = facts.COUNTS + 64 * place + 8 * (min(theirs, 8) - 1) + min(held, 8) - 1
            room = min(max(size(reading.may_hold[place]) - theirs, 0), 8)
            rows[3 + place] = facts.ROOM + 45 * place + 5 * room + game.stakes[me, place + 1]
    rows[6] = facts.RACK + 5 * min(held, 14) + (position.stock + 3 >> 2)
    rows[7] = facts.POSER + 4 * position.pose_kind + place_of(game, position, position.poser)
    rows[8] = facts.STAKES + 5 * game.stakes[me, 0] + game.stakes[me, 4]
    rows[9] = facts.HOUSE + 6 * game.bonus + 2 * game.stakes[me, 5] + (game.block == LOWEST_ALONE)


@inline
def _number_rows(
    game: Struct,
    position: Struct,
    rack: int,
    reading: Struct,
    number: int,
    rows: Array,
    standing: bool,
    shown: bool,
) -> None:
    at = FOR_NUMBER if standing else 0
    if number < 0:
        for fact in range(FOR_NUMBER):
            rows[at + fact] = NOTHING
        return
    base = facts.STANDING if standing else facts.SHOWN if shown else facts.COVERED
    suit = SUIT[number]
    unseen = size(position.unplayed & ~rack & suit)
    rows[at] = base + facts.HOLDING + 8 * min(size(rack & suit), 5) + unseen
    double = whereabouts(position, rack, JOINING[number, number])
    rows[at + 1] = base + facts.DOUBLE + 7 * double + number
    in_pose = (position.left >= 0) & suit >> position.pose
    how = 1 + 2 * place_of(game, position, position.poser) + (DOUBLES >> position.pose & 1)
    rows[at + 2] = base + facts.POSED + in_pose * how
    rows[at + 3] = base + facts.OWN_MARK + position.marks[position.turn, number]
    for place in range(3):
        rows[at + 4 + place] = NOTHING
        if place < game.seats - 1:
            possible = min(size(reading.may_hold[place] & suit), 3)
            mark = position.marks[reading.seat[place], number]
            rows[at + 4 + place] = (
                base + facts.THEIR_MARK + 82 * place + (possible > 0) * (3 * mark + possible)
            )


@inline
def _move_rows(
    game: Struct,
    position: Struct,
    kept: int,
    reading: Struct,
    tile: int,
    shown: int,
    standing: int,
    rows: Array,
) -> None:
    """The facts about the line and the rack as they would be after the move."""
    unseen = position.unplayed & ~kept & ~(1 << tile)
    fit, numbers, held = SUIT[shown] | SUIT[standing], numbers_in(kept), pips(kept)
    kind = 4 if position.left < 0 else 2 * (position.left == position.right)
    kind = kind + (DOUBLES >> tile & 1) if shown != standing or kind else 3
    rows[7] = facts.KIND + 13 * kind + PIPS[tile]
    joining = JOINING[shown, standing]
    rows[8] = (
        facts.ANSWERS
        + 12 * min(size(kept & SUIT[shown]), 3)
        + 3 * min(size(kept & SUIT[standing]), 3)
        + (unseen >> joining & 1)
        + 2 * (kept >> joining & 1)
    )
    rows[9] = (
        facts.SPREAD + 24 * min(size(kept), 7) + 3 * size(numbers) + min(size(kept & DOUBLES), 2)
    )
    rows[10] = facts.OPENINGS + 4 * min(size(unseen & fit), 8) + min(size(kept & fit), 3)
    rows[11] = facts.PIPS_LEFT + min(held if held < 8 else 6 + held // 3, 23)
    rows[12] = NOTHING
    if game.seats == 4:
        rows[12] = facts.TOTALS + _margin(
            held + reading.pips[1] - reading.pips[0] - reading.pips[2]
        )
    rows[13] = facts.REPLIES + _replies(unseen, numbers, shown)
    rows[14] = facts.REPLIES + 25 + _replies(unseen, numbers, standing)
    for place in range(3):
        rows[15 + place] = rows[18 + place] = NOTHING
        if place < game.seats - 1:
            count = position.counts[reading.seat[place]]
            sure = reading.must_hold[place]
            pool = reading.may_hold[place] & ~sure
            level = _STUCK_LEVEL[size(pool), max(count - size(sure), 0), size(pool & fit)]
            level = 9 if sure & fit else level
            stops = reading.stops_next[place]
            squeezes = (reading.may_hold[place] & _turning(shown, stops) != 0) | (
                reading.may_hold[place] & _turning(standing, stops) != 0
            )
            rows[15 + place] = (
                facts.STUCK + 60 * place + 6 * level + 2 * (min(count, 3) - 1) + squeezes
            )
            rows[18 + place] = facts.LEAD + 21 * place + _margin(held - reading.pips[place])


@inline
def _turning(end: int, numbers: int) -> Any:
    """The tiles that would turn this end to another of these numbers."""
    return SUIT[end] & TOUCHING[numbers & ~(1 << end)]


@inline
def _replies(unseen: int, numbers: int, end: int) -> Any:
    """How many replies on this end lead to a number that the mover holds, and how many do not."""
    welcome = unseen & _turning(end, numbers)
    return 5 * min(size(welcome), 4) + min(size(unseen & SUIT[end] & ~welcome & ~DOUBLES), 4)

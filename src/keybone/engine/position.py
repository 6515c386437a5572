"""The rules of one hand, on structs that change in place."""

from typing import Any

import numpy as np

from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.tiles import (
    DRAW,
    HANDOVER,
    HIGH,
    PASS,
    PIPS,
    RIGHT,
    SUIT,
    TILE_BITS,
    fitting,
    pips,
)
from keybone.game import TILES, VARIANTS, count

# Who takes a block.
LOWEST_COUNT, LOWEST_ALONE, LOWER_TOTAL, NOBODY = range(4)
# Which way of going out is worth two, or earns a bonus.
NO_BONUS, KEY_BONE, EITHER_END = range(3)
# How the poser came by the pose.
FORCED, FREE, OFFERED, HANDED = range(4)
# An outcome is TIE, WON plus a side, or WON_TWO plus a side. A side is named by its first seat.
PLAYING, TIE, WON, WON_TWO = -1, 0, 1, 5
OUTCOMES = 9
# The penalty points that weigh as much as a hand won does elsewhere.
POINTS_SCALE = 25.0
# Where the place is what counts, points still count a little, which settles ties between moves.
BESIDE_THE_PLACE = 0.05
# Whose pips a win scores.
NO_PIPS, ALL_PIPS, LOSERS_PIPS = range(3)
MOST_POINTS = count(TILES) + max(
    max(row.premios, default=0) + row.bonus for row in VARIANTS.values()
)

GAME = np.dtype(
    [
        ("seats", "i8"),
        ("sides", "i8"),
        ("block", "i8"),
        ("bonus", "i8"),
        ("payoffs", "f8", (4, OUTCOMES)),  # what each outcome is worth to each seat
        ("stakes", "i1", (4, 6)),  # the same, in the policy's coarse terms
        # Where a win scores the pips left.
        ("scored", "i8"),
        ("out_premio", "i8"),
        ("block_premio", "i8"),
        ("bonus_points", "i8"),
        ("net_payoffs", "f4", (2 * MOST_POINTS + 1,)),  # to side 0, by its net from -MOST_POINTS
        # Where the last hand of a game of penalties settles each seat's place.
        ("for_place", "i8"),
        ("totals", "i8", (4,)),
    ],
    align=True,
)

POSITION = np.dtype(
    [
        # Hidden. The policy reads none of these.
        ("rng_state", "u8"),
        ("racks", "i4", (4,)),
        ("boneyard", "i1", (14,)),  # drawn from the end
        ("styles", "i1", (4,)),
        # Public.
        ("unplayed", "i4"),
        ("posable", "i4"),
        ("counts", "i1", (4,)),
        ("stock", "i1"),  # tiles left in the boneyard
        ("left", "i1"),  # -1 before the pose
        ("right", "i1"),
        ("turn", "i1"),
        ("poser", "i1"),
        ("pose", "i1"),
        ("pose_kind", "i1"),
        ("last_layer", "i1"),
        ("just_drew", "i1"),
        ("outcome", "i1"),
        ("lacks", "i1", (4,)),  # the numbers that each seat has passed on, as bits
        ("marks", "i1", (4, 8)),  # what each seat has done with each number
        # Who first and last turned an end to each number: 1 plus the seat, or 0 if nobody has.
        ("first_opener", "i1", (8,)),
        ("last_opener", "i1", (8,)),
        ("squared", "i1", (8,)),  # whether the last one made both ends show it
    ],
    align=True,
)

# A mark is three digits in base 3: how often a seat has left a number newly open, covered it, and
# let it stand while playing on the other end.
_SHOWN, _COVERED, _SPARED = range(3)
MARKS = 27
_MARKED = np.array(
    [[m + place * (m // place % 3 < 2) for m in range(MARKS)] for place in (1, 3, 9)], np.int8
)


@inline
def next_seat(game: Struct, seat: int) -> int:
    return seat + 1 if seat + 1 < game.seats else 0


@inline
def place_of(game: Struct, position: Struct, seat: int) -> Any:
    """How many places after the seat on turn this one sits."""
    gap = seat - position.turn
    return gap + game.seats * (gap < 0)


@inline
def whereabouts(position: Struct, rack: int, tile: int) -> Any:
    """0 if it is laid, 1 if unseen, 2 if in the rack."""
    return (position.unplayed >> tile & 1) + (rack >> tile & 1)


@inline
def side_of(game: Struct, seat: int) -> Any:
    return seat if seat < game.sides else seat - 2


@inline
def legal_moves(position: Struct, rack: int) -> Any:
    """The moves open to the seat on turn if it holds this rack, as a mask."""
    if position.left < 0:
        return rack & position.posable | (position.pose_kind == OFFERED) << HANDOVER
    moves = fitting(rack, position.left, position.right)
    if moves:
        return moves
    return 1 << (DRAW if position.stock else PASS)


@kernel
def play(game: Struct, position: Struct, move: int) -> None:
    """Make a legal move."""
    seat = position.turn
    if move == HANDOVER:
        position.turn = position.poser = seat ^ 2
        position.pose_kind = HANDED
        return
    if move == PASS or move == DRAW:  # noqa: SIM109 (a tuple compiles to a loop)
        # A drawn tile that did not fit may bear any number but these two.
        known = 0 if position.just_drew else position.lacks[seat]
        position.lacks[seat] = known | 1 << position.left | 1 << position.right
        if move == DRAW:
            position.stock -= 1
            position.racks[seat] |= 1 << position.boneyard[position.stock]
            position.counts[seat] += 1
    else:
        _lay(game, position, move)
    position.just_drew = move == DRAW
    if move != DRAW:
        position.turn = next_seat(game, seat)
    open_tiles = position.unplayed & (SUIT[position.left] | SUIT[position.right])
    if open_tiles == 0 and position.stock == 0 and position.outcome == PLAYING:
        position.outcome = blocked(game, position.racks, position.unplayed)


@inline
def _lay(game: Struct, position: Struct, move: int) -> None:
    seat, tile = position.turn, move & TILE_BITS
    marks = position.marks
    position.racks[seat] &= ~(1 << tile)
    position.unplayed &= ~(1 << tile)
    position.counts[seat] -= 1
    position.last_layer = seat
    if position.left < 0:
        position.pose = tile
        position.left = HIGH[tile]
        position.right = PIPS[tile] - HIGH[tile]
        return
    if position.counts[seat] == 0:
        left, right = SUIT[position.left], SUIT[position.right]
        two = worth_two(game, tile, left, right, position.unplayed)
        position.outcome = (WON_TWO if two else WON) + side_of(game, seat)
    if move < RIGHT:
        covered, other = position.left, position.right
        position.left = shown = PIPS[tile] - covered
    else:
        covered, other = position.right, position.left
        position.right = shown = PIPS[tile] - covered
    # With equal ends there was no choice of which to cover.
    if covered != other:
        marks[seat, other] = _MARKED[_SPARED, marks[seat, other]]
        if covered != shown:
            marks[seat, covered] = _MARKED[_COVERED, marks[seat, covered]]
    marks[seat, shown] = _MARKED[_SHOWN, marks[seat, shown]]
    if covered != shown:
        position.last_opener[shown], position.squared[shown] = 1 + seat, shown == other
        if position.first_opener[shown] == 0:
            position.first_opener[shown] = 1 + seat


@inline
def worth_two(game: Struct, tile: int, left: int, right: int, others: int) -> Any:
    """Whether going out on this tile earns the bonus, given the ends' suits and what is left."""
    if game.bonus_points and PIPS[tile] == 0:
        return True
    if game.bonus == NO_BONUS or left & right != 1 << tile:
        return False
    return game.bonus == EITHER_END or others & (left | right) == 0


@kernel
def blocked(game: Struct, racks: Array, unplayed: int) -> Any:
    """The outcome of a block, counting only the unplayed tiles of these racks."""
    if game.block == NOBODY:
        return TIE
    if game.block == LOWER_TOTAL:
        lead = pips((racks[0] | racks[2]) & unplayed) - pips((racks[1] | racks[3]) & unplayed)
        return TIE if lead == 0 else WON + (lead > 0)
    least, outcome = 999, TIE
    for seat in range(game.seats):
        held = pips(racks[seat] & unplayed)
        win = WON + side_of(game, seat)
        if held < least:
            least, outcome = held, win
        elif held == least and (outcome != win or game.block == LOWEST_ALONE):
            outcome = TIE
    return outcome


@kernel
def net_points(game: Struct, outcome: int, racks: Array, unplayed: int, out: bool) -> Any:
    """What side 0 scores less what side 1 does, counting only the unplayed tiles of these racks."""
    if outcome == TIE:
        return 0
    side = (outcome - WON) & 1
    counted = unplayed
    if game.scored == LOSERS_PIPS:
        counted &= racks[side ^ 1] | racks[side ^ 3]
    points = pips(counted) + (game.out_premio if out else game.block_premio)
    if outcome >= WON_TWO:
        points += game.bonus_points
    return -points if side else points


@inline
def _net(game: Struct, position: Struct) -> Any:
    racks = position.racks
    held = int64(racks[0] | racks[1] | racks[2] | racks[3])
    out = min(racks[0], racks[1], racks[2], racks[3]) == 0
    return net_points(game, int64(position.outcome), racks, held, out)


@kernel
def result(game: Struct, position: Struct, seat: int) -> Any:
    """A finished hand for one seat: its net or penalty points, or 1, 0.5, 0 for win, tie, loss."""
    if game.scored:
        return (-1.0 if seat & 1 else 1.0) * _net(game, position)
    if game.block != NOBODY:
        if position.outcome == TIE:
            return 0.5
        return 1.0 if (position.outcome - WON) & 3 == side_of(game, seat) else 0.0
    held = pips(position.racks[seat])
    if position.outcome == TIE and seat == position.last_layer:
        for other in range(game.seats):
            if other != seat and pips(position.racks[other]) <= held:
                return 4.0 * held
    return 1.0 * held


@inline
def payoff(game: Struct, position: Struct, seat: int) -> Any:
    """What a finished hand is worth to a seat's match. More is better."""
    if game.scored:
        return (-1.0 if seat & 1 else 1.0) * game.net_payoffs[MOST_POINTS + _net(game, position)]
    if game.block == NOBODY:
        points = result(game, position, seat) / -POINTS_SCALE
        if game.for_place:
            return _rivals_beaten(game, position, seat) + BESIDE_THE_PLACE * points
        return points
    return game.payoffs[seat, position.outcome]


@kernel
def _rivals_beaten(game: Struct, position: Struct, seat: int) -> Any:
    """From 0 for last place to 1 for first. An equal total counts as half."""
    mine, beaten = game.totals[seat] + result(game, position, seat), 0.0
    for other in range(game.seats):
        if other != seat:
            theirs = game.totals[other] + result(game, position, other)
            beaten += (mine < theirs) + 0.5 * (mine == theirs)
    return beaten / (game.seats - 1)


@entry
def replay(games: Array, line: Array, moves: Array) -> None:
    """From `line[0]`, fill in the position after each move."""
    for ply in range(len(moves)):
        line[ply + 1] = line[ply]
        play(games[0], line[ply + 1], int64(moves[ply]))

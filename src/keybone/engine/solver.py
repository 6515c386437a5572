"""Exact results for two-sided games with every tile known, the boneyard's order included.

The search asks yes-or-no questions ("can this side force one of these outcomes?", or "so many
points?"), which cut off far sooner than a search for a score. It keeps its own stack: Numba's cache
cannot be trusted with recursion.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from keybone.engine.intrinsics import clone, either, lowest, scratch, size
from keybone.engine.jit import Array, Struct, entry, inline, int64
from keybone.engine.position import (
    MOST_POINTS,
    OFFERED,
    PLAYING,
    TIE,
    WON,
    WON_TWO,
    blocked,
    net_points,
    play,
    result,
    worth_two,
)
from keybone.engine.search import NO_MOVE
from keybone.engine.tiles import (
    DOUBLES,
    JOINING,
    MOST_MOVES,
    PIPS,
    RIGHT,
    SUIT,
    TILE_BITS,
)

NO, YES, UNKNOWN = 0, 1, -1

_DEPTH = 29
_STACK = np.dtype(
    [
        *((name, "i8", (_DEPTH,)) for name in ("key", "held", "left", "right", "seat", "stock")),
        ("count", "i8", (_DEPTH,)),
        ("moves", "i8", (_DEPTH, MOST_MOVES)),  # each with its merit in the high bits, best last
    ]
)


class Question:
    """Whether a side can force a goal. It remembers its work between positions.

    The goal is one of a list of outcomes or, where a win scores the pips left, the least net.
    """

    def __init__(self, games: Array, positions: Array, side: int, goal: list[int] | int) -> None:
        self._games, self._positions, self._side = games, positions, side
        self._goal = goal if isinstance(goal, int) else sum(1 << outcome for outcome in goal)
        tiles = int(positions["unplayed"][-1]).bit_count()
        long_racks = games["seats"][0] == 2 and positions["stock"][-1] == 0
        self._table = np.zeros(1 << (max(8, tiles - 8) if long_racks else 13), np.int64)

    def ask(self, move: int, budget: int) -> tuple[int, int]:
        """YES, NO or UNKNOWN for the last position after a move, and the choices searched."""
        return _ask(self._games, self._positions, move, self._side, self._goal, budget, self._table)


def solve(
    games: Array, positions: Array, side: int, moves: Iterable[int], budget: int
) -> list[float] | None:
    """A side's `result` after each move, or None if that takes more choices than the budget.

    `NO_MOVE` asks about the last position as it stands.
    """
    if games["scored"][0]:
        return _solve_points(games, positions, side, moves, budget)
    wins = [WON + side, WON_TWO + side]
    questions = [Question(games, positions, side, goal) for goal in (wins, [TIE, *wins])]
    results = []
    for move in moves:
        value = 1.0
        for question in questions:
            answer, spent = question.ask(int(move), budget)
            budget -= spent
            if answer == UNKNOWN:
                return None
            if answer == YES:
                break
            value -= 0.5
        results.append(value)
    return results


def _solve_points(
    games: Array, positions: Array, side: int, moves: Iterable[int], budget: int
) -> list[float] | None:
    results = []
    for move in moves:
        sure, most = -MOST_POINTS, MOST_POINTS
        while sure < most:
            goal = (sure + most + 1) // 2
            answer, spent = Question(games, positions, side, goal).ask(int(move), budget)
            budget -= spent
            if answer == UNKNOWN:
                return None
            sure, most = (goal, most) if answer == YES else (sure, goal - 1)
        results.append(float(sure))
    return results


@inline
def _meets(
    game: Struct, outcome: int, racks: Array, unplayed: int, out: bool, side: int, goal: int
) -> Any:
    if game.scored:
        return int64(net_points(game, outcome, racks, unplayed, out) * (1 - 2 * side) >= goal)
    return goal >> outcome & 1


@entry
def _ask(
    games: Array, positions: Array, move: int, side: int, goal: int, budget: int, table: Array
) -> tuple[int, int]:
    game, start = games[0], clone(positions[len(positions) - 1])
    if move != NO_MOVE:
        play(game, start, move)
    if start.outcome != PLAYING:
        met = result(game, start, side) >= goal if game.scored else goal >> start.outcome & 1 == 1
        return int64(met), 0
    wanted, spent = YES if start.turn & 1 == side else NO, 0
    # The pose is chosen here, so that the search always has two ends. A handover is the same as
    # choosing among the partner's tiles too. After the pose, the loop below runs just once.
    poses = 1
    if start.left < 0:
        poses = start.racks[start.turn] & start.posable
        if start.pose_kind == OFFERED:
            poses |= start.racks[start.turn ^ 2]
    while poses:
        tile = lowest(poses)
        poses &= poses - 1
        position = clone(start)
        if start.left < 0:
            position.turn ^= 0 if position.racks[position.turn] >> tile & 1 else 2
            play(game, position, tile)
        answer, nodes = _search(game, position, side, goal, budget - spent, table)
        spent += nodes
        if answer != 1 - wanted:
            return answer, spent
    return 1 - wanted, spent


@inline
def _search(
    game: Struct, position: Struct, side: int, goal: int, budget: int, table: Array
) -> tuple[int, int]:
    # `racks` holds every tile that a seat has had in the present line; `held` those still unlaid.
    racks, stack = position.racks, scratch(_STACK)
    last_seat, slots = game.seats - 1, len(table) - 1
    held = int64(racks[0] | racks[1] | racks[2] | racks[3])
    left, right = int64(position.left), int64(position.right)
    seat, stock = int64(position.turn), int64(position.stock)
    depth, nodes, move, answer = -1, 0, 0, NO
    while True:
        rack = racks[seat] & held
        moves = rack & SUIT[left] | either(left != right, (rack & SUIT[right]) << RIGHT, 0)
        settled = True
        if moves == 0:
            if stock:
                stock -= 1
                drawn = 1 << position.boneyard[stock]
                racks[seat] |= drawn
                racks[seat ^ 1] &= ~drawn
                held |= drawn
                continue
            if held & (SUIT[left] | SUIT[right]):
                seat = seat + 1 & last_seat
                continue
            answer = _meets(game, blocked(game, racks, held), racks, held, False, side, goal)
        elif rack & rack - 1 == 0:
            others = held ^ rack
            for place in range(stock):
                others |= 1 << position.boneyard[place]
            two = worth_two(game, lowest(rack), SUIT[left], SUIT[right], others)
            outcome = (WON_TWO if two else WON) + (seat & 1)
            answer = _meets(game, outcome, racks, others, True, side, goal)
        elif moves & moves - 1 == 0:
            settled, move = False, lowest(moves)
        else:
            key = held | (racks[0] & held) << 28 | int64(JOINING[left, right]) << 56 | seat << 61
            known = table[_slot(key, slots)]
            if known == key or known == ~key:
                answer = YES if known == key else NO
            else:
                nodes += 1
                if nodes > budget:
                    return UNKNOWN, nodes
                depth += 1
                stack.key[depth], stack.held[depth], stack.stock[depth] = key, held, stock
                stack.left[depth], stack.right[depth], stack.seat[depth] = left, right, seat
                count = _in_order(racks, held, left, right, seat, last_seat, moves, stack, depth)
                stack.count[depth] = count - 1
                settled, move = False, stack.moves[depth, count - 1] & 63
        if settled:
            # Go back to the last choice whose chooser is not content and has another move.
            while depth >= 0 and (
                stack.count[depth] == 0 or answer != (stack.seat[depth] ^ side) & 1
            ):
                key = stack.key[depth]
                table[_slot(key, slots)] = either(answer == YES, key, ~key)
                depth -= 1
            if depth < 0:
                return answer, nodes
            held, seat, stock = stack.held[depth], stack.seat[depth], stack.stock[depth]
            left, right = stack.left[depth], stack.right[depth]
            stack.count[depth] -= 1
            move = stack.moves[depth, stack.count[depth]] & 63
        tile, covered = move & TILE_BITS, either(move < RIGHT, left, right)
        held ^= 1 << tile
        left, right = left + right - covered, PIPS[tile] - covered
        seat = seat + 1 & last_seat


@inline
def _slot(key: int, slots: int) -> Any:
    return int64(np.uint64(key) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(40)) & slots


@inline
def _in_order(
    racks: Array,
    held: int,
    left: int,
    right: int,
    seat: int,
    last_seat: int,
    moves: int,
    stack: Struct,
    depth: int,
) -> int:
    """List the moves with the likeliest last: those that leave the other side least to play."""
    # With two seats these are the same rack.
    following, previous = racks[seat + 1 & last_seat] & held, racks[seat + 3 & last_seat] & held
    count = 0
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        tile, covered = move & TILE_BITS, either(move < RIGHT, left, right)
        shown, standing = SUIT[PIPS[tile] - covered], SUIT[left + right - covered]
        merit = (
            PIPS[tile]
            + 8 * (DOUBLES >> tile & 1)
            - 21 * (size(following & shown) + size(following & standing))
            - 9 * size(following & (shown | standing) & DOUBLES)
            - 8 * size(previous & (shown | standing))
        )
        ranked = merit << 6 | move
        # An insertion sort with no unpredictable jumps.
        for place in range(count):
            other = stack.moves[depth, place]
            stack.moves[depth, place], ranked = min(other, ranked), max(other, ranked)
        stack.moves[depth, count] = ranked
        count += 1
    return count

"""The network that scores moves, and the styles of play built on it.

The first layer adds up one row for each fact, so it costs no multiplications, and the part that
moves share is added once. A small head on that layer gives each move a score, and a softmax of the
scores is the chance of each move. One head is the policy, and two more imitate ordinary players.
"""

from typing import Any

import numpy as np

from keybone.engine.facts import ROWS
from keybone.engine.features import FOR_ENDS, FOR_MOVE, FOR_POSITION, SIGHT, describe
from keybone.engine.intrinsics import (
    add,
    add_scaled,
    dot,
    either,
    highest,
    lowest,
    row,
    scratch,
    set_row,
    size,
    where_positive,
)
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.position import PLAYING, legal_moves, play
from keybone.engine.rng import below, fraction, nth, roll
from keybone.engine.tiles import EVERY_TILE, MOST_MOVES, RIGHT, mask_of
from keybone.game import Rack

WIDE, NARROW = 64, 32
HEAD = np.dtype(
    [
        ("middle", "f4", (WIDE, NARROW)),
        ("bias", "f4", (2, NARROW)),  # in two halves, one for each running sum
        ("out", "f4", (1, NARROW)),
    ],
    align=True,
)
NETWORK = np.dtype([("facts", "f4", (ROWS, WIDE)), ("heads", HEAD, (3,))], align=True)
PARAMETERS = NETWORK.itemsize // 4
LAYERS = np.dtype(
    [("wide", "f4", (MOST_MOVES, WIDE)), ("narrow", "f4", (MOST_MOVES, NARROW))], align=True
)

# Nobody knows how another seat plays, so each is taken to have one of these styles: the policy's
# best move, rules of thumb, the odds of each move, a rough draw from the policy, the heaviest tile,
# or any move. The first three have a head each.
SHARP, BY_RULE, BY_ODDS, LOOSE, HEAVY, WILD = range(6)
STYLES = 6
_LOOSENESS = 0.3


def new_network() -> tuple[Array, Array]:
    """A zeroed array of one `NETWORK`, aligned to a cache line, and the same memory as floats."""
    spare = np.zeros(PARAMETERS + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    floats = spare[start : start + PARAMETERS]
    return floats.view(NETWORK), floats


def imitate_loosely(networks: Array) -> None:
    """Until they are taught better, the other heads play as a rough draw from the policy."""
    heads = networks["heads"][0]
    heads[BY_RULE:] = heads[SHARP]
    heads["out"][BY_RULE:] *= _LOOSENESS


@kernel
def add_facts(network: Struct, sight: Struct, layers: Struct) -> None:
    """Fill in the first layer's output for each of the described moves."""
    facts = network.facts
    shared = row(facts, sight.position_rows[0])
    for fact in range(1, FOR_POSITION):
        shared = add(shared, row(facts, sight.position_rows[fact]))
    ends = shared
    for move in range(sight.count):
        if sight.first[move] == move:
            ends = shared
            for fact in range(FOR_ENDS):
                ends = add(ends, row(facts, sight.ends_rows[move, fact]))
        total = ends
        for fact in range(FOR_MOVE):
            total = add(total, row(facts, sight.move_rows[move, fact]))
        set_row(layers.wide, move, where_positive(total, total))


@kernel
def score(head: Struct, sight: Struct, layers: Struct) -> None:
    """Fill in the moves' scores, and the second layer's output, from the first layer's."""
    middle = head.middle
    for move in range(sight.count):
        # Two running sums, so that each multiplication need not wait for the last.
        even, odd = row(head.bias, 0), row(head.bias, 1)
        for pair in range(WIDE // 2):
            even = add_scaled(even, row(middle, 2 * pair), layers.wide[move, 2 * pair])
            odd = add_scaled(odd, row(middle, 2 * pair + 1), layers.wide[move, 2 * pair + 1])
        narrow = add(even, odd)
        narrow = where_positive(narrow, narrow)
        set_row(layers.narrow, move, narrow)
        sight.scores[move] = dot(narrow, row(head.out, 0))


@kernel
def _judge(
    game: Struct, network: Struct, head: int, position: Struct, rack: int, sight: Struct
) -> None:
    """List and score the moves of the seat on turn, if it holds this rack."""
    layers = scratch(LAYERS)
    describe(game, position, rack, legal_moves(position, rack), sight)
    add_facts(network, sight, layers)
    score(network.heads[head], sight, layers)


@inline
def best(sight: Struct) -> int:
    found = 0
    for move in range(1, sight.count):
        if sight.scores[move] > sight.scores[found]:
            found = move
    return found


@kernel
def softmax(sight: Struct, sharpness: float, chances: Array) -> None:
    top, total = sight.scores[best(sight)], 0.0
    for move in range(sight.count):
        chances[move] = np.exp(np.float32(sharpness * (sight.scores[move] - top)))
        total += chances[move]
    for move in range(sight.count):
        chances[move] /= total


@inline
def pick(chances: Array, count: int, bits: Any) -> int:
    left = fraction(bits)
    for move in range(count - 1):
        left -= chances[move]
        if left < 0:
            return move
    return count - 1


@inline
def heaviest(moves: int) -> Any:
    """The moves that lay the heaviest tile: one, or two if it fits both ends."""
    tile = 1 << highest((moves | moves >> RIGHT) & EVERY_TILE)
    return moves & (tile | tile << RIGHT)


@kernel
def styled_move(game: Struct, network: Struct, position: Struct) -> Any:
    """The move of the seat on turn. Every turn uses one roll, so rival lines share their luck."""
    bits = roll(position)
    rack, style = int64(position.racks[position.turn]), int64(position.styles[position.turn])
    moves = legal_moves(position, rack)
    if moves & moves - 1 == 0:
        return lowest(moves)
    if style >= HEAVY:
        moves = heaviest(moves) if style == HEAVY else moves
        return nth(moves, below(bits, size(moves)))
    sight = scratch(SIGHT)
    _judge(game, network, either(style == LOOSE, SHARP, style), position, rack, sight)
    if style == SHARP:
        return sight.moves[best(sight)]
    softmax(sight, _LOOSENESS if style == LOOSE else 1.0, sight.scores)
    return sight.moves[pick(sight.scores, sight.count, bits)]


@inline
def play_out(game: Struct, network: Struct, position: Struct) -> None:
    while position.outcome == PLAYING:
        play(game, position, styled_move(game, network, position))


def scores_at(games: Array, networks: Array, line: Array, rack: Rack) -> Array:
    """The scores, indexed by move, for the seat on turn at the end of a line."""
    scores = np.zeros(2 * RIGHT, np.float32)
    _score_moves(games, networks, line, mask_of(rack), scores)
    return scores


@entry
def _score_moves(games: Array, networks: Array, line: Array, rack: int, scores: Array) -> None:
    sight, position = scratch(SIGHT), line[len(line) - 1]
    _judge(games[0], networks[0], int64(SHARP), position, rack, sight)
    for move in range(sight.count):
        scores[sight.moves[move]] = sight.scores[move]

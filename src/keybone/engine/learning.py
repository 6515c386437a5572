"""Self-play, and the gradient that improves the policy.

At each decision of a hand, every move is played out on the true deal with the same luck. The
policy, which sees only its own rack, is pushed towards the moves that did better than its average.
Trying all moves on one deal cancels most of the luck, so no value network is needed.

The heads that imitate other players are simply pushed towards the moves that those players made.
"""

import numpy as np

from keybone.engine.features import FOR_ENDS, FOR_MOVE, FOR_POSITION, SIGHT, describe
from keybone.engine.intrinsics import (
    add,
    add_scaled,
    clone,
    dot,
    row,
    scratch,
    set_row,
    size,
    where_positive,
)
from keybone.engine.jit import Array, Struct, entry, inline, int64, kernel
from keybone.engine.playouts import deal
from keybone.engine.policy import (
    LAYERS,
    NARROW,
    SHARP,
    WIDE,
    add_facts,
    best,
    pick,
    play_out,
    score,
    softmax,
    styled_move,
)
from keybone.engine.position import PLAYING, legal_moves, payoff, play
from keybone.engine.rng import fraction, roll, scramble
from keybone.engine.tiles import MOST_MOVES

_CHOICE = np.dtype([(name, "f4", (MOST_MOVES,)) for name in ("chances", "values", "slopes")])
_SLOPES = np.dtype([("wide", "f4", (2, WIDE)), ("narrow", "f4", (1, NARROW))])
# Moves less likely than this are tried only sometimes, and weighted up when they are.
_WORTH_TRYING = 0.1


@entry
def practise(
    games: Array, openings: Array, networks: Array, temperature: float, gradients: Array
) -> int:
    """Deal and play each opening, adding to the gradient. Returns the decisions learnt from."""
    decisions = 0
    for index in range(len(openings)):
        position = clone(openings[index])
        deal(games[index], position)
        decisions += _learn_from(games[index], position, networks[0], temperature, gradients[0])
    return decisions


@inline
def _learn_from(
    game: Struct, position: Struct, network: Struct, temperature: float, gradient: Struct
) -> int:
    sight, layers, choice = scratch(SIGHT), scratch(LAYERS), scratch(_CHOICE)
    # Where the hand goes if every seat keeps to its style from here, once that has been seen.
    foreseen, ending = False, clone(position)
    decisions = 0
    while position.outcome == PLAYING:
        seat = int64(position.turn)
        rack = int64(position.racks[seat])
        moves = legal_moves(position, rack)
        if position.styles[seat] != SHARP or moves & moves - 1 == 0:
            play(game, position, styled_move(game, network, position))
            continue
        bits = roll(position)
        describe(game, position, rack, moves, sight)
        add_facts(network, sight, layers)
        score(network.heads[SHARP], sight, layers)
        softmax(sight, 1.0, choice.chances)
        top, taken = best(sight), pick(choice.chances, sight.count, bits)
        dice, tried = fraction(scramble(bits)) * _WORTH_TRYING, 0
        for move in range(sight.count):
            tried |= (move != top and choice.chances[move] > dice) << move
        if tried:
            if foreseen:
                choice.values[top] = payoff(game, ending, seat)
            else:
                tried |= 1 << top
            for move in range(sight.count):
                if tried >> move & 1:
                    line = clone(position)
                    play(game, line, sight.moves[move])
                    play_out(game, network, line)
                    choice.values[move] = payoff(game, line, seat)
                    if move == taken:
                        _keep_ending(line, ending)
            _slopes(sight, choice, tried, top, temperature)
            _back_up(network, int64(SHARP), sight, layers, choice.slopes, gradient)
            decisions += 1
        foreseen = tried >> taken & 1 == 1 or (foreseen and taken == top)
        play(game, position, sight.moves[taken])
    return decisions


@entry
def imitate(
    games: Array, positions: Array, moves: Array, networks: Array, head: int, gradients: Array
) -> None:
    """Add to the gradient that makes a head foretell the move that was made in each position."""
    network = networks[0]
    sight, layers, choice = scratch(SIGHT), scratch(LAYERS), scratch(_CHOICE)
    for index in range(len(positions)):
        position = positions[index]
        rack = int64(position.racks[position.turn])
        options = legal_moves(position, rack)
        describe(games[index], position, rack, options, sight)
        add_facts(network, sight, layers)
        score(network.heads[head], sight, layers)
        softmax(sight, 1.0, choice.chances)
        made = size(options & (1 << moves[index]) - 1)
        for move in range(sight.count):
            choice.slopes[move] = (move == made) - choice.chances[move]
        _back_up(network, head, sight, layers, choice.slopes, gradients[0])


@inline
def _keep_ending(line: Struct, ending: Struct) -> None:
    ending.outcome, ending.last_layer = line.outcome, line.last_layer
    for seat in range(4):
        ending.racks[seat] = line.racks[seat]


@inline
def _slopes(sight: Struct, choice: Struct, tried: int, top: int, temperature: float) -> None:
    """How the expected payoff, plus a bonus for keeping options open, changes with each score."""
    total = 0.0
    for move in range(sight.count):
        slope = 0.0
        if tried >> move & 1:
            gain = choice.values[move] - choice.values[top]
            gain -= temperature * (sight.scores[move] - sight.scores[top])
            slope = gain * max(choice.chances[move], _WORTH_TRYING)
        choice.slopes[move] = slope
        total += slope
    for move in range(sight.count):
        choice.slopes[move] -= choice.chances[move] * total


@kernel
def _back_up(
    network: Struct, which: int, sight: Struct, layers: Struct, slopes: Array, gradient: Struct
) -> None:
    work, head, change = scratch(_SLOPES), network.heads[which], gradient.heads[which]
    for unit in range(WIDE):
        work.wide[1, unit] = 0
    for unit in range(NARROW):
        work.narrow[0, unit] = 0
    shared = row(work.wide, 1)
    for move in range(sight.count):
        active = row(layers.narrow, move)
        set_row(change.out, 0, add_scaled(row(change.out, 0), active, slopes[move]))
        narrow = add_scaled(row(work.narrow, 0), row(head.out, 0), slopes[move])
        narrow = where_positive(active, narrow)
        set_row(change.bias, 0, add(row(change.bias, 0), narrow))
        for unit in range(WIDE):
            middle = add_scaled(row(change.middle, unit), narrow, layers.wide[move, unit])
            set_row(change.middle, unit, middle)
            work.wide[0, unit] = dot(narrow, row(head.middle, unit))
        wide = where_positive(row(layers.wide, move), row(work.wide, 0))
        shared = add(shared, wide)
        for fact in range(FOR_MOVE):
            at = sight.move_rows[move, fact]
            set_row(gradient.facts, at, add(row(gradient.facts, at), wide))
        for fact in range(FOR_ENDS):
            at = sight.ends_rows[sight.first[move], fact]
            set_row(gradient.facts, at, add(row(gradient.facts, at), wide))
    for fact in range(FOR_POSITION):
        at = sight.position_rows[fact]
        set_row(gradient.facts, at, add(row(gradient.facts, at), shared))

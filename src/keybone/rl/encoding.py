"""Moves as actions, and a View as an observation."""

import operator
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from keybone.game import DRAW, HANDOVER, PASS, TILES, IllegalMove, Move, View, quote
from keybone.game.moves import LAY

_MOVES = (*(LAY[first, second] for first in range(7) for second in range(7)), PASS, DRAW, HANDOVER)
_ACTIONS = {move: action for action, move in enumerate(_MOVES)}
_TILE_PLACES = {tile: place for place, tile in enumerate(TILES)}
ACTIONS = len(_MOVES)
_LAST_HAND_TOLD = 7  # later hands have this number too

# Each part of an observation, with its length and its largest value. Seats are counted from the
# observer's. docs/reference/rl.md describes them.
_PARTS = {
    "hand": (28, 1),
    "laid_by": (4 * 28, 1),
    "laid_on_turn": (28, 127),
    "laid_high_first": (28, 1),
    "ends": (2 * 7, 1),
    "passed_on": (4 * 7, 1),
    "counts": (4, 21),
    "boneyard": (1, 14),
    "opener": (4, 1),
    "forced_pose": (1, 1),
    "score": (4, 2000),
    "worth": (1, 2),
    "hand_number": (1, _LAST_HAND_TOLD),
}
HIGHEST = np.concatenate([np.full(size, most, np.int16) for size, most in _PARTS.values()])


def action_of(move: Move) -> int:
    """`7 * first + second` for a tile; then 49 is a pass, 50 a draw and 51 the handover."""
    return _ACTIONS[move._replace(arm=None)]


def move_of(action: SupportsIndex) -> Move:
    try:
        if operator.index(action) >= 0:
            return _MOVES[action]
    except (TypeError, IndexError):
        pass
    raise IllegalMove("not-a-move", f"{quote(action)} is not an action from 0 to {ACTIONS - 1}")


def action_mask(view: View) -> NDArray[np.int8]:
    mask = np.zeros(ACTIONS, np.int8)
    mask[[action_of(move) for move in view.legal]] = 1
    return mask


def observation(view: View) -> NDArray[np.int16]:
    assert view.seat is not None and view.opener is not None
    parts = {name: np.zeros(size, np.int16) for name, (size, _) in _PARTS.items()}
    seats = [(view.seat + step) % view.rules.seats for step in range(view.rules.seats)]
    parts["hand"][[_TILE_PLACES[tile] for tile in view.hand]] = 1
    for turn, (seat, move) in enumerate(view.moves, 1):
        if tile := move.tile:
            parts["laid_by"][28 * seats.index(seat) + _TILE_PLACES[tile]] = 1
            parts["laid_on_turn"][_TILE_PLACES[tile]] = turn
            parts["laid_high_first"][_TILE_PLACES[tile]] = move.first == tile.high
    if view.ends:
        parts["ends"][[view.ends[0], 7 + view.ends[1]]] = 1
    lacks = view.passed_on
    for place, seat in enumerate(seats):
        parts["passed_on"][[7 * place + number for number in lacks[seat]]] = 1
        parts["counts"][place] = view.counts[seat]
        parts["score"][place] = view.score[seat] if view.score else 0
    parts["opener"][seats.index(view.opener)] = 1
    parts["boneyard"][0], parts["forced_pose"][0] = view.boneyard, view.forced_pose
    parts["worth"][0], parts["hand_number"][0] = view.worth, min(view.hand_number, _LAST_HAND_TOLD)
    return np.concatenate(list(parts.values()))

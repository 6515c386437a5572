"""From the game's objects to the engine's structs."""

import functools
from collections.abc import Sequence

import numpy as np

from keybone.engine import position as p
from keybone.engine import tiles
from keybone.engine.jit import Array
from keybone.engine.stakes import game_at, game_of
from keybone.engine.tiles import EVERY_TILE, NUMBER, mask_of
from keybone.game import Ends, Match, Move, Rules, Turn, View, with_ends

_CODES = {"handover": tiles.HANDOVER, "pass": tiles.PASS, "draw": tiles.DRAW}


def code_of(move: Move, ends: Ends | None) -> int:
    """A legal move as the engine numbers it. With equal ends it is always on the left."""
    tile = move.tile
    if tile is None:
        return _CODES[move.kind]
    return NUMBER[tile] + (tiles.RIGHT if ends and move.first != ends[0] else 0)


def opening(rules: Rules, poser: int | None) -> Array:
    """An array of one position, before the deal. With no poser, the pose is forced."""
    return _opening(rules, poser).copy()


@functools.lru_cache(maxsize=256)
def _opening(rules: Rules, poser: int | None) -> Array:
    positions = np.zeros(1, p.POSITION)
    position = positions[0]
    position["unplayed"] = mask_of(rules.tiles)
    position["counts"][: rules.seats] = rules.rack_size
    position["stock"] = rules.dealing.boneyard
    position["left"] = position["right"] = -1
    position["outcome"] = p.PLAYING
    if poser is not None:
        position["turn"] = position["poser"] = poser
        position["pose_kind"] = p.OFFERED if rules.variant.pose == "handover" else p.FREE
    if poser is not None or "sporting" in rules.house:
        position["posable"] = EVERY_TILE
    return positions


def line_of(games: Array, start: Array, turns: Sequence[Turn]) -> tuple[Array, Array]:
    """The positions before each move and after the last, and the moves' codes."""
    codes, left = [], -1
    # The engine ignores which arm was drawn, so it follows its own left end.
    for _, move, ends in with_ends(turns):
        code = code_of(move, ends and (left, sum(ends) - left))
        if code < tiles.HANDOVER:
            left = move.second if ends else move.first
        codes.append(code)
    line, moves = np.zeros(len(turns) + 1, p.POSITION), np.array(codes, np.int64)
    line[0] = start[0]
    p.replay(games, line, moves)
    return line, moves


def codes_at(line: Array, moves: Sequence[Move]) -> Array:
    """The codes of moves that are legal at the end of a line."""
    left, right = int(line["left"][-1]), int(line["right"][-1])
    return np.array([code_of(m, None if left < 0 else (left, right)) for m in moves], np.int64)


def public_line(view: View) -> tuple[Array, Array, Array]:
    """The game, line and moves of a hand in play. The line's hidden fields mean nothing."""
    last = view.hand_number == view.rules.variant.hands
    games = game_of(view.rules, view.score, view.worth, view.premio, last)
    return games, *line_of(games, public_start(view), view.moves)


def public_start(view: View) -> Array:
    start = opening(view.rules, None if view.forced_pose else view.opener)
    start["turn"] = start["poser"] = view.opener
    return start


def true_line(match: Match) -> tuple[Array, Array]:
    """The game and line of the hand in play, hidden tiles and all."""
    hand = match.hand
    assert hand is not None
    games = game_at(match.rules, match.standing)
    start = opening(match.rules, None if hand.forced_pose else hand.opener)
    position = start[0]
    position["turn"] = position["poser"] = hand.opener
    position["racks"][: match.rules.seats] = [mask_of(rack) for rack in hand.deal.racks]
    position["boneyard"][: position["stock"]] = [NUMBER[t] for t in reversed(hand.deal.boneyard)]
    if not hand.moves and not position["posable"]:
        position["posable"] = mask_of(move.tile for move in hand.legal if move.tile)
    return games, line_of(games, start, hand.moves)[0]

"""The two simplest bots."""

import random

from keybone.bots.checks import choices, require_free_pose
from keybone.game import Move, Tile, View
from keybone.game.tiles import pose_rank


class RandomBot:
    """Any legal move."""

    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(choices(view))

    def wants_pose(self, view: View) -> bool:
        require_free_pose(view)
        return self._rng.random() < 0.5


class Beginner:
    """Doubles first, else the heaviest tile."""

    def choose(self, view: View) -> Move:
        return max(choices(view), key=_rank)

    def wants_pose(self, view: View) -> bool:
        require_free_pose(view)
        return Tile(6, 6) in view.hand or Tile(5, 5) in view.hand


def _rank(move: Move) -> tuple[bool, int, int]:
    return pose_rank(move.tile) if move.tile else (False, -1, -1)

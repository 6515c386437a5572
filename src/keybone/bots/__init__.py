"""Bots: each is handed a `View` and answers with a move. The modules inside are private."""

import math
from typing import Protocol

from keybone.bots.plain import Beginner, RandomBot
from keybone.bots.regular import Regular
from keybone.bots.watching import watch
from keybone.game import KeyboneError, Move, View, arguments, quote

__all__ = ["NAMES", "Bot", "load", "watch"]

NAMES = ("random", "beginner", "regular", "expert", "champion")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`."""

    def wants_pose(self, view: View) -> bool:
        """Whether this seat would rather pose than leave it to its partner."""


def load(name: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """The bot of this name. The same seed and effort give the same moves.

    `effort` multiplies the work that `champion` may spend on a move.
    """
    check_name(name)
    seed, effort = arguments.plain(seed), arguments.plain(effort)
    if not isinstance(effort, int | float) or not 0 <= effort < math.inf:
        raise KeyboneError("bad-effort", f"effort must be a number from 0 up, not {quote(effort)}")
    if name == "random":
        return RandomBot(seed)
    if name == "beginner":
        return Beginner()
    if name == "regular":
        return Regular()
    # These two are imported late because they load Numba.
    if name == "expert":
        from keybone.bots.expert import Expert

        return Expert()
    from keybone.bots.champion import Champion

    return Champion(seed, effort)


def check_name(name: str) -> None:
    """Private: refuses what `load` would, without loading anything."""
    if name not in NAMES:
        message = f"there is no bot {quote(name)}; the bots are {', '.join(NAMES)}"
        raise KeyboneError("unknown-bot", message, bots=list(NAMES))

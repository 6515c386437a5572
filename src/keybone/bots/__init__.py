"""Bots: each is handed a `View` and answers with a move. The modules inside are private."""

from typing import Protocol

from keybone.bots.plain import Beginner, RandomBot
from keybone.bots.regular import Regular
from keybone.game import KeyboneError, Move, View, quote

__all__ = ["NAMES", "Bot", "load"]

NAMES = ("random", "beginner", "regular")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`."""

    def wants_pose(self, view: View) -> bool:
        """Whether this seat would rather pose than leave it to its partner."""


def load(name: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """The bot of this name. The same seed gives the same moves."""
    if name == "random":
        return RandomBot(seed)
    if name == "beginner":
        return Beginner()
    if name == "regular":
        return Regular()
    raise KeyboneError(
        "unknown-bot", f"there is no bot {quote(name)}; the bots are {', '.join(NAMES)}", bots=list(NAMES)
    )

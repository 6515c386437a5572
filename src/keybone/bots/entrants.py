"""Bots by name: the five levels, the arena's baselines, and anyone's own `module:factory`."""

import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from keybone import bots
from keybone.bots.warmup import STRONG
from keybone.game import KeyboneError, Move, View, quote

BASELINES = ("heavy", "playout")
COMPILED = (*STRONG, "playout")
_PACKAGE = Path(__file__).parents[1]


class Entrant(Protocol):
    def choose(self, view: View) -> Move | str: ...


def enter(name: str, seed: int) -> Entrant:
    if name in bots.NAMES:
        return bots.load(name, seed)
    if name in BASELINES:
        from keybone.bots.baselines import Heavy, Playout

        return Heavy() if name == "heavy" else Playout(seed)
    if ":" in name:
        return _own_bot(name, seed)
    known = [*bots.NAMES, *BASELINES]
    message = f"there is no bot {quote(name)}; the bots are {', '.join(known)}, or module:factory"
    raise KeyboneError("unknown-bot", message, bots=known)


def _own_bot(name: str, seed: int) -> Entrant:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    if module.endswith(".py"):
        raise KeyboneError(
            "bad-bot", f"name the module without its .py, as in {module[:-3]}:{attribute}"
        )
    try:
        factory = getattr(importlib.import_module(module), attribute)
        if not callable(factory):
            raise TypeError(f"{attribute} must be a class, or a function that makes the bot")
        seeded = "seed" in inspect.signature(factory).parameters
        bot: Entrant = factory(seed=seed) if seeded else factory()
    except (Exception, SystemExit) as error:
        raise _failure(f"cannot load {name}", error) from None
    if not callable(getattr(bot, "choose", None)):
        raise KeyboneError("bad-bot", f"what {name} returns has no choose(view) method")
    return bot


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Around a call to the bot of this name."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, KeyboneError) and ":" not in name:
            raise
        raise _failure(f"{name} failed", error) from None


def illegal_choice(name: str, error: KeyboneError) -> KeyboneError:
    return KeyboneError("bad-bot", f"{name} chose an illegal move: {error}")


def _failure(what: str, error: BaseException) -> KeyboneError:
    """One line that says what went wrong in someone's bot, and where."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    theirs = os.path.isfile(frame.filename) and not Path(frame.filename).is_relative_to(_PACKAGE)
    where = f" ({frame.filename}, line {frame.lineno})" if theirs else ""
    return KeyboneError("bad-bot", f"{what}: {type(error).__name__}: {error}{where}")

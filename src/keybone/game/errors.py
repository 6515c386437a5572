"""The library's errors. Each has a stable code and parameters, so a page can translate it."""

from typing import Any


class KeyboneError(ValueError):
    """Bad input. `str()` is a plain English message; `code` and `params` say the same as data."""

    def __init__(self, code: str, message: str, /, **params: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.params = params

    def __str__(self) -> str:
        return self.message


class RulesError(KeyboneError):
    """No such game, seat count or house rule."""


class DealError(KeyboneError):
    """The tiles are not a deal of this game, or it is not time to deal."""


class IllegalMove(KeyboneError):
    """The move cannot be played now."""


class NotationError(IllegalMove):
    """The text is not a tile or a move at all."""


class ResultError(KeyboneError):
    """A reported result says too little, or could not have happened.

    `params["field"]` is "result", "pips" or "points": the part to correct.
    """


def quote(value: object) -> str:
    """Someone's text, cut short and with control characters escaped, fit to put in a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:40] + "...")

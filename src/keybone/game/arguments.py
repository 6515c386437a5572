"""What a program may hand the library in place of the exact type, and what it may not."""

from numbers import Integral
from typing import TypeVar, cast

from keybone.game.errors import KeyboneError

T = TypeVar("T")


def plain(number: T) -> T:
    """NumPy's integers as Python's. Anything else, True included, is left to be refused."""
    if isinstance(number, int) or not isinstance(number, Integral):
        return number
    return cast(T, int(number))


def wrong_type(wanted: str, given: object, error: type[KeyboneError] = KeyboneError) -> ValueError:
    return error("wrong-type", f"{wanted}, not {type(given).__name__}")

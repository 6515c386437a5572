"""People's names: what is kept of one, how long it is, and how two alike are told apart.

The browser's copy is web/lib/names.js.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from keybone.game.rules import SEAT_LETTERS

NAME_LIMIT = 20

# Direction marks and the like, which come unseen with text pasted from a chat or a contacts app.
_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202d\u2060\u2066-\u2069\ufeff]")
# Classed as letters or symbols, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINER = "\u200d"
# Beside accents, these add to the character before them: joiners, skin tones and flags' tags.
_ADDITION = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
# The longest emoji. With no bound, one "character" could fill a page.
_MOST_POINTS = 10


def without_unseen(text: str) -> str:
    return _UNSEEN.sub("", text)


def tidy(text: str) -> str:
    """With single spaces and no unseen marks, or empty if there is nothing to see in it."""
    name = " ".join(without_unseen(text).split())
    return name if any(map(_shows, set(name))) else ""


def characters(text: str) -> list[str]:
    """As a reader counts them, so that a flag or a family emoji is one."""
    found: list[str] = []
    for point in text:
        if found and len(found[-1]) < _MOST_POINTS and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def alike(one: str, other: str) -> bool:
    """Whether a reader would take these for one name, as with "Ann" and "ann"."""
    return folded(one) == folded(other)


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name itself if nobody else has it, and otherwise "Ann (2)", "Ann (3)" and so on."""
    used, free = set(map(folded, taken)), name
    numbers = count(2)
    while folded(free) in used:
        tail = f" ({next(numbers)})"
        stem = characters(name[: NAME_LIMIT * _MOST_POINTS])[: NAME_LIMIT - len(tail)]
        free = "".join(stem).rstrip() + tail
    return free


def shown_names(players: Sequence[str | None]) -> list[str]:
    """A name for each seat that no other seat has. Someone with none goes by their letter."""
    # U+202E would also turn round the sentence that follows the name.
    given = (tidy(name or "").replace("\u202e", "\ufffd") for name in players)
    names = [name or SEAT_LETTERS[seat] for seat, name in enumerate(given)]
    for seat, name in enumerate(names):
        if any(alike(name, earlier) for earlier in names[:seat]):
            names[seat] = told_apart(name, names)
    return names


def _shows(point: str) -> bool:
    """One that is unassigned here does: it is probably an emoji newer than this Python."""
    kind = unicodedata.category(point)
    return kind[0] not in "MZ" and kind != "Cf" and point not in _BLANKS


def _continues(character: str, point: str) -> bool:
    return (
        character[-1] == _JOINER
        or unicodedata.category(point)[0] == "M"
        or bool(_ADDITION.match(point) or _FLAG.fullmatch(character + point))
    )


def folded(name: str) -> str:
    """The same for names that are `alike`."""
    # A record's names have no limit, and normalising a long run of accents is very slow.
    plain = unicodedata.normalize("NFKC", tidy(name[: NAME_LIMIT * _MOST_POINTS]))
    return re.sub("[\u200c\u200d\ufe0e\ufe0f]", "", plain).lower()

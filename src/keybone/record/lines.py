"""What one line of a record is: a key and its value, a near miss for a key, or other text."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from keybone.game import quote
from keybone.record.errors import fault

HEADER_KEYS = ("Format", "Game", "Seats", "Rules", "Player A", "Player B", "Player C", "Player D")
DEAL_KEYS = ("A", "B", "C", "D", "Boneyard")
_KEYS = {
    key.lower().replace(" ", ""): key
    for key in (*HEADER_KEYS, *DEAL_KEYS, "Play", "Result", "Pips")
}
_NEAR = {**_KEYS, "player": "Player A", "hand": "Hand 1"}

HAND_LINE = re.compile(r"hand ?#?([0-9]{1,9}) ?:?", re.IGNORECASE | re.ASCII)
# A header line that has lost its colon would otherwise vanish into the title.
_NO_COLON = re.compile(
    r"(rules?|seats?|format|game|player [a-d]) ?=.*|(rules?) (?:\w+[-=]\w.*|boneyard.*|sporting.*)"
    r"|(seats?) [0-9]|(format) keybone.*|(player [a-d]) .+",
    re.IGNORECASE,
)
_INSIDE_A_TILE = re.compile(r"(?<=[0-9]) ?([-\u2010-\u2015\u2212|/]) ?(?=[0-9])")
_AFTER_A_BRACKET = re.compile(r"\](?![LlRr])")
_TIDY = (("[ ", "["), (" ]", "]"), ("[", " ["), ("…", "..."), ("...", " ... "))


class Line(NamedTuple):
    """`key` is in its standard spelling, or None for a title or more of `Play`."""

    number: int
    key: str | None
    value: str


def read_line(number: int, text: str) -> Line | None:
    """None for a blank line or a comment."""
    if not text or text[0] == "#":
        return None
    label, colon, value = text.partition(":")
    if colon and (key := _KEYS.get(label.lower().replace(" ", ""))):
        return Line(number, key, value.strip())
    if hand := HAND_LINE.fullmatch(text):
        return Line(number, "Hand", hand[1])
    if not colon:
        lost = _NO_COLON.fullmatch(text)
        label = next(filter(None, lost.groups())) if lost else ""
    if meant := _near_miss(label.lower().strip()):
        ending = "" if meant == "Hand 1" else ":"
        cause = f"{quote(text)} does not start with a key; did you mean '{meant}{ending}'?"
        raise fault(number, "misspelt-key", cause, text=text[:40], meant=meant)
    return Line(number, None, text)


def items(value: str) -> list[str]:
    """The tiles or moves of a line."""
    for typed, tidy in _TIDY:
        value = value.replace(typed, tidy)
    return words(_AFTER_A_BRACKET.sub("] ", _INSIDE_A_TILE.sub(r"\1", value)))


def words(value: str) -> list[str]:
    return value.replace(",", " ").replace(";", " ").split()


def _near_miss(label: str) -> str | None:
    # "Name" is one letter from "Game", and a likely start for a title.
    if not 3 <= len(label) <= 20 or label == "name":
        return None
    if label.endswith((" rule", " rules")):
        return "Rules"
    close = get_close_matches(label.replace(" ", ""), _NEAR, n=1, cutoff=0.75)
    return _NEAR[close[0]] if close else None

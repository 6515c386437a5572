"""What one line of a record is: a key and its value, a near miss for a key, or other text."""

import re
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from keybone.game import quote
from keybone.game.names import without_unseen
from keybone.record.errors import fault

_FIRST_KEYS = ("Format", "Game", "Seats", "Rules", "Player A", "Player B", "Player C", "Player D")
DETAIL_KEYS = ("Date", "Event", "Round", "Table")
HEADER_KEYS = (*_FIRST_KEYS, *DETAIL_KEYS, "Poser", "Ended")
_LATE = {key.lower(): key for key in (*DETAIL_KEYS, "Poser", "Ended", "Points")}
DEAL_KEYS = ("A", "B", "C", "D", "Boneyard")
_KEYS = {
    key.lower().replace(" ", ""): key
    for key in (*_FIRST_KEYS, *DEAL_KEYS, "Play", "Result", "Pips")
}
_NEAR = {**_KEYS, "player": "Player A", "hand": "Hand 1"}

HAND_LINE = re.compile(r"hand ?#?([0-9]{1,9}) ?:?(?: ?#.*)?", re.IGNORECASE | re.ASCII)
# A header line that has lost its colon would otherwise vanish into the title.
_NO_COLON = re.compile(
    r"(rules?|seats?|format|game|player [a-d]) ?=.*|(rules?) (?:\w+[-=]\w.*|boneyard.*|sporting.*)"
    r"|(seats?) [0-9]|(format) keybone.*|(player [a-d]) .+",
    re.IGNORECASE,
)
_NOTE = re.compile(r" ?(?:#|//).*")


class Line(NamedTuple):
    """`key` is in its standard spelling, or None for a title or more of `Play`."""

    number: int
    key: str | None
    value: str


def read_line(number: int, typed: str) -> Line | None:
    """None for a blank line or a comment."""
    text = without_unseen(typed).strip()
    if not text or text[0] == "#":
        return None
    label, colon, value = text.partition(":")
    if colon and (key := _KEYS.get(_folded(label))):
        if key.startswith("Player"):
            value = typed.partition(":")[2]
        elif key not in (*DEAL_KEYS, "Play"):  # these find their own notes, also in brackets
            value = without_note(value)
        return Line(number, key, value.strip())
    if hand := HAND_LINE.fullmatch(text):
        return Line(number, "Hand", hand[1])
    if not colon:
        lost = _NO_COLON.fullmatch(text)
        label = next(filter(None, lost.groups())) if lost else ""
    if label[:1] not in "({":
        _refuse_near_miss(Line(number, None, text), label, _NEAR)
    return Line(number, None, typed)


def with_late_key(line: Line) -> Line:
    """Finds the keys that count only below the first of the others, since a title may have them."""
    label, colon, value = line.value.partition(":")
    key = _LATE.get(_folded(label)) if colon and line.key is None else None
    return Line(line.number, key, value.strip()) if key else line


def refuse_unknown(line: Line) -> NoReturn:
    _refuse_near_miss(line, re.split("[:= ]", line.value, maxsplit=1)[0], _LATE)
    cause = f"{quote(line.value)} starts with no known key; start a comment with #"
    raise fault(line.number, "unknown-key", cause, text=line.value[:40])


def without_note(value: str) -> str:
    return _NOTE.sub("", value)


def _folded(label: str) -> str:
    return without_unseen(label).lower().replace(" ", "")


def _refuse_near_miss(line: Line, label: str, keys: dict[str, str]) -> None:
    if meant := _near_miss(label.lower().strip(), keys):
        ending = "" if meant == "Hand 1" else ":"
        cause = f"{quote(line.value)} does not start with a key; did you mean '{meant}{ending}'?"
        raise fault(line.number, "misspelt-key", cause, text=line.value[:40], meant=meant)


def _near_miss(label: str, keys: dict[str, str]) -> str | None:
    # "Name" is one letter from "Game", and a likely start for a title.
    if not 3 <= len(label) <= 20 or label == "name":
        return None
    if label.endswith((" rule", " rules")):
        return "Rules"
    close = get_close_matches(label.replace(" ", ""), keys, n=1, cutoff=0.75)
    return keys[close[0]] if close else None

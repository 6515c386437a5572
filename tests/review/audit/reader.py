"""Takes a sentence apart, clause by clause. A clause that it does not know is a fault."""

import re
from types import SimpleNamespace

from tests.review.audit.table import numbers, tile_of

NAMES = ("Ann", "Ben", "Cal", "Dee")
_NUMBERS = (
    "blanks blank blancos blanco",
    "ones one unos uno",
    "twos two doses dos",
    "threes three treses tres",
    "fours four cuatros cuatro",
    "fives five cincos cinco",
    "sixes six seises seis",
)
_NUMBER_OF = {word: number for number, words in enumerate(_NUMBERS) for word in words.split()}
_NUMBER = f"(?:{'|'.join(_NUMBER_OF)})"
_NAME = f"(?:{'|'.join(NAMES)}|you|tú)"
_MOVE = rf"\d-\d(?: (?:on the|por el) {_NUMBER})?|handing over|ceder la salida|handover|pass|draw"
_SIDE = f"{_NAME}(?: (?:and|y) {_NAME})?"
_FIGURE = r"[+−]?\d+(?:\.\d+)?", lambda word, _: float(word.replace("−", "-"))


def _move(words, at):
    """The one legal move that the words can mean. The terminal writes the touching number first."""
    if not words[0].isdigit():
        return "handover" if words.lower().startswith(("hand", "ceder")) else words
    if at.voice == "terminal":
        return words
    end = _NUMBER_OF.get(words.split()[-1])
    ways = [m for m in at.legal if m[0].isdigit() and tile_of(m) == tile_of(words)]
    meant = [move for move in ways if end in (None, numbers(move)[0])]
    return meant[0] if len(meant) == 1 else None


def _seat(name, at):
    return NAMES.index(name) if name in NAMES else at.reader


def _side(words, at):
    return frozenset(_seat(name, at) for name in words.split()[::2])


# Each slot's pattern, and what its words mean. `{you}` stands where a verb alone says "you".
_SLOTS = {
    "who": (_NAME, _seat),
    "you": ("", _seat),
    "side": (_SIDE, _side),
    "suits": (
        f"{_NUMBER}(?:(?:,| and| y) {_NUMBER})*",
        lambda words, _: {_NUMBER_OF[w] for w in re.findall(r"\w+", words) if w in _NUMBER_OF},
    ),
    "number": (_NUMBER, lambda word, _: _NUMBER_OF[word]),
    "tile": (r"\d-\d", lambda words, _: tile_of(words)),
    "better": (_MOVE, _move),
    "worse": (_MOVE, _move),
    "move": (_MOVE, _move),
    "other": (_MOVE, _move),
    "n": (r"\d+|one|una|otra", lambda word, _: int(word) if word.isdigit() else 1),
    "counts": (r"\d(?: \d){6}", lambda words, _: words),
    "points": (r"\d+|one|un", lambda word, _: int(word) if word.isdigit() else 1),
    "moves": (
        r"\d+(?:(?:,| and| y) \d+)*",
        lambda words, _: [*map(int, re.findall(r"\d+", words))],
    ),
    "x": _FIGURE,
    "y": _FIGURE,
}
_CLAUSES = []


def means(*wordings):
    """Says that these wordings all claim what the function tests, given what has been read."""

    def note(claim):
        for wording in wordings:
            pattern = re.sub(r"\{(\w+)\}", lambda s: f"(?P<{s[1]}>{_SLOTS[s[1]][0]})", wording)
            _CLAUSES.append((re.compile(rf"{pattern}(?!\w)[\s.,;:]*", re.IGNORECASE), claim))
        return claim

    return note


def _slots(match, at):
    found = ((slot, words) for slot, words in match.groupdict().items() if words is not None)
    return {"who" if slot == "you" else slot: _SLOTS[slot][1](words, at) for slot, words in found}


def false_claim(text, **context):
    """The name of the first claim in the text that is not true, or None."""
    at, text = SimpleNamespace(**context), text.replace("\u2060", "").strip()
    while text:
        readings = [
            (match.end(), slots, claim)
            for pattern, claim in _CLAUSES
            if (match := pattern.match(text))
            for slots in [_slots(match, at)]
            # Two clauses may differ only in which move they name first.
            if all(slots[move] == context[move] for move in ("better", "worse") if move in slots)
        ]
        if not readings:
            return f"unread: {text}"
        end, slots, claim = max(readings, key=lambda reading: reading[0])
        vars(at).update(slots)
        if not claim(at):
            return claim.__name__
        text = text[end:]
    return None

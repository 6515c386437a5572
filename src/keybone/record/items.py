"""The tiles or moves in some lines, picked out from among brackets, notes and move numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keybone.game.moves import SPELLINGS
from keybone.game.names import without_unseen
from keybone.game.tiles import BRACKETED, CLOSE, DASHES, MARKS, OPEN
from keybone.record.lines import Line

DOTS = "..."

_SIDE = "(?:left|right|l|r)"
# Or else the 1.6 of "1.6-4" would be a tile. A comma may also stand between two tiles.
_TILE_END = rf"(?![0-9]|(?![,;])[{MARKS}][0-9])(?={_SIDE}(?![^\W\d])|\W|$)"
_TOKEN = re.compile(
    "|".join(
        (
            # A space after a full stop or a colon makes a move number.
            rf"(?P<tile>[0-9](?:[.:]| : | ?(?![.:])[{MARKS}] ?)[0-9]{_TILE_END})",
            rf"(?P<number>{OPEN} ?[0-9]{{1,3}} ?{CLOSE}|[0-9]{{1,3}}"
            rf"(?:\.(?!\.)|[:)]| ?[{DASHES}](?= )|{_TILE_END}))",
            rf"(?P<bracketed>{BRACKETED})",
            rf"(?P<arm>{OPEN} ?{_SIDE} ?{CLOSE}|{_SIDE}(?![^\W\d]))",
            r"(?P<dots>\.\.\.|…)",
            r"(?P<group>\((?:[^()]|\([^()]*\))*+\)|\[(?:[^][]|\[[^][]*\])*+\]"
            r"""|\{[^{}]*\}|"[^"]*"|“[^“”]*”)""",
            rf"""(?P<gap>[\s,;]+|(?:#|//).*|->|[][(){{}}"“”'.!?*|→{DASHES}])""",
            r"""(?P<word>(?:[^][(){}"“”'\s,;#!?.…]|\.(?=\w))+)""",
        )
    ),
    re.IGNORECASE,
)
_DIGIT = re.compile("[0-9]")
_WORD = re.compile(r"[^\W\d_]+")
_NO_NOTE = {*SPELLINGS, "l", "r", "left", "right", "x"}


class Item(NamedTuple):
    """A tile is spelt like `6-2` or `6-2L`. Whatever was not understood is as it was typed."""

    line: int
    text: str


def items(lines: Sequence[Line]) -> list[Item]:
    found: list[Item] = []
    numbering = _Numbering()
    for line, token in _tokens(lines):
        kind, text = token.lastgroup, token[0]
        if kind == "number" and numbering.takes(token, len(found)):
            continue
        if kind == "arm" and found and found[-1].text[-1].isdigit():
            arm = "L" if "l" in text.lower() else "R"
            found[-1] = Item(found[-1].line, found[-1].text + arm)
        elif kind in ("tile", "bracketed", "number") and len(digits := _DIGIT.findall(text)) == 2:
            found.append(Item(line, "-".join(digits)))
        else:
            found.append(Item(line, DOTS if kind == "dots" else text))
    return found


def _tokens(lines: Sequence[Line]) -> Iterator[tuple[int, re.Match[str]]]:
    """The lines are read as one text, since a note in brackets may run on over several."""
    text = "\n".join(without_unseen(line.value) for line in lines)
    at = row = 0
    while token := _TOKEN.match(text, at):
        end = token.end()
        if token.lastgroup == "group":
            end = end if _is_note(token[0]) else at + 1
        elif token.lastgroup != "gap":
            yield lines[row].number, token
        row += text.count("\n", at, end)
        at = end


def _is_note(group: str) -> bool:
    """Brackets around a list of moves make no note of it, even if one of them is misspelt."""
    words = sum(word not in _NO_NOTE for word in _WORD.findall(group.lower()))
    return words > 0 and 4 * words >= len(_DIGIT.findall(group))


class _Numbering:
    """Tells a move number from a tile like `12` or `(12)`, by the numbers before it."""

    def __init__(self) -> None:
        self.style: str | None = None
        self.last = 0
        self.moves = -1

    def takes(self, token: re.Match[str], moves: int) -> bool:
        digits, style = "".join(_DIGIT.findall(token[0])), _DIGIT.sub("", token[0])
        value, following = int(digits), token.string[token.end() : token.end() + 1]
        alike = style == self.style and moves > self.moves
        if not style.strip(" -"):
            # Half of a mistyped tile looks the same, so these must count up from 1.
            taken = value in (self.last + 1, moves + 1) if alike else (digits, moves) == ("1", 0)
        else:
            taken = alike or len(digits) != 2 or (style in ".:" and following.strip("\n") != "")
        if taken:
            self.style, self.last, self.moves = style, value, moves
        return taken

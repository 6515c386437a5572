"""What surrounds the names in a pasted line: a chat's marks, numbering, columns and joining words.

Each pattern takes time in proportion to the line, whatever is in it.
"""

import csv
import re
import unicodedata
from collections.abc import Sequence

_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?"
_SENT = rf"(?:{_DAY},?\s{_TIME}|{_TIME},?\s{_DAY})"
_CHAT = re.compile(rf"\s*+(?:\[(?:{_SENT}|{_TIME})\]|{_SENT}\s-)\s(?:[^:]{{1,60}}:(?:\s|$))?", re.I)

_TICKS = "✅✔✓☑🗸👍👌💵💰🆗\ufe0f\U0001f3fb-\U0001f3ff"
_BULLET = re.compile(
    rf"(?:[-–—•·‣\u2043∙+→⇒➔-➿■-◿⚪⚫⭐☐👉🔴-🔹🟠-🟫{_TICKS}]\s*+|[*>]\s++|\[[ x]?\]\s*+)++", re.I
)
_KEYCAPS = r"(?:\d\ufe0f?\u20e3|[🔟①-⑳❶-➓])"
_LABEL = r"(?:pair|pareja|team|equipo|player|jugadora?)\s?#?"
_NUMBER = re.compile(
    rf"{_KEYCAPS}{{1,3}}[.):]?|(?:#|n[oº°]\.?)\s?\d{{1,3}}\b[.):]?|[(\[]\d{{1,3}}[)\]]"
    rf"|(?:{_LABEL})?\d{{1,3}}\s?(?:\.?[º°]|[.):\]–—-](?!\d))",
    re.I,
)
_BARE_NUMBER = re.compile(r"\d{1,3}\s++(?=\D)")
_NEXT_NUMBER = re.compile(rf"(?<=[\s,;])(?:{_KEYCAPS}|#\d{{1,3}}\b|\d{{1,3}}(?:[.)]|\s?-\s)(?!\d))")

_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]++|https?://\S++"
    r"|(?:\b(?:tel|cel|phone)[.:]{0,2}\s?)?(?<![\w(])\(?\+?\d(?:[\s().-]{0,2}\d){6,14}\)?",
    re.I,
)
_PAID = (
    r"(?:(?:not|has|both|no|ya)\s)?"
    r"(?:paid|unpaid|confirmed|pagad[oa]s?|pag[oó]|pagaron|confirmad[oa]s?|confirm[oó])"
    r"(?:\s[$€£]?\d{1,4})?"
)
_SAID_PAID = re.compile(rf"[\s:,/–—-]++{_PAID}[.!]?$", re.I)
_AFTERWORD = re.compile(rf"(?:[{_TICKS}]{{1,9}}|\({_PAID}\)|[(<]\s?[)>])$", re.I)
_NO_NAME = re.compile(
    rf"[\d\s!-/:-@\[-`{{-~¿¡–—…€£{_TICKS}]*+|{_PAID}|yes|no|s[ií]|true|false|n/a|{_DAY},?\s{_TIME}",
    re.I,
)
_STRUCK = re.compile(r"~[^~]++~")

_AND = re.compile(r"[&\uff06]|\s(?:and|And|AND|y|e(?=\s++[Hh]?[IiÍí]))\s")
_SPACED_JOINS = re.compile(rf"{_AND.pattern}|\s[-–—+/]|[-–—+/]\s")
_JOINS = re.compile(rf"{_SPACED_JOINS.pattern}|[+/]")
_PARTICLES = ("de", "del", "la", "las", "los", "van", "von")
# These may be part of one name, as in "Díaz, Ana" or "Ana E Rivera".
_MAY_JOIN = re.compile(r"[,–—]|\s\s|\s(?:y|e(?=\s++h?[ií])|con|with)\s", re.I)
_QUOTED = re.compile(r'"[^"]*+"')


def without_chat_prefix(line: str) -> str:
    prefix = _CHAT.match(line)
    return line[prefix.end() :] if prefix else line


def numbered_parts(line: str) -> list[str]:
    """A numbered list that has lost its line breaks is cut before each number."""
    if "\t" in line:
        return [line]
    cuts = [found.start() for found in _NEXT_NUMBER.finditer(line)]
    cuts = [cut for cut in cuts if not _BULLET.fullmatch(line[max(0, cut - 9) : cut].lstrip())]
    if len(cuts) < (1 if is_listed(line) else 2):
        return [line]
    return [line[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def cells_of(lines: Sequence[str]) -> list[list[str]]:
    """Each line is cut at the commonest of the roster's column marks that it has."""
    found = [set(_QUOTED.sub("", line)) for line in lines]
    marks = sorted("\t|;,", key=lambda mark: -sum(mark in each for each in found))
    rows = []
    for line, letters in zip(lines, found, strict=True):
        mark = next((mark for mark in marks if mark in letters), None)
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if mark else [line]
        rows.append([cell.strip() for cell in cells])
    return rows


def is_listed(text: str) -> bool:
    """Whether it starts with a number or a bullet."""
    return bool(_BULLET.match(text.lstrip())) or _unlisted(text) != _unstyled(text)


def is_number_one(text: str) -> bool:
    figure = re.search(r"\d+", text[:12])
    return figure is not None and figure[0].lstrip("0") == "1" and is_listed(text)


def starts_with_figure(text: str) -> bool:
    return _BARE_NUMBER.match(text) is not None


def is_struck_out(text: str) -> bool:
    return _STRUCK.fullmatch(_unlisted(text)) is not None


def plain(text: str) -> str:
    """Without bold, quotes, a tick or a full stop that ends a sentence."""
    for _ in range(3):
        text = _unstyled(text)
        text = text[:-20] + _AFTERWORD.sub("", text[-20:])
        if text[:1] + text[-1:] in ('""', "“”", "«»") and text[0] not in text[1:-1]:
            text = text[1:-1]
    return text.removesuffix(".") if text[-4:-1].isalpha() else text  # "Jr." keeps its own


def names_in(cell: str, numbered: bool) -> list[str]:
    """`numbered` says that a figure in front is no part of a name, as it is in "50 Cent"."""
    text = _unlisted(plain(_CONTACT.sub("", cell)))
    if numbered and (figure := _BARE_NUMBER.match(text)):
        text = text[figure.end() :]
    if _NO_NAME.fullmatch(text):
        return []
    text = plain(text)
    joined = _AND.search(text) is not None
    parts = (_SPACED_JOINS if joined else _JOINS).split(text)
    if len(parts) > 1:
        parts[:1] = parts[0].split(": ")  # a team's name, which is not to pass for a player's
    return _names(parts, figures=joined and len(parts) == 2)


def is_plainly_a_pair(text: str) -> bool:
    """Two names with capitals, joined by "&" or "and", which a chat's sentence seldom is."""
    names = names_in(text, numbered=False)
    words = [word for name in names for word in name.split() if word not in _PARTICLES]
    capitals = all(word[0].isupper() and word[-1] not in ",!?" for word in words)
    return len(names) == 2 and capitals and _AND.search(text) is not None


def as_two(name: str) -> list[str]:
    """For where a pair is wanted, and nothing surer has parted it."""
    return _names(_MAY_JOIN.split(name))


def words_of(text: str) -> list[str]:
    """In lower case and without accents, to look up."""
    letters = unicodedata.normalize("NFD", text[:200].lower())
    return re.findall(r"[^\W\d_]+|\d+|#", re.sub("[\u0300-\u036f]", "", letters))


def _names(parts: list[str], figures: bool = False) -> list[str]:
    """With `figures`, a part that has some is a name even without letters."""
    return [
        plain(name[:-30] + _SAID_PAID.sub("", name[-30:]))
        for name in map(plain, parts)
        if not _NO_NAME.fullmatch(name) or (figures and any(map(str.isdigit, name)))
    ]


def _unstyled(text: str) -> str:
    return text.strip().strip("*_`").strip()


def _unlisted(text: str) -> str:
    text = text.strip()
    for pattern in _BULLET, _NUMBER, _BULLET:
        found = pattern.match(text) or pattern.match(text := _unstyled(text))
        text = text[found.end() :].strip() if found else text
    return _unstyled(text)

"""Turn a record's text into a match, checking every line on the way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from keybone.game import SEAT_LETTERS, Match
from keybone.game.names import without_unseen
from keybone.record.decoding import lines_of
from keybone.record.errors import RecordError, fault
from keybone.record.hands import Section, add_hand
from keybone.record.header import check_format, read_players, read_poser, read_rules, with_end
from keybone.record.lines import (
    DETAIL_KEYS,
    HAND_LINE,
    HEADER_KEYS,
    Line,
    read_line,
    refuse_unknown,
    with_late_key,
)
from keybone.record.title import details_in

MAX_HANDS = 10_000
MAX_TITLE_LINES = 1_000

_LABELLED = re.compile(r"[^\W\d][^\d#(\[{:]*:")
_NOTE_LINE = re.compile("(?:notes?|comment|nota) ?:", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Record:
    """A match, the name in each seat, and a title, which ends with any lines like `Date:`."""

    match: Match
    players: tuple[str, ...]
    title: str

    @property
    def details(self) -> dict[str, str]:
        """Those of `date`, `event`, `round` and `table` that the record gives."""
        return details_in(self.title)


def loads(source: str | bytes) -> Record:
    """Read a record, or raise `RecordError` with the line and the cause."""
    texts = lines_of(source)
    headings = [n for n, text in enumerate(texts, 1) if text and _is_heading(text)]
    if len(headings) > MAX_HANDS:
        cause = f"the record has more than {MAX_HANDS:,} hands"
        raise fault(headings[MAX_HANDS], "too-many-hands", cause, most=MAX_HANDS)
    starts = [*headings, len(texts) + 1]

    title, header = _header(_lines(texts, 1, starts[0]))
    rules = read_rules(header, headings[0] if headings else 1)
    players = read_players(header, rules)
    match = Match(rules, read_poser(header.get("Poser"), players, rules))
    for start, end in pairwise(starts):
        lines = _lines(texts, start, end)
        section = Section(next(lines))
        _check_next(match, section.heading)
        _fill(section, lines)
        try:
            match = add_hand(match, section)
        except RecordError as error:
            # A title's Poser line is just text, unless the first hand cannot do without it.
            above = [line for line in map(with_late_key, title) if line.key == "Poser"]
            if "poser" not in error.params or "Poser" in header or not above:
                raise
            match = add_hand(Match(rules, read_poser(above[-1], players, rules)), section)
        if match.hand and end <= len(texts):
            cause = "the play stops before the hand ends, and only the last hand may"
            line = section.play[-1] if section.play else section.heading
            raise fault(line.number, "unfinished-hand", cause, hand=match.standing.hands + 1)
    match = with_end(match, header.get("Ended"))
    return Record(match, players, "\n".join(line.value for line in title))


def _is_heading(text: str) -> bool:
    return bool(HAND_LINE.fullmatch(without_unseen(text).strip()))


def _lines(texts: list[str], start: int, end: int) -> Iterator[Line]:
    for number in range(start, end):
        if line := read_line(number, texts[number - 1]):
            yield line


def _header(lines: Iterator[Line]) -> tuple[list[Line], dict[str, Line]]:
    title: list[Line] = []
    header: dict[str, Line] = {}
    for line in lines:
        keyed = with_late_key(line) if header else line
        if keyed.key is not None and keyed.key not in HEADER_KEYS:
            cause = f"'{keyed.key}:' belongs under a heading like 'Hand 1'"
            raise fault(line.number, "outside-a-hand", cause, key=keyed.key)
        if line.key is None and not header:
            title.append(line)
        else:
            _keep(header, keyed)
            # At once, since a later format may have keys that this version does not know.
            if keyed.key == "Format":
                check_format(keyed)
            elif keyed.key in DETAIL_KEYS and keyed.value:
                title.append(Line(line.number, None, f"{keyed.key}: {keyed.value}"))
        if len(title) > MAX_TITLE_LINES:
            cause = f"{MAX_TITLE_LINES:,} lines have no key; is this a Keybone record?"
            raise fault(line.number, "title-too-long", cause, most=MAX_TITLE_LINES)
    return title, header


def _check_next(match: Match, heading: Line) -> None:
    hands = match.standing.hands
    if match.over:
        raise fault(heading.number, "match-over", f"the match ended at hand {hands}", hands=hands)
    if int(heading.value) != hands + 1:
        cause = f"hand {hands + 1} should come next, not hand {heading.value}"
        raise fault(heading.number, "hand-out-of-order", cause, expected=hands + 1)


def _fill(section: Section, lines: Iterator[Line]) -> None:
    in_play = False
    for line in map(with_late_key, lines):
        if line.key is None and _NOTE_LINE.match(line.value):
            continue
        if line.key in HEADER_KEYS:
            cause = f"'{line.key}:' belongs above the first hand"
            if line.key in ("Format", "Game"):
                cause += "; if another match starts here, put each match in a file of its own"
                raise fault(line.number, "inside-a-hand", cause, key=line.key, another=True)
            raise fault(line.number, "inside-a-hand", cause, key=line.key)
        if in_play and line.key in section.keyed.keys() & set(SEAT_LETTERS):
            cause = f"'{line.key}:' is a seat's tiles, given above; write the moves with no letters"
            raise fault(line.number, "repeated-key", cause, key=line.key, moves=True)
        if line.key or not in_play or _LABELLED.match(line.value):
            _keep(section.keyed, line)
            in_play = line.key == "Play"
        if in_play:
            section.play.append(line)


def _keep(keyed: dict[str, Line], line: Line) -> None:
    if line.key is None:
        refuse_unknown(line)
    if line.key in keyed:
        cause = f"'{line.key}:' was already given on line {keyed[line.key].number}"
        raise fault(line.number, "repeated-key", cause, key=line.key)
    keyed[line.key] = line

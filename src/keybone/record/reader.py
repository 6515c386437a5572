"""Turn a record's text into a match, checking every line on the way."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from keybone.game import Match, quote
from keybone.record.decoding import lines_of
from keybone.record.errors import fault
from keybone.record.hands import Section, add_hand
from keybone.record.header import check_format, read_players, read_rules
from keybone.record.lines import HAND_LINE, HEADER_KEYS, Line, read_line

MAX_HANDS = 10_000
MAX_TITLE_LINES = 1_000


@dataclass(frozen=True, slots=True)
class Record:
    """A match, the name in each seat, and any text that stood above the first key."""

    match: Match
    players: tuple[str, ...]
    title: str


def loads(source: str | bytes) -> Record:
    """Read a record, or raise `RecordError` with the line and the cause."""
    texts = lines_of(source)
    headings = [n for n, text in enumerate(texts, 1) if text and HAND_LINE.fullmatch(text)]
    if len(headings) > MAX_HANDS:
        cause = f"the record has more than {MAX_HANDS:,} hands"
        raise fault(headings[MAX_HANDS], "too-many-hands", cause, most=MAX_HANDS)
    starts = [*headings, len(texts) + 1]

    title, header = _header(_lines(texts, 1, starts[0]))
    rules = read_rules(header, headings[0] if headings else 1)
    players = read_players(header, rules)
    match = Match(rules)
    for start, end in pairwise(starts):
        lines = _lines(texts, start, end)
        section = Section(next(lines))
        _check_next(match, section.heading)
        _fill(section, lines)
        match = add_hand(match, section)
        if match.hand and end <= len(texts):
            cause = "the play stops before the hand ends, and only the last hand may"
            line = section.play[-1] if section.play else section.heading
            raise fault(line.number, "unfinished-hand", cause, hand=match.standing.hands + 1)
    return Record(match, players, title)


def _lines(texts: list[str], start: int, end: int) -> Iterator[Line]:
    for number in range(start, end):
        if line := read_line(number, texts[number - 1]):
            yield line


def _header(lines: Iterator[Line]) -> tuple[str, dict[str, Line]]:
    title: list[str] = []
    header: dict[str, Line] = {}
    for line in lines:
        if line.key is None and not header:
            if len(title) == MAX_TITLE_LINES:
                cause = f"{MAX_TITLE_LINES:,} lines have no key; is this a Keybone record?"
                raise fault(line.number, "title-too-long", cause, most=MAX_TITLE_LINES)
            title.append(line.value)
        elif line.key is not None and line.key not in HEADER_KEYS:
            cause = f"'{line.key}:' belongs under a heading like 'Hand 1'"
            raise fault(line.number, "outside-a-hand", cause, key=line.key)
        else:
            _keep(header, line)
            # At once, since a later format may have keys that this version does not know.
            if line.key == "Format":
                check_format(line)
    return "\n".join(title), header


def _check_next(match: Match, heading: Line) -> None:
    hands = match.standing.hands
    if match.over:
        raise fault(heading.number, "match-over", f"the match ended at hand {hands}", hands=hands)
    if int(heading.value) != hands + 1:
        cause = f"hand {hands + 1} should come next, not hand {heading.value}"
        raise fault(heading.number, "hand-out-of-order", cause, expected=hands + 1)


def _fill(section: Section, lines: Iterator[Line]) -> None:
    in_play = False
    for line in lines:
        if line.key in HEADER_KEYS:
            cause = f"'{line.key}:' belongs above the first hand"
            raise fault(line.number, "inside-a-hand", cause, key=line.key)
        if line.key or not in_play or ":" in line.value:
            _keep(section.keyed, line)
            in_play = line.key == "Play"
        if in_play:
            section.play.append(line)


def _keep(keyed: dict[str, Line], line: Line) -> None:
    if line.key is None:
        cause = f"{quote(line.value)} starts with no known key; start a comment with #"
        raise fault(line.number, "unknown-key", cause, text=line.value[:40])
    if line.key in keyed:
        cause = f"'{line.key}:' was already given on line {keyed[line.key].number}"
        raise fault(line.number, "repeated-key", cause, key=line.key)
    keyed[line.key] = line

"""A file of several records, one after another, as the scorekeeper exports a night."""

import re
from collections.abc import Iterator
from itertools import pairwise

from keybone.game.names import without_unseen
from keybone.record.decoding import lines_of
from keybone.record.errors import RecordError
from keybone.record.reader import Record, loads

_KEY = re.compile(" *(format|game) *:", re.IGNORECASE)


def each_record(source: str | bytes) -> Iterator[tuple[int, Record]]:
    """Each record and the line that it starts on. All but the first start with `Format:`."""
    lines = lines_of(source)
    for start, end in pairwise([0, *_later_starts(lines), len(lines)]):
        text = "\n".join(lines[start:end])
        try:
            record = loads(text)
        except RecordError:
            if start:  # fail again, with the lines numbered as in the whole file
                loads("\n" * start + text)
            raise
        yield start + 1, record


def _later_starts(lines: list[str]) -> Iterator[int]:
    """Keys come in any order, so `Format:` starts a record only between two `Game:` lines."""
    seen_game, start = False, None
    for index, line in enumerate(lines):
        key = found[1].lower() if (found := _KEY.match(without_unseen(line))) else None
        if key == "format" and seen_game:
            start = index
        elif key == "game":
            if start:
                yield start
            seen_game, start = True, None

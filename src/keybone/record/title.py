"""A record's free text: the lines above its first key, and its date, event, round and table.

These four are kept as lines of the title, so that whatever passes a title on keeps them too.
"""

from keybone.game import quote
from keybone.game.names import without_unseen
from keybone.record.errors import RecordError
from keybone.record.lines import DETAIL_KEYS, Line, read_line, with_late_key


def title_lines(title: str) -> list[str]:
    """Refuses a line that would be read back as anything else."""
    lines = [" ".join(line.split()) for line in title.splitlines() if without_unseen(line).strip()]
    for number, text in enumerate(lines, 1):
        if read_line(number, text) != Line(number, None, text):
            raise RecordError("bad-title", f"{quote(text)} would not be read back as a title")
    return lines


def details_in(title: str) -> dict[str, str]:
    lines = (with_late_key(Line(0, None, text)) for text in title.splitlines())
    return {key.lower(): value for _, key, value in lines if key and key in DETAIL_KEYS and value}

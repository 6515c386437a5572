"""Records as CSV, with a row for each finished hand and the same columns for every game."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from keybone.cli.terminal import printable
from keybone.game import SEAT_LETTERS
from keybone.record import Record

Row = Sequence[str | int | None]

_OF_A_SEAT = ("player", "pips", "points", "score")
_COLUMNS = (
    *("file", "match", "game", "rules", "hand", "reason", "last", "winners", "winner", "reset"),
    *(f"{column}_{letter.lower()}" for letter in SEAT_LETTERS for column in _OF_A_SEAT),
)
# Where a spreadsheet would find a formula, also if it splits at semicolons. The app's exports
# follow the same rule, in web/sheet/exports.js.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def heading() -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte-order mark."""
    return "\ufeff".encode() + encoded([_COLUMNS])


def rows_of(file: str, number: int, record: Record) -> Iterator[Row]:
    rules, players = record.match.rules, record.players
    for scored in record.match.hands:
        result = scored.result
        pips = result.pips or (None,) * rules.seats
        of_seats = zip(players, pips, result.points, scored.after.score, strict=True)
        yield (
            *(file, number, rules.game, " ".join(rules.house), scored.after.hands, result.reason),
            None if result.seat is None else SEAT_LETTERS[result.seat],
            " ".join(SEAT_LETTERS[seat] for seat in result.winners),
            " & ".join(dict.fromkeys(players[seat] for seat in result.winners)),
            int(result.reset),
            *(cell for cells in of_seats for cell in cells),
            *[None] * len(_OF_A_SEAT) * (len(SEAT_LETTERS) - rules.seats),
        )


def encoded(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode()


def _as_text(cell: str | int | None) -> str | int | None:
    return _FORMULA.sub(r"\1'", printable(cell)) if isinstance(cell, str) else cell

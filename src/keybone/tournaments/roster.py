"""A list of entrants, read from what was pasted out of a chat or a spreadsheet.

Whatever may be an entrant is one, with a fault if need be. Any line that is left out is listed.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import KeyboneError
from keybone.game.names import folded, tidy, without_unseen
from keybone.rooms.identity import clean_name
from keybone.tournaments import roster_headings as headings
from keybone.tournaments import roster_text as pasted
from keybone.tournaments.formats import too_many_entrants
from keybone.tournaments.tournament import MAX_ENTRANTS

# Room for a full field with its other columns and some chatter. More is refused unread.
_MOST_LETTERS = 250 * MAX_ENTRANTS
_MOST_ROWS = 4 * MAX_ENTRANTS
_MOST_CELLS = 30 * MAX_ENTRANTS
_MOST_HEADINGS = 8
_MOST_SHOWN = 200


class Fault(TypedDict):
    code: str
    params: dict[str, Any]


class RosterEntrant(TypedDict):
    line: int
    names: list[str]
    fault: Fault | None


class SkippedLine(TypedDict):
    line: int
    text: str


class Roster(TypedDict):
    title: str | None
    entrants: list[RosterEntrant]
    skipped: list[SkippedLine]


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]


def read_roster(text: str, names_each: int, name_limit: int) -> Roster:
    rows = _rows(text)
    start, columns = _heading(rows, names_each)
    above, body = rows[:start], rows[start:]
    header = above[-1].cells if columns else None
    title = next((row for row in above if row.cells != header and _as_title(row)), None)
    skipped = [row for row in above if row is not title]
    numbered = 2 * sum(pasted.starts_with_figure(row.text) for row in body) > max(2, len(body))
    entrants: list[RosterEntrant] = []
    seen: dict[str, int | None] = {}
    chatter = () if columns else headings.chatter([row.text for row in body], names_each, numbered)
    for at, row in enumerate(body):
        cells = headings.under(columns, row.cells, names_each) if columns else row.cells
        names = [found for cell in cells if (found := pasted.names_in(cell, numbered))]
        if not names or row.cells == header or at in chatter or _is_aside(row):
            skipped.append(row)
            continue
        for each in _entrants(names, names_each, only_row=len(body) == 1 and not columns):
            if len(entrants) == MAX_ENTRANTS:
                raise too_many_entrants(MAX_ENTRANTS)
            entrants.append(_entrant(each, names_each, name_limit, seen, row.line))
    return {
        "title": _as_title(title) if title else None,
        "entrants": entrants,
        "skipped": [{"line": row.line, "text": _shown(row.text)} for row in skipped],
    }


def checked_names(
    entrants: Sequence[Sequence[str]], names_each: int, name_limit: int, taken: Iterable[str] = ()
) -> list[tuple[str, ...]]:
    """Each entrant's names as they are stored. `taken` has the names already in the tournament."""
    if len(entrants) > MAX_ENTRANTS:
        raise too_many_entrants(MAX_ENTRANTS)
    seen: dict[str, int | None] = dict.fromkeys(map(folded, taken))
    checked = []
    for at, names in enumerate(entrants):
        try:
            checked.append(_checked(names, names_each, name_limit, seen, at + 1))
        except KeyboneError as error:
            raise KeyboneError(error.code, error.message, **error.params, entrant=at) from None
    return checked


def _rows(text: str) -> list[_Row]:
    """Those with something in them."""
    text = without_unseen(text).replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if len(text) > _MOST_LETTERS:
        raise too_many_entrants(MAX_ENTRANTS)
    parts = list(islice(_parts(text.encode(errors="replace").decode()), _MOST_ROWS + 1))
    if len(parts) > _MOST_ROWS:
        raise too_many_entrants(MAX_ENTRANTS)
    cells = pasted.cells_of([part for _, part in parts])
    if sum(map(len, cells)) > _MOST_CELLS:
        raise too_many_entrants(MAX_ENTRANTS)
    return [_Row(line, part.strip(), row) for (line, part), row in zip(parts, cells, strict=True)]


def _parts(text: str) -> Iterator[tuple[int, str]]:
    """Lines are numbered as a text box numbers them, so the rarer line breaks do not count."""
    for number, line in enumerate(text.split("\n"), 1):
        for piece in line.splitlines():
            for part in pasted.numbered_parts(pasted.without_chat_prefix(piece)):
                if tidy(part.strip('\t ,;|"')):
                    yield number, part


def _heading(rows: Sequence[_Row], wanted: int) -> tuple[int, headings.Columns | None]:
    """How many rows come before the entrants, and the columns if the last of them is a header."""
    top = rows[:_MOST_HEADINGS]
    wide = next((at for at, row in enumerate(top) if sum(map(bool, row.cells)) > 1), 0)
    if wide and (columns := _header(top[wide:])):
        return wide + 1, columns
    for at, row in enumerate(top):
        if columns := _header(top[at:]):
            return at + 1, columns
        if not _is_aside(row) and not _is_title(row, rows[at + 1 :], wanted):
            return at, None
    return len(top), None


def _header(rows: Sequence[_Row]) -> headings.Columns | None:
    """The first row's columns. But "Player 1" is an entrant if "Player 2" comes next."""
    columns, *below = (headings.columns_of(row.cells) for row in rows[:2])
    return None if columns in below or pasted.is_listed(rows[0].text) else columns


def _is_title(row: _Row, below: Sequence[_Row], wanted: int) -> bool:
    if pasted.is_listed(row.text) or not below:
        return False
    names = [name for cell in row.cells for name in pasted.names_in(cell, numbered=False)]
    fits = len(_parted(names, wanted)) == wanted
    if not names or headings.sounds_like_title(row.text, fits):
        return True
    if fits and wanted == 2:
        return False
    bold = [each.text[0] == each.text[-1] == "*" for each in (row, below[0])]
    following = next((each.text for each in below if not _is_aside(each)), "")
    return bold == [True, False] or pasted.is_number_one(following)


def _is_aside(row: _Row) -> bool:
    if pasted.is_listed(row.text):
        return pasted.is_struck_out(row.text)
    wordless = not any(map(str.isalpha, row.text))
    return wordless or pasted.is_struck_out(row.text) or headings.is_note(row.text)


def _as_title(row: _Row) -> str:
    filled = [cell for cell in row.cells if cell]
    text = pasted.plain(filled[0] if len(filled) == 1 else row.text).lstrip("# ").removesuffix(":")
    return _shown(text) if any(map(str.isalpha, text)) and not text.startswith("sep=") else ""


def _entrants(cells: list[list[str]], wanted: int, only_row: bool) -> list[list[str]]:
    """One, unless the row is plainly a list of them."""
    names = [name for cell in cells for name in cell]
    if wanted == 1:
        return [[name] for name in names] if only_row and len(cells) > 1 else [names]
    each = [_parted(cell, wanted) for cell in cells]
    if all(len(cell) == 2 for cell in cells) or (only_row and any(len(e) == 2 for e in each)):
        return each
    return [_parted(names, wanted)]


def _parted(names: list[str], wanted: int) -> list[str]:
    return pasted.as_two(names[0]) if len(names) == 1 < wanted else names


def _entrant(
    names: list[str], wanted: int, limit: int, seen: dict[str, int | None], line: int
) -> RosterEntrant:
    try:
        checked = _checked(names, wanted, limit, seen, line)
    except KeyboneError as error:
        fault: Fault = {"code": error.code, "params": error.params}
        return {"line": line, "names": [_shown(name) for name in names[:8]], "fault": fault}
    return {"line": line, "names": list(checked), "fault": None}


def _checked(
    typed: Sequence[str], wanted: int, limit: int, seen: dict[str, int | None], line: int
) -> tuple[str, ...]:
    """`seen` has the line of each name so far, and gains these."""
    # Cut first, since a huge name is slow to tidy. One cut to this is still too long.
    names = tuple(filter(None, (clean_name(name.strip()[: 20 * limit], limit) for name in typed)))
    if len(names) != wanted:
        cause = f"each entrant needs {'one name' if wanted == 1 else 'two names'}, not {len(names)}"
        raise KeyboneError("wrong-name-count", cause, wanted=wanted, given=len(names))
    for name in names:
        if (key := folded(name)) in seen:
            raise KeyboneError("name-twice", f"{name} is entered twice", name=name, line=seen[key])
        seen[key] = line
    return names


def _shown(text: str) -> str:
    return tidy(text[:_MOST_SHOWN]).replace("\u202e", "\ufffd")

"""A list of entrants, read from what was pasted out of a chat or a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import Any

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import KeyboneError
from keybone.game.names import _folded
from keybone.rooms.identity import clean_name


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


def read_roster(text: str, names_each: int, name_limit: int) -> Roster:
    roster: Roster = {"title": None, "entrants": [], "skipped": []}
    seen: dict[str, int] = {}
    for line, row in enumerate(text.splitlines(), 1):
        if row.strip():
            names = [name.strip() for name in row.split("&")]
            entrant: RosterEntrant = {"line": line, "names": names, "fault": None}
            try:
                entrant["names"] = list(_checked(names, names_each, name_limit, seen, line))
            except KeyboneError as error:
                entrant["fault"] = {"code": error.code, "params": error.params}
            roster["entrants"].append(entrant)
    return roster


def checked_names(
    entrants: Sequence[Sequence[str]], names_each: int, name_limit: int, taken: Iterable[str] = ()
) -> list[tuple[str, ...]]:
    """Each entrant's names as they are stored. `taken` has the names already in the tournament."""
    seen = dict.fromkeys(map(_folded, taken), 0)
    checked = []
    for at, names in enumerate(entrants):
        try:
            checked.append(_checked(names, names_each, name_limit, seen, at + 1))
        except KeyboneError as error:
            raise KeyboneError(error.code, error.message, **error.params, entrant=at) from None
    return checked


def _checked(
    typed: Sequence[str], wanted: int, limit: int, seen: dict[str, int], line: int
) -> tuple[str, ...]:
    names = tuple(filter(None, (clean_name(name, limit) for name in typed)))
    if len(names) != wanted:
        cause = f"an entrant here is {wanted} names, not {len(names)}"
        raise KeyboneError("wrong-name-count", cause, wanted=wanted, given=len(names))
    for name in names:
        if (key := _folded(name)) in seen:
            raise KeyboneError("name-twice", f"{name} is entered twice", name=name, line=seen[key])
        seen[key] = line
    return names

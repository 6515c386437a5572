"""What a change to a sheet means for the ledger. Unlike a table's, its matches can be corrected."""

from itertools import zip_longest

from pydantic_core import from_json

from keybone.ledger.entries import Brief, Credit, Entry, FinishedMatch, Replay, person_named
from keybone.sheets import sheet as sheets
from keybone.sheets.match import SheetMatch
from keybone.sheets.sheet import Sheet


def entry_for(before: Sheet, after: Sheet, at: float) -> Entry:
    entry = Entry(Brief(after.rules.game, after.rules.house, _credits(after.matches[-1]), at))
    for number, (old, new) in enumerate(zip_longest(before.matches, after.matches), 1):
        if old is not new and (finished := _finished(new)) != _finished(old):
            entry.matches[number] = finished
    # Somebody whose name is respelt is still the same person. Names that change places are not.
    gone, fresh = before.names - after.names, after.names - before.names
    for old, new in zip(before.matches, after.matches, strict=False):
        for was, now in zip(old.players, new.players, strict=True):
            if was in gone and now in fresh:
                entry.renamed[person_named(was)] = person_named(now)
                gone.remove(was)
                fresh.remove(now)
    return entry


def replay(stored: list[str]) -> Replay:
    sheet, entries = Sheet(), []
    for event in map(from_json, stored):
        before, sheet = sheet, sheets.apply(sheet, event)
        entries.append(entry_for(before, sheet, event["at"]))
    return Replay(sheets.dump(sheet), entries)


def _credits(match: SheetMatch) -> list[Credit]:
    return [Credit(name, person_named(name), None) for name in match.players]


def _finished(match: SheetMatch | None) -> FinishedMatch | None:
    if match and match.standing.over:
        return FinishedMatch.of(match.rules, match.standing, _credits(match))
    return None

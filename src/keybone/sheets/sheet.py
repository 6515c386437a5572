"""A score sheet from a real table: one night's matches, and the entries that change them.

The page keeps a copy of this in web/sheet/model.js, so that it can go on with no signal.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic_core import to_json

from keybone.game import (
    SEAT_LETTERS,
    KeyboneError,
    ResultError,
    Rules,
    quote,
)
from keybone.rooms.identity import clean_name
from keybone.rooms.refusals import Clash, Missing
from keybone.sheets.hands import check_hand, hand_data, hand_from
from keybone.sheets.match import SheetMatch
from keybone.store.event import Event

MAX_HANDS = 2_000
MAX_MATCHES = 100
# Entries are kept for ever, so writing and erasing the same hands must not go on without end.
MAX_INK = 20_000
CHECKSUMS_KEPT = 500


@dataclass(frozen=True, slots=True)
class Fixture:
    """The one match of a tournament that a sheet is for. The names of these fields are stored."""

    tournament: str
    """Its watch id."""
    name: str
    round: int
    table: int
    key: str
    """Tells this pairing from any other at that table. It must not reach a watcher."""


@dataclass(frozen=True, slots=True)
class Sheet:
    scorer: str = ""
    """The person who may write."""
    matches: tuple[SheetMatch, ...] = ()
    version: int = 0
    ink: int = 0
    """How many entries and hands have ever been written."""
    checksums: tuple[int, ...] = ()
    """Of the latest versions, this one last. After a restore, one number may mean two sheets."""
    fixture: Fixture | None = None
    closed: bool = False
    """Whether the tournament's desk has entered the result."""

    @property
    def rules(self) -> Rules:
        return self.matches[0].rules

    @property
    def names(self) -> set[str]:
        return {name for match in self.matches for name in match.players}

    @property
    def hand_count(self) -> int:
        return sum(len(match.hands) for match in self.matches)


def contents(sheet: Sheet) -> dict[str, Any]:
    """The whole sheet as data, secret totals and all."""
    matches = [
        {"players": match.players, "hands": list(map(hand_data, match.hands))}
        | ({"at_time": True} if match.at_time else {})
        for match in sheet.matches
    ]
    return {"game": sheet.rules.game, "rules": sheet.rules.house, "matches": matches}


def dump(sheet: Sheet) -> dict[str, Any]:
    kept = {"scorer": sheet.scorer, "version": sheet.version, "ink": sheet.ink}
    fixed = {"fixture": asdict(sheet.fixture), "closed": sheet.closed} if sheet.fixture else {}
    return contents(sheet) | kept | {"checksums": sheet.checksums} | fixed


def checksum(matches: Iterable[SheetMatch]) -> int:
    """Of all that is written. It must not reach a watcher, who could try counts against it."""
    spelt = [[match.players, match.hands, *["at_time"] * match.at_time] for match in matches]
    return zlib.crc32(to_json(spelt))


def from_contents(data: dict[str, Any]) -> Sheet:
    rules = Rules(data["game"], len(data["matches"][0]["players"]), data["rules"])
    matches = tuple(_match_from(rules, match) for match in data["matches"])
    checksums = tuple(data.get("checksums") or [checksum(matches)])
    version, ink = data.get("version", 0), data.get("ink", 0)
    fixture = Fixture(**data["fixture"]) if "fixture" in data else None
    closed = data.get("closed", False)
    return Sheet(data["scorer"], matches, version, ink, checksums, fixture, closed)


def _match_from(rules: Rules, data: dict[str, Any]) -> SheetMatch:
    match = SheetMatch(rules, tuple(data["players"]), tuple(map(hand_from, data["hands"])))
    return match.ended_at_time() if data.get("at_time") else match


def apply(sheet: Sheet, event: Event) -> Sheet:
    """The sheet after an event that `open_sheet` or `enter` has passed."""
    matches, ink = list(sheet.matches), sheet.ink + 1
    match event["type"]:
        case "opened":
            return from_contents(event)
        case "closed":
            # The version stays, so that what waits on a phone can go in if the sheet is reopened.
            return replace(sheet, closed=event["closed"])
        case "write":
            at, hands = event["match"] - 1, list(map(hand_from, event["hands"]))
            at_time = event.get("at_time")
            matches[at] = matches[at].written(event["number"], event["erase"], hands, at_time)
            ink += len(hands)
        case "next-match":
            matches.append(SheetMatch(sheet.rules, tuple(event["players"])))
        case "drop-match":
            matches.pop()
        case "rename":
            new = dict(zip(matches[event["match"] - 1].players, event["players"], strict=True))
            matches = [
                replace(match, players=tuple(new.get(name, name) for name in match.players))
                for match in matches
            ]
        case "names":
            seated = zip(matches, event["names"], strict=True)
            matches = [replace(match, players=tuple(players)) for match, players in seated]
            ink += len(matches)
    checksums = (*sheet.checksums, checksum(matches))[-CHECKSUMS_KEPT:]
    version = sheet.version + 1
    return replace(sheet, matches=tuple(matches), version=version, ink=ink, checksums=checksums)


def open_sheet(
    scorer: str,
    game: str,
    house: Sequence[str],
    matches: list[dict[str, Any]],
    fixture: Fixture | None = None,
) -> Event:
    """The first event of a sheet, which may arrive with hands already on it."""
    check_size(len(matches), sum(len(match["hands"]) for match in matches))
    rules = Rules(game, len(matches[0]["players"]), house)
    tidied = [match | {"players": _names(rules, match["players"])} for match in matches]
    for number, match in enumerate(matches, 1):
        _check_hands(rules, match["hands"], number, 1)
    event = {"type": "opened", "scorer": scorer, "game": rules.game, "rules": rules.house}
    fixed = {"fixture": asdict(fixture)} if fixture else {}
    return _checked(Sheet(), event | {"matches": tidied} | fixed)


def enter(sheet: Sheet, version: int, entry: Event, seen: int | None = None) -> Event:
    """The event for an entry made on `version`, whose checksum was `seen`, or a refusal."""
    if sheet.closed:
        raise Clash("sheet-closed", "the tournament's desk has entered this match's result")
    if sheet.fixture and entry["type"] in ("next-match", "drop-match", "rename", "names"):
        raise one_match_only()
    if version != sheet.version or seen not in (None, sheet.checksums[-1]):
        message = "the sheet has changed since that version"
        raise Clash("stale-version", message, version=sheet.version)
    if "match" in entry and not 1 <= entry["match"] <= len(sheet.matches):
        raise Missing("no-match", "the sheet has no such match")
    if "players" in entry:
        entry = entry | {"players": _names(sheet.rules, entry["players"])}
    match entry["type"]:
        case "write":
            count = len(sheet.matches[entry["match"] - 1].hands)
            if entry["number"] + entry["erase"] > count + 1:
                raise Missing("no-hand", f"that match has {count} hands")
            _check_hands(sheet.rules, entry["hands"], entry["match"], entry["number"])
        case "drop-match" if len(sheet.matches) == 1 or sheet.matches[-1].hands:
            raise Clash("match-in-use", "only an empty match after the first can be dropped")
        case "rename":
            others = sheet.names - set(sheet.matches[entry["match"] - 1].players)
            _check_distinct([*others, *entry["players"]])
        case "names":
            if len(entry["names"]) != len(sheet.matches):
                message = f"this sheet needs names for {len(sheet.matches)} matches"
                raise KeyboneError("bad-players", message, seats=sheet.rules.seats)
            entry = entry | {"names": [_names(sheet.rules, given) for given in entry["names"]]}
    return _checked(sheet, entry)


def check_size(matches: int, hands: int, ink: int = 0) -> None:
    if matches > MAX_MATCHES or hands > MAX_HANDS or ink > MAX_INK:
        raise sheet_full()


def sheet_full() -> KeyboneError:
    message = (
        f"a sheet holds at most {MAX_MATCHES} matches and {MAX_HANDS:,} hands, "
        f"and takes {MAX_INK:,} entries and hands in all"
    )
    return KeyboneError("sheet-full", message, matches=MAX_MATCHES, hands=MAX_HANDS)


def one_match_only() -> Clash:
    message = "a tournament's sheet scores one match, with the names and link that it came with"
    return Clash("one-match-only", message)


def _checked(sheet: Sheet, event: Event) -> Event:
    after = apply(sheet, event)
    check_size(len(after.matches), after.hand_count, after.ink)
    for match in after.matches:
        _ = match.scored  # refuses a hand after the end
    return event


def _check_hands(rules: Rules, hands: list[dict[str, Any]], match: int, first: int) -> None:
    for number, hand in enumerate(hands, first):
        try:
            check_hand(rules, hand)
        except ResultError as error:
            message = f"match {match}, hand {number}: {error}"
            raise ResultError(
                error.code, message, match=match, hand=number, **error.params
            ) from None


def _names(rules: Rules, given: Sequence[str]) -> list[str]:
    """Tidied, and with a seat's letter for a blank."""
    if len(given) != rules.seats:
        message = f"this sheet is for {rules.seats} players, not {len(given)}"
        raise KeyboneError("bad-players", message, seats=rules.seats)
    names = [clean_name(name) or SEAT_LETTERS[seat] for seat, name in enumerate(given)]
    _check_distinct(names)
    return names


def _check_distinct(names: Sequence[str]) -> None:
    """The night's tally goes by name."""
    for place, name in enumerate(names):
        if name in names[:place]:
            raise KeyboneError("name-twice", f"two players are called {quote(name)}", name=name)

"""A player's finished matches, at tables and on sheets."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, or_, select, tuple_

from keybone.game import KeyboneError, Result
from keybone.game.scoring import written
from keybone.ledger.entries import Brief, FinishedMatch
from keybone.players.player import Player
from keybone.players.view_types import Past, PastPage, WholePast
from keybone.rooms.identity import could_be_id
from keybone.rooms.refusals import Missing
from keybone.rooms.registry import Registry
from keybone.sheets.hands import WrittenHand, hand_data
from keybone.sheets.match import SheetMatch
from keybone.sheets.records import record_of as record_of_sheet
from keybone.sheets.room import SheetRoom
from keybone.store.database import Database
from keybone.store.schema import histories, matches, streams
from keybone.tables.history import History
from keybone.tables.replaying import Credits, Replayed
from keybone.tables.room import TableRoom

PAGE = 20
_LAST_NUMBER = 2**31 - 1
_CURSOR = re.compile(r"([0-9]{1,12}\.[0-9]{1,9})_([A-Za-z0-9]{1,64})_([0-9]{1,9})")

_ORDER = (histories.c.ended, histories.c.stream_id, histories.c.number)
_SAME_MATCH = (matches.c.stream_id == histories.c.stream_id) & (
    matches.c.number == histories.c.number
)
_LISTED = (
    select(histories, matches.c.data, streams.c.kind, streams.c.watch_id, streams.c.brief)
    .join_from(histories, matches, _SAME_MATCH)
    .join(streams)
)


class Played(NamedTuple):
    """A match in a player's history."""

    stream_id: str
    match: FinishedMatch
    shown: Past

    @classmethod
    def of(cls, row: Row[Any]) -> "Played":
        match, on_sheet = FinishedMatch.read(row.data), row.kind == SheetRoom.kind
        shown: Past = {
            "table": None if on_sheet else row.stream_id,
            # Whoever only said which name is theirs may never have had more than this.
            "sheet": row.watch_id if on_sheet else None,
            "match": row.number,
            "game": match.game,
            "rules": match.rules,
            "players": [credit.name for credit in match.played_by],
            "bots": [credit.bot for credit in match.played_by],
            "seat": row.seat,
            "score": match.score,
            "winners": match.winners,
            "losers": match.losers,
            "six_love": bool(match.on_love),
            "ended": row.ended,
            "on_device": Brief.read(row.brief).on_device,
        }
        return cls(row.stream_id, match, shown)


async def page(database: Database, player: Player, before: str | None) -> PastPage:
    query = _LISTED.where(histories.c.player_id == player.id)
    if before is not None:
        ended, key, number = _read_cursor(before)
        named = or_(streams.c.id == key, streams.c.watch_id == key)
        stream_id = select(streams.c.id).where(named).correlate(None).scalar_subquery()
        query = query.where(tuple_(*_ORDER) < tuple_(ended, stream_id, number))
    query = query.order_by(*(column.desc() for column in _ORDER)).limit(PAGE + 1)
    rows = await database.read(lambda connection: connection.execute(query).all())
    shown = [Played.of(row).shown for row in rows[:PAGE]]
    return {"matches": shown, "next": _cursor(shown[-1]) if len(rows) > PAGE else None}


async def find(database: Database, player: Player, key: str, number: int) -> Played:
    query = _LISTED.where(
        or_(streams.c.id == key, streams.c.watch_id == key),
        matches.c.number == number,
        histories.c.player_id == player.id,
        histories.c.ended == matches.c.ended,
    )
    if could_be_id(key) and 1 <= number <= _LAST_NUMBER:
        for row in await database.read(lambda connection: connection.execute(query).all()):
            return Played.of(row)
    raise _no_match()


async def whole(registry: Registry, played: Played) -> WholePast:
    shown = played.shown
    if shown["sheet"]:
        hands = [_hand(each.result) for each in (await _on_sheet(registry, played)).scored]
        return {**shown, "hands": hands, "hinted": []}
    hands, credits = await (await _at_table(registry, played)).shown(_hands_and_credits)
    person = played.match.played_by[shown["seat"]].person or ""
    hinted = [n for n, hand in enumerate(credits, 1) if hand.seat_of({person}) in hand.hinted]
    return {**shown, "hands": hands, "hinted": hinted}


async def record(registry: Registry, played: Played) -> str:
    if played.shown["sheet"]:
        return record_of_sheet(await _on_sheet(registry, played))
    return await (await _at_table(registry, played)).record()


async def _at_table(registry: Registry, played: Played) -> History:
    room = await registry.open(TableRoom, played.stream_id)
    await room.catch_up()
    return await History.of(room, played.shown["match"])


async def _on_sheet(registry: Registry, played: Played) -> SheetMatch:
    room, number = await registry.open(SheetRoom, played.stream_id), played.shown["match"]
    await room.catch_up()
    # A correction may just have taken its end away, and so made its totals secret again.
    for match in room.state.matches[number - 1 : number]:
        if match.standing.over:
            return match
    raise _no_match()


def _hands_and_credits(replayed: Replayed) -> tuple[list[WrittenHand], Sequence[Credits]]:
    return [_hand(each.result) for each in replayed.match.hands], replayed.hands


def _hand(result: Result) -> WrittenHand:
    return hand_data(written(result))


def _no_match() -> Missing:
    return Missing("no-match", "you have finished no such match")


def _cursor(past: Past) -> str:
    return f"{past['ended']!r}_{past['table'] or past['sheet']}_{past['match']}"


def _read_cursor(cursor: str) -> tuple[float, str, int]:
    if found := _CURSOR.fullmatch(cursor):
        return float(found[1]), found[2], int(found[3])
    cause = "'before' must be the 'next' of an earlier page"
    raise KeyboneError("bad-request", cause, field="before")

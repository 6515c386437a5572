"""All that a player has played or organised, as a zip that is sent while it is being made."""

import io
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence, Set
from datetime import UTC, date, datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, select

from keybone.game import Rules, totals_secret
from keybone.ledger.entries import Brief, person_named
from keybone.players import blunders, practice
from keybone.players.player import Player
from keybone.players.progress import progress_of
from keybone.players.rivals import MOST_FRIENDS, record_of
from keybone.rooms.context import Context
from keybone.rooms.registry import Registry
from keybone.sheets import records as sheet_records
from keybone.sheets.match import SheetMatch
from keybone.sheets.room import SheetRoom
from keybone.store.hands import hands_by_match
from keybone.store.schema import claims, streams
from keybone.tables import replaying
from keybone.tournaments.room import TournamentRoom

_SECONDS_A_LINE = 0.00005

_Record = tuple[float, str]
"""When it was played, and its text."""


class _Outbox(io.RawIOBase):
    """It cannot seek, so `ZipFile` never goes back over what has been sent."""

    def __init__(self) -> None:
        self._waiting = bytearray()

    def write(self, data: Any) -> int:
        self._waiting += data
        return len(data)

    def take(self) -> bytes:
        taken, self._waiting = bytes(self._waiting), bytearray()
        return taken


async def zipped(registry: Registry, player: Player) -> AsyncIterator[bytes]:
    context, outbox = registry.context, _Outbox()
    matches: list[dict[str, Any]] = []
    tournaments: list[dict[str, Any]] = []
    with ZipFile(outbox, "w", ZIP_DEFLATED) as archive:
        about = {
            "name": player.name,
            "colour": player.colour,
            "record": await record_of(context.database, player, MOST_FRIENDS),
            "progress": (await progress_of(context, player, grading=False))["games"],
            **await context.database.read(lambda connection: _practice(connection, player)),
        }
        async for brief, (at, text) in _records(registry, player):
            file = f"{len(matches) + 1:04}-{_day(at)}-{brief.game}.keybone"
            matches.append({"file": file, "on_device": brief.on_device})
            archive.writestr(file, text)
            yield outbox.take()
        async for at, room in _tournaments(registry, player):
            file = f"tournament-{len(tournaments) + 1:03}-{_day(at)}.json"
            tournaments.append({"file": file, "name": room.state.name})
            archive.writestr(file, room.view(room.state.organiser))
            yield outbox.take()
        listed = {"matches": matches, "tournaments": tournaments}
        archive.writestr("player.json", to_json(about | listed, indent=2))
    yield outbox.take()


def _day(time: float) -> date:
    return datetime.fromtimestamp(time, UTC).date()


def _practice(connection: Connection, player: Player) -> dict[str, list[Any]]:
    return {
        "practice": list(map(from_json, practice.entries_of(connection, player))),
        "blunders": list(map(from_json, blunders.waiting_for(connection, player))),
    }


async def _claimed(context: Context, player: Player, which: ColumnElement[bool]) -> Sequence[Any]:
    """The player's claims in these streams, the oldest stream first."""
    query = (
        select(streams.c.id, streams.c.kind, streams.c.brief, streams.c.created_at, claims.c.person)
        .join_from(claims, streams)
        .where(claims.c.player_id == player.id, which)
        .order_by(streams.c.created_at)
    )
    return await context.database.read(lambda connection: connection.execute(query).all())


async def _tournaments(
    registry: Registry, player: Player
) -> AsyncIterator[tuple[float, TournamentRoom]]:
    """Those whose desk they keep, each with when it was made. An entrant is no more than a name."""
    for row in await _claimed(registry.context, player, streams.c.kind == TournamentRoom.kind):
        room = await registry.open(TournamentRoom, row.id)
        await room.catch_up()
        yield row.created_at, room


async def _records(registry: Registry, player: Player) -> AsyncIterator[tuple[Brief, _Record]]:
    people: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for row in await _claimed(registry.context, player, streams.c.kind != TournamentRoom.kind):
        people[row.id, row.kind, row.brief].add(row.person)
    for (stream_id, kind, stored), mine in people.items():
        brief = Brief.read(stored)
        if kind == SheetRoom.kind:
            found = await _from_sheet(await registry.open(SheetRoom, stream_id), brief, mine)
        else:
            found = await _from_table(registry.context, stream_id, brief, mine)
        for record in found:
            yield brief, record


async def _from_sheet(room: SheetRoom, brief: Brief, mine: Set[str]) -> list[_Record]:
    """All its matches for whoever keeps it, and for anybody else those that have their name."""
    await room.catch_up()
    sheet = room.state
    shown = [
        match
        for match in sheet.matches
        if match.hands
        and not totals_secret(sheet.rules, match.standing)
        and not mine.isdisjoint([sheet.scorer, *map(person_named, match.players)])
    ]
    texts = await room.context.workers.run_away(
        sheet.hand_count * _SECONDS_A_LINE, _sheet_texts, shown
    )
    return [(brief.at, text) for text in texts]


def _sheet_texts(matches: Sequence[SheetMatch]) -> list[str]:
    return list(map(sheet_records.record_of, matches))


async def _from_table(
    context: Context, stream_id: str, brief: Brief, mine: Set[str]
) -> list[_Record]:
    """From the stored hands, since to open thousands of tables would fill the memory."""
    matches = await hands_by_match(context.database, stream_id)
    rules = Rules(brief.game, len(brief.seats), brief.rules)
    seconds = sum(map(len, matches)) * replaying.SECONDS_A_HAND
    return await context.workers.run_away(seconds, _table_records, rules, matches, mine)


def _table_records(rules: Rules, matches: list[list[str]], mine: Set[str]) -> list[_Record]:
    found = []
    for stored in matches:
        replayed = replaying.replay(rules, stored)
        took_part = any(hand.seat_of(mine) is not None for hand in replayed.hands)
        if took_part and not totals_secret(rules, replayed.match.standing):
            found.append((from_json(stored[-1])["ended"], replaying.record_of(replayed)))
    return found

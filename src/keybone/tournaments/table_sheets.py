"""Each table's score sheet, which is a stream of its own and is made when it is first opened.

No commit spans the two streams. The tournament decides whether a sheet is open, and the sheet what
has been played, and each is brought into line with the other whenever the sheet is used. So a
crash between two commits is mended by the retry that follows it.
"""

import hmac
from contextlib import suppress

from keybone.rooms.identity import hashed, id_for
from keybone.rooms.refusals import Clash, Missing, bad_token
from keybone.rooms.registry import Registry
from keybone.sheets.room import SheetRoom
from keybone.sheets.sheet import Fixture, Sheet, open_sheet
from keybone.sheets.view import sheet_view
from keybone.store.errors import Conflict
from keybone.store.event import Event
from keybone.tournaments.room import TournamentRoom
from keybone.tournaments.rounds import round_at, table_at
from keybone.tournaments.tournament import Table, Tournament

_KEY_LENGTH = 24


def key_for(tournament: Tournament, number: int, table: int) -> str:
    """The token of a table's sheet. It is worked out again whenever the desk shows a QR code."""
    return hashed(f"{tournament.secret} {round_at(tournament, number).draw} {table}")[:_KEY_LENGTH]


async def open_for(
    registry: Registry, room: TournamentRoom, number: int, table: int, key: str
) -> SheetRoom:
    try:
        meeting = table_at(room.state, number, table)
    except (Missing, Clash):
        raise bad_token() from None
    if not hmac.compare_digest(hashed(key), hashed(key_for(room.state, number, table))):
        raise bad_token()
    if not (sheet := await existing(registry, room.state, number, table)):
        if meeting.score is not None:
            raise Clash("sheet-closed", "the desk has entered that table's result")
        with suppress(Conflict):  # two phones may scan at once
            await registry.create(SheetRoom, [_opening(room, number, table)], id_for(key))
        sheet = await registry.open(SheetRoom, id_for(key))
    # A player who signs their other devices out replaces the token of every sheet that they keep.
    await sheet.give_token(sheet.state.scorer, key)
    await before_entry(registry, sheet)
    await after_entry(registry, sheet)
    return sheet


async def existing(
    registry: Registry, tournament: Tournament, number: int, table: int
) -> SheetRoom | None:
    with suppress(Missing):
        sheet = await registry.open(SheetRoom, id_for(key_for(tournament, number, table)))
        await sheet.catch_up()
        return sheet
    return None


def _opening(room: TournamentRoom, number: int, table: int) -> Event:
    tournament, rules = room.state, room.state.rules
    seated: dict[int, str] = {}
    for seats, side in zip(rules.sides, table_at(tournament, number, table).sides, strict=True):
        names = (name for entrant in side for name in tournament.entrants[entrant].names)
        seated.update(zip(seats, names, strict=True))
    match = {"players": [seated[seat] for seat in range(rules.seats)], "hands": []}
    draw = str(round_at(tournament, number).draw)
    fixture = Fixture(room.watch_id, tournament.name, number, table, draw)
    scorer = hashed(key_for(tournament, number, table))
    return open_sheet(scorer, rules.game, list(rules.house), [match], fixture)


def _table_for(tournament: Tournament, fixture: Fixture) -> Table | None:
    """None if its round has been taken back."""
    for played in tournament.rounds[fixture.round - 1 : fixture.round]:
        if str(played.draw) == fixture.key:
            return played.tables[fixture.table - 1]
    return None


async def before_entry(registry: Registry, sheet: SheetRoom) -> None:
    """A sheet is open for as long as its table is waiting for a result."""
    if fixture := sheet.state.fixture:
        room = await registry.open(TournamentRoom, fixture.tournament)
        await room.catch_up()
        table = _table_for(room.state, fixture)
        await sheet.set_closed(table is None or table.score is not None)


async def after_entry(registry: Registry, sheet: SheetRoom) -> None:
    """Tell the tournament what a watcher of the sheet would see."""
    if fixture := sheet.state.fixture:
        room = await registry.open(TournamentRoom, fixture.tournament)
        await room.act(lambda tournament: _news(tournament, sheet.state, fixture))


def _news(tournament: Tournament, sheet: Sheet, fixture: Fixture) -> list[Event]:
    table, view = _table_for(tournament, fixture), sheet_view(sheet)
    if table is None or (table.live and table.live.version >= sheet.version):
        return []
    score = view["score"] and [view["score"][seats[0]] for seats in sheet.rules.sides]
    news = {"version": sheet.version, "hands": view["count"], "over": bool(view["winners"])}
    place = {"round": fixture.round, "table": fixture.table}
    return [{"type": "reported", "score": score, **place, **news}]

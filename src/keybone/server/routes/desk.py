"""The routes that change a tournament. Each needs its token."""

from typing import Any

from fastapi import APIRouter, Request, Response

from keybone.server.callers import NEEDS_TOKEN, actor
from keybone.server.errors import PROBLEMS, bad_request
from keybone.server.routes import tournament_bodies as bodies
from keybone.server.routes.invites import links_to
from keybone.server.routes.tournament_commands import events_for
from keybone.server.services import charge_heavy, json_reply, room_to_change, services
from keybone.store.streams import Command
from keybone.tournaments import results, table_sheets
from keybone.tournaments.results import Entry, Result
from keybone.tournaments.room import TournamentRoom
from keybone.tournaments.rounds import round_at, table_at
from keybone.tournaments.tournament import Tournament
from keybone.tournaments.view_types import Consequences, TournamentView

router = APIRouter(prefix="/api/tournaments/{tournament}", tags=["tournaments"], responses=PROBLEMS)

_GIVES_VIEW: dict[str, Any] = {"response_model": TournamentView, "openapi_extra": NEEDS_TOKEN}


async def _desk(request: Request, tournament: str) -> TournamentRoom:
    room = await room_to_change(request, TournamentRoom, tournament)
    await actor(request, room)
    await room.catch_up()
    return room


def _reply(room: TournamentRoom) -> Response:
    return json_reply(room.view(room.state.organiser))


@router.put("/rounds/{number}", **_GIVES_VIEW)
async def pair_round(
    tournament: str, number: int, request: Request, body: bodies.NewRound | None = None
) -> Response:
    """Pair a round and announce it, or keep it as a draft. A repeat changes nothing."""
    room = await _desk(request, tournament)
    charge_heavy(request)
    await room.pair(number, draft=body is not None and body.draft)
    return _reply(room)


@router.put("/rounds/{number}/tables/{table}", **_GIVES_VIEW)
async def enter_result(
    tournament: str, number: int, table: int, body: bodies.NewResult, request: Request
) -> Response:
    """Enter, approve or correct a result. It closes the table's sheet."""
    room, registry = await _desk(request, tournament), services(request).registry
    entry = _entry(number, table, body)
    table_at(room.state, number, table)
    sheet = await table_sheets.existing(registry, room.state, number, table)
    if sheet and body.approve:
        await table_sheets.after_entry(registry, sheet)
    await room.act(lambda now: results.enter(now, entry))
    if sheet:
        await table_sheets.before_entry(registry, sheet)
    return _reply(room)


@router.post("/rounds/{number}/tables/{table}/preview", openapi_extra=NEEDS_TOKEN)
async def preview_result(
    tournament: str, number: int, table: int, body: bodies.NewResult, request: Request
) -> Consequences:
    """What that result would change. Nothing is stored."""
    room = await _desk(request, tournament)
    return results.consequences(room.state, _entry(number, table, body))


def _entry(number: int, table: int, body: bodies.NewResult) -> Entry:
    if "score" not in body.model_fields_set and not body.absent:
        raise bad_request("score", "give a score, or null to take the result away")
    result, was = Result.of(body.score, body.absent), body.was
    entry = Entry(number, table, result, approve=body.approve, confirm=body.confirm)
    if was is None:
        return entry
    sides = None if was.sides is None else tuple(map(tuple, was.sides))
    return entry._replace(was=Result.of(was.score, was.absent), sides=sides)


@router.post("/rounds/{number}/links", openapi_extra=NEEDS_TOKEN)
async def link_tables(
    tournament: str, number: int, request: Request, body: bodies.LinksWanted | None = None
) -> bodies.TableLinks:
    """For each table, or for one, the link and the QR code that open its score sheet."""
    room = await _desk(request, tournament)
    tables = range(1, len(round_at(room.state, number).tables) + 1)
    if body and body.table is not None:
        table_at(room.state, number, body.table)
        tables = range(body.table, body.table + 1)
    keys = {table: table_sheets.key_for(room.state, number, table) for table in tables}
    paths = [f"/at/{room.watch_id}/{number}/{table}#key={key}" for table, key in keys.items()]
    return bodies.TableLinks(tables=await links_to(request, paths))


@router.post("/commands", **_GIVES_VIEW)
async def give_desk_command(
    tournament: str, body: bodies.DeskCommand, request: Request
) -> Response:
    """Everything else that the desk does."""
    room = await _desk(request, tournament)
    before, limit = room.state, services(request).settings.limits.name
    once = Command.of(before.organiser, body.id, body.model_dump_json()) if body.id else None
    await room.act(lambda now: events_for(now, body, limit, room.context.clock.now()), once)
    if body.do == "unpair":
        await _close_sheets(request, before)
    return _reply(room)


async def _close_sheets(request: Request, before: Tournament) -> None:
    """Those of a round that has been taken back, so that nobody plays on."""
    registry, number = services(request).registry, len(before.rounds)
    for table, meeting in enumerate(before.rounds[-1].tables if number else (), 1):
        if meeting.live and (sheet := await table_sheets.existing(registry, before, number, table)):
            await table_sheets.before_entry(registry, sheet)

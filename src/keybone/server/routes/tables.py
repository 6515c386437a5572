"""The routes of a live table."""

from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from keybone.game import Rules
from keybone.rooms.identity import new_token
from keybone.server import arrivals
from keybone.server.bodies import Ordinal
from keybone.server.callers import (
    NEEDS_TOKEN,
    TAKES_KEY,
    TAKES_TOKEN,
    actor,
    actor_with,
    follower,
    player_if_any,
    reader,
    token_of,
)
from keybone.server.errors import PROBLEMS
from keybone.server.polls import TAKES_POLL, answer_poll
from keybone.server.routes.table_bodies import (
    AskForSeat,
    Created,
    Join,
    NewMove,
    NewTable,
    Seated,
    TableCommand,
    TablePolled,
)
from keybone.server.routes.table_commands import carry_out
from keybone.server.services import (
    GIVES_RECORD,
    charge_heavy,
    json_reply,
    record_reply,
    room_to_change,
    room_to_read,
    services,
    typed_name,
)
from keybone.server.sockets import follow
from keybone.tables.history import History
from keybone.tables.room import TableRoom
from keybone.tables.table import Options
from keybone.tables.view_types import ScoreSheet, TableView

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=PROBLEMS)


# First, since routes are tried in order and programs send this one most.
@router.post("/{table}/moves", response_model=TableView, openapi_extra=NEEDS_TOKEN)
async def make_move(table: str, body: NewMove, request: Request) -> Response:
    """Play a move, or `ready` between hands. The reply comes once it is stored."""
    room, person = await _move(request, table, token_of(request), body)
    return json_reply(room.view(person))


async def _move(
    connection: HTTPConnection, table: str, token: str | None, body: NewMove
) -> tuple[TableRoom, str]:
    room = await room_to_change(connection, TableRoom, table)
    person = await actor_with(token, connection, room)
    await room.move(person, body.id, body.version, body.move)
    return room, person


@router.post("", status_code=201, openapi_extra=TAKES_KEY)
async def create_table(body: NewTable, request: Request) -> Created:
    rules, token = Rules(body.game, len(body.seats), body.rules), body.token or new_token()
    alone = "open" not in body.seats
    options = Options(body.pace, body.timer, alone if body.help is None else body.help, body.hold)
    name, player = typed_name(request, body.name), await player_if_any(request)
    room, seat = await arrivals.open_table(request, rules, body.seats, options, token, player, name)
    return Created(table=room.id, seat=seat, token=token)


@router.get("/{table}", response_model=TableView, openapi_extra=TAKES_TOKEN)
async def view_table(table: str, request: Request) -> Response:
    """The token's view; without one, a spectator's."""
    room = await room_to_read(request, TableRoom, table)
    return json_reply(room.view(await follower(request, room, table, token_of(request))))


@router.post("/{table}/join", openapi_extra=TAKES_KEY)
async def join_table(table: str, body: Join, request: Request) -> Seated:
    """Take an open seat."""
    room, token = await room_to_change(request, TableRoom, table), body.token or new_token()
    name, player = typed_name(request, body.name), await player_if_any(request)
    return Seated(
        seat=await arrivals.join(room, token, player, name, body.seat, body.program), token=token
    )


@router.post("/{table}/requests", status_code=202, openapi_extra=TAKES_KEY)
async def ask_for_seat(table: str, body: AskForSeat, request: Request) -> Seated:
    """Once play has begun, ask the people at the table for a seat."""
    room, token = await room_to_change(request, TableRoom, table), body.token or new_token()
    name, player = typed_name(request, body.name), await player_if_any(request)
    return Seated(
        seat=await arrivals.ask(room, token, player, name, body.seat, body.program), token=token
    )


@router.post("/{table}/commands", response_model=TableView, openapi_extra=NEEDS_TOKEN)
async def give_command(table: str, body: TableCommand, request: Request) -> Response:
    """Everything that a person does at a table other than move."""
    room = await room_to_change(request, TableRoom, table)
    person = await actor(request, room)
    await carry_out(room, person, body, services(request).meters)
    return json_reply(room.view(person))


@router.get("/{table}/hands", response_model=ScoreSheet, openapi_extra=TAKES_TOKEN)
async def list_hands(
    table: str, request: Request, match: Ordinal = None, before: Ordinal = None
) -> Response:
    """The score sheet, a page at a time from the end."""
    charge_heavy(request)
    room = await room_to_read(request, TableRoom, table)
    people, history = await reader(request, room, table), await History.of(room, match)
    return json_reply(to_json(await history.sheet(people, before)))


@router.get("/{table}/record", **GIVES_RECORD)
async def download_record(table: str, request: Request, match: Ordinal = None) -> Response:
    """The finished hands as a `.keybone` record."""
    charge_heavy(request)
    history = await History.of(await room_to_read(request, TableRoom, table), match)
    return record_reply(history.rules.game, await history.record())


@router.websocket("/{table}/live")
async def follow_table(table: str, socket: WebSocket) -> None:
    async def move(token: str | None, message: dict[str, Any]) -> None:
        await _move(socket, table, token, NewMove.read(message))

    await follow(socket, TableRoom, table, move)


@router.post("/{table}/poll", response_model=TablePolled, openapi_extra=TAKES_POLL)
async def poll_table(table: str, request: Request) -> Response:
    """The socket's messages, for a client that cannot open one."""
    return await answer_poll(request, TableRoom, table)

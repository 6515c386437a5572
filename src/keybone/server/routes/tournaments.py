"""The routes that set a tournament up, and show it to the hall."""

import secrets
from dataclasses import replace

from fastapi import APIRouter, Request, Response, WebSocket

from keybone.players import places
from keybone.rooms.identity import hashed, id_for, new_token
from keybone.server import hosts
from keybone.server.callers import TAKES_KEY, TAKES_TOKEN, follower, player_if_any, token_of
from keybone.server.errors import PROBLEMS
from keybone.server.polls import TAKES_POLL, answer_poll
from keybone.server.routes import tournament_bodies as bodies
from keybone.server.routes.invites import link_to
from keybone.server.services import (
    charge_heavy,
    json_reply,
    new_room,
    room_to_read,
    services,
    workers,
)
from keybone.server.sockets import follow
from keybone.store import codes
from keybone.tournaments import formats, planning, roster, snapshot, table_sheets
from keybone.tournaments.room import TournamentRoom
from keybone.tournaments.tournament import Entrant, Tournament
from keybone.tournaments.view_types import TournamentView

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"], responses=PROBLEMS)

_SECONDS_A_LETTER = 0.000005
_SECONDS_AN_ENTRANT = 0.00005


@router.post("/roster")
async def check_roster(body: bodies.PastedRoster, request: Request) -> bodies.CheckedRoster:
    """Read a pasted list of entrants, and say how many rounds suit them. Nothing is stored."""
    charge_heavy(request)
    rules = planning.rules_for(body.game, body.seats, body.rules, body.format)
    each, limit = formats.names_each(rules, body.format), services(request).settings.limits.name
    seconds = len(body.text) * _SECONDS_A_LETTER
    read = await workers(request).run(seconds, roster.read_roster, body.text, each, limit)
    field = rules, body.format, len(read["entrants"])
    return {
        **read,
        "names_each": each,
        "least": formats.least_entrants(rules, body.format),
        "most_rounds": formats.most_rounds(*field),
        "suggested_rounds": formats.suggested_rounds(*field),
    }


@router.post("", status_code=201, openapi_extra=TAKES_KEY)
async def create_tournament(body: bodies.NewTournament, request: Request) -> bodies.TournamentMade:
    charge_heavy(request)
    player, token = await player_if_any(request), body.token or new_token()
    planned = await _planned(body, request)
    secret = {"organiser": hashed(token), "secret": new_token(), "seed": secrets.randbits(48)}
    opened = {"type": "opened", **snapshot.dump(planned), **secret}
    room = await new_room(request, TournamentRoom, opened, id_for(repr([token, planned])))
    organiser = await room.identify(token)
    if player:
        await places.tie(room, organiser, player)
    return bodies.TournamentMade(tournament=room.id, token=token)


async def _planned(body: bodies.NewTournament, request: Request) -> Tournament:
    rules = planning.rules_for(body.game, body.seats, body.rules, body.format, body.reset)
    each, limit = formats.names_each(rules, body.format), services(request).settings.limits.name
    # The size of the field is checked before any of its names.
    unnamed = Tournament(
        rules, body.format, (Entrant(()),) * len(body.entrants), finals=body.finals
    )
    planned = planning.with_rounds(unnamed, body.rounds)
    seconds = len(body.entrants) * _SECONDS_AN_ENTRANT
    names = await workers(request).run(seconds, roster.checked_names, body.entrants, each, limit)
    entrants = tuple(map(Entrant, names))
    return replace(planned, entrants=entrants, name=planning.title(body.name), minutes=body.minutes)


@router.get("/{tournament}", response_model=TournamentView, openapi_extra=TAKES_TOKEN)
async def view_tournament(tournament: str, request: Request) -> Response:
    """Its rounds and standings. With the token, also a round that is yet to be announced."""
    room = await room_to_read(request, TournamentRoom, tournament)
    return json_reply(room.view(await follower(request, room, tournament, token_of(request))))


@router.post("/{tournament}/invite")
async def invite_hall(tournament: str, request: Request) -> bodies.HallInvite:
    """The link to its public page, and the short code that opens the same."""
    room = await room_to_read(request, TournamentRoom, tournament)
    link = await link_to(request, f"/tv/{room.watch_id}")
    code = await codes.code_for(room.context.database, room.id, room.context.clock.now())
    short = hosts.site_url(services(request).settings, request) + "/tv"
    return bodies.HallInvite(link=link, code=code, short=short)


@router.post("/{tournament}/rounds/{number}/tables/{table}/sheet")
async def open_table_sheet(
    tournament: str, number: int, table: int, body: bodies.TableKey, request: Request
) -> bodies.TableSheet:
    """The score sheet that a table's QR code opens, with the names filled in."""
    charge_heavy(request)
    room = await room_to_read(request, TournamentRoom, tournament)
    sheet = await table_sheets.open_for(services(request).registry, room, number, table, body.key)
    return bodies.TableSheet(sheet=sheet.id, token=body.key)


@router.websocket("/{tournament}/live")
async def follow_tournament(tournament: str, socket: WebSocket) -> None:
    await follow(socket, TournamentRoom, tournament)


@router.post("/{tournament}/poll", response_model=bodies.TournamentPolled, openapi_extra=TAKES_POLL)
async def poll_tournament(tournament: str, request: Request) -> Response:
    """The socket's messages, for a client that cannot open one."""
    return await answer_poll(request, TournamentRoom, tournament)

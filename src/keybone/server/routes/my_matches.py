"""The routes of a player's own history."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from keybone.game import KeyboneError, Rules
from keybone.players import delivery, invitations, past, progress, rivals
from keybone.players.view_types import PastPage, PlayerRecord, Progress, WholePast
from keybone.rooms.identity import new_token
from keybone.rooms.refusals import Clash, Missing
from keybone.server import arrivals
from keybone.server.bodies import Body, Token
from keybone.server.callers import NEEDS_KEY, player_of
from keybone.server.errors import PROBLEMS
from keybone.server.limits import address_of
from keybone.server.routes.table_bodies import Created
from keybone.server.services import (
    GIVES_RECORD,
    charge_heavy,
    context,
    database,
    record_reply,
    room_to_read,
    services,
    typed_name,
)
from keybone.tables.device_match import DeviceMatch
from keybone.tables.room import TableRoom
from keybone.tables.table import Options

router = APIRouter(prefix="/api/me", tags=["players"], responses=PROBLEMS)

_HANDS_A_TABLE = 100  # so that long matches cannot fill the disk much faster than short ones
_LONGEST_TYPED = 1000  # cleaning a far longer name would hold up live games


class Again(Body):
    token: Token | None = None


class Delivered(BaseModel):
    table: str
    match: int


@router.post(
    "/matches",
    status_code=201,
    responses={200: {"model": Delivered, "description": "It had been stored before"}},
    openapi_extra=NEEDS_KEY,
)
async def deliver_match(body: DeviceMatch, request: Request, response: Response) -> Delivered:
    """Add a finished match that was played on a device. It is safe to send again."""
    player, is_new = await player_of(request), False
    if not await delivery.is_delivered(database(request), body, player):
        charge_heavy(request)
        tables = 1 + len(body.hands) // _HANDS_A_TABLE
        services(request).meters.tables.spend(address_of(request.scope), tables)
        for seat in body.seats:
            seat.name = _name_if_fit(request, seat.name)
        is_new = await delivery.deliver(context(request), body, player)
    response.status_code = 201 if is_new else 200
    return Delivered(table=delivery.table_for(body), match=1)


@router.get("/matches", openapi_extra=NEEDS_KEY)
async def list_matches(request: Request, before: str | None = None) -> PastPage:
    """Finished matches, newest first. Give a page's `next` as `before` for the one after it."""
    return await past.page(database(request), await player_of(request), before)


@router.get("/matches/{place}/{match}", openapi_extra=NEEDS_KEY)
async def view_match(place: str, match: int, request: Request) -> WholePast:
    """One of them, with its hands. `place` is its `table` or its `sheet`."""
    return await past.whole(services(request).registry, await _played(request, place, match))


@router.get("/matches/{place}/{match}/record", **GIVES_RECORD, openapi_extra=NEEDS_KEY)
async def download_match(place: str, match: int, request: Request) -> Response:
    played = await _played(request, place, match)
    return record_reply(played.match.game, await past.record(services(request).registry, played))


@router.post("/matches/{place}/{match}/again", openapi_extra=NEEDS_KEY)
async def play_again(
    place: str, match: int, request: Request, body: Again | None = None
) -> Created:
    """Make a table like this match's and invite its players, or sit at one that they have made."""
    player, played = await player_of(request), await _played(request, place, match)
    token = (body and body.token) or new_token()
    if waiting := await invitations.table_waiting(database(request), played):
        with suppress(Clash, Missing):  # it has just filled, or closed
            room = await room_to_read(request, TableRoom, waiting)
            seat = await arrivals.join(room, token, player, player.name, None)
            return Created(table=room.id, seat=seat, token=token)
    seats = invitations.seats_for(played)
    options = Options(help="open" not in seats)
    if played.shown["table"]:
        options = (await room_to_read(request, TableRoom, played.stream_id)).state.options._replace(
            hold=False
        )
    rules = Rules(played.match.game, len(seats), played.match.rules)
    room, seat = await arrivals.open_table(
        request, rules, seats, options, token, player, player.name
    )
    if room.state.phase == "lobby":
        await invitations.invite(database(request), room.id, played, player)
    return Created(table=room.id, seat=seat, token=token)


@router.get("/record", openapi_extra=NEEDS_KEY)
async def view_record(
    request: Request, friends: Annotated[int, Query(ge=1, le=rivals.MOST_FRIENDS)] = 30
) -> PlayerRecord:
    """Wins and losses in each game, and with and against each friend and level of bot."""
    return await rivals.record_of(database(request), await player_of(request), friends)


@router.get("/progress", openapi_extra=NEEDS_KEY)
async def view_progress(request: Request) -> Progress:
    """The coach's mean loss for a decision, week by week."""
    player = await player_of(request)
    grading = await services(request).grader.hurry(player)
    return await progress.progress_of(context(request), player, grading)


def _name_if_fit(request: Request, typed: str | None) -> str | None:
    """It is too late to ask for another, and a name is not worth losing a match for."""
    try:
        return typed_name(request, typed and typed[:_LONGEST_TYPED])
    except KeyboneError:
        return None


async def _played(request: Request, place: str, match: int) -> past.Played:
    player = await player_of(request)
    charge_heavy(request)
    return await past.find(database(request), player, place, match)

"""Getting a token back by a player's key, and replacing one that has leaked."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from keybone.players import places
from keybone.rooms.room import Room
from keybone.server.bodies import Body, Token
from keybone.server.callers import NEEDS_TOKEN, follower, player_if_any, token_of
from keybone.server.errors import PROBLEMS
from keybone.server.services import charge_heavy, room_to_change
from keybone.sheets.room import SheetRoom
from keybone.sheets.sheet import one_match_only
from keybone.tables.room import TableRoom
from keybone.tournaments.room import TournamentRoom

router = APIRouter(prefix="/api", tags=["players"], responses=PROBLEMS)


class NewToken(Body):
    token: Token
    replace: bool = False


class TokenGiven(BaseModel):
    token: str | None


@router.post("/tables/{table}/token", openapi_extra=NEEDS_TOKEN)
async def give_seat_token(table: str, body: NewToken, request: Request) -> TokenGiven:
    """Let a token of your own making stand for your seat, beside the others or in their place."""
    return await _give(request, await room_to_change(request, TableRoom, table), body)


@router.post("/sheets/{sheet}/token", openapi_extra=NEEDS_TOKEN)
async def give_sheet_token(sheet: str, body: NewToken, request: Request) -> TokenGiven:
    """The same for a sheet."""
    room = await room_to_change(request, SheetRoom, sheet)
    if body.replace and room.state.fixture:
        raise one_match_only()
    return await _give(request, room, body)


@router.post("/tournaments/{tournament}/token", openapi_extra=NEEDS_TOKEN)
async def give_desk_token(tournament: str, body: NewToken, request: Request) -> TokenGiven:
    """The same for a tournament's desk."""
    return await _give(request, await room_to_change(request, TournamentRoom, tournament), body)


async def _give(request: Request, room: Room[Any], body: NewToken) -> TokenGiven:
    # If this is a repeat, the old token may be dead, and the new one shows who is asking.
    person = await room.holder_of(body.token)
    person = person or await follower(request, room, room.id, token_of(request))
    if not person:
        return TokenGiven(token=None)
    charge_heavy(request)
    player = await player_if_any(request)
    if body.replace:
        await places.replace_token(room, person, body.token, player)
    else:
        await places.lend_token(room, person, body.token)
    return TokenGiven(token=body.token)

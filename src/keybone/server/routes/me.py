"""The routes of a player's own name, passes, places and data. No route shows another's."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from keybone.players import ending, export, invitations, keys, places, sheet_names
from keybone.players.overview import overview
from keybone.players.player import COLOURS, change
from keybone.players.view_types import Me
from keybone.rooms.identity import could_be_id, new_token
from keybone.rooms.refusals import Missing
from keybone.server.bodies import Body
from keybone.server.callers import NEEDS_KEY, keep, keys_here, player_of, require_holder
from keybone.server.errors import PROBLEMS
from keybone.server.routes.invites import Link, link_to
from keybone.server.services import (
    charge_heavy,
    context,
    database,
    room_to_read,
    services,
    typed_name,
)
from keybone.sheets.room import SheetRoom
from keybone.tables.room import TableRoom
from keybone.tournaments.room import TournamentRoom

router = APIRouter(prefix="/api/me", tags=["players"], responses=PROBLEMS)


class Changes(Body):
    name: str | None = None
    colour: int = Field(0, ge=0, lt=COLOURS)


class NewLink(Body):
    sign_out: bool = False


class Held(Body):
    id: str
    token: str


class ToAdopt(Body):
    tables: list[Held] = Field(default=[], max_length=50)
    sheets: list[Held] = Field(default=[], max_length=50)
    tournaments: list[Held] = Field(default=[], max_length=50)


class NameOnSheet(Body):
    name: str | None


class Adopted(BaseModel):
    tables: list[str]
    sheets: list[str]
    tournaments: list[str]


class ShortCode(BaseModel):
    code: str
    seconds: int
    link: Link


@router.get("", openapi_extra=NEEDS_KEY)
async def view_me(request: Request, response: Response) -> Me:
    """The player, with their tables, sheets, tournaments and invitations."""
    key, player = await require_holder(request)
    if key in await keys_here(request, player):
        keep(request, response)
    return await overview(database(request), player)


@router.patch("", openapi_extra=NEEDS_KEY)
async def change_me(body: Changes, request: Request) -> Me:
    player, fields = await player_of(request), body.model_dump(exclude_unset=True)
    if "name" in fields:
        fields["name"] = typed_name(request, body.name)
    return await overview(database(request), await change(database(request), player, **fields))


@router.delete("", status_code=204, openapi_extra=NEEDS_KEY)
async def forget_me(request: Request, response: Response) -> None:
    """Forget the player. Other people's histories stay whole."""
    player = await player_of(request)
    if gone := await keys_here(request, player):
        keep(request, response, without=gone)
    await ending.forget(context(request), player)


@router.post("/code", openapi_extra=NEEDS_KEY)
async def make_code(request: Request) -> ShortCode:
    """A code that brings the player to one more device. It ends any earlier one."""
    player, code = await player_of(request), keys.new_short_code()
    link = await _link(request, code)
    await keys.replace_short_code(context(request), player, code)
    return ShortCode(code=code, seconds=keys.CODE_LIFETIME, link=link)


@router.post("/link", openapi_extra=NEEDS_KEY)
async def make_private_link(request: Request, body: NewLink | None = None) -> Link:
    """A link that brings the player to any device. It ends any earlier one."""
    key, player = await require_holder(request)
    link = await _link(request, secret := new_token())
    if body and body.sign_out:
        await keys.end_other_keys(database(request), player, key)
        await places.replace_every_token(services(request).registry, player)
    await keys.replace_link(database(request), player, secret)
    return link


@router.post("/adopt", openapi_extra=NEEDS_KEY)
async def adopt(body: ToAdopt, request: Request) -> Adopted:
    """Tie seats, sheets and tournaments to the player, by their tokens. Gives those now theirs."""
    player, registry = await player_of(request), services(request).registry
    charge_heavy(request)

    async def take(kind: places.Kind, held: list[Held]) -> list[str]:
        return await places.adopt(registry, kind, [(h.id, h.token) for h in held], player)

    return Adopted(
        tables=await take(TableRoom, body.tables),
        sheets=await take(SheetRoom, body.sheets),
        tournaments=await take(TournamentRoom, body.tournaments),
    )


@router.delete("/invitations/{table}", status_code=204, openapi_extra=NEEDS_KEY)
async def decline_invitation(table: str, request: Request) -> None:
    player = await player_of(request)
    if could_be_id(table):
        await invitations.decline(database(request), table, player)


@router.get("/sheets/{sheet}", openapi_extra=NEEDS_KEY)
async def view_name_on_sheet(sheet: str, request: Request) -> NameOnSheet:
    """Which name on a sheet is the player's. A watch id will do."""
    player = await player_of(request)
    return NameOnSheet(
        name=await sheet_names.name_on(await room_to_read(request, SheetRoom, sheet), player)
    )


@router.put("/sheets/{sheet}", openapi_extra=NEEDS_KEY)
async def say_name_on_sheet(sheet: str, body: NameOnSheet, request: Request) -> NameOnSheet:
    """Say which name is the player's, so that the sheet's matches count for them."""
    player, room = await player_of(request), await room_to_read(request, SheetRoom, sheet)
    charge_heavy(request)
    await sheet_names.say_name(room, player, body.name)
    return NameOnSheet(name=await sheet_names.name_on(room, player))


@router.delete("/sheets/{sheet}", status_code=204, openapi_extra=NEEDS_KEY)
async def put_sheet_away(sheet: str, request: Request) -> None:
    """Stop keeping a sheet. Its matches stay in the player's history."""
    player = await player_of(request)
    with suppress(Missing):
        room = await room_to_read(request, SheetRoom, sheet)
        await places.put_away(room, room.state.scorer, player)


@router.delete("/tournaments/{tournament}", status_code=204, openapi_extra=NEEDS_KEY)
async def put_tournament_away(tournament: str, request: Request) -> None:
    """Take a tournament off the player's page. Its links go on working."""
    player = await player_of(request)
    with suppress(Missing):
        room = await room_to_read(request, TournamentRoom, tournament)
        await places.put_away(room, room.state.organiser, player)


@router.get(
    "/export",
    response_class=Response,
    responses={200: {"content": {"application/zip": {}}}},
    openapi_extra=NEEDS_KEY,
)
async def download_everything(request: Request) -> Response:
    """A zip of their figures, their tournaments, and each match as far as it may be shown."""
    player = await player_of(request)
    services(request).meters.exports.spend(player.id)
    return StreamingResponse(
        export.zipped(services(request).registry, player),
        headers={"Content-Disposition": 'attachment; filename="keybone.zip"'},
        media_type="application/zip",
    )


async def _link(request: Request, secret: str) -> Link:
    """Draw it before storing the pass: a busy server may refuse, and the old one must then work."""
    return await link_to(request, f"/device#pass={secret}")

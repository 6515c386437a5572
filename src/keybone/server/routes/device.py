"""The routes that change who is on a device: a new player, one who arrives, and a switch."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from keybone.players import ending, keys
from keybone.players.overview import overview, who
from keybone.players.player import Player
from keybone.players.view_types import Me, Who
from keybone.rooms.refusals import Clash, Missing
from keybone.server import cookie
from keybone.server.bodies import Body
from keybone.server.callers import TAKES_KEY, Holder, keep, key_holder, keys_here, on_device
from keybone.server.errors import PROBLEMS
from keybone.server.limits import address_of
from keybone.server.services import context, database, services, typed_name

router = APIRouter(prefix="/api", tags=["players"], responses=PROBLEMS)

MOST_ON_A_DEVICE = 6


class NewPlayer(Body):
    name: str | None = None


class Switch(Body):
    player: str


class Pass(Body):
    secret: str = Field(max_length=200)


class PassUsed(Pass):
    merge: bool = True


class Keyed(BaseModel):
    player: str
    key: str


class Device(TypedDict):
    me: Me | None
    others: list[Who]
    ended: bool


class PassOwner(Who):
    same: bool


@router.post("/players", status_code=201)
async def create_player(body: NewPlayer, request: Request, response: Response) -> Keyed:
    """Make a player, who becomes the present one on this device."""
    name, here = typed_name(request, body.name), await on_device(request)
    # A program that keeps cookies by habit may make any number, and is told each key.
    if "origin" in request.headers:
        _require_room(here)
    services(request).meters.players.spend(address_of(request.scope))
    player, key = await keys.new_player(context(request), name, [each.player for each in here])
    keep(request, response, first=key)
    return Keyed(player=player.id, key=key)


@router.get("/device")
async def view_device(request: Request, response: Response) -> Device:
    """Who is in the cookie, which is renewed. Nobody is no error."""
    here = await on_device(request)
    held = cookie.keys_in(services(request).settings, request)
    ended = await keys.ended_among(database(request), held) if len(held) > len(here) else []
    if here or ended:
        keep(request, response, without=ended)
    return await _device(request, here, bool(ended))


@router.put("/device")
async def switch_player(body: Switch, request: Request, response: Response) -> Device:
    here = sorted(await on_device(request), key=lambda holder: holder.player.id != body.player)
    if not here or here[0].player.id != body.player:
        raise Missing("no-player", "that player is not on this device")
    keep(request, response, first=here[0].key)
    return await _device(request, here)


@router.delete("/device")
async def sign_out(request: Request, response: Response) -> Device:
    """Take the present player off this device. Their other devices and their link still work."""
    here = await on_device(request)
    if here:
        gone = await keys_here(request, here[0].player)
        await keys.drop_keys(database(request), gone)
        keep(request, response, without=gone)
    return await _device(request, here[1:])


@router.post("/device/check", openapi_extra=TAKES_KEY)
async def check_pass(body: Pass, request: Request) -> PassOwner:
    """Whom a code or a private link's secret would bring. A code is not used up."""
    owner, present = await _guess(request, body.secret), await key_holder(request)
    return {**who(owner), "same": present is not None and present.player.id == owner.id}


@router.post("/device/arrivals", openapi_extra=TAKES_KEY)
async def arrive(body: PassUsed, request: Request, response: Response) -> Keyed:
    """Bring a player here by their code or link. With `merge`, the present player becomes them."""
    owner, present = await _guess(request, body.secret), await key_holder(request)
    giver = present.player if body.merge and present and present.player.id != owner.id else None
    if not giver:
        _require_room([each for each in await on_device(request) if each.player.id != owner.id])
    player, key = await keys.use_pass(context(request), body.secret)
    if giver:
        await ending.merge(database(request), giver, player)
    keep(request, response, first=key, without=await keys_here(request, player))
    return Keyed(player=player.id, key=key)


async def _guess(request: Request, secret: str) -> Player:
    with services(request).meters.guess(address_of(request.scope)):
        return await keys.owner_of_pass(context(request), secret)


async def _device(request: Request, here: Sequence[Holder], ended: bool = False) -> Device:
    me = await overview(database(request), here[0].player) if here else None
    return {"me": me, "others": [who(holder.player) for holder in here[1:]], "ended": ended}


def _require_room(here: Sequence[Holder]) -> None:
    if len(here) >= MOST_ON_A_DEVICE:
        cause = f"a device holds at most {MOST_ON_A_DEVICE} players"
        raise Clash("device-full", cause, limit=MOST_ON_A_DEVICE)

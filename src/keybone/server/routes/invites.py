"""Ways to bring someone to a table: links, QR codes and short codes."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from keybone.players import invitations
from keybone.rooms.refusals import Missing
from keybone.server import hosts
from keybone.server.bodies import Body
from keybone.server.errors import PROBLEMS
from keybone.server.limits import address_of
from keybone.server.qr import SECONDS_A_LETTER, qr_images
from keybone.server.services import charge_heavy, context, database, room_to_read, services, workers
from keybone.server.settings import TunnelState
from keybone.store import codes
from keybone.tables.room import TableRoom

router = APIRouter(prefix="/api", tags=["invites"], responses=PROBLEMS)


class Link(BaseModel):
    url: str
    qr: str
    local: bool
    tunnel: TunnelState


class Invite(BaseModel):
    table: Link | None
    watch: Link
    code: str | None
    awaited: list[str | None]


class LinkWanted(Body):
    path: str = Field(pattern=r"^/[!-~]*$", max_length=1500)


class CodeFound(BaseModel):
    """It has one or the other."""

    table: str | None = None
    tournament: str | None = None


async def links_to(request: Request, paths: Sequence[str]) -> list[Link]:
    charge_heavy(request)
    settings = services(request).settings
    site = hosts.site_url(settings, request)
    local = hosts.is_loopback(urlsplit(site).hostname or "")
    urls = [site + path for path in paths]
    images = await workers(request).run(sum(map(len, urls)) * SECONDS_A_LETTER, qr_images, urls)
    return [
        Link(url=url, qr=qr, local=local, tunnel=settings.tunnel)
        for url, qr in zip(urls, images, strict=True)
    ]


async def link_to(request: Request, path: str) -> Link:
    return (await links_to(request, [path]))[0]


@router.post("/tables/{table}/invite")
async def invite(table: str, request: Request) -> Invite:
    """A table's links and its short code. A watch id gets only the watch link."""
    room = await room_to_read(request, TableRoom, table)
    watch = await link_to(request, f"/w/{room.watch_id}")
    if table != room.id:
        return Invite(table=None, watch=watch, code=None, awaited=[])
    code = await codes.code_for(room.context.database, room.id, room.context.clock.now())
    link = await link_to(request, f"/t/{room.id}")
    awaited = await invitations.awaited(database(request), room.id)
    return Invite(table=link, watch=watch, code=code, awaited=awaited)


@router.get("/codes/{code}", response_model_exclude_none=True)
async def look_up_code(code: str, request: Request) -> CodeFound:
    with services(request).meters.guess(address_of(request.scope)):
        stream = await codes.stream_for(database(request), code, context(request).clock.now())
        if stream is None:
            raise Missing("no-code", "nothing has that code; a code lasts for a day")
    if stream.kind == TableRoom.kind:
        return CodeFound(table=stream.id)
    return CodeFound(tournament=stream.watch_id)


@router.post("/links")
async def make_link(body: LinkWanted, request: Request) -> Link:
    """A link to any page, with its QR code. Posted, since the path's fragment may be a secret."""
    return await link_to(request, body.path)

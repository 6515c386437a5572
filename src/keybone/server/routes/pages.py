"""Every page is the same document, with the status and the preview that its address deserves."""

import re

from fastapi import APIRouter, HTTPException, Request, Response

from keybone.game import GAMES
from keybone.rooms.refusals import Missing
from keybone.server import hosts
from keybone.server.files import Content, filled, reply_with, static_file
from keybone.server.previews import Preview, site_preview, table_preview
from keybone.server.services import services
from keybone.store.errors import Unavailable
from keybone.tables.room import TableRoom

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_TABLE = re.compile(r"/[tw]/([^/]+)/?")
_KNOWN = re.compile(
    rf"/|/j(/[^/]+)?/?|/(new|rules)(/({'|'.join(GAMES)}))?/?"
    "|/(score|review|learn|puzzles|drills|me)(/.*)?|/device/?|/play/[^/]+/?|/(tournament|tv|at)(/.*)?"
)


@router.api_route("/static/{name:path}", methods=_READ)
async def static(name: str, request: Request) -> Response:
    return reply_with(static_file(name), request)


@router.api_route("/manifest.webmanifest", methods=_READ)
async def manifest(request: Request) -> Response:
    text = _filled("manifest.webmanifest", request)
    return reply_with(Content.of(text, "application/manifest+json"), request)


async def page_or_error(request: Request) -> Response:
    """The answer to an address that no route has."""
    path = request.scope["path"]
    if request.method not in _READ or path.startswith("/api/"):
        raise HTTPException(404)
    languages = request.headers.get("accept-language", "")
    preview, status = site_preview(languages), 200 if _KNOWN.fullmatch(path) else 404
    if link := _TABLE.fullmatch(path):
        try:
            room = await services(request).registry.open(TableRoom, link[1])
            preview, status = table_preview(languages, room.state, link[1] != room.id), 200
        except Missing:
            pass
        except Unavailable:
            status = 200  # the page itself says so, and retries
    response = reply_with(_document(preview, request), request, status)
    response.headers["Vary"] += ", Accept-Language"
    if link:
        response.headers["X-Robots-Tag"] = "noindex"
    return response


def _document(preview: Preview, request: Request) -> Content:
    site = hosts.site_url(services(request).settings, request)
    language, title, description = preview
    text = _filled(
        "index.html", request, LANG=language, TITLE=title, DESCRIPTION=description, SITE=site
    )
    return Content.of(text, "text/html")


def _filled(name: str, request: Request, **fillings: str) -> bytes:
    settings, as_sent = services(request).settings, request.scope["raw_path"].decode("latin-1")
    root = hosts.root_for(settings, request.headers["host"], as_sent)
    return filled(name, ROOT=root, **fillings).encode()

"""The part of the public surface that the API's description leaves out, found by asking the app."""

import asyncio
from pathlib import Path

import httpx

from keybone import GAMES
from keybone.bots import warmup

# People have shared or bookmarked these, and installed apps and link previews ask for them.
PAGES = [
    *("/", "/t/{table}", "/w/{watch}", "/j", "/j/{code}", "/learn", "/new", "/rules"),
    *("/me", "/me/record", "/me/progress", "/me/practice", "/me/data", "/me/match/ID/1", "/device"),
    *("/play/ID", "/puzzles", "/puzzles/daily", "/puzzles/ID", "/drills"),
    *("/tournament", "/tournament/new", "/tournament/ID", "/tv", "/tv/ID", "/at/ID/1/1"),
    *(f"/{page}/{game}" for page in ("new", "rules", "score/new") for game in GAMES),
    *("/score", "/score/s/ID", "/score/w/ID"),
    *("/review", "/review/hand", "/review/r/ID", "/review/t/{table}", "/review/t/{table}/1"),
    *("/sw.js", "/manifest.webmanifest", "/api/openapi.json", "/static/icons/preview.png"),
    *("/static/icons/icon.svg", "/static/icons/icon-192.png", "/static/icons/icon-512.png"),
]


def facts(app):
    warmup.finish()  # or the coach would answer that it is still compiling
    return asyncio.run(_ask(app))


async def _ask(app):
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http,
    ):
        return [fact for part in (_pages, _coaching) async for fact in part(http)]


async def _post(http, path, **body):
    return (await http.post(path, **body)).raise_for_status().json()


async def _pages(http):
    made = await _post(http, "/api/tables", json={"game": "cut-throat", "seats": ["me", "open"]})
    invite = await _post(http, f"/api/tables/{made['table']}/invite")
    watch = invite["watch"]["url"].rpartition("/")[2]
    for page in PAGES:
        reply = await http.get(page.format(table=made["table"], watch=watch, code=invite["code"]))
        name = "GET " + page.format(table="ID", watch="ID", code="CODE")
        if reply.is_success:
            yield f"{name} gives {reply.headers['Content-Type'].partition(';')[0]}"
        if "App-Version" in reply.headers:
            yield f"{name} gives the header App-Version"


async def _coaching(http):
    """The first release gave these replies no schema."""
    text = (Path(__file__).parent / "1.0.0/1.keybone").read_bytes()
    whole = (await _post(http, "/api/review", content=text))["hands"][0]["position"]
    late = whole | {"moves": whole["moves"][:19]}
    for path, body in {
        "/api/review/grades": {"position": whole},
        "/api/practice/help": {"position": late, "seat": 0, "hint": True},
    }.items():
        for field in _fields(f"POST {path} reply", await _post(http, path, json=body)):
            yield field


def _fields(path, value):
    yield path
    if isinstance(value, list):
        for item in value:
            yield from _fields(f"{path}[]", item)
    # Which reason or stake is given, if any, may change as the bots improve.
    elif isinstance(value, dict) and not path.endswith((".reason", ".stake")):
        for field, inner in value.items():
            yield from _fields(f"{path}.{field}", inner)

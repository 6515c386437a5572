"""The gate that every request and socket passes: checks going in, headers and counts going out."""

import asyncio
import logging
import re
import time

from fastapi import Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keybone.rooms.refusals import stopping
from keybone.server import policy
from keybone.server.admission import Admission
from keybone.server.errors import Refused, is_fault, response_for, too_large
from keybone.server.limits import address_of
from keybone.server.pacing import Pacer
from keybone.server.services import Services
from keybone.sheets.sheet import MAX_HANDS, sheet_full

log = logging.getLogger("keybone.server")

# Live play, and what is needed to get to it. Any other request waits its turn.
# A poll stays open until there is news, and would hold up the whole line meanwhile.
_URGENT = re.compile(
    r"/api/(health|players|codes/.*|tables(/[^/]+(/(moves|commands|join|requests|token))?)?)"
    r"|/static/.*|/api/(tables|sheets|tournaments)/[^/]+/poll"
)
_TAKE_RECORDS = ("/api/review", "/api/review/text", "/api/sheets/import")
_TAKE_ROSTERS = ("/api/tournaments", "/api/tournaments/roster")
# Well above those of a full sheet. Checking a megabyte of tiny values would take seconds.
_MOST_COMMAS = 12 * MAX_HANDS


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._limits = services.settings.limits
        self._admission = Admission(services.settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket" and (refusal := self._admit(HTTPConnection(scope))):
            await refusal(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 0
        connection = HTTPConnection(scope)
        refusal = self._admit(connection)
        # A refused Host has no place in a policy, and the page that says so brings its own.
        if refusal or scope["path"].startswith("/api/"):
            extra = policy.API_HEADERS
        else:
            extra = policy.page_headers(self._services.settings, connection.headers["host"])

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), *extra]
            await send(message)

        try:
            await (refusal or self._serve)(scope, receive, send_guarded)
        except asyncio.CancelledError:  # uvicorn is stopping, and has lost patience
            if not status:
                await response_for(stopping())(scope, receive, send_guarded)
        except Exception as error:
            if is_fault(error):
                log.exception("%s %s failed", scope["method"], _route(scope))
            if not status:
                await response_for(error)(scope, receive, send_guarded)
        seconds, route = time.perf_counter() - began, _route(scope)
        self._services.metrics.answered(route, status, seconds)
        log.debug("%s %s %d %.1f ms", scope["method"], route, status, seconds * 1000)

    def _admit(self, connection: HTTPConnection) -> Response | None:
        """The reply, if it is to be a refusal."""
        if refusal := self._admission.refusal(connection):
            return refusal
        if not connection.scope["path"].startswith("/static/"):
            try:
                self._services.meters.requests.spend(address_of(connection.scope))
            except Refused as error:
                return response_for(error)
        return None

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, headers = scope["path"], dict(scope["headers"])
        limit, pacer = self._body_limit(path), self._pacer(path)
        if int(headers.get(b"content-length", 0)) > limit:
            raise too_large(limit)
        # If the length was not declared, the only way to learn it is to read.
        if not pacer and b"transfer-encoding" not in headers:
            return await self._app(scope, receive, send)
        whole = await _read(receive, limit)

        async def serve() -> None:
            is_sheet = path.startswith("/api/sheets") and path not in _TAKE_RECORDS
            if is_sheet and whole["body"].count(b",") > _MOST_COMMAS:
                raise sheet_full()
            await self._app(scope, _replaying(whole, receive), send)

        return await (pacer.run(serve, len(whole["body"])) if pacer else serve())

    def _pacer(self, path: str) -> Pacer | None:
        if _URGENT.fullmatch(path):
            return None
        # Pages have a line of their own, since they lead to live play.
        is_page = not path.startswith(("/api/", "/sw.js"))
        return self._services.page_pacer if is_page else self._services.pacer

    def _body_limit(self, path: str) -> int:
        if path.startswith("/api/sheets"):
            return self._limits.sheet_body
        if path in _TAKE_ROSTERS:
            return self._limits.roster_body
        if path == "/api/me/matches":
            return self._limits.match_body
        return self._limits.record_body if path in _TAKE_RECORDS else self._limits.body


async def _read(receive: Receive, limit: int) -> Message:
    """The whole body as one message."""
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise too_large(limit)
    return {**message, "body": bytes(body)}


def _replaying(first: Message, receive: Receive) -> Receive:
    held = [first]

    async def replay() -> Message:
        return held.pop() if held else await receive()

    return replay


def _route(scope: Scope) -> str:
    """The route's pattern. The path itself holds a table's id, which no log or metric may show."""
    return str(getattr(scope.get("route"), "path", "none"))

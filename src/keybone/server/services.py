"""What a route can reach, and the small things that most routes do."""

from dataclasses import dataclass
from typing import Any

from fastapi import Response
from fastapi.responses import PlainTextResponse
from starlette.requests import HTTPConnection

from keybone.coaching.grading import Grader
from keybone.coaching.queues import Queues
from keybone.rooms.context import Context
from keybone.rooms.identity import clean_name
from keybone.rooms.refusals import Forbidden
from keybone.rooms.registry import R, Registry
from keybone.rooms.workers import Workers
from keybone.server.limits import Meters, address_of
from keybone.server.metrics import Metrics
from keybone.server.pacing import Pacer
from keybone.server.settings import Settings
from keybone.store.database import Database
from keybone.store.errors import Conflict
from keybone.store.event import Event
from keybone.store.probe import Probe
from keybone.tables.bot_pool import BotPool

# For a route's `openapi_extra`.
TAKES_RECORD: dict[str, Any] = {
    "requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}
}
GIVES_RECORD: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"text/plain": {}}}},
}


@dataclass(frozen=True)
class Services:
    settings: Settings
    registry: Registry
    bots: BotPool
    coach: Queues
    grader: Grader
    meters: Meters
    metrics: Metrics
    pacer: Pacer
    page_pacer: Pacer
    probe: Probe

    def refuse_waiting(self) -> None:
        """The server is stopping, and should not first work through its queues."""
        self.pacer.close()
        self.page_pacer.close()
        self.coach.close()
        self.registry.context.workers.close()
        self.registry.context.stopping.set()


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.scope["app"].services
    return found


def context(connection: HTTPConnection) -> Context:
    return services(connection).registry.context


def database(connection: HTTPConnection) -> Database:
    return context(connection).database


def workers(connection: HTTPConnection) -> Workers:
    return context(connection).workers


def typed_name(connection: HTTPConnection, typed: str | None) -> str | None:
    return clean_name(typed, services(connection).settings.limits.name)


def charge_heavy(connection: HTTPConnection) -> None:
    """Count this request as the many ordinary ones that it costs."""
    services(connection).meters.requests.spend(address_of(connection.scope), Meters.HEAVY)


def json_reply(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def record_reply(game: str, text: str) -> Response:
    saved_as = f'attachment; filename="{game}.keybone"'
    return PlainTextResponse(text, headers={"Content-Disposition": saved_as})


async def room_to_read(connection: HTTPConnection, kind: type[R], key: str) -> R:
    """The room with this id or watch id, as the database has it now."""
    room = await services(connection).registry.open(kind, key)
    await room.catch_up()
    return room


async def new_room(connection: HTTPConnection, kind: type[R], opening: Event, stream_id: str) -> R:
    """Make it, within the limit on tables. A repeat finds the one that was made, at no cost."""
    allowance, client = services(connection).meters.tables, address_of(connection.scope)
    allowance.spend(client)
    try:
        return await services(connection).registry.create(kind, [opening], stream_id)
    except Conflict:
        allowance.refund(client)
        return await room_to_read(connection, kind, stream_id)


async def room_to_change(connection: HTTPConnection, kind: type[R], key: str) -> R:
    room = await services(connection).registry.open(kind, key)
    if key != room.id:
        raise Forbidden("watch-only", "a watch link can only watch")
    return room

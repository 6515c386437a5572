"""The app factory. Only a caller of this can fix the deals or the clock: no flag or route can."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from starlette.types import Receive, Scope, Send

from keybone.coaching import grading
from keybone.coaching.queues import Queues
from keybone.rooms.clock import Clock
from keybone.rooms.context import Context
from keybone.rooms.maintenance import running, tidy
from keybone.rooms.registry import Registry
from keybone.server import callers, errors
from keybone.server.guards import Guard
from keybone.server.limits import Meters
from keybone.server.metrics import Metrics
from keybone.server.pacing import Pacer
from keybone.server.routes import (
    coach,
    desk,
    device,
    health,
    invites,
    me,
    my_matches,
    my_practice,
    pages,
    service_worker,
    sheets,
    tables,
    tokens,
    tournaments,
)
from keybone.server.services import Services
from keybone.server.settings import Settings
from keybone.sheets.room import SheetRoom
from keybone.store.database import Database
from keybone.store.probe import Probe
from keybone.tables.bot_pool import BotPool
from keybone.tables.dealer import Dealer, shuffle
from keybone.tables.recovery import wake_bots
from keybone.tables.room import TableRoom
from keybone.tournaments.room import TournamentRoom


class App(FastAPI):
    # Not in `state`, whose every look-up raises and catches an exception.
    services: Services

    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = callers.SCHEMES
        return description


def create_app(
    database: Database,
    settings: Settings | None = None,
    dealer: Dealer = shuffle,
    clock: Clock | None = None,
) -> App:
    settings = settings or Settings()
    context = Context(database, clock or Clock(), settings.limits.lobby_days)
    bots, meters = BotPool(), Meters(settings.limits)
    new_table = partial(TableRoom, dealer=dealer, bots=bots)
    registry = Registry(
        context, {TableRoom: new_table, SheetRoom: SheetRoom, TournamentRoom: TournamentRoom}
    )
    queues = Queues(bots)
    grader = grading.Grader(context, queues)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(bots), closing(queues):
            async with running(registry, {wake_bots: 1, tidy: 30, grader.catch_up: grading.EVERY}):
                yield

    app = App(
        title="Keybone",
        version=version("keybone"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # FastAPI's own pages about the API load scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    metrics = Metrics(registry, bots, meters)
    app.services = Services(
        settings, registry, bots, queues, grader, meters, metrics, Pacer(), Pacer(), Probe(database)
    )
    app.add_middleware(Guard, services=app.services)
    errors.install(app)
    of_players = (device, me, my_matches, my_practice, tokens)
    of_clubs = (sheets, tournaments, desk)
    # Routes are tried in order, and a page asks for over a hundred files.
    for part in (pages, tables, invites, service_worker, *of_clubs, coach, *of_players, health):
        app.router.routes += part.router.routes  # `include_router` would build each one again
    app.router.default = _unrouted
    return app


async def _unrouted(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    response = await pages.page_or_error(Request(scope, receive))
    await response(scope, receive, send)

"""The app factory. Only a caller of this can fix the deals or the clock: no flag or route can."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from sqlalchemy import literal, select
from starlette.types import Receive, Scope, Send

from keybone.server import coach, errors, invites, pages, sheets, tables
from keybone.server.guards import Guard
from keybone.server.limits import Meters
from keybone.server.metrics import Metrics
from keybone.server.services import Services, services
from keybone.server.settings import Settings
from keybone.store.database import Database
from keybone.tables.clock import Clock
from keybone.tables.hall import Dealer, Hall, shuffle
from keybone.tables.upkeep import running


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"}
        }
        return description


def create_app(
    database: Database,
    settings: Settings | None = None,
    dealer: Dealer = shuffle,
    clock: Clock | None = None,
) -> FastAPI:
    settings = settings or Settings()
    hall = Hall(database, dealer, clock or Clock(), settings.limits.lobby_days)
    meters = Meters(settings.limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with running(hall):
            yield

    app = _App(
        title="Keybone",
        version=version("keybone"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # FastAPI's own pages about the API load scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.services = Services(settings, hall, meters, Metrics(hall, meters))
    app.add_middleware(Guard, services=app.state.services)
    errors.install(app)
    for part in (tables, invites, pages, sheets, coach):
        app.include_router(part.router)
    app.add_api_route("/api/health", health, responses=errors.PROBLEMS)
    app.router.default = _unrouted
    return app


async def health(request: Request) -> dict[str, bool]:
    """200 while the server can reach its database."""
    await services(request).hall.database.read(
        lambda connection: connection.scalar(select(literal(1)))
    )
    return {"ok": True}


async def _unrouted(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    response = await pages.page_or_error(Request(scope, receive))
    await response(scope, receive, send)

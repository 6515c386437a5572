"""The route that a load balancer or a monitor asks."""

from fastapi import APIRouter, Request
from sqlalchemy import literal, select

from keybone.server.errors import PROBLEMS
from keybone.server.services import services

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/health")
async def health(request: Request) -> dict[str, bool]:
    """200 while the server can reach its database."""
    database = services(request).registry.context.database
    await database.read(lambda connection: connection.scalar(select(literal(1))))
    return {"ok": True}

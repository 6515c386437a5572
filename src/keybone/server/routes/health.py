"""The route that a load balancer or a monitor asks."""

from fastapi import APIRouter, Request

from keybone.server.errors import PROBLEMS
from keybone.server.services import services

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/health")
async def health(request: Request) -> dict[str, bool]:
    """200 while the server can write to its database."""
    await services(request).probe.check()
    return {"ok": True}

"""Work that is repeated in the background, such as clearing memory and expiring unused rooms."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager

from keybone.rooms.registry import Registry
from keybone.store.errors import Unavailable

log = logging.getLogger("keybone.rooms")
Job = Callable[[Registry], Awaitable[None]]

IDLE_IN_MEMORY = 300.0


@asynccontextmanager
async def running(registry: Registry, periods: Mapping[Job, float]) -> AsyncIterator[None]:
    """Keep in touch with other processes, and repeat each job after its period in seconds."""
    context = registry.context
    context.spawn(context.peers.run(registry))
    context.spawn(context.pulse.run(lambda: _publish_all(registry)))
    for job, seconds in periods.items():
        context.spawn(_repeat(registry, job, seconds))
    try:
        yield
    finally:
        await registry.close()


async def tidy(registry: Registry) -> None:
    now = registry.context.clock.now()
    for room in list(registry.rooms.values()):
        if not room.in_use and room.used_at < now - IDLE_IN_MEMORY:
            room.close()
    while expired := await registry.context.streams.expire(now):
        log.info("removed %d expired tables and sheets", len(expired))
        await registry.forget(expired)


def _publish_all(registry: Registry) -> None:
    for room in list(registry.rooms.values()):
        room.publish()


async def _repeat(registry: Registry, job: Job, seconds: float) -> None:
    clock = registry.context.clock
    while True:
        try:
            await job(registry)
        except Unavailable:
            pass  # the database has logged it, and the next round tries again
        except Exception:
            log.exception("a background round failed")
        await clock.sleep_until(clock.now() + seconds)

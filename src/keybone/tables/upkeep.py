"""The hall's background rounds: waking bots, clearing memory and expiring unused tables."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from keybone.store.errors import Unavailable
from keybone.tables.hall import Damaged, Hall
from keybone.tables.refusals import Missing
from keybone.tables.table_room import TableRoom

log = logging.getLogger("keybone.tables")

IDLE_IN_MEMORY = 300.0
# Longer than a bot's slowest pause, so that a table which a live process is running is left to it.
ORPHANED_AFTER = 5.0
_WAKE_AT_ONCE = 2000


@asynccontextmanager
async def running(hall: Hall) -> AsyncIterator[Hall]:
    hall.spawn(hall.peers.run(hall))
    hall.spawn(_every(hall, 1, wake_bots))
    hall.spawn(_every(hall, 30, tidy))
    try:
        yield hall
    finally:
        await hall.close()


async def wake_bots(hall: Hall) -> None:
    """Open the tables whose bots lost their process. An open table runs its own bots."""
    before = hall.clock.now() - ORPHANED_AFTER if hall.database.shared else hall.interrupted_at
    for table_id in await hall.streams.due(before, _WAKE_AT_ONCE):
        if table_id in hall.damaged:
            continue
        # One table that cannot be opened must not keep the rest waiting.
        with suppress(Missing, Damaged):
            await hall.open(TableRoom, table_id)


async def tidy(hall: Hall) -> None:
    now = hall.clock.now()
    for room in list(hall.rooms.values()):
        if not room.in_use and room.used_at < now - IDLE_IN_MEMORY:
            hall.drop(room)
    while expired := await hall.streams.expire(now):
        log.info("removed %d tables that never started", len(expired))
        await hall.forget(expired)


async def _every(hall: Hall, seconds: float, chore: Callable[[Hall], Awaitable[None]]) -> None:
    while True:
        try:
            await chore(hall)
        except Unavailable:
            pass  # the database has logged it, and the next round tries again
        except Exception:
            log.exception("a background round failed")
        await hall.clock.sleep_until(hall.clock.now() + seconds)

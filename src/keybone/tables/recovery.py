"""Waking the bots of tables whose process has stopped."""

from contextlib import suppress

from keybone.rooms.refusals import Missing
from keybone.rooms.registry import Damaged, Registry
from keybone.tables.room import TableRoom

# Longer than a bot's slowest pause, so that a table which a live process is running is left to it.
ORPHANED_AFTER = 5.0
_WAKE_AT_ONCE = 2000


async def wake_bots(registry: Registry) -> None:
    """Open each table where a bot's move is overdue. An open table runs its own bots."""
    context = registry.context
    now = context.clock.now()
    before = now - ORPHANED_AFTER if context.database.shared else context.interrupted_at
    # A time that is still to come was stored before the clock was set back.
    for table_id in await context.streams.due(before, _WAKE_AT_ONCE, after=now + ORPHANED_AFTER):
        if table_id in registry.damaged:
            continue
        # One table that cannot be opened must not keep the rest waiting.
        with suppress(Missing, Damaged):
            await registry.open(TableRoom, table_id)

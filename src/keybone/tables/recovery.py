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
    shared = context.database.shared
    before = context.clock.now() - ORPHANED_AFTER if shared else context.interrupted_at
    for table_id in await context.streams.due(before, _WAKE_AT_ONCE):
        if table_id in registry.damaged:
            continue
        # One table that cannot be opened must not keep the rest waiting.
        with suppress(Missing, Damaged):
            await registry.open(TableRoom, table_id)

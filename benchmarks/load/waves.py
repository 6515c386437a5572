"""Whether the memory of closed sockets is given back."""

import asyncio

from benchmarks.load.measuring import megabytes, warm_server
from benchmarks.load.players import Table, seat_tables

WAVES = 30
SOCKETS = 1000


async def waves(new_database, options):
    """Everyone drops their connections and makes new ones, and then each table plays a move."""
    with warm_server(new_database()) as ours:
        tables, sizes = await seat_tables([ours.port], SOCKETS // 4), []
        for _ in range(WAVES):
            tables = await asyncio.gather(*(_reconnect(table, ours.port) for table in tables))
            sizes.append(megabytes(ours.process))
    print(f"MB after each wave of {SOCKETS} reconnections:", *(f"{size:.0f}" for size in sizes))
    print(f"the last is {sizes[-1] / sizes[0]:.2f}× the first; the most, {max(sizes):.0f} MB")


async def _reconnect(table, port):
    table.close()
    again = await Table(table.id, [each.token for each in table.players]).connect([port])
    await again.move()
    return again

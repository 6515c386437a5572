"""Whether a long match, or a full database, slows a move or a start."""

import statistics
import time
from contextlib import ExitStack, closing

from sqlalchemy import insert, select

from benchmarks.load.measuring import server
from benchmarks.load.players import Table
from keybone.rooms.identity import new_id
from keybone.store import schema
from keybone.store.database import Database

STARTS = 5
MOVES = 600


async def growth(new_database, options):
    cases = {"hand 5, 100 tables": (5, 100), "hand 500": (500, 100), "100,000 tables": (5, 100_000)}
    prepared = {name: await _prepare(new_database(), *case) for name, case in cases.items()}
    starts, moves = {name: [] for name in cases}, {name: [] for name in cases}
    # The cases take turns, so that a busy moment on the machine falls on all of them.
    for _ in range(STARTS):
        for name, (database, table) in prepared.items():
            began = time.perf_counter()
            with server(database) as running:
                await _reopened(table, running)
                starts[name].append(time.perf_counter() - began)
    with ExitStack() as stack:
        tables = {
            name: await _reopened(table, stack.enter_context(server(database)))
            for name, (database, table) in prepared.items()
        }
        for _ in range(MOVES):
            for name, table in tables.items():
                moves[name].append(await table.move())
    figures = {
        name: (statistics.median(moves[name]), statistics.median(starts[name])) for name in cases
    }
    first_move, first_start = next(iter(figures.values()))
    for name, (move, start) in figures.items():
        print(
            f"{name}: a move {move * 1000:.2f} ms ({move / first_move:.2f}×); "
            f"from launch to the table's view {start:.2f} s ({start / first_start:.2f}×)"
        )


async def _reopened(table, running):
    return await Table(table.id, [each.token for each in table.players]).connect([running.port])


async def _prepare(database, hand, tables):
    with server(database) as running:
        sample, table = [await Table.at_hand(running.port, number) for number in (2, hand)]
    with closing(Database(database)) as opened, opened.writing.begin() as connection:
        _copy(connection, sample.id, tables - 2)
    return database, table


def _copy(connection, sample, count):
    """Fill the database with copies of a table that has played one hand."""
    ids = sorted(new_id() for _ in range(count))
    stream = connection.execute(select(schema.streams).where(schema.streams.c.id == sample)).one()
    copies = [stream._asdict() | {"id": each, "watch_id": new_id()} for each in ids]
    connection.execute(insert(schema.streams), copies)
    for start in range(0, count, 1000):
        for table in (schema.events, schema.hands):
            rest = [column for column in table.c if column.name != "stream_id"]
            rows = select(schema.streams.c.id, *rest).select_from(
                schema.streams.join(table, table.c.stream_id == sample)
            )
            rows = rows.where(schema.streams.c.id.in_(ids[start : start + 1000]))
            connection.execute(insert(table).from_select(table.c.keys(), rows))

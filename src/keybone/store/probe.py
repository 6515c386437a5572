"""Finding out whether the database can take a move just now."""

import asyncio
import secrets

from sqlalchemy import Connection, delete, insert

from keybone.store.database import Database
from keybone.store.schema import streams

_APART = 0.05  # seconds, so that however many ask, the writer is mostly free for moves
_PADDING = "." * 48_000  # more than a move writes, or it would fit where a move does not


class Probe:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next: asyncio.Task[None] | None = None

    async def check(self) -> None:
        """Raises `Unavailable` unless a write that starts after this call succeeds."""
        self._next = self._next or asyncio.create_task(self._write_soon())
        await asyncio.shield(self._next)

    async def _write_soon(self) -> None:
        await asyncio.sleep(_APART)
        self._next = None
        await self._database.write(_write_and_erase)


def _write_and_erase(connection: Connection) -> None:
    name = secrets.token_hex(16)
    row = {"id": name, "watch_id": name, "kind": "probe", "created_at": 0, "snapshot_seq": 0}
    connection.execute(insert(streams), row | {"snapshot": _PADDING})
    connection.execute(delete(streams).where(streams.c.id == name))

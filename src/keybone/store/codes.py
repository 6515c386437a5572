"""Short codes that stand for a stream. They lapse, so that few are live for a guess to hit."""

import re
import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from keybone.store.database import Database
from keybone.store.errors import Conflict, Unavailable
from keybone.store.schema import codes, streams

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which look alike
_LENGTH = 6
LIFETIME = 24 * 3600


class Coded(NamedTuple):
    id: str
    kind: str
    watch_id: str


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str, length: int) -> str | None:
    """The code as it was made, however it was spaced or cased, or None if it cannot be one."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{_ALPHABET}]{{{length}}}", code) else None


async def code_for(database: Database, stream_id: str, now: float) -> str:
    """The stream's code, good for a full lifetime from now."""
    mine = codes.c.stream_id == stream_id

    def write(connection: Connection) -> str:
        connection.execute(delete(codes).where(codes.c.expires_at <= now))
        code: str | None = connection.scalar(select(codes.c.code).where(mine))
        if code:
            connection.execute(update(codes).where(mine).values(expires_at=now + LIFETIME))
            return code
        code = new_code(_LENGTH)
        row = {"code": code, "stream_id": stream_id, "expires_at": now + LIFETIME}
        connection.execute(insert(codes), row)
        return code

    for _ in range(5):
        with suppress(Conflict):  # the code is another table's, or another process was quicker
            return await database.write(write)
    raise Unavailable


async def stream_for(database: Database, typed: str, now: float) -> Coded | None:
    if not (code := read_code(typed, _LENGTH)):
        return None
    query = (
        select(streams.c.id, streams.c.kind, streams.c.watch_id)
        .join_from(codes, streams)
        .where(codes.c.code == code, codes.c.expires_at > now)
    )
    row = await database.read(lambda connection: connection.execute(query).first())
    return Coded(*row) if row else None

"""The finished hands of a table's matches."""

from itertools import groupby
from typing import Any

from sqlalchemy import select

from keybone.store.database import Database
from keybone.store.schema import hands
from keybone.store.streams import encode


def hand_row(stream_id: str, match: int, number: int, hand: object) -> dict[str, Any]:
    return {"stream_id": stream_id, "match": match, "number": number, "data": encode(hand)}


async def read_hands(database: Database, stream_id: str, match: int, numbers: range) -> list[str]:
    """Still as JSON, for whoever replays them to decode."""
    query = select(hands.c.data).where(
        hands.c.stream_id == stream_id,
        hands.c.match == match,
        hands.c.number.between(numbers.start, numbers.stop - 1),
    )
    query = query.order_by(hands.c.number)
    return await database.read(lambda connection: list(connection.scalars(query)))


async def hands_by_match(database: Database, stream_id: str) -> list[list[str]]:
    query = select(hands.c.match, hands.c.data).where(hands.c.stream_id == stream_id)
    query = query.order_by(hands.c.match, hands.c.number)
    rows = await database.read(lambda connection: connection.execute(query).all())
    return [[row.data for row in match] for _, match in groupby(rows, lambda row: row.match)]


async def count_hands(database: Database, stream_id: str, match: int) -> int:
    query = select(hands.c.number).where(hands.c.stream_id == stream_id, hands.c.match == match)
    query = query.order_by(hands.c.number.desc()).limit(1)
    return await database.read(lambda connection: connection.scalar(query) or 0)

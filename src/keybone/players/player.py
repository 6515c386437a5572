"""A player: a name and a colour."""

from typing import Any, NamedTuple

from sqlalchemy import select, update

from keybone.store.database import Database
from keybone.store.schema import players

COLOURS = 8
EVERY_PLAYER = select(players.c.id, players.c.name, players.c.colour)


class Player(NamedTuple):
    id: str
    name: str | None
    colour: int


async def change(database: Database, player: Player, **fields: Any) -> Player:
    changed = player._replace(**fields)
    if changed != player:
        query = update(players).where(players.c.id == player.id).values(fields)
        await database.write(lambda connection: connection.execute(query))
    return changed

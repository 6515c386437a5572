"""A player's seats, sheets and desks: tying them to the player, and their tokens."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, or_, select, update

from keybone.ledger import claims as claiming
from keybone.players.player import Player
from keybone.rooms.identity import new_token
from keybone.rooms.refusals import Missing, Unknown
from keybone.rooms.registry import Damaged, Registry
from keybone.rooms.room import Room
from keybone.sheets.room import SheetRoom
from keybone.store.schema import claims
from keybone.tables.room import TableRoom
from keybone.tournaments.room import TournamentRoom

Kind = type[TableRoom] | type[SheetRoom] | type[TournamentRoom]
_SHELVED: dict[str, Kind] = {"sheets": SheetRoom, "tournaments": TournamentRoom}


async def tie(room: Room[Any], person: str, player: Player) -> bool:
    """Whether the seat, the sheet or the desk is now the player's."""
    return await room.context.database.write(
        lambda connection: claiming.tie(connection, room.id, person, player.id), alone=True
    )


async def adopt(
    registry: Registry, kind: Kind, tokens: Iterable[tuple[str, str]], player: Player
) -> list[str]:
    """From pairs of an id and a token, the ids of those that are now the player's."""
    adopted = []
    for stream_id, token in tokens:
        with suppress(Missing, Damaged):
            room: Room[Any] = await registry.open(kind, stream_id)
            person = room.id == stream_id and await room.holder_of(token)
            if person and await tie(room, person, player):
                adopted.append(stream_id)
    return adopted


async def people_of(room: Room[Any], player: Player) -> list[str]:
    """Whoever the player has been here, though they may have left."""
    return await room.context.database.read(
        lambda connection: claiming.people_of(connection, room.id, player.id)
    )


async def person_of(room: Room[Any], player: Player) -> str | None:
    """The person for whose token the player's key serves."""
    people = await people_of(room, player)
    if people and not room.knows(people[0]):
        await room.catch_up()
    return next(filter(room.knows, people), None)


async def lend_token(room: Room[Any], person: str, token: str) -> None:
    """It is noted first, so that `replace_every_token` cannot miss it."""
    theirs = claims.c.stream_id == room.id, claims.c.person == person
    lent = update(claims).where(*theirs).values(lent=1)
    await room.context.database.write(lambda connection: connection.execute(lent), alone=True)
    await room.give_token(person, token)


async def replace_token(room: Room[Any], person: str, token: str, player: Player | None) -> None:
    """Players who came by a sheet's old link lose it, but whoever had it before them does not."""

    def drop_later(connection: Connection) -> None:
        keepers = claiming.players_of(connection, room.id, person)
        asker = keepers.index(player.id) if player and player.id in keepers else 0
        if later := keepers[asker + 1 :]:
            dropped = claims.c.person == person, claims.c.player_id.in_(later)
            claiming.untie(connection, [room.id], *dropped)

    await room.context.database.write(drop_later, alone=True)
    await room.give_token(person, token, replace=True)


async def replace_every_token(registry: Registry, player: Player) -> None:
    """A device that has been signed out may hold tokens. The others get new ones by their keys."""
    in_use = claims.c.shelf.in_(("in-play", *claiming.SHARED)), claims.c.lent == 1
    query = select(claims.c.stream_id, claims.c.person, claims.c.shelf).where(
        claims.c.player_id == player.id, claims.c.shelf.is_not(None), or_(*in_use)
    )
    rows = await registry.context.database.read(lambda connection: connection.execute(query).all())
    for stream_id, person, shelf in rows:
        kind = _SHELVED.get(shelf, TableRoom)
        with suppress(Missing, Damaged, Unknown):
            await replace_token(await registry.open(kind, stream_id), person, new_token(), player)


async def put_away(room: Room[Any], keeper: str, player: Player) -> None:
    """The player keeps a sheet or a tournament no longer. Their matches stay in their history."""
    kept = claims.c.player_id == player.id, claims.c.person == keeper
    await room.context.database.write(
        lambda connection: claiming.untie(connection, [room.id], *kept), alone=True
    )

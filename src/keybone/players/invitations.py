"""Playing a match again with the same people, who are invited on their home pages."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from keybone.ledger.claims import players_of
from keybone.players.past import Played
from keybone.players.player import Player
from keybone.store.database import Database
from keybone.store.schema import claims, invitations, players


def seats_for(played: Played) -> list[str]:
    """As a new table asks for them."""
    return [
        "me" if seat == played.shown["seat"] else credit.bot or "open"
        for seat, credit in enumerate(played.match.played_by)
    ]


async def invite(database: Database, table: str, played: Played, host: Player) -> None:
    """Each friend who has a player is offered the seat that they had."""

    def write(connection: Connection) -> None:
        seats = {
            friend: seat
            for seat, credit in enumerate(played.match.played_by)
            for friend in players_of(connection, played.stream_id, credit.person or "")
            if friend != host.id
        }
        connection.execute(delete(invitations).where(invitations.c.stream_id == table))
        for friend, seat in seats.items():
            row = {"stream_id": table, "player_id": friend, "seat": seat, "host": host.name}
            connection.execute(insert(invitations), row | {"source": _source(played)})

    await database.write(write, alone=True)


async def table_waiting(database: Database, played: Played) -> str | None:
    """One that somebody has already made from this match, and that has not started."""
    query = select(invitations.c.stream_id).where(invitations.c.source == _source(played)).limit(1)
    table: str | None = await database.read(lambda connection: connection.scalar(query))
    return table


async def seat_offered(database: Database, table: str, player: Player) -> int | None:
    query = select(invitations.c.seat).where(_to(table, player))
    seat: int | None = await database.read(lambda connection: connection.scalar(query))
    return seat


async def awaited(database: Database, table: str) -> list[str | None]:
    """The names of those who have been invited, and have neither sat down nor declined."""
    seated = select(claims.c.player_id).where(
        claims.c.stream_id == table, claims.c.shelf.is_not(None)
    )
    query = select(players.c.name).join_from(invitations, players).order_by(invitations.c.seat)
    query = query.where(invitations.c.stream_id == table, players.c.id.not_in(seated))
    return await database.read(lambda connection: list(connection.scalars(query)))


async def decline(database: Database, table: str, player: Player) -> None:
    query = delete(invitations).where(_to(table, player))
    await database.write(lambda connection: connection.execute(query), alone=True)


def _to(table: str, player: Player) -> ColumnElement[bool]:
    return (invitations.c.stream_id == table) & (invitations.c.player_id == player.id)


def _source(played: Played) -> str:
    return f"{played.stream_id} {played.shown['match']}"

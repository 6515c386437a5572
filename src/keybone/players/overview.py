"""What a player can go on with: their tables, sheets, tournaments and invitations."""

from sqlalchemy import Connection, bindparam, select

from keybone.ledger.claims import Shelf
from keybone.ledger.entries import Brief
from keybone.players.keys import has_link
from keybone.players.player import Player
from keybone.players.view_types import Invitation, Me, MySheet, MyTable, MyTournament, Who
from keybone.store.database import Database
from keybone.store.schema import claims, invitations, streams

# Any other still opens by its address.
_MOST: dict[Shelf, int] = {"in-play": 100, "over": 20, "sheets": 500, "tournaments": 100}

_SHELVED = (
    select(claims.c.stream_id, claims.c.person, streams.c.brief)
    .join_from(claims, streams)
    .where(claims.c.player_id == bindparam("player"), claims.c.shelf == bindparam("shelf"))
    .order_by(claims.c.shelved_at.desc())
    .limit(bindparam("most"))
)
_INVITED = (
    select(invitations, streams.c.brief)
    .join_from(invitations, streams)
    .where(invitations.c.player_id == bindparam("player"))
    .order_by(streams.c.created_at.desc())
    .limit(_MOST["over"])
)


def who(player: Player) -> Who:
    return {"player": player.id, "name": player.name, "colour": player.colour}


async def overview(database: Database, player: Player) -> Me:
    def read(connection: Connection) -> Me:
        tables = _shelved(connection, player, "in-play", "over")
        return {
            **who(player),
            "has_link": has_link(connection, player),
            "tables": [_table(stream_id, *rest) for stream_id, rest in tables.items()],
            "sheets": [
                _sheet(stream_id, brief)
                for stream_id, (_, brief) in _shelved(connection, player, "sheets").items()
            ],
            "tournaments": [
                _tournament(stream_id, brief)
                for stream_id, (_, brief) in _shelved(connection, player, "tournaments").items()
            ],
            "invitations": [
                _invitation(row.stream_id, Brief.read(row.brief), row.seat, row.host)
                for row in connection.execute(_INVITED, {"player": player.id}).all()
                if row.stream_id not in tables
            ],
        }

    return await database.read(read)


def _shelved(
    connection: Connection, player: Player, *shelves: Shelf
) -> dict[str, tuple[str, Brief]]:
    """By stream, the player's person and the brief. The latest to change is first."""
    found = {
        row.stream_id: (row.person, Brief.read(row.brief))
        for shelf in shelves
        for row in connection.execute(
            _SHELVED, {"player": player.id, "shelf": shelf, "most": _MOST[shelf]}
        )
    }
    return dict(sorted(found.items(), key=lambda item: -item[1][1].at))


def _table(stream_id: str, person: str, brief: Brief) -> MyTable:
    seat = brief.seat_of(person)
    assert seat is not None
    return {
        "table": stream_id,
        "seat": seat,
        "game": brief.game,
        "phase": brief.phase,
        "hand": brief.hand,
        "score": brief.score,
        "seats": [{"name": each.name, "bot": each.bot} if each else None for each in brief.seats],
        "played_by": [{"name": each.name, "bot": each.bot} for each in brief.played_by],
        "played": any(each.person == person for each in brief.played_by),
        "at": brief.at,
    }


def _sheet(stream_id: str, brief: Brief) -> MySheet:
    players = [credit.name for credit in brief.seats if credit and credit.name]
    return {"sheet": stream_id, "game": brief.game, "players": players, "at": brief.at}


def _tournament(stream_id: str, brief: Brief) -> MyTournament:
    return {
        "tournament": stream_id,
        "name": brief.title,
        "game": brief.game,
        "round": brief.hand,
        "over": brief.phase == "over",
        "at": brief.at,
    }


def _invitation(stream_id: str, brief: Brief, seat: int, host: str | None) -> Invitation:
    return {"table": stream_id, "game": brief.game, "seat": seat, "host": host}

"""Claims that a person in a stream is a certain player. A change needs a write that is alone."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from keybone.ledger.entries import Brief, name_of
from keybone.ledger.totals import recounting
from keybone.store.schema import claims, invitations, players, streams

Shelf = Literal["in-play", "over", "sheets", "tournaments"]
# Several players can keep one of these, by sharing its link.
SHARED: tuple[Shelf, ...] = ("sheets", "tournaments")


def people_of(connection: Connection, stream_id: str, player: str) -> list[str]:
    """Who this player has been in a stream, the latest first."""
    query = select(claims.c.person).where(_held_by(stream_id, player))
    return list(connection.scalars(query.order_by(claims.c.arrival.desc())))


def players_of(connection: Connection, stream_id: str, person: str) -> list[str]:
    """In the order of their coming. Only a scorer or an organiser can be more than one."""
    query = select(claims.c.player_id).where(
        claims.c.stream_id == stream_id, claims.c.person == person
    )
    return list(connection.scalars(query.order_by(claims.c.arrival)))


def tie(connection: Connection, stream_id: str, person: str, player: str) -> bool:
    """Whether the person is this player now. A seat or a name that is another's stays theirs."""
    held_by = players_of(connection, stream_id, person)
    if player in held_by:
        return True
    stream = streams.c.id == stream_id
    stored = connection.scalar(select(streams.c.brief).where(stream))
    if not stored or not connection.scalar(select(players.c.id).where(players.c.id == player)):
        return False
    brief = Brief.read(stored)
    shelf = _shelf(brief, person)
    if held_by and shelf not in SHARED:
        return False
    latest = select(func.max(claims.c.arrival)).where(claims.c.stream_id == stream_id)
    claim = {"stream_id": stream_id, "person": person, "player_id": player, "lent": 0}
    claim |= {"arrival": (connection.scalar(latest) or 0) + 1, "shelf": shelf}
    with recounting(connection, [stream_id]):
        connection.execute(insert(claims), claim | {"shelved_at": brief.at})
    if brief.hand and shelf not in SHARED:
        # Its hands were passed over while they were nobody's, and it may have been set to expire.
        ungraded = func.coalesce(streams.c.ungraded, 0) + 1
        connection.execute(update(streams).where(stream).values(ungraded=ungraded, expires_at=None))
    return True


def untie(connection: Connection, stream_ids: Collection[str], *which: ColumnElement[bool]) -> None:
    with recounting(connection, stream_ids):
        connection.execute(delete(claims).where(claims.c.stream_id.in_(stream_ids), *which))


def hand_over(connection: Connection, stream_ids: Collection[str], giver: str, heir: str) -> None:
    given = claims.c.stream_id.in_(stream_ids), claims.c.player_id == giver
    twin = claims.alias()
    same = (twin.c.stream_id == claims.c.stream_id) & (twin.c.person == claims.c.person)
    twins = select(twin.c.arrival).where(same, twin.c.player_id == heir)
    with recounting(connection, stream_ids):
        # Where both keep a sheet, the earlier claim is the one worth having.
        for claim in connection.execute(select(claims).where(*given, twins.exists())).all():
            later = players_of(connection, claim.stream_id, claim.person)
            loser = max(giver, heir, key=later.index)
            both = _held_by(claim.stream_id, loser), claims.c.person == claim.person
            connection.execute(delete(claims).where(*both))
        connection.execute(update(claims).where(*given).values(player_id=heir))


def reshelve(connection: Connection, stream_id: str, brief: Brief) -> None:
    """Put a table in the right one of each player's lists."""
    here = claims.c.stream_id == stream_id
    for person, was in connection.execute(
        select(claims.c.person, claims.c.shelf).where(here)
    ).all():
        if (shelf := _shelf(brief, person)) != was:
            moved = update(claims).where(here, claims.c.person == person)
            connection.execute(moved.values(shelf=shelf, shelved_at=brief.at))
    if brief.phase != "lobby":
        connection.execute(delete(invitations).where(invitations.c.stream_id == stream_id))


def _shelf(brief: Brief, person: str) -> Shelf | None:
    if brief.phase == "sheet":
        return "sheets" if name_of(person) is None else None
    if brief.title:
        return "tournaments"
    if brief.seat_of(person) is None:
        return None
    return "over" if brief.phase == "over" else "in-play"


def _held_by(stream_id: str, player: str) -> ColumnElement[bool]:
    return (claims.c.stream_id == stream_id) & (claims.c.player_id == player)

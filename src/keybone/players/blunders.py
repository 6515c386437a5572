"""The blunders that wait for a player: those of whoever they have been at each table."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, delete, select

from keybone.ledger.entries import Brief
from keybone.players.player import Player
from keybone.store.schema import blunders, claims, matches, practice, streams

MOST_BLUNDERS = 100

_CLAIM = (claims.c.stream_id == blunders.c.stream_id) & (claims.c.person == blunders.c.person)


def waiting_for(connection: Connection, player: Player) -> Sequence[str]:
    """The latest that are unsolved and may be shown, each as JSON."""
    mended = select(practice.c.id).where(
        practice.c.player_id == player.id, practice.c.kind == "mended"
    )
    over = select(matches).where(
        matches.c.stream_id == blunders.c.stream_id, matches.c.number == blunders.c.match
    )
    latest = (
        select(blunders.c.data, streams.c.brief, over.exists().label("over"))
        .join_from(blunders, claims, _CLAIM)
        .join(streams, streams.c.id == blunders.c.stream_id)
        .where(claims.c.player_id == player.id, blunders.c.id.not_in(mended))
        .order_by(blunders.c.at.desc(), blunders.c.id)
        .limit(MOST_BLUNDERS)
    )
    # A hand's tiles give its points, so its blunders wait for as long as the totals are secret.
    rows = connection.execute(latest)
    return [row.data for row in rows if row.over or Brief.read(row.brief).score is not None]


def forget(connection: Connection, stream_ids: Collection[str], player: Player) -> None:
    theirs = select(claims).where(_CLAIM, claims.c.player_id == player.id).exists()
    connection.execute(delete(blunders).where(blunders.c.stream_id.in_(stream_ids), theirs))

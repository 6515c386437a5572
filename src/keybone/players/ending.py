"""The two ways in which a player ends: merged into another, or forgotten."""

from collections.abc import Callable, Sequence

from pydantic_core import from_json
from sqlalchemy import Connection, delete, func, select, update

from keybone.ledger import claims as claiming
from keybone.ledger.entries import Brief, credits_in
from keybone.players import blunders, practice
from keybone.players.keys import end_keys
from keybone.players.player import Player
from keybone.rooms.context import Context
from keybone.store.database import Database
from keybone.store.schema import claims, hands, invitations, player_keys, players, streams

# Moves wait for the one writer, so a long history is dealt with a little at a time.
_STREAMS_AT_ONCE = 20
_SOLO_TABLES_LAST = 23 * 3600


async def merge(database: Database, giver: Player, heir: Player) -> None:
    """The giver's other devices become the heir's."""

    def finish(connection: Connection) -> None:
        keys = update(player_keys).where(player_keys.c.player_id == giver.id)
        connection.execute(keys.values(player_id=heir.id))
        invited = invitations.c.player_id
        both = select(invitations.c.stream_id).where(invited == heir.id)
        moved = update(invitations).where(invited == giver.id, invitations.c.stream_id.not_in(both))
        connection.execute(moved.values(player_id=heir.id))
        named = update(players).where(players.c.id == heir.id)
        connection.execute(named.values(name=func.coalesce(players.c.name, giver.name)))
        practice.hand_over(connection, giver, heir)

    def hand_over(connection: Connection, stream_ids: Sequence[str]) -> None:
        claiming.hand_over(connection, stream_ids, giver.id, heir.id)

    await _end(database, giver, hand_over, finish)


async def forget(context: Context, player: Player) -> None:
    """What was played with others stays, under the name that was used. The rest is deleted."""
    expires_at = context.clock.now() + _SOLO_TABLES_LAST

    def let_go(connection: Connection, stream_ids: Sequence[str]) -> None:
        solo = [each for each in stream_ids if _is_solo_table(connection, each, player)]
        lapsing = update(streams).where(streams.c.id.in_(solo))
        connection.execute(lapsing.values(expires_at=expires_at))
        blunders.forget(connection, stream_ids, player)
        claiming.untie(connection, stream_ids, claims.c.player_id == player.id)

    await _end(context.database, player, let_go, lambda connection: end_keys(connection, player))


async def _end(
    database: Database,
    player: Player,
    release: Callable[[Connection, Sequence[str]], None],
    finish: Callable[[Connection], None],
) -> None:
    """The player goes last, so that work which is cut short can be asked for again."""
    some = select(claims.c.stream_id).where(claims.c.player_id == player.id).limit(_STREAMS_AT_ONCE)

    def step(connection: Connection) -> bool:
        if stream_ids := connection.scalars(some).all():
            release(connection, stream_ids)
            return True
        finish(connection)
        connection.execute(delete(players).where(players.c.id == player.id))
        return False

    while await database.write(step, alone=True):
        pass


def _is_solo_table(connection: Connection, stream_id: str, player: Player) -> bool:
    stream = connection.execute(select(streams).where(streams.c.id == stream_id)).one()
    seated = {credit.person for credit in Brief.read(stream.brief).seats if credit}
    own = {None, *claiming.people_of(connection, stream_id, player.id)}
    if stream.kind != "table" or not seated <= own:
        return False
    stored = connection.scalars(select(hands.c.data).where(hands.c.stream_id == stream_id)).all()
    played_by = (credits_in(from_json(hand)["played_by"]) for hand in stored)
    return all(credit.person in own for hand in played_by for credit in hand)

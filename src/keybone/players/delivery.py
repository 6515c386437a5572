"""Putting a match that was played on a device into its player's history, exactly once."""

from sqlalchemy import Connection, select

from keybone.ledger import claims, recording
from keybone.players.keys import bad_key
from keybone.players.player import Player
from keybone.rooms.context import Context
from keybone.rooms.identity import hashed, id_for, new_id, new_token
from keybone.rooms.refusals import Clash
from keybone.store.database import Database
from keybone.store.schema import streams
from keybone.store.streams import create, encode
from keybone.tables import finishing
from keybone.tables.device_match import DeviceMatch, events_of
from keybone.tables.replaying import SECONDS_A_HAND
from keybone.tables.room import TableRoom
from keybone.tables.seating import Guest


def table_for(sent: DeviceMatch) -> str:
    """It does not depend on the player, who may be merged into another between two tries."""
    return id_for(f"played on a device: {sent.id}")


async def is_delivered(database: Database, sent: DeviceMatch, player: Player) -> bool:
    return await database.read(lambda connection: _is_stored(connection, table_for(sent), player))


async def deliver(context: Context, sent: DeviceMatch, player: Player) -> bool:
    """Whether this call stored it. The table and its owner's claim are one commit."""
    table, name = table_for(sent), sent.seats[sent.own_seat()].name
    # Nobody is given the token, so only the claim says who this person is.
    person = Guest(hashed(new_token()), name or player.name, player.colour)
    seconds = 2 * len(sent.hands) * SECONDS_A_HAND  # to check them, and then to replay the events
    began, events, whole = await context.workers.run(
        seconds, _prepare, sent, person, context.clock.now()
    )

    def write(connection: Connection) -> bool:
        if _is_stored(connection, table, player):
            return False
        marks = {"kind": TableRoom.kind, "watch_id": new_id(), "created_at": began}
        create(connection, table, marks | whole.marks, events)
        recording.store_whole(connection, table, whole)
        if not claims.tie(connection, table, person.id, player.id):
            raise bad_key()  # they have just been merged or forgotten
        return True

    return await context.database.write(write, alone=True)


def _prepare(
    sent: DeviceMatch, person: Guest, now: float
) -> tuple[float, list[str], recording.Whole]:
    events = events_of(sent, person, now)
    stored = list(map(encode, events))
    return events[0]["at"], stored, recording.whole_of(table_for(sent), stored, finishing.replay)


def _is_stored(connection: Connection, table: str, player: Player) -> bool:
    if not connection.scalar(select(streams.c.id).where(streams.c.id == table)):
        return False
    if not claims.people_of(connection, table, player.id):
        raise Clash("id-reused", "a match with that id has been stored for another player")
    return True

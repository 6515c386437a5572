"""A player's puzzles and drills, as a set of entries that only grows.

An entry is named by its kind and id, and the earliest of each name stands. So devices may send
theirs in any order, any number of times, and all come to hold the same.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select, tuple_, update

from keybone.players.keys import bad_key
from keybone.players.player import Player
from keybone.players.practice_entries import Entry
from keybone.rooms.refusals import Clash
from keybone.store.schema import players, practice

# Each of their browsers holds them all, and has only a few megabytes.
MOST_ENTRIES = 10_000
ENTRIES_AT_ONCE = 50

_NAME = tuple_(practice.c.kind, practice.c.id)


def entries_of(connection: Connection, player: Player) -> Sequence[str]:
    """Each as JSON."""
    query = select(practice.c.data).where(practice.c.player_id == player.id)
    return connection.scalars(query.order_by(practice.c.kind, practice.c.id)).all()


def checksum(connection: Connection, player: Player) -> int:
    """The sum of the entries' times, by which a device shows that it has them all."""
    total = select(func.sum(practice.c.at)).where(practice.c.player_id == player.id)
    return int(connection.scalar(total) or 0)


def add(connection: Connection, player: Player, entries: Sequence[Entry]) -> None:
    """All of them or none, in a write that is alone."""
    if not connection.scalar(select(players.c.id).where(players.c.id == player.id)):
        raise bad_key()  # they have just been merged or forgotten
    own = practice.c.player_id == player.id
    sent = {(each.kind, each.id): each for each in sorted(entries, key=lambda each: -each.at)}
    twins = select(practice).where(own, practice.c.id.in_([each.id for each in entries]))
    held = {(row.kind, row.id): row.at for row in connection.execute(twins)}
    if len(sent.keys() - held.keys()) > _room(connection, player):
        cause = f"a player can keep at most {MOST_ENTRIES} entries of practice"
        raise Clash("practice-full", cause, limit=MOST_ENTRIES)
    for (kind, name), entry in sent.items():
        row = {"at": entry.at, "data": entry.model_dump_json()}
        if (kind, name) not in held:
            connection.execute(
                insert(practice), row | {"player_id": player.id, "kind": kind, "id": name}
            )
        elif entry.at < held[kind, name]:
            this = own, practice.c.kind == kind, practice.c.id == name
            connection.execute(update(practice).where(*this).values(row))


def hand_over(connection: Connection, giver: Player, heir: Player) -> None:
    """As many as the heir has room for, the earliest first."""
    twin = practice.alias()
    same = twin.c.kind == practice.c.kind, twin.c.id == practice.c.id
    earlier = select(twin).where(*same, twin.c.player_id == giver.id, twin.c.at < practice.c.at)
    connection.execute(delete(practice).where(practice.c.player_id == heir.id, earlier.exists()))
    kept = select(twin).where(*same, twin.c.player_id == heir.id)
    given = practice.c.player_id == giver.id
    connection.execute(delete(practice).where(given, kept.exists()))
    fitting = select(twin.c.kind, twin.c.id).where(twin.c.player_id == giver.id)
    fitting = fitting.order_by(twin.c.at).limit(_room(connection, heir))
    connection.execute(update(practice).where(given, _NAME.in_(fitting)).values(player_id=heir.id))


def _room(connection: Connection, player: Player) -> int:
    count = select(func.count()).where(practice.c.player_id == player.id)
    return MOST_ENTRIES - (connection.scalar(count) or 0)

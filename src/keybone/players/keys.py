"""The secrets that stand for a player, all stored as hashes.

Each device has a key of its own. A pass, which is a private link or a short code, gets it one.
"""

import secrets
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select

from keybone.players.player import COLOURS, EVERY_PLAYER, Player
from keybone.rooms.context import Context
from keybone.rooms.identity import hashed, new_id, new_token
from keybone.rooms.refusals import Missing, Unknown
from keybone.store.codes import new_code, read_code
from keybone.store.database import Database
from keybone.store.errors import Conflict
from keybone.store.schema import ended_keys, player_keys, players

Kind = Literal["device", "link", "code"]

CODE_LIFETIME = 600
_CODE_LENGTH = 8

_HOLDER = EVERY_PLAYER.add_columns(player_keys.c.hash).join_from(players, player_keys)


def bad_key() -> Unknown:
    return Unknown("bad-key", "the player's key is missing, wrong or no longer valid")


async def new_player(
    context: Context, name: str | None, beside: Sequence[Player]
) -> tuple[Player, str]:
    """With the key of their first device. They get a colour that nobody else on it has."""
    free = sorted(set(range(COLOURS)) - {other.colour for other in beside})
    player, key = Player(new_id(), name, secrets.choice(free or range(COLOURS))), new_token()

    def write(connection: Connection) -> None:
        connection.execute(insert(players), player._asdict() | {"created_at": context.clock.now()})
        _add(connection, player, "device", key)

    await context.database.write(write)
    return player, key


async def holders(database: Database, keys: Sequence[str]) -> dict[str, Player]:
    """The player of each of these keys that is good, in the same order."""
    if not keys:
        return {}
    hashes = {hashed(key): key for key in keys}
    query = _HOLDER.where(player_keys.c.hash.in_(hashes), player_keys.c.kind == "device")
    rows = await database.read(lambda connection: connection.execute(query).all())
    found = {hashes[row.hash]: Player(*row[:-1]) for row in rows}
    return {key: found[key] for key in keys if key in found}


async def drop_keys(database: Database, keys: Sequence[str]) -> None:
    query = delete(player_keys).where(player_keys.c.hash.in_(map(hashed, keys)))
    await database.write(lambda connection: connection.execute(query))


def end_keys(connection: Connection, player: Player, but: str = "") -> None:
    """Sign out the player's devices, and end their passes."""
    theirs = player_keys.c.player_id == player.id, player_keys.c.hash != hashed(but)
    devices = select(player_keys.c.hash).where(*theirs, player_keys.c.kind == "device")
    connection.execute(insert(ended_keys).from_select(["hash"], devices))
    connection.execute(delete(player_keys).where(*theirs))


async def end_other_keys(database: Database, player: Player, key: str) -> None:
    await database.write(lambda connection: end_keys(connection, player, but=key), alone=True)


async def ended_among(database: Database, keys: Sequence[str]) -> list[str]:
    if not keys:
        return []
    hashes = {hashed(key): key for key in keys}
    query = select(ended_keys.c.hash).where(ended_keys.c.hash.in_(hashes))
    return await database.read(lambda connection: [hashes[h] for h in connection.scalars(query)])


def has_link(connection: Connection, player: Player) -> bool:
    return bool(connection.scalar(select(player_keys.c.hash).where(_all_of(player, "link"))))


async def replace_link(database: Database, player: Player, secret: str) -> None:
    await _replace_pass(database, player, "link", secret, None)


def new_short_code() -> str:
    return new_code(_CODE_LENGTH)


async def replace_short_code(context: Context, player: Player, code: str) -> None:
    expires_at = context.clock.now() + CODE_LIFETIME
    await _replace_pass(context.database, player, "code", code, expires_at)


async def owner_of_pass(context: Context, typed: str) -> Player:
    now = context.clock.now()
    return await context.database.read(lambda connection: _owner(connection, typed, now))


async def use_pass(context: Context, typed: str) -> tuple[Player, str]:
    """Gives its player, and a key for one more device. A code is used up."""
    key, now = new_token(), context.clock.now()

    def write(connection: Connection) -> Player:
        player = _owner(connection, typed, now)
        used = player_keys.c.hash == _hash_of_pass(typed), player_keys.c.kind == "code"
        connection.execute(delete(player_keys).where(*used))
        _add(connection, player, "device", key)
        return player

    return await context.database.write(write, alone=True), key


def _owner(connection: Connection, typed: str, now: float) -> Player:
    expires_at = player_keys.c.expires_at
    query = _HOLDER.where(
        player_keys.c.hash == _hash_of_pass(typed),
        player_keys.c.kind != "device",
        or_(expires_at.is_(None), expires_at > now),
    )
    if row := connection.execute(query).first():
        return Player(*row[:-1])
    minutes = CODE_LIFETIME // 60
    cause = f"that code or link is wrong, used or replaced; a code lasts for {minutes} minutes"
    raise Missing("no-pass", cause, minutes=minutes)


def _hash_of_pass(typed: str) -> str:
    return hashed(read_code(typed, _CODE_LENGTH) or typed.strip())


async def _replace_pass(
    database: Database, player: Player, kind: Kind, secret: str, expires_at: float | None
) -> None:
    def write(connection: Connection) -> None:
        connection.execute(delete(player_keys).where(_all_of(player, kind)))
        _add(connection, player, kind, secret, expires_at)

    try:
        await database.write(write, alone=True)
    except Conflict:  # they have just been merged or forgotten
        raise bad_key() from None


def _all_of(player: Player, kind: Kind) -> ColumnElement[bool]:
    return (player_keys.c.player_id == player.id) & (player_keys.c.kind == kind)


def _add(
    connection: Connection, player: Player, kind: Kind, secret: str, expires_at: float | None = None
) -> None:
    row = {"hash": hashed(secret), "player_id": player.id, "kind": kind, "expires_at": expires_at}
    connection.execute(insert(player_keys), row)

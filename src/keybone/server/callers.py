"""Who is asking: a person known by a token, or a player by a key in a header or the cookie."""

from collections.abc import Collection
from typing import Any, NamedTuple

from fastapi import Response
from starlette.requests import HTTPConnection

from keybone.players import keys, places
from keybone.players.player import Player
from keybone.rooms.refusals import bad_token
from keybone.rooms.room import Room
from keybone.server import cookie
from keybone.server.services import database, services

_TOKEN_HEADER = "Keybone-Token"
_KEY_HEADER = "Keybone-Player"
# How a browser answers a proxy that asks for a password. The proxy passes the answer on.
_PROXY_SCHEMES = ("basic", "digest", "negotiate")
_TOKEN_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer"},
    "token-header": {
        "type": "apiKey",
        "in": "header",
        "name": _TOKEN_HEADER,
        "description": "The same token, for a site whose password takes up `Authorization`",
    },
}
_KEY_SCHEMES = {
    "player": {"type": "apiKey", "in": "header", "name": _KEY_HEADER},
    "player-cookie": {"type": "apiKey", "in": "cookie", "name": cookie.NAME},
}
SCHEMES = _TOKEN_SCHEMES | _KEY_SCHEMES

# For a route's `openapi_extra`. Reading the header by hand costs far less than a dependency does.
NEEDS_TOKEN: dict[str, Any] = {"security": [{scheme: []} for scheme in SCHEMES]}
TAKES_TOKEN: dict[str, Any] = {"security": [*NEEDS_TOKEN["security"], {}]}
NEEDS_KEY: dict[str, Any] = {"security": [{scheme: []} for scheme in _KEY_SCHEMES]}
TAKES_KEY: dict[str, Any] = {"security": [*NEEDS_KEY["security"], {}]}


class Holder(NamedTuple):
    key: str
    player: Player


def token_of(connection: HTTPConnection) -> str | None:
    """None only if no credentials were meant for us. Garbled ones count as a wrong token."""
    if (own := connection.headers.get(_TOKEN_HEADER)) is not None:
        return own
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() in _PROXY_SCHEMES:
        return None
    return token.strip() if scheme.lower() == "bearer" else ""


async def on_device(connection: HTTPConnection) -> list[Holder]:
    """The cookie's players, the present one first. After a merge, two keys may be one player's."""
    held = cookie.keys_in(services(connection).settings, connection)
    found: dict[str, Holder] = {}
    for key, player in (await keys.holders(database(connection), held)).items():
        found.setdefault(player.id, Holder(key, player))
    return list(found.values())


async def keys_here(connection: HTTPConnection, player: Player) -> list[str]:
    """The player's keys in the cookie."""
    held = cookie.keys_in(services(connection).settings, connection)
    found = await keys.holders(database(connection), held)
    return [key for key, holder in found.items() if holder.id == player.id]


def keep(
    connection: HTTPConnection,
    response: Response,
    first: str | None = None,
    without: Collection[str] = (),
) -> None:
    """Set the cookie again, which also renews it."""
    settings = services(connection).settings
    held = [key for key in cookie.keys_in(settings, connection) if key not in without]
    cookie.set_keys(settings, connection, response, [first, *held] if first else held)


async def key_holder(connection: HTTPConnection) -> Holder | None:
    """A wrong key in the header is refused. In the cookie it is ignored, so that play goes on."""
    key = connection.headers.get(_KEY_HEADER)
    if key is None:
        return next(iter(await on_device(connection)), None)
    if player := (await keys.holders(database(connection), [key])).get(key):
        return Holder(key, player)
    raise keys.bad_key()


async def player_if_any(connection: HTTPConnection) -> Player | None:
    holder = await key_holder(connection)
    return holder.player if holder else None


async def require_holder(connection: HTTPConnection) -> Holder:
    if holder := await key_holder(connection):
        return holder
    raise keys.bad_key()


async def player_of(connection: HTTPConnection) -> Player:
    return (await require_holder(connection)).player


async def follower(
    connection: HTTPConnection, room: Room[Any], key: str, token: str | None
) -> str | None:
    """The person who asks, or None for a spectator. A watch id takes no token, and heeds no key."""
    if token is not None:
        if key != room.id:
            raise bad_token()
        return await room.identify(token)
    player = await player_if_any(connection) if key == room.id else None
    return await places.person_of(room, player) if player else None


async def actor(connection: HTTPConnection, room: Room[Any]) -> str:
    """The person who asks, who must have a place here."""
    return await actor_with(token_of(connection), connection, room)


async def actor_with(token: str | None, connection: HTTPConnection, room: Room[Any]) -> str:
    if person := await follower(connection, room, room.id, token):
        return person
    raise bad_token()


async def reader(connection: HTTPConnection, room: Room[Any], key: str) -> set[str]:
    """Whoever the one who asks has been here, even if they have left. It opens no secret."""
    if key != room.id:
        return set()
    token, player = token_of(connection), await player_if_any(connection)
    people = await places.people_of(room, player) if player else []
    return set(filter(None, [token and room.person_for(token), *people]))

"""Coming to a table: making it, joining it or asking for a seat. Each ties a seat to a player."""

from collections.abc import Callable, Sequence

from starlette.requests import HTTPConnection

from keybone.game import Rules
from keybone.players import invitations, places
from keybone.players.player import Player, change
from keybone.rooms.identity import hashed, id_for
from keybone.rooms.refusals import bad_token
from keybone.server.services import new_room
from keybone.store.event import Event
from keybone.tables import seating
from keybone.tables.room import TableRoom
from keybone.tables.table import Options, Table


async def open_table(
    connection: HTTPConnection,
    rules: Rules,
    seats: Sequence[str],
    options: Options,
    token: str,
    player: Player | None,
    name: str | None,
) -> tuple[TableRoom, int]:
    opening = seating.opening(rules, seats, _guest(hashed(token), player, name), options)
    room = await new_room(connection, TableRoom, opening, id_for(repr([token, opening])))
    return room, await _settle(room, await room.identify(token), player, name)


async def join(
    room: TableRoom,
    token: str,
    player: Player | None,
    name: str | None,
    seat: int | None,
    program: bool = False,
) -> int:
    """Somebody who was invited, and names no seat, gets the one offered if it is free."""
    offered = None
    if player and seat is None:
        offered = await invitations.seat_offered(room.context.database, room.id, player)

    def sit(table: Table, person: str) -> list[Event]:
        wanted = offered if offered is not None and not table.seats[offered] else seat
        return seating.join(table, _guest(person, player, name)._replace(program=program), wanted)

    return await _arrive(room, token, player, name, sit)


async def ask(
    room: TableRoom, token: str, player: Player | None, name: str | None, seat: int, program: bool
) -> int:
    def request(table: Table, person: str) -> list[Event]:
        guest = _guest(person, player, name)._replace(program=program)
        return seating.ask(table, room.away, guest, seat)

    return await _arrive(room, token, player, name, request)


async def _arrive(
    room: TableRoom,
    token: str,
    player: Player | None,
    name: str | None,
    decide: Callable[[Table, str], list[Event]],
) -> int:
    """A player who has a place here already keeps it, and the token is one more for that place."""
    held = await places.person_of(room, player) if player else None
    if held and not await room.holder_of(token):
        await places.lend_token(room, held, token)
    if not (person := room.person_for(token)):
        raise bad_token()
    await room.act(lambda table: decide(table, person))
    return await _settle(room, person, player, name)


async def _settle(room: TableRoom, person: str, player: Player | None, name: str | None) -> int:
    seat = seating.seat_claimed_by(room.state, person)
    if player and await places.tie(room, person, player):
        await change(room.context.database, player, name=player.name or name)
    return seat


def _guest(person: str, player: Player | None, name: str | None) -> seating.Guest:
    if player:
        return seating.Guest(person, name or player.name, player.colour)
    return seating.Guest(person, name)

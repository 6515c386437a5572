"""Which name on a score sheet is a player's, so that its matches count for them."""

from sqlalchemy import Connection

from keybone.game import quote
from keybone.ledger import claims as claiming
from keybone.ledger.entries import name_of, person_named
from keybone.players.places import people_of
from keybone.players.player import Player
from keybone.rooms.identity import clean_name
from keybone.rooms.refusals import Clash, Missing
from keybone.sheets.room import SheetRoom
from keybone.store.schema import claims


async def name_on(room: SheetRoom, player: Player) -> str | None:
    names = map(name_of, await people_of(room, player))
    return next((name for name in names if name in room.state.names), None)


async def say_name(room: SheetRoom, player: Player, typed: str | None) -> None:
    """None takes it back. The scorer is believed over a watcher who spoke first."""
    name = clean_name(typed)
    if name and name not in room.state.names:
        raise Missing("no-name", f"nobody on this sheet is called {quote(name)}", name=name)

    def write(connection: Connection) -> None:
        people = claiming.people_of(connection, room.id, player.id)
        names = [person for person in people if name_of(person) is not None]
        if name and room.state.scorer in people:
            names.append(person_named(name))
        claiming.untie(connection, [room.id], claims.c.person.in_(names))
        if name and not claiming.tie(connection, room.id, person_named(name), player.id):
            raise Clash("name-claimed", f"another player has said that they are {quote(name)}")

    await room.context.database.write(write, alone=True)

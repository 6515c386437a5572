"""From a posted command to the table's own function for it."""

from collections.abc import Sequence, Set

from keybone.rooms.identity import clean_name
from keybone.server.limits import Meters
from keybone.server.routes import table_bodies as bodies
from keybone.store.event import Event
from keybone.tables import playing, seating
from keybone.tables.naming import name_for
from keybone.tables.room import TableRoom
from keybone.tables.table import Table


async def carry_out(
    room: TableRoom, person: str, command: bodies.TableCommand, meters: Meters
) -> None:
    if isinstance(command, bodies.ReactCommand):
        await room.catch_up()
        seat = seating.seat_held_by(room.state, person)
        meters.reactions.spend(person)
        await room.shout({"reaction": {"seat": seat, "reaction": command.reaction}})
    elif isinstance(command, bodies.RenameCommand):
        name = clean_name(command.name, meters.limits.name)
        await room.command(person, lambda table, by: playing.rename(by, name_for(table, by, name)))
    elif command.do == "leave":
        await room.act(lambda table: seating.leave(table, person))
    elif isinstance(command, bodies.SeatCommand) and command.do == "stand-in":
        await room.act(lambda table: seating.stand_in(table, person, room.away, command.seat))
    else:
        await room.command(person, lambda table, by: _events(table, by, room.away, command))


def _events(table: Table, by: int, away: Set[int], command: bodies.TableCommand) -> Sequence[Event]:
    match command:
        case bodies.SeatCommand():
            return seating.sit(table, by, command.seat)
        case bodies.SwapCommand():
            return seating.swap(table, by, away, command.seat, command.other)
        case bodies.FillCommand():
            return seating.fill(table, by, away, command.seat, command.filler)
        case bodies.AnswerCommand(do="admit"):
            return seating.admit(table, by, away, command.request)
        case bodies.AnswerCommand():
            return seating.decline(table, by, command.request)
        case bodies.SetCommand():
            return playing.set_options(by, command.model_dump(exclude={"do"}, exclude_none=True))
        case bodies.SignalCommand():
            return playing.signal(table, by, command.signal)
        case bodies.BareCommand(do="start"):
            return seating.start(table, by, away)
        case bodies.BareCommand(do="rematch"):
            return playing.rematch(table, by)
    return playing.back(by)

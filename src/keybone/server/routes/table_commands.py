"""From a posted command to the table's own function for it."""

from collections.abc import Sequence

from keybone.rooms.identity import clean_name
from keybone.server.limits import Meters
from keybone.server.routes import table_bodies as bodies
from keybone.store.event import Event
from keybone.store.streams import Command
from keybone.tables import playing, seating
from keybone.tables.naming import name_for
from keybone.tables.room import TableRoom
from keybone.tables.table import Options, Table


async def carry_out(
    room: TableRoom, person: str, command: bodies.TableCommand, meters: Meters
) -> None:
    if isinstance(command, bodies.ReactCommand):
        await room.catch_up()
        _require_fresh(room.state, command)
        seat = seating.seat_held_by(room.state, person)
        meters.reactions.spend(person)
        await room.shout({"reaction": {"seat": seat, "reaction": command.reaction}})
        return

    def decide(table: Table) -> Sequence[Event]:
        _require_fresh(table, command)
        if command.do == "leave":
            return seating.leave(table, person)
        if isinstance(command, bodies.SeatCommand) and command.do == "stand-in":
            return seating.stand_in(table, person, room.away, command.seat)
        return _for_seated(room, seating.seat_held_by(table, person), command, meters)

    once = (
        Command.of(person, command.id, command.model_dump_json(exclude_none=True))
        if command.id
        else None
    )
    await room.act(decide, once)


def _require_fresh(table: Table, command: bodies.CommandBody) -> None:
    if command.version is not None:
        playing.require_version(table, command.version, table.version)
    if command.seating is not None:
        seating.require_seating(table, command.seating)


def _for_seated(
    room: TableRoom, by: int, command: bodies.TableCommand, meters: Meters
) -> Sequence[Event]:
    table, away = room.state, room.away
    match command:
        case bodies.RenameCommand():
            name = clean_name(command.name, meters.limits.name)
            return playing.rename(by, name_for(table, by, name))
        case bodies.SeatCommand():
            return seating.sit(table, by, command.seat)
        case bodies.SwapCommand():
            return seating.swap(table, by, away, command.seat, command.other)
        case bodies.FillCommand():
            return seating.fill(table, by, away, command.seat, command.filler)
        case bodies.AnswerCommand(do="admit"):
            return seating.admit(table, by, away, command.request, room.attendance.dropped)
        case bodies.AnswerCommand():
            return seating.decline(table, by, command.request)
        case bodies.SetCommand():
            options = command.model_dump(include=set(Options._fields), exclude_none=True)
            return playing.set_options(by, options)
        case bodies.SignalCommand():
            return playing.signal(table, by, command.signal)
        case bodies.StartCommand():
            return seating.start(table, by, away, command.filler)
        case bodies.BareCommand(do="rematch"):
            return playing.rematch(table, by)
    return playing.back(by)

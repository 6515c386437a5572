"""Making a table, and who may sit where. Each function gives events, or refuses."""

from collections.abc import Iterable, Sequence, Set
from typing import Any, NamedTuple

from keybone import bots
from keybone.game import SEAT_LETTERS, Island, KeyboneError, Rules
from keybone.rooms.refusals import Clash, Forbidden, bad_token
from keybone.store.event import Event
from keybone.tables.naming import first_free, name_for, names_at
from keybone.tables.table import Options, Person, Phase, Request, Table

STAND_IN = "expert"
MOST_REQUESTS = 4

BOT_NAMES: dict[Island, tuple[str, ...]] = {
    "jamaica": ("Delroy", "Pearl", "Winston", "Merle", "Clive"),
    "puerto-rico": ("Cheo", "Tita", "Papo", "Nilda", "Millo"),
}


class Guest(NamedTuple):
    """Somebody who comes to a table."""

    id: str
    name: str | None
    colour: int | None = None
    program: bool = False


def opening(rules: Rules, seats: Sequence[str], host: Guest, options: Options) -> Event:
    if seats.count("me") != 1:
        raise KeyboneError("bad-seats", 'seats must hold "me" exactly once')
    names = [host.name]
    sitters: list[dict[str, Any] | None] = []
    for entry in seats:
        if entry == "me":
            sitters.append(host._asdict())
        elif entry == "open":
            sitters.append(None)
        else:
            sitters.append(bot := _bot(rules, entry, names))
            names.append(bot["name"])
    return {
        "type": "opened",
        "game": rules.game,
        "rules": rules.house,
        "seats": sitters,
        "options": options._asdict(),
    }


def join(table: Table, guest: Guest, seat: int | None) -> list[Event]:
    if table.knows(guest.id):
        return []
    if seat is not None:
        _check_seat(table, seat)
    if table.phase == "closed":
        raise _wrong_phase(table)
    if None not in table.seats:
        raise Clash("table-full", "every seat at this table is taken")
    if seat is None:
        seat = table.seats.index(None)
    elif table.seats[seat]:
        raise _taken(seat)
    sitter = guest._replace(name=name_for(table, seat, guest.name))._asdict()
    return [{"type": "seated", "seat": seat, "sitter": sitter}]


def sit(table: Table, by: int, seat: int) -> list[Event]:
    require_phase(table, "lobby")
    _check_seat(table, seat)
    if seat == by:
        return []
    if isinstance(table.seats[seat], Person):
        raise _taken(seat)
    return [{"type": "swapped", "by": by, "seat": by, "other": seat}]


def swap(table: Table, by: int, away: Set[int], seat: int, other: int) -> list[Event]:
    _require_host(table, by, away)
    _check_seat(table, seat)
    _check_seat(table, other)
    return [{"type": "swapped", "by": by, "seat": seat, "other": other}]


def fill(table: Table, by: int, away: Set[int], seat: int, filler: str) -> list[Event]:
    _require_host(table, by, away)
    _check_seat(table, seat)
    if seat == by:
        raise KeyboneError("bad-seat", "that is your own seat; leave it instead", seat=seat)
    sitter = None if filler == "open" else _bot(table.rules, filler, names_at(table, but=seat))
    return [{"type": "seated", "by": by, "seat": seat, "sitter": sitter}]


def start(table: Table, by: int, away: Set[int], filler: str | None = None) -> list[Event]:
    """With `filler`, bots of that level take whichever seats are open at this moment."""
    _require_host(table, by, away)
    events: list[Event] = []
    names = names_at(table)
    for seat in (seat for seat, sitter in enumerate(table.seats) if sitter is None):
        if filler is None:
            raise Clash("seats-open", "every seat needs a person or a bot first")
        bot = _bot(table.rules, filler, names)
        names.append(bot["name"])
        events.append({"type": "seated", "by": by, "seat": seat, "sitter": bot})
    return [*events, {"type": "set", "by": by, "options": {"hold": False}}]


def leave(table: Table, person: str) -> list[Event]:
    if request := table.request_of(person):
        return [{"type": "declined", "request": request.id}]
    seat = seat_claimed_by(table, person)
    heir = None
    if table.started:
        replaces = dict(table.people)[seat].name or ""
        heir = _bot(table.rules, STAND_IN, names_at(table)) | {"replaces": replaces}
    return [{"type": "seated", "seat": seat, "sitter": heir}]


def stand_in(table: Table, person: str, away: Set[int], seat: int) -> list[Event]:
    """A newcomer who has been let in may ask too, or the hand they wait on might never end."""
    by = table.seat_of(person)
    if by is None:
        raise _not_seated(table, person)
    require_phase(table, "play", "result", "over")
    _check_seat(table, seat)
    if seat not in away or seat == by:
        raise _not_away(seat)
    return [{"type": "stood-in", "by": by, "seat": seat}] if table.player_at(seat) else []


def ask(table: Table, away: Set[int], guest: Guest, seat: int) -> list[Event]:
    if table.knows(guest.id):
        return []
    asked = {"type": "asked", "person": guest.id, "seat": seat, "colour": guest.colour}
    asked |= {"name": name_for(table, seat, guest.name), "program": guest.program}
    require_phase(table, "play", "result", "over")
    _check_seat(table, seat)
    if isinstance(table.seats[seat], Person) and seat not in away:
        raise _not_away(seat)
    # The oldest gives way, so that requests which nobody answers cannot shut others out.
    crowded = table.requests[: -MOST_REQUESTS + 1]
    return [*({"type": "declined", "request": request.id} for request in crowded), asked]


def admit(
    table: Table, by: int, away: Set[int], request_id: int, dropped: Set[str] = frozenset()
) -> list[Event]:
    request = _request(table, request_id)
    if request.person in dropped:
        raise Clash("asker-gone", "whoever asked is no longer connected")
    seat = request.seat
    if seat == by or (isinstance(table.seats[seat], Person) and seat not in away):
        raise _not_away(seat)
    return [{"type": "admitted", "by": by, "request": request_id}]


def decline(table: Table, by: int, request_id: int) -> list[Event]:
    return [{"type": "declined", "by": by, "request": _request(table, request_id).id}]


def seat_claimed_by(table: Table, person: str) -> int:
    """The seat that a person has, or has asked for."""
    seat = table.seat_of(person)
    if seat is not None:
        return seat
    if request := table.request_of(person):
        return request.seat
    raise bad_token()


def seat_held_by(table: Table, person: str) -> int:
    for seat, sitter in table.people:
        if sitter.id == person and not sitter.incoming:
            return seat
    raise _not_seated(table, person)


def require_phase(table: Table, *phases: Phase) -> None:
    if table.phase not in phases:
        raise _wrong_phase(table)


def require_seating(table: Table, seating: int) -> None:
    if seating != table.seating:
        raise Clash("stale-seating", "a seat has changed hands since then", seating=table.seating)


def _require_host(table: Table, by: int, away: Set[int]) -> None:
    require_phase(table, "lobby")
    host = table.seat_of(table.host)
    if by != host and host not in away:
        raise Forbidden("not-host", "only the host can do that")


def _bot(rules: Rules, level: str, taken: Iterable[str | None]) -> dict[str, Any]:
    bots.check_name(level)
    return {"level": level, "name": first_free(BOT_NAMES[rules.variant.island], taken)}


def _request(table: Table, request_id: int) -> Request:
    for request in table.requests:
        if request.id == request_id:
            return request
    raise Clash("no-request", "that request has been answered or withdrawn")


def _check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.seats):
        last = len(table.seats) - 1
        raise KeyboneError("bad-seat", f"this table's seats are 0 to {last}", seat=seat)


def _not_seated(table: Table, person: str) -> KeyboneError:
    if table.knows(person):
        return Forbidden("not-seated", "you do not have a seat yet")
    return bad_token()


def _taken(seat: int) -> Clash:
    return Clash("seat-taken", f"seat {SEAT_LETTERS[seat]} is taken", seat=seat)


def _not_away(seat: int) -> Clash:
    return Clash("not-away", f"seat {SEAT_LETTERS[seat]} has no person who is away", seat=seat)


def _wrong_phase(table: Table) -> Clash:
    moment = {
        "lobby": "before the match starts",
        "play": "during a hand",
        "result": "between hands",
        "over": "after the match",
        "closed": "once everybody has left",
    }[table.phase]
    return Clash("wrong-phase", f"that cannot be done {moment}", phase=table.phase)

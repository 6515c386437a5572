"""What each stored event does to a table. Events last for ever: add to these, never change them.

An event's `by` is the seat of the person who caused it; bots and timers have none.
"""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from keybone.game import Match, Rules, Tally, resume
from keybone.ledger.entries import Credit
from keybone.store.event import Event
from keybone.tables.table import Bot, Departed, Options, Person, Request, Sitter, Table, credit_for

_FIELDS = attrgetter(*(field.name for field in fields(Table)))
_MOST_DEPARTED = 8
_PRESENT = {"silent_since": None, "stand_in": False, "timed_out": False}


def apply(before: Table, event: Event) -> Table:
    table = Table(*_FIELDS(before))
    if "by" in event:
        _update(table, event["by"], missed=0, **_PRESENT)
    _HANDLERS[event["type"]](table, event)
    _time_silences(table, event["at"])
    return table


def _time_silences(table: Table, now: float) -> None:
    # People who are all looking at a result keep nobody waiting.
    awaited = table.awaiting if table.phase != "result" or table.anyone_ready else ()
    for seat, person in table.people:
        if person.silent_since is None:
            if seat in awaited:
                _update(table, seat, silent_since=now)
        elif seat not in awaited and not person.timed_out:
            _update(table, seat, silent_since=None)


def read_sitter(data: dict[str, Any] | None) -> Sitter:
    if data is None:
        return None
    return Bot(**data) if "level" in data else Person(**data)


def _put(table: Table, seat: int, sitter: Sitter) -> None:
    table.seats = (*table.seats[:seat], sitter, *table.seats[seat + 1 :])


def _update(table: Table, seat: int, **changes: Any) -> None:
    person = table.seats[seat]
    if isinstance(person, Person):
        _put(table, seat, person._replace(**changes))


def _replace_sitter(table: Table, seat: int, sitter: Sitter) -> None:
    if leaver := table.seats[seat]:
        _move_tally(table, seat, credit_for(leaver))
    _put(table, seat, sitter)
    if isinstance(sitter, Bot):
        _take_over_if_unplayed(table, seat)
    table.seating += 1
    if table.seat_of(table.host) is None:
        table.host = next((person.id for _, person in table.people), None)
    if table.host is None:
        table.requests = ()


def _move_tally(table: Table, seat: int, who: Credit) -> None:
    """Take a seat's figures off it, since they belong to somebody who has left it."""
    figures = [counts[seat] for counts in table.tally]
    if not any(figures):
        return
    # Somebody who leaves during a match's last hand has that match still to come.
    earlier = [each[1:] for each in table.departed if each.who == who]
    others = [each for each in table.departed if each.who != who]
    moved = Departed(who, *map(sum, zip(figures, *earlier, strict=True)))
    table.departed = (*others, moved)[-_MOST_DEPARTED:]
    table.tally = Tally(*((*counts[:seat], 0, *counts[seat + 1 :]) for counts in table.tally))


def _credit(table: Table, seat: int) -> None:
    played_by = table.played_by
    table.played_by = (*played_by[:seat], credit_for(table.seats[seat]), *played_by[seat + 1 :])


def _take_over_if_unplayed(table: Table, seat: int) -> None:
    if hand := table.match.hand:
        steps = {step for step, turn in enumerate(hand.moves) if turn.seat == seat}
        if steps <= set(table.by_bot):
            table.by_bot = tuple(step for step in table.by_bot if step not in steps)
            _credit(table, seat)


def _opened(table: Table, event: Event) -> None:
    table.seats = tuple(map(read_sitter, event["seats"]))
    table.match = Match(Rules(event["game"], len(table.seats), event["rules"]))
    table.options = Options(**event["options"])
    table.tally = Tally.blank(len(table.seats))
    table.host = table.people[0][1].id


def _seated(table: Table, event: Event) -> None:
    _replace_sitter(table, event["seat"], read_sitter(event["sitter"]))


def _swapped(table: Table, event: Event) -> None:
    one, other = table.seats[event["seat"]], table.seats[event["other"]]
    _put(table, event["seat"], other)
    _put(table, event["other"], one)
    table.seating += 1


def _renamed(table: Table, event: Event) -> None:
    seat = event["by"]
    _update(table, seat, name=event["name"])
    if table.played_by and table.played_by[seat].person == credit_for(table.seats[seat]).person:
        _credit(table, seat)


def _set(table: Table, event: Event) -> None:
    before, table.options = table.options, table.options._replace(**event["options"])
    if table.options.timer != before.timer:
        table.since = event["at"]


def _dealt(table: Table, event: Event) -> None:
    if table.match.over:
        table.match, table.match_number = Match(table.rules), table.match_number + 1
    match = resume(table.rules, table.match.standing)
    table.match = match.deal_tiles(event["racks"], event["boneyard"])
    table.played_by = tuple(map(credit_for, table.seats))
    table.by_bot = table.hinted = ()
    for seat, _ in table.people:
        _update(table, seat, ready=False)
    table.version += 1
    table.since = event["at"]


def _moved(table: Table, event: Event) -> None:
    if "by" not in event:
        _note_missed(table)
    _play(table, event["move"], event["at"])


def _played_on_device(table: Table, event: Event) -> None:
    """A whole hand in one event, so that storing a long match keeps no live move waiting."""
    table.on_device = True
    for move in event["moves"]:
        _play(table, move, event["at"])


def _play(table: Table, move: str, at: float) -> None:
    table.match = match = table.match.play(move)
    table.version += 1
    table.since = at
    table.signal = None
    if match.hand is None:
        table.pause_version = table.version
        # The racks are face up now, so a newcomer has nothing to gain by sitting down.
        for seat, _ in table.people:
            _update(table, seat, incoming=False)
        if match.over:
            table.tally = table.tally.after(table.rules, match.standing)
            for seat, credit in enumerate(table.played_by):
                if credit != credit_for(table.seats[seat]):
                    _move_tally(table, seat, credit)


def _note_missed(table: Table) -> None:
    hand, seat = table.match.hand, table.match.turn
    if hand is None or seat is None:
        return
    if table.played_by[seat].person:
        table.by_bot = (*table.by_bot, len(hand.moves))
    if isinstance(person := table.seats[seat], Person) and not person.incoming:
        _update(table, seat, missed=person.missed + 1, timed_out=not person.stand_in)


def _ready(table: Table, event: Event) -> None:
    _update(table, event["seat"], ready=True)
    table.version += not table.match.over


def _signalled(table: Table, event: Event) -> None:
    if table.signal is None and "by" in event and table.awaiting == [event["by"]]:
        table.since = event["at"]  # the waiting bot pauses before it answers, as on any turn
    table.signal = event["signal"]


def _hinted(table: Table, event: Event) -> None:
    table.hinted = (*table.hinted, event["seat"])


def _stood_in(table: Table, event: Event) -> None:
    _update(table, event["seat"], stand_in=True)


def _returned(table: Table, event: Event) -> None:
    """A socket may open with nobody looking, so what they missed is still to be told."""
    _update(table, event["seat"], **_PRESENT)


def _asked(table: Table, event: Event) -> None:
    table.requests_made += 1
    who = event["person"], event["name"], event["seat"]
    request = Request(table.requests_made, *who, event.get("colour"), event.get("program", False))
    table.requests = (*table.requests, request)


def _declined(table: Table, event: Event) -> None:
    table.requests = tuple(each for each in table.requests if each.id != event["request"])


def _admitted(table: Table, event: Event) -> None:
    request = next(each for each in table.requests if each.id == event["request"])
    table.requests = tuple(each for each in table.requests if each.seat != request.seat)
    incoming = table.match.hand is not None
    newcomer = Person(
        request.person,
        request.name,
        incoming=incoming,
        colour=request.colour,
        program=request.program,
    )
    _replace_sitter(table, request.seat, newcomer)


def _clock_restarted(table: Table, event: Event) -> None:
    table.since = event["at"]
    for seat, person in table.people:
        if person.silent_since is not None and person.silent_since > table.since:
            _update(table, seat, silent_since=table.since)


_HANDLERS: dict[str, Callable[[Table, Event], None]] = {
    "opened": _opened,
    "seated": _seated,
    "swapped": _swapped,
    "renamed": _renamed,
    "set": _set,
    "dealt": _dealt,
    "moved": _moved,
    "played-on-device": _played_on_device,
    "ready": _ready,
    "signalled": _signalled,
    "hinted": _hinted,
    "stood-in": _stood_in,
    "back": lambda table, event: None,  # its `by` says it all
    "returned": _returned,
    "asked": _asked,
    "declined": _declined,
    "admitted": _admitted,
    "clock-restarted": _clock_restarted,
}

"""What each stored event does to a tournament. Add to these, but never change them.

Rounds and tables count from 1 in an event, as they do in the API.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from keybone.store.event import Event
from keybone.tournaments import snapshot
from keybone.tournaments.tournament import Entrant, Live, Penalty, RoundClock, Tournament

T = TypeVar("T")

# These name the result that they replace instead, so helpers at different tables never clash.
_OF_ONE_TABLE = ("scored", "reported")


def apply(tournament: Tournament, event: Event) -> Tournament:
    if event["type"] == "opened":
        return snapshot.restore(event)
    after = _HANDLERS[event["type"]](tournament, event)
    return after if event["type"] in _OF_ONE_TABLE else replace(after, version=after.version + 1)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _change_round(tournament: Tournament, number: int, **changes: Any) -> Tournament:
    changed = replace(tournament.rounds[number - 1], **changes)
    return replace(tournament, rounds=_with(tournament.rounds, number - 1, changed))


def _change_table(tournament: Tournament, event: Event, **changes: Any) -> Tournament:
    tables, index = tournament.rounds[event["round"] - 1].tables, event["table"] - 1
    changed = _with(tables, index, replace(tables[index], **changes))
    return _change_round(tournament, event["round"], tables=changed)


def _change_entrant(tournament: Tournament, entrant: int, **changes: Any) -> Tournament:
    changed = replace(tournament.entrants[entrant], **changes)
    return replace(tournament, entrants=_with(tournament.entrants, entrant, changed))


def _paired(tournament: Tournament, event: Event) -> Tournament:
    return replace(tournament, rounds=(*tournament.rounds, snapshot.read_round(event["pairing"])))


def _swapped(tournament: Tournament, event: Event) -> Tournament:
    draft, one, other = tournament.rounds[-1], event["entrant"], event["other"]

    def swap(entrants: tuple[int, ...]) -> tuple[int, ...]:
        return tuple({one: other, other: one}.get(each, each) for each in entrants)

    tables = tuple(replace(table, sides=tuple(map(swap, table.sides))) for table in draft.tables)
    return _change_round(tournament, len(tournament.rounds), tables=tables, byes=swap(draft.byes))


def _announced(tournament: Tournament, event: Event) -> Tournament:
    return _change_round(tournament, len(tournament.rounds), announced=True)


def _unpaired(tournament: Tournament, event: Event) -> Tournament:
    return replace(tournament, rounds=tournament.rounds[:-1])


def _timed(tournament: Tournament, event: Event) -> Tournament:
    clock = None if event["left"] is None else RoundClock(event["left"], event["since"])
    return _change_round(tournament, event["round"], clock=clock)


def _scored(tournament: Tournament, event: Event) -> Tournament:
    score = None if event["score"] is None else tuple(event["score"])
    return _change_table(tournament, event, score=score, absent=tuple(event["absent"]))


def _reported(tournament: Tournament, event: Event) -> Tournament:
    score = None if event["score"] is None else tuple(event["score"])
    live = Live(event["version"], event["hands"], score, event["over"])
    return _change_table(tournament, event, live=live)


def _entered(tournament: Tournament, event: Event) -> Tournament:
    return replace(tournament, entrants=(*tournament.entrants, Entrant(tuple(event["names"]))))


def _withdrew(tournament: Tournament, event: Event) -> Tournament:
    return _change_entrant(tournament, event["entrant"], withdrawn=event["withdrawn"])


def _renamed(tournament: Tournament, event: Event) -> Tournament:
    return _change_entrant(tournament, event["entrant"], names=tuple(event["names"]))


def _penalised(tournament: Tournament, event: Event) -> Tournament:
    penalty = Penalty(tournament.version, event["entrant"], event["points"], event["reason"])
    return replace(tournament, penalties=(*tournament.penalties, penalty))


def _pardoned(tournament: Tournament, event: Event) -> Tournament:
    kept = tuple(penalty for penalty in tournament.penalties if penalty.id != event["penalty"])
    return replace(tournament, penalties=kept)


_HANDLERS: dict[str, Callable[[Tournament, Event], Tournament]] = {
    "paired": _paired,
    "swapped": _swapped,
    "announced": _announced,
    "unpaired": _unpaired,
    "timed": _timed,
    "scored": _scored,
    "reported": _reported,
    "entered": _entered,
    "withdrew": _withdrew,
    "renamed": _renamed,
    "penalised": _penalised,
    "pardoned": _pardoned,
    "set": lambda tournament, event: replace(tournament, **event["changes"]),
}

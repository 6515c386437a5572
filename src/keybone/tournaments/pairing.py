"""Pairs a tournament's next round."""

from collections.abc import Iterable, Sequence
from random import Random

from keybone.tournaments import bracket
from keybone.tournaments.field import Field, field_of
from keybone.tournaments.formats import check_field, league_rounds_left
from keybone.tournaments.fresh_pairs import fresh_pairs
from keybone.tournaments.groups import groups
from keybone.tournaments.matching import in_turn
from keybone.tournaments.meetings import active, announced, opponents, seated
from keybone.tournaments.rotating import rotate
from keybone.tournaments.round_robin import next_meetings
from keybone.tournaments.tournament import Round, Table, Tournament


def pair(t: Tournament, draw: int) -> Round:
    """A draft of the round after those announced. The same arguments give the same round."""
    check_field(t, len(active(t)))
    lot = Random(f"{t.seed} {len(announced(t))} {draw}")
    field = field_of(t, lot)
    if left := league_rounds_left(t):
        tables = _in_order(field, _league(t, field, left - 1, lot))
        byes = set(field.order).difference(*map(seated, tables))
        return Round(tables, tuple(sorted(byes)), draw=draw)
    slots = _knockout(t, field)
    tables = tuple(Table(((slot[0],), (slot[1],))) for slot in slots if len(slot) == 2)
    return Round(tables, tuple(slot[0] for slot in slots if len(slot) == 1), True, draw=draw)


def _league(
    t: Tournament, field: Field, later: int, lot: Random
) -> Iterable[Sequence[Sequence[int]]]:
    """Each table's sides."""

    def apart(one: int, other: int) -> int:
        wins, places = field.halves[one] - field.halves[other], field.rank[one] - field.rank[other]
        return in_turn(wins**2, places**2)

    rounds, sides = announced(t), len(t.rules.sides)
    if t.format == "rotating":
        return rotate(field, rounds, later, lot)
    tables: Sequence[Sequence[int]]
    if t.format == "round-robin":
        tables = next_meetings(t, field, lot)
    elif sides > 2:
        tables = groups(field, opponents(rounds), sides, lot)
    else:
        tables = fresh_pairs(field, opponents(rounds), apart, later, lot)
    return [[(entrant,) for entrant in table] for table in tables]


def _in_order(field: Field, tables: Iterable[Sequence[Sequence[int]]]) -> tuple[Table, ...]:
    """The best placed first, on a side, at a table and in the room."""
    ranked = sorted(sorted(sorted(field.rank[e] for e in side) for side in each) for each in tables)
    return tuple(
        Table(tuple(tuple(field.order[rank] for rank in side) for side in each)) for each in ranked
    )


def _knockout(t: Tournament, field: Field) -> bracket.Slots:
    if rounds := [round_ for round_ in announced(t) if round_.knockout]:
        return bracket.next_slots(bracket.survivors(rounds, set(field.order)))
    return bracket.first_slots(active(t) if t.format == "knockout" else field.order[: t.finals])

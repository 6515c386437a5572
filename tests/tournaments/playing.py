"""Tournaments played through the pure functions, with results by lot."""

from dataclasses import replace

from keybone.game import Rules
from keybone.tournaments.pairing import pair
from keybone.tournaments.tournament import Entrant, Round, Table, Tournament

PAIRS = Rules("doscientos")
GALLINAZO = Rules("gallinazo")


def cut_throat(seats):
    return Rules("cut-throat", seats, ["no-reset"])


def tournament(format, field, length=None, rules=PAIRS, **more):
    return Tournament(rules, format, (Entrant(()),) * field, length, **more)


def table(*sides, score=None, absent=()):
    """A side is an entrant, or two."""
    sides = tuple(side if isinstance(side, tuple) else (side,) for side in sides)
    return Table(sides, (0,) * len(sides) if absent and score is None else score, absent)


def after(t, *tables, byes=(), knockout=False):
    return replace(t, rounds=(*t.rounds, Round(tables, byes, knockout, announced=True)))


def entered(t):
    return replace(t, entrants=(*t.entrants, Entrant(())))


def withdrawn(t, *leaving):
    entrants = (replace(e, withdrawn=e.withdrawn or n in leaving) for n, e in enumerate(t.entrants))
    return replace(t, entrants=tuple(entrants))


def swapped(draft, one, other):
    def swap(entrants):
        return tuple({one: other, other: one}.get(each, each) for each in entrants)

    tables = tuple(Table(tuple(map(swap, each.sides))) for each in draft.tables)
    return replace(draft, tables=tables, byes=swap(draft.byes))


def score_by_lot(rules, lot):
    sides = len(rules.sides)
    if rules.target is None:
        return tuple(lot.randrange(20, 200) for _ in range(sides))
    score = [rules.target, *(lot.randrange(rules.target) for _ in range(sides - 1))]
    return tuple(lot.sample(score, sides))


def played(t, lot, draft=None, absences=0.0):
    """With one more round, complete. `absences` is the chance that a side does not come."""
    draft, tables = draft or pair(t, 0), []
    for each in draft.tables:
        absent = tuple(at for at in range(len(each.sides)) if lot.random() < absences)
        unplayed = len(absent) >= len(each.sides) - 1
        points = enumerate(score_by_lot(t.rules, lot))
        score = tuple(0 if unplayed or at in absent else got for at, got in points)
        tables.append(Table(each.sides, score, absent))
    return after(t, *tables, byes=draft.byes, knockout=draft.knockout)


def at_tables(round_):
    return [tuple(entrant for side in each.sides for entrant in side) for each in round_.tables]

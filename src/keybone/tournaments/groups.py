"""Tables of three or four individuals: the fewest repeats, and then like records.

No fast method is exact. A small field is solved outright, and a larger one by a tabu search.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from keybone.tournaments.field import Field
from keybone.tournaments.meetings import Pair

Group = tuple[int, ...]
Numbers = NDArray[np.int64]

# What it costs for two to share a table: having met, each time that they have, and their records.
_REPEAT, _EACH_TIME, _WINS_APART = 1 << 51, 1 << 41, 1 << 20
_BARRED = 1 << 62
_SOLVED_OUTRIGHT = 16
_SWAPS = 3000
_MOVERS = 16


def groups(field: Field, met: Counter[Pair], size: int, lot: Random) -> list[Group]:
    resting = field.due_a_bye
    playing = [entrant for entrant in field.order if entrant not in resting]
    costs = _costs(field, playing, met)
    if len(playing) <= _SOLVED_OUTRIGHT:
        tables = _best(costs.tolist(), size)
    else:
        tables = _searched(costs, size, lot)
    return [tuple(playing[at] for at in table) for table in tables]


def _costs(field: Field, playing: list[int], met: Counter[Pair]) -> Numbers:
    halves, places = np.array([field.halves[e] for e in playing], np.int64), np.arange(len(playing))
    costs: Numbers = _WINS_APART * (halves[:, None] - halves) ** 2 + (places[:, None] - places) ** 2
    place = {entrant: at for at, entrant in enumerate(playing)}
    for (one, other), times in met.items():
        if one in place and other in place:
            costs[place[one], place[other]] += _REPEAT + times * _EACH_TIME
            costs[place[other], place[one]] += _REPEAT + times * _EACH_TIME
    return costs


def _best(costs: list[list[int]], size: int) -> list[Group]:
    @cache
    def at_table(group: Group) -> int:
        return sum(costs[one][other] for one, other in combinations(group, 2))

    @cache
    def seat(left: frozenset[int]) -> tuple[int, list[Group]]:
        if not left:
            return 0, []
        first, *others = sorted(left)
        tables = ((first, *rest) for rest in combinations(others, size - 1))
        cost, table = min((at_table(t) + seat(left.difference(t))[0], t) for t in tables)
        return cost, [table, *seat(left.difference(table))[1]]

    return seat(frozenset(range(len(costs))))[1]


def _searched(costs: Numbers, size: int, lot: Random) -> list[Group]:
    """From the order of the standings, which is best if it has no repeat."""
    seating = _Seating(costs, np.arange(len(costs)) // size)
    if seating.repeating():
        seating = _Seating(costs, _wander(seating, lot))
        _settle(seating)
    by_table = np.argsort(seating.table, kind="stable").reshape(-1, size)
    return [tuple(table) for table in by_table.tolist()]


class _Seating:
    def __init__(self, costs: Numbers, table: Numbers) -> None:
        self.costs, self.table, self.everyone = costs, table, np.arange(len(costs))
        tables = range(table.max() + 1)
        self.cost_at = np.stack([costs[:, table == at].sum(axis=1) for at in tables], axis=1)

    def repeating(self) -> list[int]:
        return list(np.flatnonzero(self.cost_at[self.everyone, self.table] >= _REPEAT).tolist())

    def changes(self, movers: list[int]) -> Numbers:
        """What it would cost for each of these to swap with each player."""
        now, theirs = self.cost_at[self.everyone, self.table], self.table[movers]
        change: Numbers = self.cost_at[movers][:, self.table] + self.cost_at[:, theirs].T
        change -= 2 * self.costs[movers] + now + now[movers, None]
        change[theirs[:, None] == self.table] = _BARRED
        return change

    def swap(self, one: int, other: int) -> None:
        moved = self.costs[other] - self.costs[one]
        self.cost_at[:, self.table[one]] += moved
        self.cost_at[:, self.table[other]] -= moved
        self.table[one], self.table[other] = self.table[other], self.table[one]


def _wander(seating: _Seating, lot: Random) -> Numbers:
    """The best seen while taking the best swap each time, even a bad one, but no recent mover's."""
    best, above_best = seating.table.copy(), 0
    free_from = np.zeros_like(best)
    for step in range(_SWAPS):
        movers = seating.repeating() or range(len(best))
        movers = lot.sample(movers, min(len(movers), _MOVERS))
        change = seating.changes(movers)
        recent = free_from > step
        change[(recent[movers, None] | recent) & (change >= -above_best)] = _BARRED
        mover, other = divmod(int(change.argmin()), len(best))
        if change[mover, other] == _BARRED:
            continue
        seating.swap(movers[mover], other)
        for moved in movers[mover], other:
            free_from[moved] = step + lot.randint(2, 5)
        above_best += int(change[mover, other])
        if above_best < 0:
            best, above_best = seating.table.copy(), 0
    return best


def _settle(seating: _Seating) -> None:
    """Until no one swap is a gain."""
    settled = False
    while not settled:
        settled = True
        for one in range(len(seating.table)):
            (change,) = seating.changes([one])
            if change.min() < 0:
                seating.swap(one, int(change.argmin()))
                settled = False

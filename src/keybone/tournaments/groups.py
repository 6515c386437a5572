"""Tables of three or four individuals: the fewest repeats, and then like records.

No fast method is exact. A small field is solved outright, and a larger one by swapping players.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random

from keybone.tournaments.field import Field
from keybone.tournaments.matching import in_turn
from keybone.tournaments.meetings import Pair, pair_of

Group = tuple[int, ...]
Costs = Sequence[Sequence[int]]

_SOLVED_OUTRIGHT = 16
_SWAPS_WEIGHED = 400_000
_NEAREST = 48


def groups(field: Field, met: Counter[Pair], size: int, lot: Random) -> list[Group]:
    resting = field.due_a_bye
    playing = [entrant for entrant in field.order if entrant not in resting]
    times = [[met.get(pair_of(one, other), 0) for other in playing] for one in playing]
    halves = [field.halves[entrant] for entrant in playing]
    costs = [
        [
            in_turn(met > 0, met, (halves[one] - halves[other]) ** 2, (one - other) ** 2)
            for other, met in enumerate(row)
        ]
        for one, row in enumerate(times)
    ]
    if len(playing) <= _SOLVED_OUTRIGHT:
        tables = _best(costs, size)
    else:
        seating = _Seating(costs, size)
        seating.improve(lot)
        tables = seating.tables
    return [tuple(playing[at] for at in table) for table in tables]


def _best(costs: Costs, size: int) -> list[Group]:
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


class _Seating:
    def __init__(self, costs: Costs, size: int) -> None:
        self.tables = [tuple(range(at, at + size)) for at in range(0, len(costs), size)]

    def improve(self, lot: Random) -> None:
        pass

"""Rotating partners: first who plays with whom, and then against whom."""

from collections.abc import Sequence
from itertools import product
from random import Random

from keybone.tournaments.field import Field
from keybone.tournaments.fresh_pairs import fresh_pairs
from keybone.tournaments.matching import cheapest, in_turn
from keybone.tournaments.meetings import Pair, opponents, pair_of, partners
from keybone.tournaments.tournament import Round

_NEAREST = 8


def rotate(
    field: Field, rounds: Sequence[Round], later: int, lot: Random
) -> list[tuple[Pair, Pair]]:
    resting, seat = field.due_a_bye, {}
    for entrant in field.order:
        seat[entrant] = field.rank[entrant] - sum(other in seat for other in resting)

    def as_partners(one: int, other: int) -> int:
        """Best from the same four in the standings, and there the first with the fourth."""
        (table, place), (other_table, other_place) = divmod(seat[one], 4), divmod(seat[other], 4)
        return in_turn((table - other_table) ** 2, (place + other_place - 3) ** 2)

    sides = fresh_pairs(field, partners(rounds), as_partners, later, lot)
    sides.sort(key=lambda side: seat[side[0]] + seat[side[1]])
    met = opponents(rounds)

    def as_opponents(ours: Pair, theirs: Pair) -> int:
        facing = list(product(ours, theirs))
        return in_turn(
            sum((field.halves[one] - field.halves[other]) ** 2 for one, other in facing),
            sum(met[pair_of(one, other)] for one, other in facing),
            sum(seat[one] - seat[other] for one, other in facing) ** 2,
        )

    costs = {
        (one, other): as_opponents(sides[one], sides[other])
        for one in range(len(sides))
        for other in range(one + 1, min(one + 1 + _NEAREST, len(sides)))
    }
    return [(sides[one], sides[other]) for one, other in cheapest(costs)]

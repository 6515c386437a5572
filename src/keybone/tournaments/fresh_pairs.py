"""Putting a field in twos that are new: opponents in a Swiss, or partners where they rotate.

What matters, in order: no repeat in this round, the byes, no repeat later, and like records.
"""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, islice
from random import Random

from keybone.tournaments.field import Field
from keybone.tournaments.matching import cheapest, in_turn
from keybone.tournaments.meetings import Graph, Pair, pair_of, yet_to_meet
from keybone.tournaments.timetable import timetable

Cost = Callable[[int, int], int]

_NEAREST = 8
_TIMETABLES = 6


def fresh_pairs(
    field: Field, met: Counter[Pair], cost: Cost, later: int, lot: Random
) -> list[Pair]:
    """Whoever is in none of them has a bye. `later` is how many rounds follow this one."""
    pairs = _among_neighbours(field, met, cost)
    if pairs is None:
        return _among_everyone(field, met, cost)
    return _leaving_room(field, pairs, yet_to_meet(field.order, met), cost, later, lot)


def _among_neighbours(field: Field, met: Counter[Pair], cost: Cost) -> list[Pair] | None:
    """With the byes where they are due, and no repeat. Each is offered the next few below."""
    resting = field.due_a_bye
    playing = [entrant for entrant in field.order if entrant not in resting]
    width = _NEAREST
    while True:
        costs: dict[Pair, int] = {}
        for at, one in enumerate(playing, 1):
            below = (other for other in playing[at:] if pair_of(one, other) not in met)
            costs |= {(one, other): cost(one, other) for other in islice(below, width)}
        pairs = cheapest(costs)
        if 2 * len(pairs) == len(playing):
            return pairs
        if width >= len(playing):
            return None
        width *= 3


def _among_everyone(field: Field, met: Counter[Pair], cost: Cost) -> list[Pair]:
    """The fewest repeats, for which the byes may move up the queue.

    This is dense, but only a field in which someone has met half the rest can come to it.
    """
    # The tiers: a repeat, byes had, the place in their queue, times met, and the two of `cost`.
    costs = {}
    for one, other in combinations(field.order, 2):
        times = met[pair_of(one, other)]
        costs[one, other] = in_turn(times > 0, 0, 0, times, 0, cost(one, other))
    for turn, entrant in enumerate(field.bye_queue(field.byes)):
        for bench in range(-field.spare, 0):
            costs[bench, entrant] = in_turn(0, field.byes[entrant], turn, 0, 0, 0)
    return [pair for pair in cheapest(costs) if pair[0] >= 0]


def _leaving_room(
    field: Field, pairs: list[Pair], fresh: Graph, cost: Cost, later: int, lot: Random
) -> list[Pair]:
    """These pairs, unless they would force a repeat in a later round and others would not."""
    # By Dirac's theorem, a round can be paired while each has half the field left to meet.
    fewest = min(map(len, fresh.values())) - later - field.spare
    if not later or 2 * fewest >= len(fresh):
        return pairs
    rounds = _who_plays(field, 1 + later)
    rest = {entrant: set(others) for entrant, others in fresh.items()}
    for one, other in pairs:
        rest[one].remove(other)
        rest[other].remove(one)
    if _has_enough(rest, rounds[1:]) and timetable(rest, rounds[1:], lot):
        return pairs
    choices = []
    for _ in range(_TIMETABLES if _has_enough(fresh, rounds) else 0):
        plan = timetable(fresh, rounds, lot)
        if plan is None:
            break
        choices += [each for each, who in zip(plan, rounds, strict=True) if who == rounds[0]]
    return min(choices, key=lambda each: sum(cost(*pair) for pair in each), default=pairs)


def _who_plays(field: Field, rounds: int) -> list[set[int]]:
    """In each round from this one, were the places to stay as they are."""
    byes, playing = field.byes.copy(), []
    for _ in range(rounds):
        queue = field.bye_queue(byes)
        byes.update(queue[: field.spare])
        playing.append(set(queue[field.spare :]))
    return playing


def _has_enough(fresh: Graph, rounds: list[set[int]]) -> bool:
    return all(len(fresh[entrant]) >= sum(entrant in who for who in rounds) for entrant in fresh)

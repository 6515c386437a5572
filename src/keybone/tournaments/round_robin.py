"""A round robin's next round: one from a timetable of all the meetings that are left."""

from collections import defaultdict
from itertools import count
from random import Random

from keybone.tournaments.field import Field
from keybone.tournaments.meetings import Graph, Pair, announced, opponents, pair_of, yet_to_meet
from keybone.tournaments.timetable import fewest_rounds, timetable
from keybone.tournaments.tournament import Tournament

_ATTEMPTS = 4


def next_meetings(t: Tournament, field: Field, lot: Random) -> list[Pair]:
    graph = yet_to_meet(field.order, opponents(announced(t)))
    choices = _shortest_timetable(graph, _circle(t, graph), lot)
    lot.shuffle(choices)
    turn = {entrant: at for at, entrant in enumerate(field.bye_queue(field.byes))}

    def unfairness(pairs: list[Pair]) -> tuple[int, int]:
        return -len(pairs), -sum(turn[one] + turn[other] for one, other in pairs)

    return min((_filled(pairs, graph, field) for pairs in choices), key=unfairness)


def _circle(t: Tournament, graph: Graph) -> list[list[Pair]]:
    """What is left of the circle method's rounds, fullest first.

    They are the answer until a swap or a change to the field, and a good start after one.
    """
    ring = list(range(len(t.entrants)))
    Random(t.seed).shuffle(ring)
    hub = len(ring) - 1 + len(ring) % 2
    rounds = defaultdict(list)
    for one, others in graph.items():
        for other in others:
            if ring[one] < ring[other]:
                number = ring[one] + ring[one if ring[other] == hub else other]
                rounds[number % hub].append(pair_of(one, other))
    return sorted(rounds.values(), key=len, reverse=True)


def _shortest_timetable(graph: Graph, start: list[list[Pair]], lot: Random) -> list[list[Pair]]:
    attempts = count()
    while True:
        longer, attempt = divmod(next(attempts), _ATTEMPTS)
        rounds = fewest_rounds(graph) + longer
        if plan := timetable(graph, [graph] * rounds, lot, () if attempt else start[:rounds]):
            return plan


def _filled(pairs: list[Pair], graph: Graph, field: Field) -> list[Pair]:
    """Two who would both sit out, and have yet to meet, meet now."""
    idle = set(graph).difference(*pairs)
    for one in sorted(idle, key=field.rank.__getitem__):
        if one in idle and (others := graph[one] & idle):
            pairs = [*pairs, pair_of(one, min(others))]
            idle -= set(pairs[-1])
    return pairs

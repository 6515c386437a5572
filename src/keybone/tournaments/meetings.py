"""Who is still in, and who has met whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from keybone.tournaments.tournament import Round, Table, Tournament

Pair = tuple[int, int]
"""Two entrants, the lower number first."""
Graph = dict[int, set[int]]
"""For each entrant, those whom they have yet to meet."""


def pair_of(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def active(t: Tournament) -> list[int]:
    return [number for number, entrant in enumerate(t.entrants) if not entrant.withdrawn]


def announced(t: Tournament) -> list[Round]:
    return [round_ for round_ in t.rounds if round_.announced]


def seated(table: Table) -> list[int]:
    return [entrant for side in table.sides for entrant in side]


def everyone_in(round_: Round) -> set[int]:
    return {*round_.byes, *(entrant for table in round_.tables for entrant in seated(table))}


def opponents(rounds: Iterable[Round]) -> Counter[Pair]:
    """How often each two have been drawn against each other, whether or not both came."""
    return Counter(
        pair_of(one, other)
        for round_ in rounds
        for table in round_.tables
        for ours, theirs in combinations(table.sides, 2)
        for one in ours
        for other in theirs
    )


def partners(rounds: Iterable[Round]) -> Counter[Pair]:
    return Counter(
        pair_of(*side) for round_ in rounds for table in round_.tables for side in table.sides
    )


def yet_to_meet(entrants: Sequence[int], met: Iterable[Pair]) -> Graph:
    graph = {entrant: set(entrants) - {entrant} for entrant in entrants}
    for one, other in met:
        if one in graph and other in graph:
            graph[one].discard(other)
            graph[other].discard(one)
    return graph

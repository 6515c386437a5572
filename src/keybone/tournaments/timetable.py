"""Fitting the meetings that are still to come into rounds. This is edge colouring.

It is NP-hard, so this is a bounded search, and can miss a timetable that exists.
"""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from keybone.tournaments.meetings import Graph, Pair

_STEPS_A_MEETING = 30
_LEAST_STEPS = 3000
_SHAKE = 0.1


def fewest_rounds(graph: Graph) -> int:
    """No timetable of all these meetings is shorter, and one round more is always enough."""
    rounds = max(map(len, graph.values()), default=0)
    unseen = {entrant for entrant in graph if graph[entrant]}
    while unseen:
        group, edge = set(), {min(unseen)}
        while edge:
            group |= edge
            edge = set().union(*(graph[entrant] for entrant in edge)) - group
        unseen -= group
        counts = [len(graph[entrant]) for entrant in group]
        # One of an odd group is idle in each round, so look at the busiest odd group.
        meetings = sum(counts) // 2 - (0 if len(group) % 2 else min(counts))
        if tables := (len(group) - 1) // 2:
            rounds = max(rounds, -(-meetings // tables))
    return rounds


def timetable(
    graph: Graph,
    rounds: Sequence[Collection[int]],
    lot: Random,
    start: Iterable[Iterable[Pair]] = (),
) -> list[list[Pair]] | None:
    """Each round's meetings, given who may play in it, and perhaps some to start from.

    Either every meeting is placed, or every round is full.
    """
    plan = _Plan(graph, rounds)
    for number, pairs in enumerate(start):
        for one, other in pairs:
            plan.place(one, other, number)
    wanted = min(sum(map(len, graph.values())) // 2, sum(len(each) // 2 for each in rounds))
    for _ in range(_LEAST_STEPS + _STEPS_A_MEETING * wanted):
        if plan.placed == wanted:
            return [[(a, b) for a, b in rivals.items() if a < b] for rivals in plan.rivals]
        if not plan.step(lot):
            break
    return None


class _Plan:
    def __init__(self, graph: Graph, rounds: Sequence[Collection[int]]) -> None:
        self.waiting = {entrant: set(others) for entrant, others in graph.items()}
        self.idle = {e: {at for at, each in enumerate(rounds) if e in each} for e in graph}
        self.rivals: list[dict[int, int]] = [{} for _ in rounds]
        self.placed = 0

    def place(self, one: int, other: int, number: int) -> None:
        for a, b in (one, other), (other, one):
            self.rivals[number][a] = b
            self.waiting[a].remove(b)
            self.idle[a].remove(number)
        self.placed += 1

    def lift(self, one: int, number: int) -> None:
        other = self.rivals[number][one]
        for a, b in (one, other), (other, one):
            del self.rivals[number][a]
            self.waiting[a].add(b)
            self.idle[a].add(number)
        self.placed -= 1

    def step(self, lot: Random) -> bool:
        """Places one meeting, in another's place if need be. False if there is none to try."""
        needy = [entrant for entrant, idle in self.idle.items() if idle and self.waiting[entrant]]
        if not needy:
            return False
        one = lot.choice(needy)
        others = sorted(self.waiting[one])
        easy = [other for other in others if not self.idle[one].isdisjoint(self.idle[other])]
        other = lot.choice(easy or others)
        number = lot.choice(sorted(self.idle[one] & self.idle[other] or self.idle[one]))
        if other in self.rivals[number] and not self._make_way(other, number, one, lot):
            self.lift(other, number)
            # Or the gap could go round and round one odd cycle of two rounds' meetings.
            third = lot.randrange(len(self.rivals))
            if other in self.rivals[third] and lot.random() < _SHAKE:
                self.lift(other, third)
        if number in self.idle[other]:
            self.place(one, other, number)
        return True

    def _make_way(self, entrant: int, busy: int, newcomer: int, lot: Random) -> bool:
        """Frees the entrant in one round, by trading a chain of meetings with another round."""
        if not self.idle[entrant]:
            return False
        here, there = busy, lot.choice(sorted(self.idle[entrant]))
        chain = []
        while entrant in self.rivals[here]:
            rival = self.rivals[here][entrant]
            chain.append((entrant, rival, here, there))
            entrant, here, there = rival, there, here
        if entrant == newcomer or here not in self.idle[entrant]:
            return False
        for one, _, old, _ in chain:
            self.lift(one, old)
        for one, other, _, new in chain:
            self.place(one, other, new)
        return True

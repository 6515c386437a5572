"""Who is placed where, and who has earned a place in a knockout round."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from keybone.tournaments import bracket
from keybone.tournaments.figures import PARTS, earnings, low_is_good
from keybone.tournaments.meetings import active, announced, everyone_in, seated
from keybone.tournaments.tournament import Round, Tournament
from keybone.tournaments.view_types import Place


def standings(t: Tournament) -> list[Place]:
    """Best first. Those who share a place are in the roster's order."""
    rounds, field = announced(t), len(t.entrants)
    wins, margin, played, penalty = ([0] * field for _ in range(4))
    scored: list[int | Fraction] = [0] * field
    for round_ in rounds:
        for entrant, won, by, points, came in earnings(t.rules, round_):
            wins[entrant] += won
            margin[entrant] += by
            scored[entrant] += points
            played[entrant] += came
    for each in t.penalties:
        penalty[each.entrant] += each.points
        margin[each.entrant] -= each.points * PARTS

    reach = _reach(t, rounds)
    records = list(zip(reach, wins, strict=True))
    ahead = _won_own_match(rounds, records) if t.format == "round-robin" else set()
    sign = -1 if low_is_good(t.rules) else 1
    merit = [(reach[e], wins[e], e in ahead, margin[e], sign * scored[e]) for e in range(field)]
    places: list[Place] = []
    for at, entrant in enumerate(sorted(range(field), key=merit.__getitem__, reverse=True)):
        shared = at and merit[entrant] == merit[places[-1]["entrant"]]
        places.append(
            {
                "entrant": entrant,
                "place": places[-1]["place"] if shared else at + 1,
                "wins": _shown(wins[entrant]),
                "margin": _shown(margin[entrant]),
                "scored": _shown(scored[entrant]),
                "played": played[entrant],
                "penalty": penalty[entrant],
            }
        )
    return places


def went_through(t: Tournament, number: int) -> frozenset[int]:
    """Who earned a place in this round, a knockout one, numbered among all the rounds from 1.

    Someone who has withdrawn counts only if the round already has them. A tie for the last place
    in the finals was settled by lot, so it goes to whoever the round has.
    """
    before = t.rounds[: number - 1]
    drawn = everyone_in(t.rounds[number - 1]) if number <= len(t.rounds) else set()
    staying = drawn | set(active(t))
    if before and before[-1].knockout:
        won = set(before[-1].byes)
        for table in before[-1].tables:
            if (side := bracket.winner(table)) is not None:
                won.update(table.sides[side])
        return frozenset(won & staying)
    if t.format == "knockout":
        return frozenset(drawn or staying)
    places = standings(replace(t, rounds=before))
    places.sort(key=lambda place: (place["place"], place["entrant"] not in drawn))
    order = [place["entrant"] for place in places if place["entrant"] in staying]
    return frozenset(order[: len(drawn) or t.finals])


def _reach(t: Tournament, rounds: Sequence[Round]) -> list[tuple[int, int]]:
    """Each entrant's last knockout round, and how it went for them."""
    lost, playing, won_and_left, won = range(4)
    reach = [(0, lost)] * len(t.entrants)
    for number, round_ in enumerate(rounds, 1):
        if not round_.knockout:
            continue
        through = list(round_.byes)
        for table in round_.tables:
            for entrant in seated(table):
                reach[entrant] = number, playing if table.score is None else lost
            if (side := bracket.winner(table)) is not None:
                through += table.sides[side]
        for entrant in through:
            reach[entrant] = number, won_and_left if t.entrants[entrant].withdrawn else won
    return reach


def _won_own_match(rounds: Sequence[Round], records: Sequence[object]) -> set[int]:
    """Of each two who are level with each other and nobody else, the one who beat the other."""
    level = defaultdict(list)
    for entrant, record in enumerate(records):
        level[record].append(entrant)
    twos = {(two[0], two[1]) for two in level.values() if len(two) == 2}
    ahead = {}
    for round_ in rounds:
        for table in () if round_.knockout else round_.tables:
            (one,), (other,) = table.sides
            two = min(one, other), max(one, other)
            if two in twos and (side := bracket.winner(table)) is not None:
                ahead[two] = table.sides[side][0]
    return set(ahead.values())


def _shown(parts: int | Fraction) -> float:
    return parts // PARTS if parts % PARTS == 0 else round(float(parts / PARTS), 2)

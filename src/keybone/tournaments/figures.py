"""What each result is worth to each entrant."""

from collections.abc import Iterator
from fractions import Fraction

from keybone.game import Rules
from keybone.tournaments.tournament import Round

PARTS = 12
"""Figures are counted in twelfths, so that a table's mean is whole and ties are exact."""

Earned = tuple[int, int, int, int | Fraction, bool]
"""An entrant; their wins, margin and score, in `PARTS`; and whether they came to a table."""


def low_is_good(rules: Rules) -> bool:
    return rules.variant.scoring == "penalties"


def earnings(rules: Rules, round_: Round) -> Iterator[Earned]:
    if len(rules.sides) > 2:
        return _among_individuals(rules, round_)
    assert rules.target is not None
    return _between_two_sides(rules.target, round_)


def _between_two_sides(target: int, round_: Round) -> Iterator[Earned]:
    full, half = target * PARTS, target // 2 * PARTS
    for entrant in round_.byes:
        yield entrant, PARTS, half, full, False
    for table in round_.tables:
        if table.score is None:
            continue
        if table.absent:
            for at, side in enumerate(table.sides):
                earned = (0, -full, 0, False) if at in table.absent else (PARTS, half, full, True)
                yield from ((entrant, *earned) for entrant in side)
            continue
        ours, theirs = min(table.score[0], target) * PARTS, min(table.score[1], target) * PARTS
        for entrant in table.sides[0]:
            yield entrant, PARTS * (ours > theirs), ours - theirs, ours, True
        for entrant in table.sides[1]:
            yield entrant, PARTS * (theirs > ours), theirs - ours, theirs, True


def _among_individuals(rules: Rules, round_: Round) -> Iterator[Earned]:
    sign = -1 if low_is_good(rules) else 1
    played: list[Earned] = []
    absent: list[int] = []
    alone: list[int] = []
    for table in round_.tables:
        sides, score = table.sides, table.score or ()
        if table.absent:
            absent += [sides[at][0] for at in table.absent]
            came = [at for at in range(len(sides)) if at not in table.absent]
            sides, score = tuple(sides[at] for at in came), tuple(score[at] for at in came)
        if len(score) == 1:
            alone += sides[0]
        elif score:
            mean, order = sum(score) * PARTS // len(score), sorted(score, reverse=sign < 0)
            for (entrant,), points in zip(sides, score, strict=True):
                halves = 2 * (len(table.absent) + order.index(points)) + order.count(points) - 1
                points *= PARTS
                played.append((entrant, halves * PARTS // 2, sign * (points - mean), points, True))
    yield from played

    scores = [earned[3] for earned in played]
    average, rivals = Fraction(sum(scores), len(scores) or 1), (rules.seats - 1) * PARTS
    for entrant in round_.byes:
        yield entrant, rivals // 2, 0, average, False
    for entrant in alone:
        yield entrant, rivals, 0, average, True
    for entrant in absent:
        if rules.target is not None:
            yield entrant, 0, -rules.target * PARTS, 0, False
        else:  # with no target to lose by, and 0 the best of scores, the round's worst stands in
            worst = min((earned[2] for earned in played), default=0)
            yield entrant, 0, worst, max(scores, default=0), False

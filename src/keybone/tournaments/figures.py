"""What each result is worth to each entrant."""

from collections.abc import Iterator
from fractions import Fraction

from keybone.game import Rules
from keybone.tournaments.tournament import Round, Table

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
    absent, alone = [], []
    for table in round_.tables:
        absent += [table.sides[at][0] for at in table.absent]
        came = _came(table)
        if len(came) == 1:
            alone += list(came)
        elif came:
            mean = sum(came.values()) // len(came)
            order = sorted(sign * score for score in came.values())
            for entrant, score in came.items():
                beaten, level = order.index(sign * score), order.count(sign * score) - 1
                wins = (beaten + len(table.absent)) * PARTS + level * PARTS // 2
                played.append((entrant, wins, sign * (score - mean), score, True))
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


def _came(table: Table) -> dict[int, int]:
    return {
        table.sides[at][0]: score * PARTS
        for at, score in enumerate(table.score or ())
        if at not in table.absent
    }

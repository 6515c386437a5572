"""A match that the clock ends between two hands, before its rules would."""

from keybone.game.errors import ResultError
from keybone.game.rules import Rules
from keybone.game.scoring import Standing, lowest_wins


def can_end_at_time(rules: Rules, standing: Standing) -> bool:
    """A race has one winning side. Penalties may end level, so no refusal tells of their totals."""
    if standing.over or not standing.hands:
        return False
    return rules.variant.scoring == "penalties" or _leaders(standing) in rules.sides


def standing_at_time(rules: Rules, standing: Standing) -> Standing:
    if not can_end_at_time(rules, standing):
        raise ResultError("level-at-time", "the leaders are level; play one more hand")
    if rules.variant.scoring == "penalties":
        return lowest_wins(standing.hands, standing.score)
    winners = _leaders(standing)
    losers = tuple(seat for seat in range(rules.seats) if seat not in winners)
    return Standing(standing.hands, standing.score, winners=winners, losers=losers)


def ended_at_time(rules: Rules, standing: Standing) -> bool:
    """Whether it is over short of its target, or of its last hand."""
    if not standing.over:
        return False
    if rules.target is None:
        return standing.hands != rules.variant.hands
    return max(standing.score) < rules.target


def _leaders(standing: Standing) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(standing.score) if score == max(standing.score))

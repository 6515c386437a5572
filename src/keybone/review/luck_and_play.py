"""Each side's outcome, split into the luck of the deal, the play, and how the tiles fell."""

from collections.abc import Sequence

from keybone.bots import analysis
from keybone.game import Match, Result, Rules
from keybone.review.appraisal import in_measure
from keybone.review.results import GradedTurn, LuckAndPlay

_PLAYOUTS = 1500


def given_up(rules: Rules, turns: Sequence[GradedTurn]) -> tuple[list[float], list[float]]:
    """What each seat's moves cost in this hand: by weaker play, and rightly for the match."""
    lost, traded = [0.0] * rules.seats, [0.0] * rules.seats
    best_of = min if rules.variant.measure == "points" else max
    for turn in turns:
        cost = turn.clear_loss
        if turn.stake:
            cost = abs(best_of(option.value for option in turn.options) - turn.value)
        lost[turn.seat] += min(cost, turn.clear_loss)
        traded[turn.seat] += max(cost - turn.clear_loss, 0)
    return [round(loss, 1) for loss in lost], traded


def _gain(rules: Rules, side: tuple[int, ...], costs: Sequence[float]) -> float:
    """What each seat's costs do to a side's value. What one gives away is shared by the others."""
    own = sum(costs[seat] for seat in side)
    if rules.variant.measure == "points":
        return own
    return (sum(costs) - own) / (len(rules.sides) - 1) - own


def luck_and_play(
    dealt: Match, result: Result, lost: Sequence[float], traded: Sequence[float]
) -> list[LuckAndPlay]:
    rules, sides = dealt.rules, dealt.rules.sides
    worth = in_measure(rules, analysis.deal_results(dealt, 0, _PLAYOUTS)).mean(axis=1)
    measure = rules.variant.measure
    par = round({"points": float(worth.mean()), "net": 0.0, "chance": 100 / len(sides)}[measure], 1)
    found = []
    for side in sides:
        if measure == "points":
            outcome = float(result.points[side[0]])
        else:
            won, beaten = (
                (max(result.points), -max(result.points)) if measure == "net" else (100, 0)
            )
            outcome = float(won if side == result.winners else beaten) if result.winners else par
        deal, play = round(float(worth[side[0]]) - par, 1), round(_gain(rules, side, lost), 1)
        earned = par + deal + play
        fall = round(outcome - earned, 1)
        earned += _gain(rules, side, traded)
        # A chance can be given away again and again, so what was earned may pass a certainty.
        luck = round(outcome - (min(max(earned, 0), 100) if measure == "chance" else earned), 1)
        losses = [lost[seat] for seat in side]
        found.append(LuckAndPlay(side, par, deal, play, fall, outcome, losses, luck))
    return found

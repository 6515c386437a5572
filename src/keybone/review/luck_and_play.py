"""Each side's outcome, split into the luck of the deal, the play, and how the tiles fell."""

from collections.abc import Sequence

from keybone.bots import analysis
from keybone.game import Match, Result
from keybone.review.appraisal import in_measure
from keybone.review.results import (
    LuckAndPlay,
)

_PLAYOUTS = 1500


def luck_and_play(dealt: Match, result: Result, lost: Sequence[float]) -> list[LuckAndPlay]:
    rules, sides = dealt.rules, dealt.rules.sides
    worth = in_measure(rules, analysis.deal_results(dealt, 0, _PLAYOUTS)).mean(axis=1)
    measure = rules.variant.measure
    par = round({"points": float(worth.mean()), "net": 0.0, "chance": 100 / len(sides)}[measure], 1)
    found = []
    for side in sides:
        own = sum(lost[seat] for seat in side)
        if measure == "points":
            play, outcome = own, float(result.points[side[0]])
        else:
            # What one side gives away is shared among the others.
            play = (sum(lost) - own) / (len(sides) - 1) - own
            won, beaten = (
                (max(result.points), -max(result.points)) if measure == "net" else (100, 0)
            )
            outcome = float(won if side == result.winners else beaten) if result.winners else par
        deal, play = round(float(worth[side[0]]) - par, 1), round(play, 1)
        earned = par + deal + play
        fall = round(outcome - earned, 1)
        # A chance can be given away again and again, so what was earned may pass a certainty.
        luck = round(outcome - min(max(earned, 0), 100), 1) if measure == "chance" else fall
        losses = [lost[seat] for seat in side]
        found.append(LuckAndPlay(side, par, deal, play, fall, outcome, losses, luck))
    return found

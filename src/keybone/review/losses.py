"""What a seat's decisions gave away, as figures that can be added up over any number of hands.

The figures' names are stored. Losses are counted in tenths, so that they add up exactly.
"""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from keybone.game import Rules
from keybone.review.results import FLAGGED, Verdict

LEVELS_FILE = Path(__file__).with_name("levels.json")
_MISTAKE = "mistake:"
_Z95 = 2.0  # a little over 1.96, since there may be few hands


class MeanLoss(NamedTuple):
    loss: float
    margin: float


def figures_of_hand(verdicts: Iterable[Verdict]) -> Counter[str]:
    """From one seat's moves. A forced move is no decision, and a hand of those is not counted."""
    choices = [verdict for verdict in verdicts if verdict.grade]
    count, lost = len(choices), round(10 * sum(verdict.clear_loss for verdict in choices))
    figures = Counter(hands=int(count > 0), decisions=count, lost=lost)
    figures.update(decisions_squared=count**2, lost_squared=lost**2, product=count * lost)
    figures.update(_MISTAKE + v.reason.code for v in choices if v.grade in FLAGGED and v.reason)
    return +figures


def mean_loss(figures: Counter[str]) -> MeanLoss:
    """For a decision, over two hands or more.

    The margin takes each hand as one sample, since the decisions in it hang together.
    """
    hands, decisions = figures["hands"], figures["decisions"]
    mean = figures["lost"] / decisions
    spread = figures["lost_squared"] - 2 * mean * figures["product"]
    spread += mean**2 * figures["decisions_squared"]
    error = sqrt(max(spread, 0) * hands / (hands - 1)) / decisions
    return MeanLoss(round(mean / 10, 2), round(_Z95 * error / 10, 2))


def mistakes_in(figures: Counter[str]) -> list[tuple[str, int]]:
    """By the reason for the better move, the commonest first."""
    found = [(name, n) for name, n in figures.most_common() if name.startswith(_MISTAKE)]
    return [(name.removeprefix(_MISTAKE), n) for name, n in found]


def deal_named(rules: Rules) -> str:
    """Losses are compared only within one game, number of seats and size of boneyard."""
    return f"{rules.game} {rules.seats} {rules.dealing.boneyard}"


@cache
def levels() -> dict[str, dict[str, MeanLoss]]:
    """Each bot's mean loss, by `deal_named`. `python -m benchmarks.levels` measures them."""
    measured = json.loads(LEVELS_FILE.read_bytes())
    return {
        deal: {level: MeanLoss(*figures) for level, figures in row.items()}
        for deal, row in measured.items()
    }

"""The arena's sums and 95% intervals.

The hands of one deal are not independent (that is the point of replaying it), so the deal is the
unit from which every interval is worked out. Where whole matches are played, a match stands for a
hand here, and its run of deals for a deal.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Played(NamedTuple):
    """The side that won, if just one did, and each seat's points."""

    winners: tuple[int, ...]
    points: tuple[int, ...]


@dataclass
class Clock:
    """Processor time, in seconds, over the decisions that had a choice."""

    decisions: int = 0
    total: float = 0.0
    worst: float = 0.0

    def add(self, seconds: float) -> None:
        self.merge(Clock(1, seconds, seconds))

    def merge(self, other: "Clock") -> None:
        self.decisions += other.decisions
        self.total += other.total
        self.worst = max(self.worst, other.worst)

    @property
    def mean(self) -> float:
        return self.total / max(self.decisions, 1)


@dataclass
class Statistics:
    sides: int
    wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many deals had each number of the first bot's wins and of decided hands."""
    points: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many deals had each total of the first bot's points and of everyone else's."""
    clocks: list[Clock] = field(default_factory=lambda: [Clock(), Clock(), Clock()])

    def add_deal(self, sides: Sequence[tuple[int, ...]], results: Sequence[Played]) -> None:
        """One result for each side that the first bot took."""
        played = list(zip(sides, results, strict=True))
        won = sum(side == result.winners for side, result in played)
        self.wins[won, sum(bool(result.winners) for result in results)] += 1
        own = sum(result.points[side[0]] for side, result in played)
        everyone = sum(result.points[side[0]] for result in results for side in sides)
        self.points[own, everyone - own] += 1

    def merge(self, other: "Statistics") -> None:
        self.wins += other.wins
        self.points += other.points
        for clock, theirs in zip(self.clocks, other.clocks, strict=True):
            clock.merge(theirs)

    @property
    def deals(self) -> int:
        return self.wins.total()

    @property
    def hands(self) -> int:
        return self.deals * self.sides

    @property
    def won(self) -> int:
        return sum(won * deals for (won, _), deals in self.wins.items())

    @property
    def decided(self) -> int:
        return sum(decided * deals for (_, decided), deals in self.wins.items())

    def share(self) -> Estimate | None:
        """The first bot's share of decided hands, with Wilson's interval."""
        if not self.decided:
            return None
        share = self.won / self.decided
        spread = sum(deals * (won - share * of) ** 2 for (won, of), deals in self.wins.items())
        # How many independent hands would give this variance. One more even deal keeps a short
        # run with no spread from claiming certainty.
        hands = self.decided**2 * share * (1 - share) / (spread + 1) or self.deals
        middle = (share + _Z**2 / (2 * hands)) / (1 + _Z**2 / hands)
        half = _Z * math.sqrt(share * (1 - share) / hands + (_Z / (2 * hands)) ** 2)
        half /= 1 + _Z**2 / hands
        return Estimate(share, max(middle - half, 0.0), min(middle + half, 1.0))

    def mean_points(self) -> tuple[float, float]:
        """Points a hand for the first bot, and for one of the others."""
        own = sum(own * deals for (own, _), deals in self.points.items())
        others = sum(others * deals for (_, others), deals in self.points.items())
        return own / self.hands, others / (self.sides - 1) / self.hands

    def points_gained(self) -> Estimate | None:
        """How many more points a hand the first bot scored."""
        saved = self.points_saved()
        return saved and Estimate(-saved.value, -saved.high, -saved.low)

    def points_saved(self) -> Estimate | None:
        """How many fewer points a hand the first bot took."""
        if self.deals < 2:
            return None
        own, others = self.mean_points()
        spread = sum(
            deals * ((theirs / (self.sides - 1) - ours) / self.sides - (others - own)) ** 2
            for (ours, theirs), deals in self.points.items()
        )
        half = _Z * math.sqrt(spread / (self.deals - 1) / self.deals)
        return Estimate(others - own, others - own - half, others - own + half)

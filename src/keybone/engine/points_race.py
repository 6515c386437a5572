"""The stakes of a hand in a race for points: what each score is worth to the chance of the match.

Later hands are taken to be alike, with no premio, and won a little more often by the side that
poses. The figures are rounded from hands that `expert` played against itself.
"""

import functools

import numpy as np

from keybone.engine.jit import Array
from keybone.engine.position import MOST_POINTS
from keybone.game import Rules

_POSER_WINS = 0.62
_GOES_OUT = 0.77
_EARNS_BONUS = 0.12
# The mean and the spread of the pips that a win scores.
_ALL_PIPS, _LOSERS_PIPS = (34, 17), (22, 11)
# A match is never so safe, or so lost, that a point short of the target counts for nothing.
_FOR_ITS_OWN_SAKE = 0.02
_MOST_WINS = 64


def usual_win(rules: Rules, premio: int) -> float:
    """The points of an average win, in a hand with this premio."""
    paid = 1 if "block-premio" in rules.house else _GOES_OUT
    return _pips(rules)[0] + paid * premio + _EARNS_BONUS * rules.variant.bonus


def net_payoffs(rules: Rules, score: tuple[int, ...], premio: int) -> Array:
    """To side 0, for each net from `-MOST_POINTS` up. A usual win is 1 more than a usual loss."""
    assert rules.target is not None
    wins, points = _wins_needed(rules), np.arange(1, MOST_POINTS + 1)
    ours, theirs = (rules.target - total for total in score[:2])
    we_pose, they_pose = _race()
    won = wins[np.maximum(ours - points, 0)] @ we_pose @ wins[theirs]
    lost = wins[ours] @ they_pose @ wins[np.maximum(theirs - points, 0)].T
    tied = wins[ours] @ (we_pose + they_pose) @ wins[theirs] / 2
    usual = round(usual_win(rules, premio))
    nets = np.clip(np.arange(-MOST_POINTS, MOST_POINTS + 1), -theirs, ours)
    payoffs = np.concatenate([lost[::-1], [tied], won]) - tied + _FOR_ITS_OWN_SAKE * nets / usual
    return np.asarray(payoffs / (payoffs[MOST_POINTS + usual] - payoffs[MOST_POINTS - usual]))


def coarse(rules: Rules, score: tuple[int, ...], premio: int, seat: int) -> list[int]:
    """The stakes as the policy sees them: how far each side has to go, and what this hand pays."""
    assert rules.target is not None
    usual = usual_win(rules, premio)
    ours, theirs = (
        int(np.searchsorted([0.5, 1, 1.7, 3], (rules.target - score[s % 2]) / usual))
        for s in (seat, seat + 1)
    )
    size = round(4 * premio / max(rules.variant.premios, default=1))
    on_block = size * ("block-premio" in rules.house)
    lead = int(np.searchsorted([-2, -0.7, 0.7, 2], (score[seat] - score[seat ^ 1]) / usual))
    return [ours, size, on_block, lead, theirs, int("opponents-only" in rules.house)]


def _pips(rules: Rules) -> tuple[int, int]:
    return _LOSERS_PIPS if "opponents-only" in rules.house else _ALL_PIPS


def _wins_needed(rules: Rules) -> Array:
    """`[points, wins]`: the chance that it takes just so many wins to score so many points."""
    assert rules.variant.target is not None
    return _renewal(*_pips(rules), rules.variant.bonus, rules.variant.target.most)


@functools.cache
def _renewal(mean: int, spread: int, bonus: int, most: int) -> Array:
    points = np.arange(most + 1.0)
    gamma = points ** ((mean / spread) ** 2 - 1) * np.exp(-points * mean / spread**2)
    one_win = (1 - _EARNS_BONUS) * gamma + _EARNS_BONUS * np.roll(gamma, bonus)
    one_win /= one_win.sum()
    totals, short = 1.0 * (points == 0), np.zeros((most + 1, _MOST_WINS))
    for wins in range(_MOST_WINS - 1):
        short[1:, wins] = totals.cumsum()[:-1]
        totals = np.convolve(totals, one_win)[: most + 1]
    return -np.diff(short, prepend=1)


@functools.cache
def _race() -> Array:
    """`[side that poses, wins that side 0 needs, wins that side 1 needs]`: side 0's chance."""
    chances = np.zeros((2, _MOST_WINS, _MOST_WINS))
    chances[:, 0] = 1
    takes = np.array([_POSER_WINS, 1 - _POSER_WINS])
    for ours in range(1, _MOST_WINS):
        for theirs in range(1, _MOST_WINS):
            won, lost = chances[0, ours - 1, theirs], chances[1, ours, theirs - 1]
            chances[:, ours, theirs] = takes * won + (1 - takes) * lost
    return chances

"""What each outcome of a hand is worth to each seat's chance of winning the match."""

import functools

import numpy as np

from keybone.engine import points_race
from keybone.engine import position as p
from keybone.engine.jit import Array
from keybone.game import Outcome, Rules, Standing, premio_after, score_hand
from keybone.game.variants import Block

# The match model knows nothing of the pose that a win brings, so a win counts a little for itself.
_FOR_ITS_OWN_SAKE = 0.1
_BLOCKS: dict[Block, int] = {
    "lowest-count": p.LOWEST_COUNT,
    "lower-total": p.LOWER_TOTAL,
    "fourfold": p.NOBODY,
}


@functools.lru_cache(maxsize=2048)
def game_of(
    rules: Rules, score: tuple[int, ...] | None, worth: int, premio: int = 0, last: bool = False
) -> Array:
    """The rules and stakes of a hand, as an array of one `GAME`. It is shared: do not change it."""
    games = np.zeros(1, p.GAME)
    game = games[0]
    game["seats"], game["sides"] = rules.seats, len(rules.sides)
    game["block"] = p.LOWEST_ALONE if "any-tie" in rules.house else _BLOCKS[rules.variant.block]
    if "either-end" in rules.house or rules.variant.bonus:
        game["bonus"] = p.EITHER_END
    elif "key-bone" in rules.house:
        game["bonus"] = p.KEY_BONE
    if rules.variant.scoring == "pips" and score is not None:
        game["scored"] = p.LOSERS_PIPS if "opponents-only" in rules.house else p.ALL_PIPS
        game["out_premio"], game["block_premio"] = premio, premio * ("block-premio" in rules.house)
        game["bonus_points"] = rules.variant.bonus
        game["net_payoffs"] = points_race.net_payoffs(rules, score, premio)
        game["stakes"] = [points_race.coarse(rules, score, premio, seat) for seat in range(4)]
    if rules.variant.scoring == "wins" and score is not None:
        for seat in range(rules.seats):
            payoffs = game["payoffs"][seat] = _payoffs(rules, Standing(0, score, worth), seat)
            game["stakes"][seat] = _coarse(rules, payoffs, seat)
    if last and score is not None:
        game["for_place"], game["totals"][: rules.seats] = True, score
    return games


def game_at(rules: Rules, standing: Standing) -> Array:
    """The same, for the hand that follows a standing."""
    premio, last = premio_after(rules, standing.hands), standing.hands + 1 == rules.variant.hands
    return game_of(rules, standing.score, standing.worth, premio, last)


def _payoffs(rules: Rules, standing: Standing, seat: int) -> Array:
    """Scaled so that the worst plain outcome is 0 and the best is 1."""
    sides = len(rules.sides)
    outcomes = {p.TIE: Outcome("tie", None, None)}
    for side in range(sides):
        outcomes[p.WON + side] = Outcome("out", side, None)
        outcomes[p.WON_TWO + side] = Outcome("key", side, None)
    chances, wins = np.zeros(p.OUTCOMES), np.zeros(p.OUTCOMES)
    for code, outcome in outcomes.items():
        result, after = score_hand(rules, standing, outcome)
        chances[code] = match_chance(rules, after, seat)
        wins[code] = seat in result.winners if result.winners else 1 / sides
    plain = slice(p.WON, p.WON + sides)
    payoffs = chances + _FOR_ITS_OWN_SAKE * wins * (np.ptp(chances[plain]) or 1)
    return np.asarray((payoffs - payoffs[plain].min()) / np.ptp(payoffs[plain]))


def _coarse(rules: Rules, payoffs: Array, seat: int) -> list[int]:
    """Each seat's win (from this one round) and a tie, from 0 to 4; then the bonus, from 0 to 2."""
    sides = len(rules.sides)
    wins = [payoffs[p.WON + (seat + step) % sides] for step in range(4)]
    gain = payoffs[p.WON_TWO + seat % sides] - wins[0]
    levels = [min(max(round(4 * value), 0), 4) for value in (*wins, payoffs[p.TIE])]
    return [*levels, int(gain > 0.01) + int(gain > 0.7)]


def match_chance(rules: Rules, standing: Standing, seat: int) -> float:
    """A seat's chance of the match, if each side wins each later hand equally often."""
    if standing.over:
        return float(seat in standing.winners)
    assert rules.target is not None
    others = sorted(standing.score[side[0]] for side in rules.sides if seat not in side)
    resets = "no-reset" not in rules.house
    return _race(standing.score[seat], tuple(others), rules.target, resets)


@functools.cache
def _race(mine: int, others: tuple[int, ...], target: int, resets: bool) -> float:
    sides = len(others) + 1
    if resets and mine and others[0]:
        return 1 / sides
    if max(mine, others[-1]) >= target:
        return float(mine >= target)
    total = _race(mine + 1, others, target, resets)
    for side in range(sides - 1):
        after = sorted(wins + (other == side) for other, wins in enumerate(others))
        total += _race(mine, tuple(after), target, resets)
    return total / sides

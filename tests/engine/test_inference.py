"""The deals' weights and the exact endings, against the same sums in plain Python."""

from collections import defaultdict

import numpy as np
import pytest

from keybone import Rules
from keybone.bots import weights
from keybone.bots.analysis import holders
from keybone.bots.expert import policy_scores
from keybone.engine import bridge
from keybone.engine.belief import Belief
from keybone.engine.inference import LOOSE_FIT, PRIOR, SHARP_FIT
from keybone.game import positions
from keybone.game.tiles import weight
from tests.bots.endings import worlds
from tests.engine.hands import in_play, name_of, tiles_left


def by_style(match, move):
    """The chance that each style makes this move."""
    view = match.view(match.turn)
    if len(view.legal) == 1:
        return np.ones(4)
    scores = policy_scores(view, *bridge.public_line(view)[:2]).astype(float)
    at = view.legal.index(move)
    drawn = [1 / np.exp(s * (scores - scores[at])).sum() for s in (SHARP_FIT, LOOSE_FIT)]
    heaviest = max((m.tile for m in view.legal if m.tile), key=weight)
    heavy = (move.tile == heaviest) / sum(m.tile == heaviest for m in view.legal)
    return np.array([*drawn, heavy, 1 / len(view.legal)])


def explained(world):
    """For each seat and style, the chance of having it and playing the hand so far."""
    fits = np.tile(PRIOR.astype(float), (world.rules.seats, 1))
    for step, (seat, move) in zip(
        positions(world.standing, world.hand), world.hand.moves, strict=False
    ):
        if seat != world.turn and move.tile:
            fits[seat] *= by_style(step, move)
    return fits


def expectimax(me, lines):
    """The summed payoff of positions that look the same to me, each with its styles' fits."""
    total, after = 0.0, defaultdict(list)
    for match, fits in lines:
        if match.turn is None:
            total += fits.sum(axis=1).prod() * payoff(match, me)
        for move in match.legal_moves():
            updated = fits.copy()
            if match.turn != me:
                updated[match.turn] *= by_style(match, move)
            after[move].append((match.play(move), updated))
    values = [expectimax(me, group) for group in after.values()]
    return total + (max if lines[0][0].turn == me else sum)(values)


def payoff(match, seat):
    result = match.last.result
    if match.rules.variant.measure == "points":
        return result.points[seat] / -25
    return float(seat in result.winners) if result.winners else 0.5


def small_endings(base, count):
    found = []
    for match in in_play(base, 300):
        plain = not {"key-bone", "either-end"} & set(match.rules.house)
        if plain and len(match.legal_moves()) > 1 and tiles_left(match) == 8:
            if len(match.view(match.turn).hand) == 3:
                found.append(match)
            if len(found) == count:
                break
    assert len(found) == count
    return found


@pytest.mark.parametrize("base", [Rules("partner"), Rules("gallinazo")], ids=name_of)
def test_exact_endings_match_a_plain_search_of_what_the_seat_can_tell_apart(base):
    for match in small_endings(base, 6):
        view, lines = match.view(match.turn), [(w, explained(w)) for w in worlds(match)]
        belief = Belief(view, weights.network_for(base), np.random.default_rng(0))
        values = belief.exact_values(10**5)
        scale = sum(fits.sum(axis=1).prod() for _, fits in lines)
        for move, code in zip(view.legal, bridge.codes_at(belief.line, view.legal), strict=True):
            plain = expectimax(match.turn, [(world.play(move), fits) for world, fits in lines])
            assert values[code] == pytest.approx(plain / scale, abs=1e-4)


def test_sampled_holders_match_the_weighted_sum_over_every_deal():
    moved = 0
    for match in small_endings(Rules("cut-throat", 3), 5):
        view, every = match.view(match.turn), list(worlds(match))
        shares = np.array([explained(world).sum(axis=1).prod() for world in every])
        for tile, chances in holders(view, 1, 20_000).items():
            held = np.array([[tile in rack for rack in world.hand.racks] for world in every])
            assert chances == pytest.approx((*(shares @ held / shares.sum()), 0), abs=0.015)
            moved += abs(chances[:3] - held.mean(axis=0)).max() > 0.1
    assert moved


def test_an_ending_past_its_budget_gives_no_answer():
    match = next(m for m in in_play(Rules("partner"), 9) if len(m.view(m.turn).unseen) == 9)
    belief = Belief(
        match.view(match.turn), weights.network_for(match.rules), np.random.default_rng()
    )
    assert belief.exact_values(3) is None

"""The deals' weights and the exact endings, against the same sums in plain Python."""

import functools
import random
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from keybone import Match, Rules
from keybone.bots import weights
from keybone.bots.analysis import holders
from keybone.bots.expert import as_if_offered
from keybone.bots.habits import Habits
from keybone.engine import bridge, policy
from keybone.engine.belief import Belief
from keybone.engine.inference import SIGNALLED
from keybone.engine.policy import BY_ODDS, BY_RULE, SHARP, STYLES
from keybone.engine.styles import IMITATED_FIT, LOOSE_FIT, PRIOR, SHARP_FIT
from keybone.game import HANDOVER, Standing, positions, resume
from keybone.game.tiles import weight
from tests.bots.endings import worlds
from tests.engine.hands import in_play, name_of, played_at_random, tiles_left


@functools.cache
def with_head(rules, head):
    """The rules' network, with this head in the policy's place."""
    networks, _ = policy.new_network()
    networks[:] = weights.network_for(rules)
    networks["heads"][0, SHARP] = networks["heads"][0, head]
    return networks


def by_style(view, move):
    """The chance that each style makes this move."""
    if len(view.legal) == 1:
        return np.ones(STYLES)
    games, line, _ = bridge.public_line(view)
    codes, at, drawn = bridge.codes_at(line, view.legal), view.legal.index(move), []
    fits = (SHARP_FIT, IMITATED_FIT, IMITATED_FIT, LOOSE_FIT)
    for head, fit in zip((SHARP, BY_RULE, BY_ODDS, SHARP), fits, strict=True):
        scores = policy.scores_at(games, with_head(view.rules, head), line, view.hand)[codes]
        drawn.append(1 / np.exp(fit * (scores - scores[at]).astype(float)).sum())
    heaviest = max((m.tile for m in view.legal if m.tile), key=weight)
    heavy = (move.tile == heaviest) / sum(m.tile == heaviest for m in view.legal)
    return np.array([*drawn, heavy, 1 / len(view.legal)])


def fits_of(standing, hand, but=None):
    """For each seat and style, the chance of having it and laying those tiles."""
    fits = np.tile(PRIOR.astype(float), (hand.rules.seats, 1))
    for step, (seat, move) in zip(positions(standing, hand), hand.moves, strict=False):
        if seat != but and move.tile:
            view = step.view(seat)
            lays = tuple(lay for lay in view.legal if lay != HANDOVER)
            fits[seat] *= by_style(replace(view, legal=lays), move)
    return fits


def who_posed(world):
    """The chance that the side with a free pose would have settled it as it did."""
    first = next(positions(world.standing, world.hand))
    if HANDOVER not in first.legal_moves():
        return 1
    opener, partner = (
        PRIOR @ by_style(as_if_offered(first.view(seat)), HANDOVER)
        for seat in (first.turn, first.turn ^ 2)
    )
    handed = (1 - SIGNALLED) * opener + SIGNALLED * (1 - partner)
    return handed if world.hand.moves[0][1] == HANDOVER else 1 - handed


def explained(world):
    fits = fits_of(world.standing, world.hand, but=world.turn)
    fits[world.turn] *= who_posed(world)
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
                updated[match.turn] *= by_style(match.view(match.turn), move)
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


@pytest.mark.parametrize("handed", [True, False])
def test_who_posed_tells_of_both_partners_tiles(handed):
    start, rng = resume(Rules("partner"), Standing(1, (1, 0, 1, 0), poser=0)), random.Random(2)
    told = 0
    for _ in range(60):
        match = start.deal(rng)
        steps = played_at_random(match.play(HANDOVER if handed else match.legal_moves()[0]), rng)
        for match in [m for m in steps[:-1] if len(m.view(m.turn).unseen) == 5][:1]:
            view, every, seat = match.view(match.turn), list(worlds(match)), match.turn ^ 1
            held = np.array([[tile in w.hand.racks[seat] for w in every] for tile in view.unseen])
            shares = np.array([explained(world).sum(axis=1).prod() for world in every])
            found = np.array([chances[seat] for chances in holders(view, 1, 20_000).values()])
            assert found == pytest.approx(held @ shares / shares.sum(), abs=0.015)
            unread = shares / [who_posed(world) for world in every]
            told += abs(found - held @ unread / unread.sum()).max() > 0.03
        if told == 2:
            break
    assert told == 2


@pytest.mark.parametrize("rules", [Rules("partner"), Rules("cut-throat", 3)], ids=name_of)
def test_a_finished_hand_moves_each_seats_styles_by_what_it_laid(rules):
    rng = random.Random(4)
    for _ in range(5):
        ended = played_at_random(Match(rules).deal(rng), rng)[-1]
        fits = fits_of(ended.last.before, ended.last.hand)
        habits = Habits()
        habits.watch(ended.view(None))
        styles = habits.styles(ended.deal(rng).view(0))[: rules.seats]
        seen = fits / fits.sum(axis=1, keepdims=True)
        assert styles == pytest.approx(0.9 * seen + 0.1 * PRIOR, abs=1e-3)


def test_an_ending_past_its_budget_gives_no_answer():
    match = next(m for m in in_play(Rules("partner"), 9) if len(m.view(m.turn).unseen) == 9)
    belief = Belief(
        match.view(match.turn), weights.network_for(match.rules), np.random.default_rng()
    )
    assert belief.exact_values(3) is None

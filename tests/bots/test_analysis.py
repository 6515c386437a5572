import random

import numpy as np
import pytest

from keybone import Match, Rules
from keybone.bots import analysis
from tests.engine.hands import in_play, name_of
from tests.matches import EVERY_GAME


@pytest.mark.parametrize("base", EVERY_GAME, ids=name_of)
def test_it_answers_at_any_point_of_a_hand(base):
    for turn, match in enumerate(in_play(base, 3)):
        view = match.view(match.turn)
        trials = analysis.try_moves(view, 1, 20)
        assert trials.weights.sum() == pytest.approx(1)
        assert trials.results.shape == (len(view.legal), len(trials.weights))
        assert base.variant.measure != "chance" or set(trials.results.flat) <= {0, 0.5, 1}
        assert (analysis.try_moves(view, 1, 20).results == trials.results).all()
        view = match.view(turn % base.seats)  # the reading panel is open off turn too
        chances = np.array(list(analysis.holders(view, 1, 20).values()))
        hidden = [0 if seat == view.seat else count for seat, count in enumerate(view.counts)]
        assert chances.sum(axis=0) == pytest.approx([*hidden, view.boneyard])


def test_where_nothing_is_hidden_the_results_are_exact():
    for match in in_play(Rules("cut-throat", 2), 2):
        trials = analysis.try_moves(match.view(match.turn), 1, 50)
        assert trials.results.shape == (len(match.legal_moves()), 1)
        assert trials.results.max() == analysis.exact_result(match, match.turn)


def test_the_paired_error_describes_the_spread_between_seeds():
    match = next(m for m in in_play(Rules("partner"), 9) if len(m.hand.moves) == 8)
    gaps, errors = [], []
    for seed in range(80):
        trials = analysis.try_moves(match.view(match.turn), seed, 200)
        gap, shares = trials.results[0] - trials.results[-1], trials.weights
        gaps.append(gap @ shares)
        errors.append(((gap - gaps[-1]) ** 2 @ shares**2) ** 0.5)
    assert np.std(gaps) > 0 and np.std(gaps) == pytest.approx(np.mean(errors), rel=0.3)


def test_the_luck_of_a_deal_is_one_story_for_all_seats_from_the_start():
    match = Match(Rules("partner")).deal(random.Random(1))
    results = analysis.deal_results(match, 1, 300)
    assert (results[0] == results[2]).all() and (results[0] + results[1] == 1).all()
    assert 0 < results[0].mean() < 1
    assert (analysis.deal_results(match.play("6-6"), 1, 300) == results).all()


def test_a_spectator_is_refused():
    with pytest.raises(ValueError, match="a seat's view"):
        analysis.holders(Match(Rules("chiva")).deal(random.Random(1)).view(None), 1, 10)

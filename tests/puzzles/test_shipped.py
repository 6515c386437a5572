"""The puzzles that the app ships."""

import random
from dataclasses import replace

import pytest

from keybone.coaching.position import hand_in
from keybone.game import GAMES, Move, every_deal
from keybone.puzzles import puzzle, search, standards
from keybone.review.appraisal import mistake_size
from keybone.review.reasons import reason_for
from tests.matches import redealt
from tests.review.audit.run import VOICES, Played, audit, reason_said


@pytest.fixture(scope="module")
def shipped():
    return [(each, each.position.match()) for each in puzzle.read(puzzle.SHIPPED)]


def moves_of(each):
    return [option.move for option in each.options]


def test_they_cover_every_deal_theme_and_level(shipped):
    assert len(shipped) >= 600
    assert {match.rules for _, match in shipped} == set(every_deal())
    levels = {(each.position.game, each.level) for each, _ in shipped}
    assert levels == {(game, level) for game in GAMES for level in standards.LEVELS}
    assert len({each.theme for each, _ in shipped}) >= 5


def test_no_two_come_from_one_hand(shipped):
    assert len({match.hand.deal for _, match in shipped}) == len(shipped)
    assert len({each.id for each, _ in shipped}) == len(shipped)


def test_each_lists_every_legal_move_and_one_is_far_the_best(shipped):
    for each, match in shipped:
        view = match.view(match.turn)
        assert sorted(option.move for option in each.options) == sorted(map(str, view.legal))
        assert each.measure == view.rules.variant.measure
        best, *others = (o.value * (-1 if each.measure == "points" else 1) for o in each.options)
        assert others == sorted(others, reverse=True)
        # Each value is rounded to a tenth.
        assert best - others[0] >= mistake_size(view) - 0.11, each.id


def test_each_has_the_id_theme_and_level_that_the_rules_give(shipped):
    for each, match in shipped:
        view = match.view(match.turn)
        answer, runner_up = (Move.parse(option.move) for option in each.options[:2])
        assert standards.is_worth_asking(view)
        assert each.id == puzzle.id_of(each.position)
        assert each.reason == standards.telling_reasons(view)[answer, runner_up]
        assert each.theme == standards.theme_of(each.reason)
        assert each.level == standards.levels_by_answer(view)[answer]


def test_each_has_the_coachs_reason_over_every_further_move(shipped):
    for each, match in shipped:
        view = match.view(match.turn)
        answer, _, *rest = (Move.parse(option.move) for option in each.options)
        reasons = (reason_for(view, answer, move) for move in rest)
        assert each.further_reasons == tuple(filter(None, reasons)), each.id


def test_each_reason_is_true_in_every_voice(shipped):
    hands = ((Played(*hand_in(match), random.Random(each.id)), each) for each, match in shipped)
    sayings = [
        reason_said(hand, -1, reason)
        for hand, each in hands
        for reason in (each.reason, *each.further_reasons)
    ]
    found = audit(sayings)
    assert found.examples == {}
    assert found.read.total() == len(VOICES) * len(sayings) > len(VOICES) * len(shipped)


def test_the_miner_gives_the_same_reasons(shipped):
    several = [(each, match) for each, match in shipped if len(each.further_reasons) > 1]
    pairs = [(each, search.puzzle_at(match, 1, 0.2)) for each, match in several[:6]]
    # With so few samples, the lesser moves may change places.
    alike = [(each, again) for each, again in pairs if again and moves_of(again) == moves_of(each)]
    assert alike
    for each, again in alike:
        assert (again.reason, again.further_reasons) == (each.reason, each.further_reasons)


def test_an_answer_does_not_change_when_hidden_tiles_are_redealt(shipped):
    """Nor do the values, the reason, the theme or the level, when the miner judges it again."""
    compared = 0
    for each, match in random.Random(1).sample(shipped, 24):
        other = redealt(match, match.turn, random.Random(each.id))
        one, two = (search.puzzle_at(dealt, 1, 0.1) for dealt in (match, other))
        # With so few samples, a narrow lead is no puzzle on either deal.
        assert one == (two and replace(two, id=each.id, position=each.position))
        compared += bool(one) and other.hand.deal != match.hand.deal
    assert compared >= 6

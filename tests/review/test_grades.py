import random

import pytest

from keybone import Match, Move, Rules
from keybone.game import Standing, positions, resume
from keybone.review.appraisal import Appraisal
from keybone.review.hand import review_hand
from keybone.review.help import help_for
from keybone.review.results import FLAGGED
from tests.matches import EVERY_GAME, random_steps, redealt
from tests.review.light import LIGHTER, light_coach  # noqa: F401


def first_hand(rules, seed=1):
    return next(match for match in random_steps(rules, seed, 99) if match.last).last


@pytest.fixture(scope="module", params=EVERY_GAME, ids=str)
def reviewed(request):
    scored = first_hand(request.param)
    return scored, review_hand(scored.before, scored.hand)


def test_every_legal_move_of_every_real_decision_is_weighed(reviewed):
    scored, review = reviewed
    assert len(review.turns) == len(scored.hand.moves)
    for turn, match in zip(review.turns, positions(scored.before, scored.hand), strict=False):
        assert sorted(o.move for o in turn.options) == sorted(map(str, match.legal_moves()))
        assert (turn.grade is None) == (len(turn.options) == 1)
        values = [option.value for option in turn.options]
        assert values == sorted(values, reverse=review.measure != "points")
        assert turn.loss == pytest.approx(abs(values[0] - turn.value), abs=0.15)
        if turn.loss <= turn.margin:
            assert turn.grade not in FLAGGED


def test_a_grade_does_not_change_when_hidden_tiles_are_redealt(reviewed):
    scored, review = reviewed
    steps = list(positions(scored.before, scored.hand))
    for turn in [turn for turn in review.turns if turn.grade][1:7:3]:
        other = redealt(steps[turn.step], turn.seat, random.Random(turn.step))
        if scored.hand.rules != Rules("cut-throat", 2):
            assert other.hand.deal != scored.hand.deal
        verdict = Appraisal(other.view(turn.seat)).verdict(Move.parse(turn.move))
        assert (verdict.grade, verdict.options) == (turn.grade, turn.options)
        assert verdict.reason == turn.reason


def test_the_accounts_add_up_to_what_happened(reviewed):
    scored, review = reviewed
    for account in review.accounts:
        parts = account.par + account.deal + account.play + account.fall
        assert parts == pytest.approx(account.outcome, abs=0.06)
        if review.measure == "points":
            assert account.outcome == scored.result.points[account.seats[0]]
        elif review.measure == "net":
            ours, theirs = (scored.result.points[account.seats[0] ^ other] for other in (0, 1))
            assert (account.par, account.outcome) == (0, ours - theirs)
        else:
            assert (account.outcome == 100) == (account.seats == scored.result.winners)
    assert sum(account.deal for account in review.accounts) == pytest.approx(0, abs=0.5)


def minimax(match):
    """1, 0 or -1 for seat 0."""
    if match.turn is None:
        winners = match.last.result.winners
        return 0 if not winners else 1 if 0 in winners else -1
    return (min if match.turn % 2 else max)(minimax(match.play(m)) for m in match.legal_moves())


def test_hindsight_is_exact_and_only_for_two_sides(reviewed):
    scored, review = reviewed
    sides = scored.hand.rules.sides
    if len(sides) > 2:
        assert review.hindsight is None
        return
    winners, turned = review.hindsight.winners, review.hindsight.turned
    for match, side in zip(positions(scored.before, scored.hand), winners, strict=True):
        if match.turn is None or len(match.view(None).unseen) <= 11:
            assert side == {1: sides[0], 0: (), -1: sides[1]}[minimax(match)]
    solved = [step for step in range(len(winners) - 1) if winners[step] is not None]
    assert turned == max((s for s in solved if winners[s] != winners[s + 1]), default=None)


def certain_choice():
    """A late choice in the 14-tile game, where nothing is hidden, between a win and a loss."""
    for seed in range(99):
        for match in random_steps(Rules("cut-throat", 2), seed, 30):
            if match.turn == 0 and len(match.view(None).unseen) <= 10:
                results = {minimax(match.play(move)): move for move in match.legal_moves()}
                if {1, -1} <= set(results):
                    return match, results[1], results[-1]
    raise AssertionError("no such choice came up")


def test_throwing_away_a_certain_win_is_a_blunder():
    match, winning, losing = certain_choice()
    appraisal = Appraisal(match.view(0))
    assert (appraisal.verdict(winning).value, appraisal.verdict(winning).loss) == (100, 0)
    assert (appraisal.verdict(losing).value, appraisal.verdict(losing).grade) == (0, "blunder")


@pytest.mark.parametrize(("played", "premio"), [(0, 100), (2, 50), (4, 0)])
def test_a_value_counts_this_hands_premio_and_the_bonus(played, premio):
    hands = (first_hand(Rules("quinientos"), seed) for seed in range(999))
    scored = next(scored for scored in hands if scored.result.reason == "capicu")
    match = resume(scored.hand.rules, Standing(played, (0,) * 4)).deal_tiles(*scored.hand.deal)
    *moves, (seat, last) = scored.hand.moves
    for _, move in moves:
        match = match.play(move)
    value = Appraisal(match.view(seat)).verdict(last).value
    assert value == scored.result.sum.pips + premio + 100


def test_a_gap_within_the_noise_is_a_close_call():
    view = Match(Rules("chiva")).add_result("out", 0).deal(random.Random(2)).view(0)
    noisy = [Appraisal(view, effort=0.005 * LIGHTER).verdict(move) for move in view.legal]
    large = [verdict for verdict in noisy if 5 <= verdict.loss <= verdict.margin]
    assert large and all(verdict.grade == "close" for verdict in large)


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_help_rests_on_the_view_alone(rules):
    *_, match = random_steps(rules, 3, 12)
    seat, view = match.turn, match.view(match.turn)
    given = help_for(view, with_hint=True)
    assert given == help_for(redealt(match, seat, random.Random(1)).view(seat), with_hint=True)
    assert Move.parse(given.hint.move) in view.legal
    assert [holder.tile for holder in given.holders] == list(map(str, view.unseen))
    for other, lacks in enumerate(given.passed_on):
        held = [holder.seats[other] for holder in given.holders]
        assert sum(held) == pytest.approx(0 if other == seat else view.counts[other], abs=0.11)
        assert not any(p and set(lacks) & set(t) for p, t in zip(held, view.unseen, strict=True))


def test_a_holder_is_certain_only_where_passes_rule_out_every_other(monkeypatch):
    """However sure the samples are."""
    certain = set()
    for seed in range(40):
        *_, match = random_steps(EVERY_GAME[0], seed, 20)
        if match.turn is None:
            continue
        view = match.view(match.turn)
        sure = dict.fromkeys(view.unseen, (1.0, 0, 0, 0, 0))
        monkeypatch.setattr("keybone.bots.analysis.holders", lambda *_, sure=sure: sure)
        for tile, holder in zip(view.unseen, help_for(view, False).holders, strict=True):
            others = [lacks for seat, lacks in enumerate(view.passed_on) if seat != view.seat]
            places = sum(not lacks & set(tile) for lacks in others)
            assert holder.seats[0] == (1 if places == 1 else 0.99)
            certain.add(places == 1)
    assert certain == {True, False}

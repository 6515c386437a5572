"""Where the match asks for another move than the hand does, the coach follows it and says why."""

import random
from collections import defaultdict
from dataclasses import asdict, replace
from statistics import mean

import pytest

from keybone import Rules
from keybone.bots import analysis
from keybone.cli import review_words
from keybone.coaching.position import Position
from keybone.game import HANDOVER, Standing, resume
from keybone.review.appraisal import Appraisal
from keybone.review.help import help_for
from keybone.review.luck_and_play import given_up, luck_and_play
from keybone.review.results import GradedTurn, Hint, Option, Reason, Review, Verdict
from keybone.review.stakes import stakes_in, weightiest
from tests.browser.coaching import catalogue
from tests.matches import redealt
from tests.review.audit.reader import NAMES
from tests.review.audit.run import (
    VOICES,
    Played,
    Said,
    audit,
    panels,
    played_at_random,
    stakes,
    verdict_said,
)

CODES = {key[6:] for key in catalogue("en", "coach") if key.startswith("stake.") and "#" not in key}
CODES.remove("figures")
GAMES = Rules("cut-throat", 3), Rules("partner"), Rules("doscientos"), Rules("gallinazo")


def choices(hand):
    views = (match.view(match.turn) for match in hand.steps)
    return [(step, view) for step, view in enumerate(views) if len(view.legal) > 1]


def told(view, effort=0.01):
    """What the coach says of each move, with the fewest samples that find something to say."""
    return list(map(Appraisal(view, effort).verdict, view.legal))


@pytest.fixture(scope="module")
def hands():
    return [played_at_random(rules, seed) for rules in GAMES for seed in range(36)]


def every_stake(hand):
    """Told whether or not it decides a grade, which would depend on the networks."""
    for step, view in choices(hand)[-3:]:
        best, other = view.legal[:2]
        options = [Option(str(move), 50, 1) for move in view.legal]
        for stake in stakes_in(view, analysis.try_moves(view, 0, 30)):
            move, grade, loss = hand.rng.choice(
                [(best, "best", 0), (other, "close", 0), (other, "blunder", 60)]
            )
            named = weightiest([stake], best, other)
            verdict = Verdict(str(move), 50, grade, loss, 1, options, None, stake=named)
            yield verdict_said(stake.code, hand, step, verdict)


@pytest.fixture(scope="module")
def sayings(hands):
    return [said for hand in hands for said in every_stake(hand)]


def test_every_stake_is_true_in_every_voice(sayings):
    found = audit(sayings)
    assert found.examples == {}
    assert set(found.read) == {(code, voice) for code in CODES for voice in VOICES}


def test_the_coachs_verdicts_for_the_match_are_true(hands):
    found = audit(said for hand in hands[::2] for said in stakes(hand, 0.01, since=-10))
    assert found.examples == {}
    assert len({code for code, _ in found.read}) >= 4


def test_a_hint_to_hand_over_for_the_match_is_true(hands):
    hand = next(hand for hand in hands if HANDOVER in hand.steps[0].legal_moves())
    seat, pose = hand.steps[0].turn, str(hand.steps[0].legal_moves()[0])
    stake = Reason("key-bone", {"better": "handover", "worse": pose, "figures": [9, 2]})
    options = [Option("handover", 50, 1), Option(pose, 52, 1)]
    hint = Hint("chance", "handover", False, options, None, stake)
    at = hand.at(0, seat, first="handover", stake=stake)
    at["table"] = replace(at["table"], house=("key-bone",))
    found = audit(
        [Said("hint", "hint", {"view": hand.cast(seat), "help": {"hint": asdict(hint)}}, at)]
    )
    assert found.examples == {} and found.read.total() == 2


def test_the_audit_catches_a_stake_that_is_told_of_another_score(sayings):
    def elsewhere(said):
        table = said.context["table"]
        other = replace(table, score=(0,) * len(table.racks), house=(), hand_number=1)
        return replace(said, context=said.context | {"table": other})

    one_of_each = {said.kind: said for said in sayings}
    assert {code for code, _ in audit(map(elsewhere, one_of_each.values())).false} == {*one_of_each}


def what_came(stake, hand, seat):
    """A stake's figure, as the hand really ended."""
    end = hand.steps[-1].play(hand.hand.moves[-1].move).last
    result, totals = end.result, end.after.score
    if stake.code == "place":
        return 0.5 + sum((t < totals[seat]) + (t == totals[seat]) / 2 for t in totals)
    if "seat" in stake.params:
        return 100 * (result.winning_player == stake.params["seat"])
    special = end.after.over if "points" in stake.params else result.reason in stake.code
    ours = not stake.code.startswith("their-")
    return 100 * (special and bool(result.winners) and (seat in result.winners) == ours)


def test_the_figures_at_a_hands_last_choice_foretell_its_end(hands):
    errors = defaultdict(list)
    for hand in hands:
        step, view = choices(hand)[-1]
        move = hand.hand.moves[step].move._replace(arm=None)
        for stake in stakes_in(view, analysis.try_moves(view, 0, 100)):
            error = abs(stake.figures[move] - what_came(stake, hand, view.seat))
            errors[view.rules.game].append(error / (3 if stake.code == "place" else 100))
    assert len(errors) == len(GAMES)
    assert all(mean(found) < 0.25 for found in errors.values()), errors


def test_a_plain_hand_between_two_sides_has_no_stake():
    match = resume(Rules("chiva"), Standing(3, (3, 0, 3, 0), poser=0)).deal(random.Random(1))
    assert stakes_in(match.view(0), analysis.try_moves(match.view(0), 0, 100)) == []


def test_the_best_move_may_give_up_the_hand_and_a_hint_then_says_why(hands):
    def sacrifices(view):
        best, *others = told(view)[0].options
        return max(option.value for option in others) > best.value + 20

    hand, step = next(
        (hand, step) for hand in hands[:36] for step, view in choices(hand)[-3:] if sacrifices(view)
    )
    match, seat = hand.steps[step], hand.steps[step].turn
    hint = help_for(match.view(seat), with_hint=True).hint
    assert hint.stake and hint.options[0].value < max(option.value for option in hint.options)
    assert hint == help_for(redealt(match, seat, random.Random(1)).view(seat), with_hint=True).hint
    hand = Played(hand.before, match.hand, hand.rng)
    assert audit(said for said in panels(hand, step) if said.kind == "hint").examples == {}


def best_net(match):
    """The wins that seat 0 gains on seat 1 in this hand, with best play."""
    if match.turn is None:
        return match.last.result.points[0] - match.last.result.points[1]
    return (max, min)[match.turn](best_net(match.play(move)) for move in match.legal_moves())


@pytest.mark.parametrize("rule", ["key-bone", "either-end"])
def test_with_nothing_hidden_a_sure_double_win_is_better_than_a_sure_win(rule):
    def ending(seed):
        rng = random.Random(seed)
        match = resume(Rules("cut-throat", 2, [rule]), Standing(0, (0, 0))).deal(rng)
        while match.hand and (match.turn or len(match.view(None).unseen) > 8):
            match = match.play(rng.choice(match.legal_moves()))
        return match, {best_net(match.play(move)): move for move in match.legal_moves()}

    match, moves = next(found for found in map(ending, range(9999)) if {1, 2} <= set(found[1]))
    verdict = Appraisal(match.view(0)).verdict(moves[1])
    assert (verdict.value, verdict.grade, verdict.reason) == (100, "blunder", None)
    assert (verdict.stake.code, verdict.stake.params["figures"]) == (rule, [100, 0])
    review = Review(
        "chance",
        [GradedTurn(**{name: getattr(verdict, name) for name in asdict(verdict)}, step=0, seat=0)],
        None,
        [],
    )
    grade, _, why, _ = review_words.hand_lines(review, match.rules, [0], NAMES)
    assert "blunder for the match" in grade and "counts two" in why


def test_a_last_hand_is_graded_for_the_place_only_if_its_position_has_the_totals(hands):
    hand, step = next(
        (hand, step)
        for hand in hands[-36:]
        for step, view in choices(hand)
        if any(verdict.stake for verdict in told(view))
    )
    position = Position.of(hand.before, hand.steps[step].hand)
    old_link = position.model_copy(update={"score": None})
    views = (each.match().view(hand.steps[step].turn) for each in (position, old_link))
    assert [any(verdict.stake for verdict in told(view)) for view in views] == [True, False]


def test_a_hand_given_up_for_the_match_is_neither_weak_play_nor_bad_luck(hands):
    def turn(seat, value, grade, loss):
        options = [Option("6-6", 20, 1), Option("6-5", 50, 1), Option("6-4", 10, 1)]
        stake = Reason("on-love", {})
        return GradedTurn("", value, grade, loss, 1, options, None, 0, seat, stake=stake)

    hand = hands[0]
    turns = turn(0, 20, "best", 0), turn(1, 50, "blunder", 25), turn(2, 10, "mistake", 12)
    assert given_up(hand.rules, turns) == ([0, 0, 12], [30, 0, 28])

    result = hand.steps[-1].play(hand.hand.moves[-1].move).last.result
    plain, traded = (luck_and_play(hand.steps[0], result, [0] * 3, [n, 0, 0])[0] for n in (0, 2))
    assert traded == replace(plain, luck=pytest.approx(plain.luck + 2))

"""`keybone.coach`, which gives programs the app's own figures as typed values."""

import random
import subprocess
import sys

import pytest

from keybone import KeyboneError, Match, Move, Rules, coach
from keybone.game import Standing, positions
from keybone.review.appraisal import Appraisal
from tests.bots.endings import KINGMAKER
from tests.engine.hands import in_play, name_of, played_at_random, position
from tests.matches import EVERY_GAME, redealt, replayed
from tests.review.light import light_coach  # noqa: F401


@pytest.mark.parametrize("rules", EVERY_GAME, ids=name_of)
def test_an_analysis_covers_every_move_and_unseen_tile_from_the_view_alone(rules):
    match = [match for match in in_play(rules, 1) if len(match.legal_moves()) > 1][2]
    seat, match = match.turn, replayed(match, *match.hand.deal)
    view, found = match.view(seat), coach.analyse(match.view(seat))
    assert sorted(each.move for each in found.moves) == sorted(view.legal)
    assert [each.move for each in found.moves] == Appraisal(view).ranked
    assert tuple(found.holders) == view.unseen
    for tile, held in found.holders.items():
        assert sum(held.seats) + held.boneyard == pytest.approx(1, abs=0.03)
        lacking = [s for s in range(rules.seats) if s == seat or view.passed_on[s] & set(tile)]
        assert not any(held.seats[s] for s in lacking)
    assert coach.analyse(redealt(match, seat, random.Random(1)).view(seat)) == found
    waiting = coach.analyse(match.view((seat + 1) % rules.seats))
    assert (waiting.moves, waiting.reason) == ((), None) and waiting.holders


def test_a_review_grades_each_choice_as_an_analysis_of_its_view_ranks_it():
    rng = random.Random(2)
    first = played_at_random(Match(Rules("partner")).deal(rng), rng)[-1]
    match = played_at_random(first.deal(rng), rng)[-1]
    found = coach.review(match, hand=1)
    assert found == coach.review(first) != coach.review(match)
    assert (found.hand, found.measure) == (1, "chance")
    steps = list(positions(first.last.before, first.last.hand))
    choices = [step.view(step.turn) for step in steps if len(step.legal_moves()) > 1]
    assert [decision.view for decision in found.decisions] == choices
    for decision in found.decisions:
        assert decision.moves == coach.analyse(decision.view).moves
        assert decision.move == first.last.hand.moves[len(decision.view.moves)].move
        assert (decision.grade == "best") == (decision.move == decision.moves[0].move)
    assert any(decision.loss > 5 and decision.reason for decision in found.decisions)


def test_a_grade_for_the_match_says_so():
    start = position(Rules("cut-throat"), *KINGMAKER, Standing(8, (5, 2, 1, 0)))
    worst = coach.analyse(start.view(0)).moves[-1].move
    ended = played_at_random(start.play(worst), random.Random(1))[-1]
    [decision] = [d for d in coach.review(ended).decisions if d.view == start.view(0)]
    assert decision.for_match and "keeping D on love" in decision.reason
    assert isinstance(decision.move, Move) and decision.grade == "blunder"


def test_what_cannot_be_judged_is_refused_by_name():
    fresh = Match(Rules("chiva"))
    match = fresh.add_result("won", 0).deal(random.Random(1))
    for call, code in [
        (lambda: coach.analyse(match), "wrong-type"),
        (lambda: coach.analyse(match.view(None)), "no-hand-in-play"),
        (lambda: coach.analyse(fresh.view(0)), "no-hand-in-play"),
        (lambda: coach.review(match.view(0)), "wrong-type"),
        (lambda: coach.review(fresh), "no-hand"),
        (lambda: coach.review(match, hand=0), "no-hand"),
        (lambda: coach.review(match, hand="1"), "no-hand"),
        (lambda: coach.review(match, hand=1), "no-moves"),
        (lambda: coach.review(match, hand=2), "hand-not-finished"),
    ]:
        with pytest.raises(KeyboneError) as refusal:
            call()
        assert refusal.value.code == code


def test_it_comes_with_the_package_and_loads_no_numpy_until_it_is_asked():
    program = "import keybone, sys; keybone.coach.analyse; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)

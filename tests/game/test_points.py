"""Quinientos and Doscientos: what a hand scores, and which reported hands are refused."""

import random

import pytest

from keybone import Match, ResultError, Rules, RulesError
from keybone.game import resume
from keybone.game.scoring import Standing, Sum
from tests.engine.hands import played_at_random

PIPS = [12, 9, 0, 10]
BLOCK = [12, 9, 3, 10]


def scored(game, *hand, house=(), after=0, **points):
    match = resume(Rules(game, house=house), Standing(after, (0,) * 4))
    return match.add_result(*hand, **points).last.result


@pytest.mark.parametrize(
    ("game", "house", "after", "hand", "parts"),
    [
        ("quinientos", [], 1, ("capicú", 2, PIPS), Sum(31, 75, 100)),
        ("quinientos", [], 0, ("key", 2, PIPS), Sum(31, 100, 100)),
        ("quinientos", [], 2, ("chuchazo", 2, PIPS), Sum(31, 50, 100)),
        ("quinientos", [], 3, ("out", 2, PIPS), Sum(31, 25, 0)),
        ("quinientos", [], 4, ("either-end", 2, PIPS), Sum(31, 0, 100)),
        ("quinientos", [], 0, ("blocked", 1, BLOCK), Sum(34, 0, 0)),
        ("quinientos", ["block-premio"], 0, ("blocked", 1, BLOCK), Sum(34, 100, 0)),
        ("quinientos", ["opponents-only"], 0, ("out", 2, PIPS), Sum(19, 100, 0)),
        ("doscientos", ["opponents-only"], 0, ("blocked", 1, BLOCK), Sum(19, 0, 0)),
        ("doscientos", [], 0, ("capicu", 2, PIPS), Sum(31, 0, 0)),
        ("doscientos", [], 0, ("chuchazo", 2, PIPS), Sum(31, 0, 0)),
    ],
)
def test_a_win_scores_the_pips_with_any_premio_and_bonus(game, house, after, hand, parts):
    result = scored(game, *hand, house=house, after=after)
    total = parts.pips + parts.premio + parts.bonus
    assert (result.sum, result.points) == (parts, (total, 0, total, 0))
    ending = "won" if hand[0] == "blocked" else hand[0]
    by_total = scored(game, ending, 2, house=house, after=after, points=parts.pips)
    assert (by_total.sum, by_total.points, by_total.pips) == (parts, result.points, None)


def test_a_block_or_a_tie_spends_its_premio_and_a_tie_forces_the_pose():
    match = Match(Rules("quinientos")).add_result("won", 1, points=40)
    assert (match.standing.poser, match.view(0).premio) == (1, 75)
    match = match.add_result("tie")
    assert (match.score, match.standing.poser, match.view(0).premio) == ((0, 40, 0, 40), None, 50)
    assert match.last.result.sum is None
    assert match.deal(random.Random(1)).view(0).premio == 50


def test_the_target_itself_wins_and_there_is_no_reset():
    match = Match(Rules("doscientos", house=["target=50"]))
    match = match.add_result("out", 0, points=49).add_result("out", 1, points=49)
    assert (match.score, match.over) == ((49,) * 4, False)
    assert match.add_result("out", 3, points=1).standing.winners == (1, 3)


def test_a_finished_match_has_no_premio_to_come():
    match = Match(Rules("quinientos", house=["target=100"])).add_result("out", 0, points=9)
    assert match.over and match.view(0).premio == 0


def test_only_these_games_have_a_chuchazo():
    seen = set()
    for seed in range(400):
        ends = [
            played_at_random(Match(Rules(game)).deal(random.Random(seed)), random.Random(seed))[-1]
            for game in ("chiva", "doscientos")
        ]
        last = str(ends[0].last.hand.moves[-1].move)
        seen.add((last == "0-0", *(end.last.result.ending for end in ends)))
    assert {row for row in seen if "chuchazo" in row} == {(True, "out", "chuchazo")}
    assert (True, "blocked", "blocked") in seen
    assert scored("chiva", "chuchazo", 2).ending == "out"


@pytest.mark.parametrize(
    ("game", "hand", "points", "code", "field"),
    [
        ("quinientos", ("out", 0), None, "needs-points", "result"),
        ("doscientos", ("won", 0), None, "needs-points", "result"),
        ("doscientos", ("out", 0), 154, "impossible-points", "points"),
        ("doscientos", ("out", 0), 0, "impossible-points", "points"),
        ("doscientos", ("out", 0), -4, "impossible-points", "points"),
        ("doscientos", ("out", 0), 3.5, "impossible-points", "points"),
        ("doscientos", ("out", 0), "37", "impossible-points", "points"),
        ("doscientos", ("out", 0), True, "impossible-points", "points"),
        ("doscientos", ("blocked", 0), 37, "block-needs-winner", "result"),
        ("doscientos", ("tie",), 37, "points-differ", "points"),
        ("doscientos", ("out", 2, PIPS), 19, "points-differ", "points"),
        ("quinientos", ("won", 2, PIPS), None, "won-or-out", "result"),
        ("quinientos", ("chuchazo", 2, BLOCK), None, "out-with-pips", "pips"),
        ("quinientos", ("chuchazo", 2, [0, 5, 0, 5]), None, "too-many-zeros", "pips"),
        ("doscientos", ("out", 0, [0, 52, 51, 51]), None, "too-many-pips", "pips"),
        ("doscientos", ("out", 0, [0, 60, 5, 59]), None, "pair-too-heavy", "pips"),
        ("chiva", ("out", 0), 37, "points-not-for-game", "points"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_its_cause(game, hand, points, code, field):
    with pytest.raises(ResultError) as refusal:
        scored(game, *hand, points=points)
    assert (refusal.value.code, refusal.value.params["field"]) == (code, field)


@pytest.mark.parametrize(("house", "most"), [([], 153), (["opponents-only"], 118)])
def test_a_total_is_at_most_what_the_racks_that_count_can_hold(house, most):
    assert scored("doscientos", "out", 0, house=house, points=most).sum.pips == most
    assert scored("doscientos", "out", 0, [0, 59, 35, 59], house=house).sum.pips == most
    with pytest.raises(ResultError, match=f"from 1 to {most},"):
        scored("doscientos", "out", 0, house=house, points=most + 1)


def test_points_that_agree_with_the_counts_change_nothing():
    assert scored("quinientos", "out", 2, PIPS, points=31) == scored("quinientos", "out", 2, PIPS)
    assert scored("quinientos", "tie", points=0) == scored("quinientos", "tie")


@pytest.mark.parametrize(
    ("game", "rule", "cause"),
    [
        ("quinientos", "target=49", "points from 50 to 1000"),
        ("doscientos", "target=1001", "points from 50 to 1000"),
        ("chiva", "target=50", "wins from 1 to 20"),
        ("doscientos", "block-premio", "does not apply to Doscientos"),
        ("quinientos", "either-end", "does not apply to Quinientos"),
        ("chiva", "opponents-only", "does not apply to Chiva"),
    ],
)
def test_a_house_rule_that_does_not_fit_is_refused(game, rule, cause):
    with pytest.raises(RulesError, match=cause):
        Rules(game, house=[rule])

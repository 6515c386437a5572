"""Positions with a right answer. Each test first proves that answer with the game's rules."""

import random

import numpy as np
import pytest

from keybone import Match, Rules
from keybone.bots import weights
from keybone.bots.analysis import exact_result
from keybone.engine import bridge, search
from keybone.engine.stakes import game_of
from keybone.game import Standing, ends_after
from tests.bots.endings import KINGMAKER, choice, sure, worlds
from tests.engine.hands import in_play, position

FIVES = [
    (
        "3-1 4-2 5-2 5-5 6-0 6-4 6-5, 3-2 4-1 4-3 4-4 5-0 5-3 6-1,"
        "0-0 1-1 2-1 3-0 3-3 4-0 6-6, 1-0 2-0 2-2 5-1 5-4 6-2 6-3",
        "6-6 6-3 6-0 0-5 3-3 5-4 3-1 1-4 4-0 0-2 4-2 2-3 3-0 0-1 2-5 1-6 pass 5-1 6-4 4-3 1-1 "
        "pass pass 3-5 1-2 2-6",
    ),
    (
        "1-0 1-1 2-1 2-2 4-3 6-3 6-4, 0-0 2-0 3-0 4-0 4-1 5-4 6-2,"
        "3-1 3-3 4-2 5-1 5-2 5-3 5-5, 3-2 4-4 5-0 6-0 6-1 6-5 6-6",
        "6-6 6-4 4-0 pass 6-0 0-1 1-4 4-2 0-5 2-1 5-4 1-5 5-6 4-3 6-2 3-3 2-3 3-6 3-0 pass 6-1 "
        "1-1 0-2 2-5 pass pass pass 1-3 pass pass pass",
    ),
    (
        "0-0 1-0 2-2 4-3 5-3 6-1 6-2, 2-1 5-1 5-4 5-5 6-0 6-5 6-6,"
        "1-1 2-0 3-0 3-2 4-1 4-2 5-2, 3-1 3-3 4-0 4-4 5-0 6-3 6-4",
        "6-6 pass 6-4 6-2 4-5 5-2 pass 2-2 2-1 2-3 1-3 3-4 pass 3-0 0-4 pass pass 4-1 4-4 1-6 "
        "6-0 4-2 0-5 5-3 pass 2-0 3-6 0-1 1-5 pass pass pass",
    ),
]


@pytest.mark.parametrize(("racks", "play"), FIVES, ids=range(len(FIVES)))
def test_it_does_not_shut_out_a_partner_who_has_one_tile_and_no_fives(racks, play):
    match = position(Rules("partner"), racks, play)
    seat, view = match.turn, match.view(match.turn)
    assert view.counts[seat ^ 2] == 1 and 5 in view.passed_on[seat ^ 2]
    [fives] = [move for move in view.legal if ends_after(view.ends, move) == (5, 5)]
    for seed in range(5):
        move = choice(match, seed)
        assert move != str(fives)
    for world in worlds(match):
        assert exact_result(world.play(move), seat) >= exact_result(world.play(fives), seat)


@pytest.mark.parametrize(
    ("score", "winner"),
    [
        ((5, 2, 1, 0), 2),  # the leader keeps whoever is on love there
        ((5, 2, 0, 1), 3),
        ((1, 5, 1, 0), 3),  # behind, it wants the bruk
        ((1, 5, 0, 1), 2),
    ],
)
def test_in_cut_throat_it_gives_a_lost_hand_to_the_seat_that_suits_its_match(score, winner):
    match = position(Rules("cut-throat"), *KINGMAKER, Standing(8, score))
    assert match.turn == 0
    assert sure(match, choice(match), lambda result: result.winners) == {(winner,)}


def test_it_plays_for_a_key_bone():
    match = position(
        Rules("partner", house=["key-bone"]),
        "1-0 4-0 5-1 5-3 5-4 6-3 6-6, 1-1 3-2 3-3 4-3 6-0 6-4 6-5,"
        "2-1 2-2 3-0 4-4 5-5 6-1 6-2, 0-0 2-0 3-1 4-1 4-2 5-0 5-2",
        "6-6 6-4 4-4 4-1 1-0 6-0 0-3 0-5 3-6 5-6 6-1 1-3 3-5 pass 6-2 2-4 4-0 pass 5-5 5-2 pass "
        "2-3 pass 0-2 pass 3-3",
    )
    assert sure(match, "2-2", lambda result: result.points[2]) == {1}
    assert sure(match, choice(match), lambda result: result.points[2]) == {2}


def test_in_gallinazo_it_keeps_more_pips_rather_than_pay_fourfold():
    match = position(
        Rules("gallinazo"),
        "2-0 3-0 3-1 4-2 5-5 6-0 6-3, 2-1 3-3 4-1 6-2 6-4 6-5 6-6,"
        "1-0 1-1 3-2 4-0 4-3 5-0 5-4, 0-0 2-2 4-4 5-1 5-2 5-3 6-1",
        "6-6 pass 6-1 1-3 6-5 3-4 4-4 4-2 2-6 5-0 0-0 0-6 6-4 4-0 pass 0-3 3-3 3-2 2-5 5-5 pass "
        "5-4 pass 6-3 4-1 1-1",
    )
    assert sure(match, "1-5", lambda result: (result.pips[3], result.points[3])) == {(4, 16)}
    assert sure(match, choice(match), lambda result: result.points[3]) == {10}


SIXES_OR_THREES = (
    "3-2 4-0 4-1 4-3 4-4 5-0 6-1, 0-0 1-1 2-2 3-3 5-2 6-4 6-5,"
    "1-0 4-2 5-1 5-3 5-4 5-5 6-6, 2-0 2-1 3-0 3-1 6-0 6-2 6-3",
    "6-6 6-2 2-3 6-4 3-5 pass 4-1 5-2 2-4 1-2 4-0 2-2 0-1 1-3 3-4 pass 4-5 2-0 5-0 0-0 pass 0-6 "
    "6-1 1-1 1-5 0-3 pass",
)


@pytest.mark.parametrize(
    ("played", "totals", "points"),
    [
        (6, (10, 40, 12, 44), (8, 11, 0, 9)),  # five more points are worth it to pass D
        (6, (10, 40, 38, 70), (8, 6, 10, 0)),
        (5, (10, 40, 12, 44), (8, 6, 10, 0)),  # the totals are still secret
    ],
)
def test_in_gallinazo_it_plays_for_its_place_once_the_totals_are_announced(played, totals, points):
    match = position(Rules("gallinazo"), *SIXES_OR_THREES, Standing(played, totals))
    assert sure(match, choice(match), lambda result: result.points) == {points}


def test_with_fourteen_tiles_it_never_gives_anything_away():
    mattered = 0
    for match in in_play(Rules("cut-throat", 2), 12):
        after = {str(move): match.play(move) for move in match.legal_moves()}
        if len(match.hand.moves) > 2 and all(step.turn is not None for step in after.values()):
            results = {move: exact_result(step, match.turn) for move, step in after.items()}
            assert results[choice(match)] == max(results.values())
            mattered += len(set(results.values())) > 1
    assert mattered > 20


def test_the_policy_too_plays_for_the_match():
    """D wins more of the same deals when others need it for the bruk than when it is on five."""
    rules, rng = Rules("cut-throat"), random.Random(1)
    deals = np.concatenate([bridge.true_line(Match(rules).deal(rng))[1] for _ in range(4000)])

    def wins_of_d(score):
        games, play_on = game_of(rules, score, 1), np.array([search.NO_MOVE])
        return search.try_moves(games, weights.network_for(rules), deals, play_on, 3)[1].mean()

    assert wins_of_d((5, 1, 1, 0)) > wins_of_d((0, 0, 0, 5)) + 0.03

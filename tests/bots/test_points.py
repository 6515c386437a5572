"""Positions where playing for points differs from playing to win the hand."""

from keybone import Rules
from keybone.game import Standing
from tests.bots.endings import choice, sure
from tests.engine.hands import position

DOSCIENTOS = Rules("doscientos")


def nets(match, move):
    """Every net that the move can bring its side, on any deal and line."""
    return sure(
        match, move, lambda result: result.points[match.turn] - result.points[match.turn ^ 1]
    )


def test_it_sheds_weight_when_the_hand_is_lost():
    match = position(
        DOSCIENTOS,
        "1-0 2-1 2-2 4-4 5-0 5-1 5-3, 1-1 2-0 3-0 4-0 5-5 6-2 6-6,"
        "0-0 3-1 3-3 5-4 6-0 6-4 6-5, 3-2 4-1 4-2 4-3 5-2 6-1 6-3",
        "6-6 6-5 5-2 2-2 6-2 pass 2-4 4-4 4-0 0-0 2-3 3-5 5-5 0-6 6-3 5-0 0-2 3-3 3-4 2-1 1-1 4-5 "
        "1-6 5-1 pass",
    )
    assert (nets(match, "6-4"), nets(match, "1-3")) == ({-8, -12}, {-16})
    assert choice(match) == "6-4"


def test_it_blocks_when_the_count_pays():
    match = position(
        DOSCIENTOS,
        "1-0 1-1 2-1 3-1 4-0 5-2 5-4, 2-0 4-2 4-3 4-4 5-0 5-1 5-3,"
        "3-0 3-2 3-3 5-5 6-0 6-2 6-4, 0-0 2-2 4-1 6-1 6-3 6-5 6-6",
        "6-6 pass pass 6-2 2-2 2-1 1-5 5-5 5-6 pass pass 6-0 6-1 1-1 0-2 2-3 3-6 1-0 0-5 6-4 4-1 "
        "5-4 4-4 pass pass 4-0 pass 0-3 pass",
    )
    assert (nets(match, "3-1"), nets(match, "1-3")) == ({34}, {19, 20, 21})
    assert match.play(choice(match)).last.result.ending == "blocked"


def test_it_risks_a_hand_for_a_capicu_only_where_that_pays():
    hand = (
        "2-0 3-2 4-0 4-1 5-1 6-4 6-6, 3-0 4-2 4-4 5-2 5-4 6-1 6-5,"
        "3-3 4-3 5-0 5-3 5-5 6-0 6-2, 0-0 1-0 1-1 2-1 2-2 3-1 6-3",
        "6-6 6-5 5-5 6-3 3-2 5-4 2-6 pass 4-6 6-1 6-0 1-1 1-4 4-4 0-5 pass 4-0 5-2 pass 2-2 2-0 "
        "0-3 3-3 0-0 pass pass",
    )
    rules = Rules("quinientos")
    match = position(rules, *hand, Standing(4, (0,) * 4))
    assert (nets(match, "3-4"), nets(match, "3-5")) == ({21}, {-120, 120})
    assert choice(match) == "3-5"
    assert choice(position(DOSCIENTOS, *hand)) == "3-4"
    assert choice(position(rules, *hand, Standing(9, (480, 400) * 2))) == "3-4"


def test_near_the_target_it_takes_the_sure_win():
    hand = (
        "2-0 4-4 5-1 5-4 6-0 6-2 6-4, 0-0 3-2 4-3 5-2 5-5 6-1 6-5,"
        "1-0 2-1 3-3 4-2 5-0 5-3 6-6, 1-1 2-2 3-0 3-1 4-0 4-1 6-3",
        "6-6 6-3 6-4 4-3 3-3 3-1 1-5 5-5 3-5 pass 5-4 5-6 4-2 2-2 2-6 6-1 1-0 0-4 4-4 pass pass "
        "4-1 6-0 0-0",
    )
    match = position(DOSCIENTOS, *hand, Standing(9, (199, 190) * 2))
    assert min(nets(match, "1-2")) < 0 < min(nets(match, "0-5"))
    assert choice(match) == "0-5"
    assert choice(position(DOSCIENTOS, *hand)) == "1-2"

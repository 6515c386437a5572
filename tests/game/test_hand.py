import random

import pytest

from keybone import DealError, IllegalMove, KeyboneError, Match, Rules, Tile
from keybone.game import TILES

RACKS = [
    ["1-0", "3-0", "1-1", "5-1", "3-2", "5-3", "6-5"],
    ["5-0", "6-0", "6-1", "5-2", "6-3", "5-4", "5-5"],
    ["2-0", "4-0", "2-1", "4-3", "4-4", "6-4", "6-6"],
    ["0-0", "3-1", "4-1", "2-2", "4-2", "6-2", "3-3"],
]


def played(moves, match=None):
    match = (match or Match(Rules("partner"))).deal_tiles(RACKS)
    for move in moves.split():
        match = match.play(move)
    return match


def legal(match):
    return [str(move) for move in match.legal_moves()]


def test_the_holder_of_double_six_poses_it_unless_sporting():
    assert (played("").turn, legal(played(""))) == (2, ["6-6"])
    sporting = played("", Match(Rules("partner", house=["sporting"])))
    assert (sporting.turn, len(legal(sporting))) == (2, 7)


def test_only_partner_hands_over_and_only_once():
    won = Match(Rules("partner")).add_result("out", 1)
    handed = played("handover", won)
    assert handed.turn == 3 and "handover" not in legal(handed)
    assert "handover" not in legal(played("", Match(Rules("chiva")).add_result("out", 1)))


def test_a_tile_is_read_the_other_way_round_when_only_that_fits():
    assert played("6-6 2-6") == played("6-6 6-2")


def test_an_arm_is_kept_with_equal_ends():
    assert played("6-6 6-2R").view(0).ends == (6, 2)
    assert played("6-6 6-2").view(0).ends == (2, 6)
    assert str(played("6-6 2-6r").view(0).moves[-1].move) == "6-2R"


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("", "4-4", "pose-is-forced"),
        ("", "handover", "cannot-hand-over"),
        ("6-6", "pass", "must-play"),
        ("6-6", "draw", "must-play"),
        ("6-6", "6-1", "tile-not-held"),
        ("6-6", "3-3", "tile-does-not-fit"),
        ("6-6 6-2", "6-5L", "wrong-arm"),
        ("6-6", "7-6", "no-such-tile"),
        ("6-6", "\x1b[2J", "not-a-move"),
        ("6-6", None, "not-a-move"),
    ],
)
def test_illegal_moves_say_why(before, move, code):
    with pytest.raises(IllegalMove) as caught:
        played(before).play(move)
    assert caught.value.code == code and "\x1b" not in str(caught.value)


def test_without_a_double_the_heaviest_tile_is_forced():
    racks = [
        ["5-4", "1-0", "2-0", "3-0", "4-0", "5-0", "6-0"],
        ["6-3", "2-1", "3-1", "4-1", "5-1", "6-1", "3-2"],
    ]
    boneyard = [tile for tile in TILES if not any(str(tile) in rack for rack in racks)]
    match = Match(Rules("cut-throat", 2, ["boneyard"])).deal_tiles(racks, boneyard=boneyard)
    assert (match.turn, legal(match)) == (1, ["6-3"])


def test_a_view_holds_only_its_own_tiles():
    view = played("6-6").view(0)
    assert set(view.hand) == {Tile.parse(tile) for tile in RACKS[0]}
    assert (view.legal, view.racks, view.counts, len(view.unseen)) == ((), None, (7, 7, 6, 7), 20)
    with pytest.raises(KeyboneError, match="no seat"):
        played("").view(-1)


def test_steps_out_of_order_are_refused():
    with pytest.raises(DealError, match="still in play"):
        played("").deal(random.Random(1))
    with pytest.raises(IllegalMove, match="deal first"):
        Match(Rules("chiva")).play("6-6")
    with pytest.raises(DealError, match="D should have 7 tiles, not 6"):
        Match(Rules("chiva")).deal_tiles([*RACKS[:3], RACKS[3][1:]])

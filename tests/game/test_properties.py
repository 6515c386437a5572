import pickle
import random

from hypothesis import given
from hypothesis import strategies as st

from keybone import Match, Rules, bots
from keybone.game import laid_tiles
from tests.matches import any_match, any_rules, random_steps, redealt, replayed

seeds = st.integers(0, 10**6)


@given(any_rules(), seeds)
def test_no_tile_is_lost_or_doubled(rules, seed):
    for match in random_steps(rules, seed, 120):
        hand = match.hand or match.last.hand
        laid = [turn.move.tile for turn in hand.moves if turn.move.tile]
        held = [tile for rack in hand.racks for tile in rack]
        assert sorted([*laid, *held, *hand.boneyard]) == sorted(rules.tiles)


@given(any_rules(), seeds)
def test_every_hand_ends_with_matching_halves(rules, seed):
    *_, match = random_steps(rules, seed, 115)
    assert match.hands
    for scored in match.hands:
        pose, *rest = laid_tiles(scored.hand.moves)
        ends = {"L": pose.first, "R": pose.second}
        for tile in rest:
            assert tile.first == ends[tile.arm]
            ends[tile.arm] = tile.second
        assert (ends["L"], ends["R"]) == scored.hand.ends


@given(any_match(), seeds)
def test_hidden_tiles_change_neither_a_view_nor_a_bots_move(match, seed):
    if match.turn is None:
        return
    same = replayed(match, *match.hand.deal)
    for seat in [*range(match.rules.seats), None]:
        other = redealt(match, seat, random.Random(seed), swaps=8)
        assert other.view(seat) == same.view(seat)
        if seat == match.turn:
            for name in ("random", "beginner", "regular"):
                move = bots.load(name, seed=seed).choose(match.view(seat))
                assert move in match.legal_moves()
                assert bots.load(name, seed=seed).choose(other.view(seat)) == move


def test_redealing_really_moves_tiles():
    *_, match = random_steps(Rules("partner"), 1, 8)
    other = redealt(match, 0, random.Random(1))
    assert other.hand.racks[0] == match.hand.racks[0]
    assert other.hand.racks[1:] != match.hand.racks[1:]


@given(any_rules(), seeds)
def test_nobody_holds_a_number_they_are_known_to_lack(rules, seed):
    for match in random_steps(rules, seed, 120):
        racks = (match.hand or match.last.hand).racks
        for rack, lacks in zip(racks, match.view(None).passed_on, strict=True):
            assert not any(lacks & set(tile) for tile in rack)


def test_a_long_match_pickles_and_compares():
    match = Match(Rules("partner"))
    for hand in range(2500):
        match = match.add_result("won", hand % 2)
    assert [scored.after.hands for scored in match.hands] == list(range(1, 2501))
    copy = pickle.loads(pickle.dumps(match))
    assert copy == match and hash(copy) == hash(match)
    assert copy != match.add_result("tie")

"""What every bot promises: a legal move, from its own View alone, the same for the same seed."""

import random
from dataclasses import replace
from statistics import mean

import pytest

from keybone import Match, Rules, bots
from keybone.bots import weights
from keybone.bots.entrants import BASELINES, enter
from keybone.engine import bridge, policy
from keybone.game import HANDOVER, Standing, resume
from tests.engine.hands import in_play, name_of
from tests.matches import EVERY_GAME, combined, optional_rules, random_steps, redealt

every_game = pytest.mark.parametrize("base", EVERY_GAME, ids=name_of)


def light(name, seed=1):
    return enter(name, seed) if name in BASELINES else bots.load(name, seed, effort=0.01)


def choices(base, hands):
    return [match for match in in_play(base, hands) if len(match.legal_moves()) > 1]


@every_game
def test_no_move_changes_when_the_hidden_tiles_are_redealt(base):
    rng, changed = random.Random(1), 0
    for match in choices(base, 4)[::2]:
        other = redealt(match, match.turn, rng, swaps=10)
        changed += other.hand.racks != match.hand.racks
        for name in (*bots.NAMES, *BASELINES):
            move = light(name).choose(match.view(match.turn))
            assert move in match.legal_moves()
            assert light(name).choose(other.view(match.turn)) == move
    assert changed or base.rack_size == 14


@every_game
def test_the_policy_ignores_the_hidden_tiles_that_playouts_carry(base):
    networks = weights.network_for(base)
    for match in choices(base, 10):
        view = match.view(match.turn)
        games, public, _ = bridge.public_line(view)
        blind = policy.scores_at(games, networks, public, view.hand)
        assert blind.any()
        assert (
            policy.scores_at(games, networks, bridge.true_line(match)[1], view.hand) == blind
        ).all()


def test_a_seed_and_budget_give_one_move_whatever_came_before():
    views = [match.view(match.turn) for match in choices(Rules("partner"), 6)]
    bot = light("champion")
    moves = [bot.choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == moves[::-1]
    assert [light("champion", seed=2).choose(view) for view in views] != moves


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_narrowed_choice_is_kept_to(name):
    for base in EVERY_GAME:
        for match in choices(base, 1):
            view = match.view(match.turn)
            favourite = light(name).choose(view)
            rest = tuple(move for move in view.legal if move != favourite)
            assert light(name).choose(replace(view, legal=rest)) in rest


@every_game
def test_the_strong_bots_answer_throughout_a_match_with_every_house_rule(base):
    rules = combined(base, [name for name in optional_rules(base) if name != "no-reset"], 20)
    for match in list(random_steps(rules, 1, 400))[::7]:
        if match.turn is not None:
            for bot in bots.load("expert"), bots.load("champion", 1, effort=0.002):
                assert bot.choose(match.view(match.turn)) in match.legal_moves()


def free_pose(strong, weak):
    rest = [str(tile) for tile in Rules("partner").tiles if str(tile) not in (*strong, *weak)]
    match = resume(Rules("partner"), Standing(1, (1, 0, 1, 0), poser=0))
    return match.deal_tiles([strong, rest[::2], weak, rest[1::2]])


@pytest.mark.parametrize("name", ["expert", "champion"])
def test_a_strong_bot_asks_for_the_pose_with_a_double_and_its_suit(name):
    strong = ["5-5", "5-0", "5-1", "5-2", "5-4", "4-0", "2-1"]
    ragged = ["6-0", "6-1", "4-2", "3-2", "5-3", "4-1", "3-0"]
    bot = bots.load(name, 1)
    assert str(bot.choose(free_pose(strong, ragged).view(0))) == "5-5"
    assert bot.wants_pose(free_pose(ragged, strong).view(2))


def test_champion_hands_over_only_some_poses():
    start = resume(Rules("partner"), Standing(1, (1, 0, 1, 0), poser=0))
    views = [start.deal(random.Random(seed)).view(0) for seed in range(40)]
    assert 0 < sum(light("champion").choose(view) == HANDOVER for view in views) < len(views)


def test_expert_hands_the_pose_over_more_often_with_no_double():
    start, handed = resume(Rules("partner"), Standing(1, (1, 0, 1, 0), poser=0)), ([], [])
    for seed in range(250):
        view = start.deal(random.Random(seed)).view(0)
        move = bots.load("expert").choose(view)
        handed[any(tile.double for tile in view.hand)].append(move == HANDOVER)
    assert mean(handed[False]) > mean(handed[True]) + 0.15 > 0.15


def test_expert_keeps_the_pose_with_a_double_and_four_more_of_its_suit():
    start, kept = resume(Rules("partner"), Standing(1, (1, 0, 1, 0), poser=0)), []
    for seed in range(3000):
        view = start.deal(random.Random(seed)).view(0)
        doubles = [tile.high for tile in view.hand if tile.double]
        if any(sum(number in tile for tile in view.hand) >= 5 for number in doubles):
            kept.append(bots.load("expert").wants_pose(view))
    assert len(kept) > 50
    assert all(kept)


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_question_out_of_turn_is_refused(name):
    match = Match(Rules("partner")).deal(random.Random(1))
    with pytest.raises(ValueError, match="not its turn"):
        bots.load(name).choose(match.view(match.turn ^ 1))
    with pytest.raises(ValueError, match="free pose"):
        bots.load(name).wants_pose(match.view(match.turn ^ 2))


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="random, beginner, regular, expert, champion"):
        bots.load("master")


@pytest.mark.parametrize("effort", [-1, float("nan"), float("inf"), "1"])
def test_a_senseless_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort"):
        bots.load("champion", effort=effort)

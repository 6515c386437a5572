import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from keybone import IllegalMove, bots, rl
from keybone.rl.encoding import observation
from tests.engine.hands import in_play, name_of
from tests.matches import EVERY_GAME, redealt

every_game = pytest.mark.parametrize("rules", EVERY_GAME, ids=name_of)


# PettingZoo warns of any dict observation, though that is how its own card games carry a mask.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy", "ignore:Observation space for each"
)
@pytest.mark.parametrize("whole_match", [False, True])
@every_game
def test_pettingzoos_own_tests(rules, whole_match):
    def make():
        return rl.env(rules.game, rules.seats, rules.house, whole_match, render_mode="ansi")

    api_test(make(), num_cycles=150)
    seed_test(make, num_cycles=50)


def episode(env, seed):
    """Each agent's total reward, with `regular` in every seat."""
    env.reset(seed=seed)
    totals, bot = dict.fromkeys(env.agents, 0), bots.load("regular")
    for agent in env.agent_iter():
        seen, reward, done, _, _ = env.last()
        totals[agent] += reward
        view = env.unwrapped.view(agent)
        assert {rl.move_of(a) for a in np.flatnonzero(seen["action_mask"])} == set(view.legal)
        env.step(None if done else rl.action_of(bot.choose(view)))
    return list(totals.values()), view


def test_a_hand_pays_its_worth_to_the_winners_and_takes_it_from_the_rest():
    worths = set()
    for seed in range(40):
        rewards, view = episode(rl.env(house=["either-end"]), seed)
        worths.add(worth := max(view.result.points))
        assert rewards == [worth if seat in view.result.winners else -worth for seat in range(4)]
    assert worths >= {1, 2}


def test_gallinazo_costs_a_hands_points():
    rewards, view = episode(rl.env("gallinazo"), 1)
    assert rewards == [-points for points in view.result.points]


def test_a_points_game_pays_the_hands_points_and_takes_them_from_the_losers():
    rewards, view = episode(rl.env("quinientos"), 1)
    points = max(view.result.points)
    assert points > 2 and rewards == [points if won else -points for won in view.result.points]


def test_a_whole_match_pays_only_at_its_end():
    rewards, view = episode(rl.env("gallinazo", whole_match=True), 1)
    assert view.over and sorted(rewards) == [-1, 0, 0, 1]
    assert view.score[rewards.index(-1)] == max(view.score)


@every_game
def test_an_observation_is_the_same_when_hidden_tiles_are_redealt(rules):
    for match in list(in_play(rules, 2))[::5]:
        other = redealt(match, 0, random.Random(1), swaps=8)
        assert (observation(match.view(0)) == observation(other.view(0))).all()


@pytest.mark.parametrize("action", [0, 49, 52, -1, None, "6-6"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = rl.env(render_mode="ansi")
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(action)
    env.step(48)
    assert env.render().endswith("Play: 6-6")


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import keybone.rl"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[rl]'" in run.stderr

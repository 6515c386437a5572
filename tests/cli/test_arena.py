import json
import random
import sys

import pytest

from keybone.bots.arena import Contest, run
from keybone.bots.arena_statistics import Played, Statistics
from keybone.game import Rules

OWN = """
class Mine:
    def choose(self, view):
        print("thinking")
        return str(view.legal[-1])

class Cheat:
    def choose(self, view):
        return "pass"

class Crash:
    def choose(self, view):
        return 1 / 0

class Watcher(Mine):
    watched = []

    def choose(self, view):
        assert view.hand_number == 1 or self.watched[-1].hand_number == view.hand_number - 1
        return view.legal[0]

    def watch(self, view):
        self.watched.append(view)

class Sleeper(Watcher):
    def watch(self, view):
        raise RuntimeError("asleep")

def seeded(seed):
    assert isinstance(seed, int)
    return Mine()
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mybots.py").write_text(OWN)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("mybots", None)


def figures(keybone, *arguments):
    run = keybone("arena", "--seed", 1, "--jobs", 1, "--json", *arguments)
    assert run.code == 0, run.err
    return json.loads(run.out)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_rotating_the_seats_leaves_a_bot_exactly_level_with_itself(keybone, seats):
    found = figures(
        keybone, "heavy", "heavy", "--game", "cut-throat", "--seats", seats, "--hands", 59
    )
    assert found["hands"] == 60 and found["share"]["value"] == pytest.approx(1 / seats)
    assert found["share"]["low"] < found["par"] < found["share"]["high"]


def test_the_report_names_the_stronger_bot(keybone):
    run = keybone("arena", "random", "regular", "--hands", 300, "--seed", 1, "--jobs", 1)
    assert "95% interval" in run.out and "regular is the stronger" in run.out and " ms" in run.out


def test_gallinazo_is_measured_in_points(keybone):
    found = figures(keybone, "heavy", "random", "--game", "gallinazo", "--hands", 400)
    assert found["points_saved"]["value"] == pytest.approx(found["points"][1] - found["points"][0])
    assert found["points_saved"]["low"] > 0


def test_a_points_game_is_measured_in_points_gained_by_a_side(keybone):
    found = figures(keybone, "playout", "random", "--game", "doscientos", "--hands", 120)
    own, others = found["points"]
    assert found["points_gained"]["value"] == pytest.approx(own - others)
    assert found["points_gained"]["low"] > 0 and 25 < own + others < 50


@pytest.mark.parametrize(("game", "n"), [("quinientos", 60), ("chiva", 40), ("gallinazo", 200)])
def test_whole_matches_are_played_on_the_same_deals_from_each_side(keybone, game, n):
    level = figures(keybone, "heavy", "heavy", "--game", game, "--matches", 12)
    assert level["matches"] == 12 and level["share"]["value"] == level["par"]
    run = keybone(
        "arena", "regular", "random", "--game", game, "--matches", n, "--seed", 1, "--jobs", 1
    )
    assert "decided matches" in run.out and "regular is the stronger" in run.out


def test_playout_beats_heavy_and_expert_beats_regular(keybone):
    assert figures(keybone, "playout", "heavy", "--hands", 120)["share"]["low"] > 0.55
    assert (
        figures(keybone, "expert", "regular", "--hands", 800, "--free-pose")["share"]["low"] > 0.5
    )


def test_a_shared_partner_takes_half_the_decisions(keybone):
    found = figures(keybone, "regular", "random", "--partner", "beginner", "--hands", 200)
    first, second, partners = (clock["count"] for clock in found["decisions"])
    assert partners == pytest.approx(first + second, rel=0.15)


def test_your_own_bot_gives_the_same_figures_on_any_number_of_cores(keybone, own_bots):
    one = figures(keybone, "mybots:seeded", "random", "--hands", 100)
    two = figures(keybone, "mybots:Mine", "random", "--hands", 100, "--jobs", 2)
    assert (one["share"], one["won"]) == (two["share"], two["won"])


def test_in_whole_matches_your_own_bot_watches_each_hand_end(keybone, own_bots):
    figures(keybone, "mybots:Watcher", "random", "--game", "gallinazo", "--matches", 4)
    watched = sys.modules["mybots"].Watcher.watched
    assert watched and all(view.racks is not None for view in watched)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("master random", "champion, heavy, playout, or module:factory"),
        ("nowhere:Bot random", "No module named 'nowhere'"),
        ("mybots:Absent random", "no attribute 'Absent'"),
        ("collections:Counter random", "no choose(view)"),
        ("mybots:Cheat random", "mybots:Cheat chose an illegal move"),
        ("random mybots:Crash", "mybots.py, line 13"),
        ("mybots:Sleeper random --matches 2", "mybots:Sleeper failed: RuntimeError: asleep"),
        ("random random --hands 0", "--hands"),
        ("random random --jobs 0", "--jobs"),
        ("random random --game gallinazo --free-pose", "forced"),
        ("random random --game cut-throat --partner regular", "partners"),
        ("random random --rule boneyard", "boneyard"),
    ],
)
def test_bad_input_gets_one_plain_line(keybone, own_bots, arguments, cause):
    run = keybone("arena", *arguments.split())
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1 and not run.out


def test_a_bot_that_is_kept_in_a_clone_is_told_its_line_too(keybone, own_bots, tmp_path):
    (clone := tmp_path / "keybone").mkdir()
    (tmp_path / "mybots.py").rename(clone / "mybots.py")
    sys.path.append(str(clone))
    assert "mybots.py, line 13" in keybone("arena", "random", "mybots:Crash").err


def test_the_interval_covers_the_truth_when_a_deals_hands_are_related():
    rng, sides, covered = random.Random(1), Rules("partner").sides, 0
    won = [Played(side, (0,) * 4) for side in sides]
    for _ in range(400):
        stats = Statistics(2)
        for _ in range(150):
            # Half the deals go to the same seats whoever sits there. The first bot takes 70% of
            # the rest, both ways round: 60% in all.
            if rng.random() < 0.5:
                stats.add_deal(sides, [won[0], won[0]])
            else:
                stats.add_deal(sides, won if rng.random() < 0.7 else won[::-1])
        covered += stats.share().low < 0.6 < stats.share().high
    assert 0.92 < covered / 400 < 0.98


def test_a_single_deal_claims_nothing():
    *_, stats = run(Contest("regular", "random", Rules("partner"), 1, 3))
    assert stats.hands == 2 and stats.share().low < 0.5 < stats.share().high

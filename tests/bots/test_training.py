import random

import numpy as np
import pytest

from keybone import Rules
from keybone.bots import arena, imitation, training, weights
from keybone.bots.entrants import enter
from keybone.bots.situations import some_match
from keybone.engine import bridge
from keybone.engine.policy import BY_ODDS, BY_RULE, SHARP, new_network, scores_at
from tests.bots.first_weights import FIRST_WEIGHTS
from tests.cli.conftest import keybone  # noqa: F401
from tests.matches import EVERY_GAME
from tests.skipping import slow


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    monkeypatch.setattr("keybone.bots.situations._POOL", 40)
    monkeypatch.setattr(training, "HANDS_A_SHARE", 8)
    monkeypatch.setattr(imitation, "_HANDS", 2)
    monkeypatch.setattr(imitation, "_STEPS", 2)


@slow
def test_a_short_run_from_nothing_learns_to_shed_pips(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "HANDS_A_SHARE", 32)
    student = training.Student(training.Course("gallinazo", 80), tmp_path, 1, 80)

    def points_saved(folder):
        folder.mkdir()
        weights.write(folder / "gallinazo.npz", student.networks)
        monkeypatch.setenv("KEYBONE_WEIGHTS", str(folder))
        *_, tally = arena.run(arena.Contest("expert", "random", Rules("gallinazo"), 800, 1))
        return tally.points_saved()

    before = points_saved(tmp_path / "before")
    for _ in range(student.steps):
        student.learn(map)
    assert points_saved(tmp_path / "after").low > max(before.high, 2)


def choices_of(teacher, rules, hands):
    rng, bot = random.Random(2), enter(teacher, 2)
    for _ in range(hands):
        match = some_match(rules, rng).deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            move = bot.choose(view)
            if len(view.legal) > 1:
                yield view, move
            match = match.play(move)


def surprise(networks, head, choices):
    """The mean of minus the logarithm of the chance that a head gives to the move that was made."""
    alone, _ = new_network()
    alone[:] = networks
    alone["heads"][0, SHARP] = networks["heads"][0, head]
    total = 0
    for view, move in choices:
        games, line, _ = bridge.public_line(view)
        scores = scores_at(games, alone, line, view.hand)[bridge.codes_at(line, view.legal)]
        total += np.logaddexp.reduce(scores) - scores[view.legal.index(move)]
    return total / len(choices)


def test_the_other_heads_learn_to_foretell_their_bots_and_leave_the_policy_alone(monkeypatch):
    monkeypatch.setattr(imitation, "_HANDS", 60)
    monkeypatch.setattr(imitation, "_STEPS", 30)
    rules = Rules("partner")
    before, after = (weights.read(FIRST_WEIGHTS / "partner.npz") for _ in range(2))
    imitation.teach_heads(after, rules, 1, 1)
    for head, teacher in (BY_RULE, "regular"), (BY_ODDS, "playout"):
        unseen = list(choices_of(teacher, rules, 20))
        assert surprise(after, head, unseen) < surprise(before, head, unseen) - 0.01
    assert np.array_equal(after["facts"], before["facts"])
    assert after["heads"][0, SHARP] == before["heads"][0, SHARP]


def test_the_weights_depend_on_the_seed_but_not_on_cores_or_interruptions(tmp_path, monkeypatch):
    courses = (training.Course("partner", 6), training.Course("chiva", 2, "partner"))
    monkeypatch.setattr(training, "COURSES", courses)
    monkeypatch.setattr(training, "_STEPS_A_CHECKPOINT", 2)

    def chiva(folder, seed, jobs):
        steps = list(training.train(tmp_path / folder, seed, 1, jobs))
        return steps[0], weights.read(tmp_path / folder / "chiva.npz").tobytes()

    for _, step in training.train(tmp_path / "broken", 1, 1, 3):
        if step == 3:
            break
    _, whole = chiva("whole", 1, 1)
    assert chiva("broken", 1, 3) == (("partner", 2), whole)
    assert chiva("other", 2, 1)[1] != whole


def test_the_command_trains_every_game(keybone, tmp_path):  # noqa: F811
    run = keybone("train", "mine", "--length", 0.0001)
    assert run.code == 0 and "KEYBONE_WEIGHTS=mine" in run.out and "gallinazo: step 1" in run.err
    for rules in EVERY_GAME:
        networks = weights.read(tmp_path / "mine" / f"{rules.dealing.network}.npz")
        assert networks["heads"]["out"].any(axis=-1).all()

    assert "another seed, length or version" in keybone("train", "mine", "--seed", 2).err
    (tmp_path / "mine" / "partner.checkpoint").write_text("?")
    assert "is damaged" in keybone("train", "mine").err
    assert "cannot write" in keybone("train", "mine/partner.npz").err
    assert "--length" in keybone("train", "mine", "--length", "nan").err

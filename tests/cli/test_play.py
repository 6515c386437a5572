import signal
import subprocess
import sys
from pathlib import Path

import pytest

from keybone import record
from tests.matches import EVERY_GAME, shortened

ALWAYS_FIRST = b"1\n" * 2000
SHORT = ["--rule", "no-reset", "--rule", "target=3"]


def saved(path="match"):
    return record.loads(Path(path).read_bytes())


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_a_match_of_each_game_plays_to_its_end(keybone, rules):
    house = [f"--rule={name}" for name in shortened(rules).house]
    arguments = [rules.game, "--seats", rules.seats, *house, "--seed", 1, "--save", "match"]
    code, out, _ = keybone("play", *arguments, stdin=ALWAYS_FIRST)
    assert code == 0 and "won the match" in out and saved().match.over


def test_the_heading_gives_the_premio_and_the_target(keybone):
    out = keybone("play", "quinientos", "--seed", 1, stdin=b"1\n" * 12).out
    assert "Hand 1, premio 100. Score to 500: " in out and "Hand 2, premio 75. " in out


def test_a_resumed_match_goes_on_as_if_never_stopped(keybone):
    start = ["play", *SHORT, "--seed", 4, "--bot", "beginner", "--save"]
    keybone(*start, "whole", stdin=ALWAYS_FIRST)
    stopped = keybone(*start, "match", stdin=b"1\n" * 3)
    assert "--resume match" in stopped.out and saved().match.turn == 0
    keybone("play", "--resume", "match", "--seed", 4, stdin=ALWAYS_FIRST)
    assert saved() == saved("whole")


def test_a_match_is_saved_without_being_asked(keybone):
    out = keybone("play", "--seed", 1, stdin=b"q\n").out
    assert saved(out.split("--resume ")[1].strip()).match.turn == 0
    # The database may come to the same folder later.
    assert sys.platform != "linux" or Path("data/keybone").stat().st_mode & 0o077 == 0


def test_wrong_answers_change_nothing(keybone):
    keybone("play", "--seed", 2, "--save", "before")
    out = keybone("play", "--seed", 2, "--save", "match", stdin=b"9\n\xff\n7-7\nhandover\n").out
    assert "double-six set" in out and saved() == saved("before")


def test_a_saved_match_is_not_overwritten_or_changed(keybone):
    keybone("play", "--save", "match")
    before = saved()
    assert "already exists" in keybone("play", "--save", "match").err
    assert "cannot be changed" in keybone("play", "chiva", "--resume", "match").err
    assert saved() == before


def test_gallinazo_totals_are_sealed_until_the_sixth_hand_ends(keybone):
    out = keybone("play", "gallinazo", "--seed", 3, stdin=ALWAYS_FIRST).out
    assert out.index("Hand 6 of 7") < out.index("Score:") < out.index("Hand 7 of 7")


@pytest.fixture
def foreground():
    """A run in the background ignores Ctrl-C, and would pass that on to the processes it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_loses_nothing(tmp_path, foreground):
    command = [sys.executable, "-m", "keybone", "play", "--save", tmp_path / "match"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        next(line for line in game.stdout if b"1) " in line)
        game.send_signal(signal.SIGINT)
        assert b"Saved" in game.stdout.read() and game.wait() == 130
    assert saved(tmp_path / "match").match.turn == 0

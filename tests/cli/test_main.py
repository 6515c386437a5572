import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.matches import CASES

RECORD = CASES / "played" / "chiva-equal-totals.keybone"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["replay", "absent"], "cannot read absent"),
        (["replay", "."], "cannot read ."),
        (["replay", "/dev/zero"], "4 MiB"),
        (["replay"], "FILE"),
        (["repaly"], "replay"),
        (["play", "--seats", "x"], "--seats"),
        (["play", "poker"], "no game 'poker'"),
        (["play", "chiva", "--seats", "0"], "for 4 seats"),
        (["play", "gallinazo", "--rule", "key-bone"], "does not apply"),
        (["play", "--bot", "ace"], "regular"),
        (["play", "--save", "absent/match"], "cannot save to absent/match"),
    ],
)
def test_bad_input_gets_one_line(keybone, arguments, said):
    code, out, err = keybone(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1) and said in err


def test_help_loads_neither_the_server_nor_numba():
    command = [sys.executable, "-X", "importtime", "-m", "keybone", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "replay" in run.stdout and "keybone.game" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "sqlalchemy", "uvicorn", "keybone.server"}


def test_the_version_is_the_packages(keybone):
    assert keybone("--version") == (0, f"keybone {version('keybone')}\n", "")


def in_a_shell(arguments, folder):
    command = ["sh", "-c", f'"$0" -m keybone {arguments}', sys.executable, RECORD]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has /dev/full")
def test_a_full_disk_gets_one_line(tmp_path):
    run = in_a_shell('replay "$1" >/dev/full', tmp_path)
    assert (run.returncode, run.stderr) == (2, "keybone: No space left on device\n")


def test_a_closed_input_is_an_empty_one(tmp_path):
    run = in_a_shell("play --save match <&-", tmp_path)
    assert (run.returncode, run.stderr) == (0, "") and "--resume match" in run.stdout

import json
from pathlib import Path

import pytest


def test_it_writes_the_puzzles_asked_for(keybone):
    run = keybone("puzzles", "few.json", "--count", 2, "--effort", 1, "--jobs", 1)
    assert run.code == 0 and "few.json" in run.out
    games = [puzzle["position"]["game"] for puzzle in json.loads(Path("few.json").read_bytes())]
    assert games == ["partner", "cut-throat"]


@pytest.mark.parametrize("file", [".", "nowhere/few.json"])
def test_a_file_that_cannot_be_written_is_refused_at_once(keybone, file):
    run = keybone("puzzles", file)
    assert run.code == 2 and "a folder that exists" in run.err

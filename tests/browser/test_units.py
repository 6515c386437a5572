"""Runs the tests of the app's pure JavaScript, which need Node.js but no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.skipping import missing

FILES = sorted((Path(__file__).parent / "unit").glob("*.test.js"))
HOW_TO = "Node.js is missing, which the JavaScript lint needs too. Install version 20 or later."


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    node = shutil.which("node") or missing(HOW_TO)
    run = subprocess.run([node, file], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr

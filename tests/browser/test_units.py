"""Runs the tests of the app's pure JavaScript, which need Node.js but no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.tools import missing

FILES = sorted((Path(__file__).parent / "unit").glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    node = shutil.which("node") or missing("Node.js is not installed; version 20 or later will do.")
    run = subprocess.run([node, file], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr

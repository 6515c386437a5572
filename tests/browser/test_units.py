"""Runs the tests of the app's pure JavaScript, which need Node.js but no browser."""

from pathlib import Path

import pytest

from tests.browser.node import run_node

FILES = sorted((Path(__file__).parent / "unit").glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    run_node(file)

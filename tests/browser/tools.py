"""What to do when a program that the browser tests need is not there."""

import os

import pytest


def missing(how_to):
    """Skips the test and says how to get what it needs. In CI that is a failure."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(how_to, pytrace=False)
    pytest.skip(how_to)

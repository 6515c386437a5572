"""Leaving a test out, because a program is missing or the run is to be quick, and saying so."""

import os
from collections import Counter

import pytest

_QUICK = os.environ.get("KEYBONE_QUICK") == "true"
_NOT_QUICK = "They need a browser or a server, or are slow. `make test` runs them."

slow = pytest.mark.skipif(_QUICK, reason=_NOT_QUICK)
"""For a test that takes over ten seconds even with no browser or server."""


def skip_if_quick():
    """Whatever starts a browser or a server calls this first, so no test has to be marked."""
    if _QUICK:
        pytest.skip(_NOT_QUICK)


def in_ci():
    return os.environ.get("CI", "").lower() == "true"


def missing(how_to):
    """Skips the test and says how to get what it needs. In CI that is a failure."""
    if in_ci():
        pytest.fail(how_to, pytrace=False)
    pytest.skip(how_to)


def pytest_terminal_summary(terminalreporter):
    """One line for each reason, where pytest would give one for each test."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if reasons:
        terminalreporter.section("not run", yellow=True)
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason}")

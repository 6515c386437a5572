"""A program written against any release must find all that it uses in this version."""

import pytest

from tests.released import surface
from tests.released.visits import RELEASES


@pytest.fixture(scope="module")
def facts():
    return surface.facts()


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_nothing_public_has_gone_or_become_required(release, facts):
    kept = (release / "surface.txt").read_text("utf-8").splitlines()
    if breaches := surface.breaches(kept, facts):
        heading = f"Programs written against {release.name} would break:"
        pytest.fail("\n".join([heading, *breaches]), pytrace=False)


@pytest.mark.parametrize(
    ("now", "breaches"),
    [
        (["f()", "f() requires a", "g()", "g() requires b"], []),
        (["f()"], []),
        (["f()", "f() requires a", "f() requires b"], ["new: f() requires b"]),
        ([], ["gone: f()"]),
    ],
    ids=["an addition", "a requirement lifted", "a new requirement", "a removal"],
)
def test_only_removals_and_new_requirements_are_breaches(now, breaches):
    assert surface.breaches(["f()", "f() requires a"], now) == breaches

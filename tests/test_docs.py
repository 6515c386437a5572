"""The docs' examples run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

import keybone

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("CONTRIBUTING.md"), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    assert found
    return found


@pytest.mark.parametrize("page", ["README.md", "docs/reference/library.md"])
def test_python_examples_run(page):
    for block in blocks(ROOT / page, "python"):
        exec(block, {})


def test_the_example_records_read():
    text, points = blocks(ROOT / "docs/reference/records.md", "keybone")
    assert keybone.record.loads(points).match.score == (231, 44, 231, 44)
    match = keybone.record.loads(text).match
    assert (match.score, match.turn) == ((0, 1, 0), 2)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link

"""Real WebKit and real Firefox play a hand and keep a sheet. Their pictures stay in `tmp_path`."""

import pytest

from tests.browser import engines
from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE
from tests.browser.fit import CUT_SHORT, FAULTS, PARTS, SETTLE
from tests.browser.players import ACTIONS, FIRST
from tests.sheets import Scorer
from tests.skipping import missing, skip_if_quick

NAMES = ["Winston", "Pearl", "Christopher", "María José Rodríguez"]
ENGINES = {
    "webkit": (engines.webkit, engines.find_webkit, engines.HOW_TO_WEBKIT),
    "firefox": (engines.firefox, engines.find_firefox, engines.HOW_TO_FIREFOX),
}
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent.trim())"
SHOWS = f"([selector, texts]) => ({TEXTS})(selector).join() === texts.join()"


@pytest.fixture(scope="module", params=ENGINES)
def _engine(request, tmp_path_factory):
    skip_if_quick()
    start, find, how_to = ENGINES[request.param]
    if not find():
        missing(how_to)
    with start(tmp_path_factory.mktemp(request.param)) as page:
        yield page


@pytest.fixture
def page(_engine, site):
    _engine.goto(site)
    _engine.resize(PHONE)
    yield _engine
    _engine.evaluate("() => console.error('the end')")  # so that deafness cannot pass for silence
    assert _engine.take_errors() == ["the end"]


def look(page, picture, *, at_a_table=False):
    """Checks the page on each screen, and leaves it on the phone's."""
    for size in (DESKTOP, LANDSCAPE, PHONE):
        page.resize(size)
        page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", size)
        page.evaluate(SETTLE)
        page.screenshot(picture.with_name(f"{picture.name}-{size[0]}.png"))
        assert len(page.evaluate(TEXTS, ".fitted")) >= len(NAMES)
        assert page.evaluate(CUT_SHORT) == [], size
        assert page.evaluate("() => document.documentElement.scrollWidth") <= size[0]
        if at_a_table:
            assert page.evaluate(FAULTS, [PARTS, 20]) == [], size


def test_a_hand_against_bots(page, tmp_path):
    page.evaluate(
        "async () => (await import('/static/lib/settings.js')).changeSettings({pace: 'instant'})"
    )
    page.tap("[data-game=cut-throat] input")
    page.tap(".offer .primary")
    page.wait_for_function(FIRST, [".rack .playable", ".stuck"])
    look(page, tmp_path / "dealt", at_a_table=True)
    while (shown := page.wait_for_function(FIRST, [".result", *ACTIONS])) != ".result":
        page.tap(shown)
    look(page, tmp_path / "result", at_a_table=True)

    page.tap(".result a[href*=review]")
    page.wait_for_function(FIRST, [".replay .plate"])
    look(page, tmp_path / "review")


def test_a_sheet(page, site, tmp_path):
    page.tap(".ways [href$=score]")
    page.tap(".new-sheets [href$=cut-throat]")
    for seat, name in enumerate(NAMES):
        page.tap(f".sheet-names > :nth-child({seat + 1}) input")
        page.type(name)
    page.tap("[type=submit]")
    for seat, score in (0, "1000"), (0, "2000"), (2, "2010"):
        page.tap(f".sheet-players > :nth-child({seat + 1})")
        page.wait_for_function(SHOWS, [".sheet-side-score", list(score)])
    page.wait_for_function(FIRST, [".sheet-saved"])
    address = page.evaluate("() => location.href")
    page.goto(address)
    page.wait_for_function(SHOWS, [".sheet-side-score", list("2010")])
    assert page.evaluate(TEXTS, ".sheet-side-names") == NAMES
    look(page, tmp_path / "sheet")
    page.tap(".sheet-to-hands")
    page.wait_for_function(FIRST, ["main.page .sheet-line"])
    look(page, tmp_path / "hands")

    read = "async (id) => (await import('/static/sheet/storage.js')).readKept(id)"
    kept = page.evaluate(read, address.rpartition("/")[2])
    scorer = Scorer(site)
    scorer.watch = kept["watch"]
    assert scorer.watched()["score"] == [2, 0, 1, 0]

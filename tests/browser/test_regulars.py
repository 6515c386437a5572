"""A page that goes from one test to the next must carry nothing over that a test could notice."""

import pytest

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.players import with_settings

LEAVE_TRACES = """async () => {
    localStorage.left = sessionStorage.left = "1";
    history.pushState(null, "", "/rules");
    await new Promise((opened) => { indexedDB.open("left").onsuccess = opened; });
    await caches.open("left");
    const headers = { "Content-Type": "application/json" };
    return (await fetch("/api/players", { method: "POST", headers, body: "{}" })).ok;
}"""
TRACES = """async () => [
    Object.keys(localStorage), Object.keys(sessionStorage), await indexedDB.databases(),
    await caches.keys(), "scripted" in window, history.length < 3,
]"""
FETCHES = "fetch('/static/app/main.js').then(() => true, () => false)"
LOADS = "import('/static/lib/html.js').then(() => true, () => false)"


def test_the_next_visitor_finds_the_page_wiped(site, visit):
    first = visit(f"{site}/rules", DESKTOP)
    first.add_init_script("window.scripted = true")
    assert first.evaluate(LEAVE_TRACES)
    assert first.request.storage_state()["cookies"]
    assert not visit.take_back()

    page = visit(f"{site}/api/health", **with_settings(site, large=True))
    assert page is first
    assert page.evaluate(TRACES) == [["keybone.settings"], [], [], [], False, True]
    assert page.evaluate("[innerWidth, innerHeight]") == list(PHONE)
    assert not page.context.cookies()


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.clock.install(),
        lambda page: page.route("**/api/**", lambda route: route.abort()),
        lambda page: page.context.set_offline(True),
    ],
    ids=["clock", "route", "offline"],
)
def test_a_page_that_was_changed_for_good_is_not_used_again(site, visit, change):
    page = visit(f"{site}/api/health")
    change(page)
    visit.take_back()
    assert page.is_closed()


def test_with_no_signal_nothing_comes_from_the_cache(site, visit):
    page = visit(f"{site}/rules")
    page.locator(".guide").wait_for()
    page.goto(f"{site}/api/health")
    page.context.set_offline(True)
    assert not page.evaluate(LOADS)
    assert not page.evaluate(FETCHES)

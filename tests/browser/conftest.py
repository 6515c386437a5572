from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOW_TO, Visitors, has_chromium, launch
from tests.browser.scenes import Stage
from tests.servers import threaded_server
from tests.skipping import missing, skip_if_quick

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def _chromium_is_here():
    skip_if_quick()
    if not has_chromium():
        missing(HOW_TO)


# Playwright keeps an event loop running, so it must stop before tests elsewhere start their own.
@pytest.fixture(scope="package")
def browser(_chromium_is_here):
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """`visit(url, size, language=)` gives a page. Console errors and foreign requests fail."""
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
    assert not visitors.faults, "\n".join(visitors.faults)


@pytest.fixture(scope="module")
def _regulars(browser):
    visitors = Visitors(browser)
    yield visitors, {}
    visitors.close()


@pytest.fixture
def revisit(_regulars):
    """Like `visit`, but a file's tests share one page for each language, which is much quicker."""
    visitors, pages = _regulars

    def revisit(url, language="en"):
        if language in pages:
            pages[language].goto(url)
        else:
            pages[language] = visitors(url, language=language)
        return pages[language]

    visitors.faults.clear()
    yield revisit
    assert not visitors.faults, "\n".join(visitors.faults)


@pytest.fixture(scope="module")
def server():
    """A real server for a file's tests, with `deals` and `clock` to steer it."""
    with threaded_server() as running:
        yield running


@pytest.fixture
def site(server):
    """The server's address."""
    return server.url


@pytest.fixture
def stage(server):
    """`stage(rules)` gives a `Stage`, whose sockets close after the test."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(Stage(server, *args, **options))

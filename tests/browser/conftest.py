from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from keybone.server import network
from tests.browser.chromium import HOW_TO, has_chromium, launch
from tests.browser.regulars import Regulars, cacheable
from tests.browser.scenes import Stage
from tests.servers import threaded_server, url_of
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


@pytest.fixture(scope="package")
def _listener():
    """Every file's server has the same address, since a browser's cache goes by that."""
    with network.listen("127.0.0.1", 0) as listener:
        yield listener


@pytest.fixture(scope="package")
def _regulars(browser, _listener):
    return Regulars(browser, url_of(_listener))


@pytest.fixture
def visit(_regulars):
    """`visit(url, size, language=)` gives a page. Console errors and foreign requests fail."""
    yield _regulars
    faults = _regulars.take_back()
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def server(_listener):
    """A real server for a file's tests, with `deals` and `clock` to steer it."""
    with threaded_server(listener=_listener, middleware=[cacheable]) as running:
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

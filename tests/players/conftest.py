import pytest

from tests.players.people import Player, without_cookies
from tests.servers import threaded_server


@pytest.fixture(scope="module")
def server():
    with threaded_server(requests=10**9, guesses=10**9) as running:
        yield running


@pytest.fixture
def http(server):
    with without_cookies(server) as client:
        yield client


@pytest.fixture
def either(database_url):
    """A client of a new server, on each kind of database in turn."""
    with threaded_server(database_url, requests=10**9) as running, without_cookies(running) as http:
        yield http


@pytest.fixture
def ann(http):
    return Player(http, "Ann")


@pytest.fixture
def ben(http):
    return Player(http, "Ben")

import pytest

from tests.server.clients import client_of
from tests.servers import threaded_server


@pytest.fixture(scope="module")
def server():
    with threaded_server(requests=10**9) as running:
        yield running


@pytest.fixture
def http(server):
    with client_of(server) as client:
        yield client

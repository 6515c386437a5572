from contextlib import closing

import pytest

from keybone.store.database import Database


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened

from contextlib import closing
from functools import partial

import pytest

from keybone.rooms.context import Context
from keybone.rooms.registry import Registry
from keybone.store.database import Database
from keybone.tables.room import TableRoom
from tests.servers import Deals, SkippingClock
from tests.tables.parties import PlainBots


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def deals():
    return Deals()


@pytest.fixture
def bots():
    return PlainBots()


@pytest.fixture
async def registry(tmp_path, deals, bots):
    with closing(Database(f"sqlite:///{tmp_path}/keybone.db")) as database:
        context = Context(database, SkippingClock(frozen=True), lobby_days=14)
        registry = Registry(context, {TableRoom: partial(TableRoom, dealer=deals, bots=bots)})
        yield registry
        await registry.close()

from contextlib import closing

import pytest

from keybone.store.database import Database
from keybone.tables.hall import Hall
from tests.servers import Deals, SkippingClock
from tests.tables.parties import PlainBots


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def hall(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/keybone.db")) as database:
        hall = Hall(database, Deals(), SkippingClock(frozen=True), lobby_days=14)
        hall.bots = PlainBots()
        yield hall
        await hall.close()

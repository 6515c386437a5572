import shutil

import pytest

from keybone.store import backup
from tests.players.people import without_cookies
from tests.servers import SkippingClock, threaded_server


@pytest.fixture
def server(release, database_url, tmp_path):
    """Its clock stands where the release's stood, so that no lobby or code has lapsed."""
    file = shutil.copy(release / "database.sqlite", tmp_path / "keybone.db")
    if database_url.startswith("postgresql"):
        backup.restore(file, database_url)
    with threaded_server(database_url, clock=SkippingClock(frozen=True)) as server:
        yield server


@pytest.fixture
def http(server):
    with without_cookies(server) as client:
        yield client

"""A SQLite file that is moved, replaced or full while the server runs."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from keybone.store.database import Database
from keybone.store.errors import DatabaseRefused
from tests.server.clients import client_of, error_of, finish_hand, full_table, step
from tests.servers import threaded_server


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data #1?").mkdir()
    return tmp_path / "data #1?/k.db"


@contextmanager
def serving(file):
    url = f"sqlite:///{file}".replace("?", "%3F")
    with threaded_server(url) as server, client_of(server) as http:
        yield server, http


def cause_of(reply):
    assert error_of(reply) == (503, "unavailable")
    return reply.json()["params"]["cause"]


def try_a_move(seats):
    return seats[seats[0].view()["awaiting"][0]].move()


def version_in(file, seat):
    with serving(file) as (_, http):
        return seat.through(http).view()["version"]


@pytest.mark.parametrize("taken", ["k.db", "k.db-wal", "."])
def test_a_moved_file_is_refused_until_it_is_put_back(file, tmp_path, caplog, taken):
    place = file.parent / taken
    with serving(file) as (_, http):
        seats = full_table(http)
        finish_hand(seats)
        away = place.rename(tmp_path / "away")
        with ThreadPoolExecutor(12) as crowd:
            replies = list(crowd.map(seats[0].get, ["/hands"] * 12))
        replies += [try_a_move(seats), http.get("/api/health")]
        assert set(map(cause_of, replies)) == {"moved"} and not place.exists()
        away.rename(place)
        assert http.get("/api/health").status_code == 200
        assert seats[0].get("/hands").json()["count"] == 1
        last = step(seats)
    assert version_in(file, seats[0]) == last["version"]
    assert caplog.text.count("its file has been moved") == caplog.text.count("working again") == 1


@pytest.mark.parametrize("noticed", [True, False])
def test_a_file_that_is_carried_off_without_its_log_is_whole(file, tmp_path, noticed):
    with serving(file) as (_, http):
        seats = full_table(http)
        last = step(seats)
        away = file.rename(tmp_path / "away.db")
        if noticed:
            assert cause_of(try_a_move(seats)) == "moved"
            away = shutil.copy(away, tmp_path / "before the stop.db")
    assert version_in(away, seats[0]) == last["version"]


def test_a_file_that_comes_back_from_another_disk_loses_nothing(file, tmp_path):
    with serving(file) as (_, http):
        seats = full_table(http)
        last = step(seats)
        shutil.copy(file, tmp_path / "copy")
        file.unlink()
        assert cause_of(try_a_move(seats)) == "moved"
        shutil.copy(tmp_path / "copy", file)
        assert cause_of(try_a_move(seats)) == "replaced"
    assert version_in(file, seats[0]) == last["version"]


def test_no_new_file_is_started_beside_the_log_of_a_missing_one(tmp_path):
    (tmp_path / "k.db-wal").write_bytes(b"moves")
    with pytest.raises(DatabaseRefused, match=r"it is missing, but k\.db-wal is there"):
        Database(f"sqlite:///{tmp_path}/k.db")
    assert not (tmp_path / "k.db").exists()


def test_health_fails_for_as_long_as_the_disk_is_full(file, caplog):
    def limit_pages(most):
        with server.context.database.writing.connect() as connection:
            connection.connection.cursor().execute(f"PRAGMA max_page_count = {most}").close()

    with serving(file) as (server, http):
        seats = full_table(http)
        limit_pages(1)  # which SQLite takes as the present size
        assert cause_of(http.get("/api/health")) == "disk-full"
        while (reply := try_a_move(seats)).status_code == 200:
            pass
        assert cause_of(reply) == cause_of(http.get("/api/health")) == "disk-full"
        limit_pages(10**6)
        assert http.get("/api/health").status_code == try_a_move(seats).status_code == 200
    assert "the database failed: database or disk is full" in caplog.text

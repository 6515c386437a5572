"""A database that fails, and a server that stops and starts."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from keybone.store import migrate
from tests.server.clients import client_of, error_of, full_table, new_table, step
from tests.servers import SkippingClock, threaded_server, wait_for
from tests.tables.parties import A_GOES_OUT

BOTS_FIRST = "regular regular regular me"


def set_writable(server, writable):
    with server.context.database.writing.connect() as connection:
        connection.connection.cursor().execute(f"PRAGMA query_only = {not writable}")


def test_while_the_database_cannot_write_moves_are_refused_and_then_play_goes_on(caplog):
    with threaded_server(clock=SkippingClock(frozen=True)) as server, client_of(server) as http:
        for _ in range(2):
            server.deals.add(A_GOES_OUT)
        ann, ben, *_ = full_table(http)
        solo = new_table(http, BOTS_FIRST, pace="normal")
        move, before = ann.next_move(), ann.view()
        set_writable(server, False)
        with ben.live() as live:
            assert error_of(ann.post("/moves", **move)) == (503, "unavailable")
            assert live.so_far() == []
            server.clock.skip(2)
            wait_for(lambda: server.context.interrupted_at == server.clock.now(), "the bot to try")
            assert (ann.view()["hand"], solo.view()["moves"]) == (before["hand"], [])
            set_writable(server, True)
            assert ann.post("/moves", **move).status_code == 200
            assert live.receive()["view"]["moves"] == [[0, "6-6"]]
        wait_for(lambda: server.clock.skip(0.2) or solo.view()["moves"], "the bot to try again")
    assert caplog.text.count("the database failed: attempt to write a readonly database") == 1
    assert "working again" in caplog.text


def test_a_commit_that_was_reported_as_failed_still_counts_once(server, http):
    server.deals.add(A_GOES_OUT)
    ann, *_ = full_table(http)

    def commit_then_fail(connection):
        connection.connection.commit()
        raise OperationalError("COMMIT", None, OSError("disk I/O error"))

    move = ann.next_move()
    event.listen(server.context.database.writing, "commit", commit_then_fail)
    try:
        assert ann.post("/moves", **move).status_code == 503
    finally:
        event.remove(server.context.database.writing, "commit", commit_then_fail)
    assert ann.post("/moves", **move).json()["moves"] == [[0, "6-6"]]


def test_after_a_restart_a_week_later_play_goes_on_and_nobody_has_timed_out(database_url):
    clock = SkippingClock(frozen=True)
    with threaded_server(database_url, clock=clock) as server, client_of(server) as http:
        server.deals.add(A_GOES_OUT)
        solo = new_table(http, BOTS_FIRST, pace="slow")
        seats = full_table(http, timer=10)
        before = step(seats)
    clock.skip(7 * 24 * 3600)
    with threaded_server(database_url, clock=clock) as server, client_of(server) as http:
        wait_for(lambda: solo.table in server.registry.rooms, "the bots to be woken")
        wait_for(lambda: solo.through(http).view()["moves"])
        seats = [seat.through(http) for seat in seats]
        with seats[before["turn"]].live() as live:
            view = live.first["view"]
            assert (view["moves"], view["deadline"]) == (before["moves"], clock.now() + 10)
            assert not view["seats"][view["turn"]]["away"]
            assert step(seats)["version"] == before["version"] + 1


def test_a_damaged_table_harms_no_other(tmp_path, caplog):
    url = f"sqlite:///{tmp_path}/k.db"
    with (
        threaded_server(url, clock=SkippingClock(frozen=True)) as server,
        client_of(server) as http,
    ):
        for _ in range(2):
            server.deals.add(A_GOES_OUT)
        bad, good = (new_table(http, BOTS_FIRST, pace="slow") for _ in range(2))
    with closing(sqlite3.connect(tmp_path / "k.db", isolation_level=None)) as connection:
        connection.execute("UPDATE events SET data = '{}' WHERE stream_id = ?", [bad.table])
        connection.execute("UPDATE streams SET due_at = (id = ?)", [good.table])
    with threaded_server(url) as server, client_of(server) as http:
        wait_for(lambda: good.table in server.registry.rooms)
        assert error_of(bad.through(http).get()) == (500, "server-error")
    assert "a table's stored events are damaged" in caplog.text


def test_a_later_migration_that_rebuilds_a_table_keeps_every_game(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/k.db"
    with threaded_server(url) as server, client_of(server) as http:
        ann = new_table(http)
        with server.context.database.reading.connect() as connection:
            head = migrate.revision_of(connection)
    shutil.copytree(Path(migrate.__file__).with_name("migrations"), tmp_path / "migrations")
    (tmp_path / "migrations/versions/later.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'later', {head!r}\n"
        "def upgrade():\n"
        "    with op.batch_alter_table('streams') as batch:\n"
        "        batch.alter_column('kind', nullable=True)\n"
    )
    monkeypatch.setattr(migrate, "__file__", str(tmp_path / "migrate.py"))
    with threaded_server(url) as server, client_of(server) as http:
        assert ann.through(http).view()["seat"] == 0

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from keybone.store.database import Database
from keybone.store.errors import DatabaseRefused
from keybone.store.migrate import VERSION_TABLE
from keybone.store.schema import metadata
from tests.servers import free_port


def test_the_migrations_arrive_at_the_schema(database):
    with database.reading.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_later_database_is_refused(database_url):
    with closing(Database(database_url)) as database, database.writing.begin() as connection:
        connection.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(DatabaseRefused, match=r"later version of Keybone .*9999"):
        Database(database_url)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            f"CREATE TABLE {VERSION_TABLE} AS SELECT '9999' AS version_num",
            "later version",
        ),
        ("CREATE TABLE events (of_another_program)", "table events already exists"),
    ],
)
def test_a_refused_file_is_untouched(tmp_path, script, cause):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(DatabaseRefused, match=cause):
        Database(f"sqlite:///{file}")
    assert file.read_bytes() == before


def test_sqlite_waits_for_the_disk_and_checks_its_keys(tmp_path):
    with (
        closing(Database(f"sqlite:///{tmp_path}/a.db")) as database,
        database.writing.begin() as link,
    ):
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [link.scalar(text(f"PRAGMA {name}")) for name in names] == ["wal", 2, 1]


def test_one_sqlite_file_takes_one_server_under_any_name(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "a.db")
    with closing(Database(f"sqlite:///{tmp_path}/a.db")):
        for name in ("a.db", "link.db"):
            with pytest.raises(DatabaseRefused, match="another Keybone server is using"):
                Database(f"sqlite:///{tmp_path}/{name}")
    Database(f"sqlite:///{tmp_path}/a.db").close()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{}/no/a.db", "there is no folder"),
        ("sqlite:///{}", "it is a folder"),
        ("sqlite:///{}/notes.txt", "file is not a database"),
        ("sqlite://", "must be given as"),
        ("sqlite:///:memory:", "must be given as"),
        ("keybone.db", "must be given as"),
        ("mysql://ann:hunter2@127.0.0.1/a", "must be given as"),
        ("postgresql://ann:hunter2@127.0.0.1:port/a", "must be given as"),
        ("postgresql://ann:hunter2@127.0.0.1:{port}/a", "refused"),
    ],
)
def test_an_unusable_database_is_named_without_its_password(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Ann owes Ben a round.\n" * 50)
    with pytest.raises(DatabaseRefused, match=cause) as refusal:
        Database(url.format(tmp_path, port=free_port()))
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_read_only_postgresql_is_refused_at_the_start(postgres):
    url = postgres.new_database()
    Database(url).close()
    with pytest.raises(DatabaseRefused, match="read-only"):
        Database(f"{url}?options=-cdefault_transaction_read_only%3Don")


def test_processes_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    script = (
        "from keybone.store.database import Database; print(flush=True); Database(input()).close()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(url, file=process.stdin, flush=True)
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0, 0, 0]

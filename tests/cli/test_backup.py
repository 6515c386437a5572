"""`keybone backup` and `keybone restore`, on both databases."""

import errno
import os
import shutil
import sqlite3
import stat
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Integer, event, text
from sqlalchemy.engine import Engine

from keybone.store import engines, migrate, schema
from keybone.store.database import Database
from tests.deploy.crowd import TABLES, Crowd
from tests.deploy.ledger import acknowledged_moves, check_whole, read_rows
from tests.released.visits import RELEASED, Visit, client
from tests.servers import threaded_server

SAMPLE = RELEASED / "1.0.0" / "database.sqlite"

LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", {head!r}

def upgrade():
    op.create_table(
        "awards",
        sa.Column("stream_id", sa.Text, sa.ForeignKey("streams.id"), primary_key=True),
        sa.Column("shown", sa.Boolean, nullable=False),
    )
"""


def execute(url, statement):
    engine = engines.writing_engine(engines.parse_url(url))
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement))
            return result.all() if result.returns_rows else None
    finally:
        engine.dispose()


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def refusal(run):
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1), run
    return run.err


@pytest.fixture
def sample(tmp_path):
    """A stopped server's file."""
    file = shutil.copy(SAMPLE, tmp_path / "sample.db")
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def filled(keybone, sample, database_url):
    assert keybone("restore", sample, "--db", database_url).code == 0
    return database_url


@pytest.fixture
def another(request, database_url, tmp_path):
    """A second, empty database of the same kind."""
    if database_url.startswith("sqlite"):
        return f"sqlite:///{tmp_path}/another.db"
    return request.getfixturevalue("postgres").new_database()


def is_untouched(url):
    if url.startswith("sqlite"):
        return not list(Path(url[10:]).parent.glob(f"{Path(url[10:]).name}*"))
    return not execute(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


def test_a_backup_taken_under_load_restores_with_every_table_whole(keybone, database_url, another):
    with threaded_server(database_url) as server, Crowd(server.url) as crowd:
        crowd.thinking = 0.005
        for table in TABLES:
            crowd.arrive(crowd.table(*table))
        crowd.wait_for(lambda: crowd.moves > 150, "some hands")
        told = acknowledged_moves(crowd.players)

        def let_play_go_on(_connection, _cursor, statement, *_):
            """A copy that read each table at its own moment would now be torn."""
            if threading.current_thread() is backing_up and "FROM events" in statement:
                moves = crowd.moves
                crowd.wait_for(lambda: crowd.moves > moves + 100, "moves during the backup")

        backing_up = threading.current_thread()
        event.listen(Engine, "after_cursor_execute", let_play_go_on)
        try:
            assert keybone("backup", "copy.db", "--db", database_url).code == 0
        finally:
            event.remove(Engine, "after_cursor_execute", let_play_go_on)
        crowd.wait_for_play()
        assert {status for player in crowd.players for _, status in player.statuses} == {200}

    run = keybone("restore", "copy.db", "--db", another)
    assert run.out.startswith("Copied 6 tables and 0 score sheets to ")
    stories = check_whole(another)
    assert not any(moves - stories[table].by_people for table, moves in told.items())
    with threaded_server(another) as server, client(server.url) as http:
        first = crowd.players[0].table
        tokens = [player.token for player in crowd.players if player.table == first]
        Visit(http, first, tokens).play_until(
            lambda view: view["version"] > stories[first].table.version + 5
        )


def test_every_row_comes_back_the_same(keybone, sample, filled):
    run = keybone("backup", "copy.db", "--db", filled)
    assert run.out == "Saved 10 tables and 4 score sheets to copy.db\n"
    assert read_rows("sqlite:///copy.db") == read_rows(f"sqlite:///{sample}")
    assert sys.platform == "win32" or stat.S_IMODE(os.stat("copy.db").st_mode) == 0o600


def test_a_folder_gets_a_dated_file_from_the_default_database(keybone, sample):
    assert keybone("restore", sample).code == 0
    Path("nightly").mkdir()
    assert keybone("backup", "nightly").code == 0
    [file] = Path("nightly").iterdir()
    assert file.match("keybone-????????T??????Z.db")


@pytest.fixture
def later_release(monkeypatch, tmp_path):
    """Call it to become a release whose schema has one more table."""

    def upgrade():
        folder = tmp_path / "migrations"
        shutil.copytree(Path(migrate.__file__).with_name("migrations"), folder)
        head = max(file.name[1:5] for file in folder.glob("versions/r*.py"))
        (folder / "versions" / "later.py").write_text(LATER_MIGRATION.format(head=head))
        monkeypatch.setattr(migrate, "__file__", str(tmp_path / "migrate.py"))

    return upgrade


def test_a_table_added_later_is_copied_too(keybone, filled, another, later_release):
    later_release()
    Database(filled).close()
    execute(filled, "INSERT INTO awards SELECT id, true FROM streams")
    assert keybone("backup", "copy.db", "--db", filled).code == 0
    assert keybone("restore", "copy.db", "--db", another).code == 0
    assert execute(another, "SELECT count(*) FROM awards WHERE shown") == [(14,)]


def test_a_later_release_backs_up_without_upgrading(keybone, filled, another, later_release):
    before = execute(filled, "SELECT * FROM keybone_version")
    later_release()
    assert keybone("backup", "copy.db", "--db", filled).code == 0
    assert keybone("restore", "copy.db", "--db", another).code == 0
    for url in (filled, "sqlite:///copy.db", another):
        assert execute(url, "SELECT * FROM keybone_version") == before


def test_no_table_counts_its_own_keys():
    """Copying one to PostgreSQL would have to move its sequence on as well."""
    for table in schema.metadata.sorted_tables:
        assert not isinstance(getattr(table.autoincrement_column, "type", None), Integer)


def test_a_later_versions_database_is_refused_untouched(keybone, sample, filled, another):
    execute(filled, "UPDATE keybone_version SET version_num = '9999'")
    rows, files = read_rows(filled), files_in(".")
    assert "later version" in refusal(keybone("backup", "copy.db", "--db", filled))
    refusal(keybone("restore", sample, "--db", filled))
    assert (files_in("."), read_rows(filled)) == (files, rows)

    execute(f"sqlite:///{sample}", "UPDATE keybone_version SET version_num = '9999'")
    files = files_in(".")
    assert "later version" in refusal(keybone("restore", sample, "--db", another))
    assert files_in(".") == files
    assert is_untouched(another)


def test_a_killed_servers_last_moves_are_copied_and_its_files_left_alone(keybone, tmp_path):
    with threaded_server(f"sqlite:///{tmp_path}/live.db") as server, client(server.url) as http:
        Visit.create(http, game="chiva", seats=["me", "open", "open", "open"])
        for suffix in ("", "-wal"):
            shutil.copy(f"live.db{suffix}", f"killed.db{suffix}")
    before = {name: Path(name).read_bytes() for name in ("killed.db", "killed.db-wal")}
    assert "1 table and" in keybone("backup", "copy.db", "--db", "sqlite:///killed.db").out
    assert {name: Path(name).read_bytes() for name in before} == before


def test_a_database_that_holds_something_is_never_written_over(keybone, sample, filled):
    execute(filled, "DELETE FROM streams WHERE kind = 'table'")
    before = read_rows(filled)
    cause = refusal(keybone("restore", sample, "--db", filled))
    assert ("already exists" if filled.startswith("sqlite") else "is not empty") in cause
    assert read_rows(filled) == before


def test_a_postgresql_database_that_was_only_started_can_be_filled(keybone, sample, postgres):
    url = postgres.new_database()
    with threaded_server(url) as server, client(server.url) as http:
        assert keybone("restore", sample, "--db", url).code == 0
        table = next(row.id for row in read_rows(url)["streams"] if row.kind == "table")
        assert http.get(f"/api/tables/{table}").status_code == 200


def test_moving_from_under_a_running_server_is_refused(keybone, sample, database_url):
    with closing(Database(f"sqlite:///{sample}")):
        assert "stop it first" in refusal(keybone("restore", sample, "--db", database_url))
    assert is_untouched(database_url)


@pytest.mark.parametrize("taken", ["copy.db", "copy.db-wal", "copy.db-journal"])
def test_a_file_in_the_way_is_kept(keybone, sample, taken):
    Path(taken).write_text("mine")
    before = files_in(".")
    assert f"{taken} already exists" in refusal(
        keybone("backup", "copy.db", "--db", f"sqlite:///{sample}")
    )
    assert files_in(".") == before


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_that_appears_at_the_last_moment_is_kept(keybone, sample, monkeypatch, hard_links):
    link = os.link

    def link_late(draft, name):
        if Path(name).name == "raced.db":
            Path(name).write_text("mine")
        if not hard_links:
            raise OSError(errno.EPERM, "Operation not permitted")
        link(draft, name)

    monkeypatch.setattr(os, "link", link_late)
    assert "File exists" in refusal(keybone("backup", "raced.db", "--db", f"sqlite:///{sample}"))
    assert Path("raced.db").read_text() == "mine"
    assert keybone("backup", "copy.db", "--db", f"sqlite:///{sample}").code == 0
    assert read_rows("sqlite:///copy.db") == read_rows(f"sqlite:///{sample}")


def test_a_damaged_backup_leaves_nothing_half_restored(keybone, sample, database_url):
    with closing(sqlite3.connect(sample)) as file:
        [[page]] = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'hands'")
        [[size]] = file.execute("PRAGMA page_size")
    with open(sample, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    before = files_in(".")
    assert "malformed" in refusal(keybone("restore", sample, "--db", database_url))
    assert is_untouched(database_url)
    assert files_in(".") == before


def test_a_row_that_postgresql_refuses_leaves_nothing_half_restored(keybone, sample, postgres):
    execute(f"sqlite:///{sample}", "UPDATE hands SET match = 1 << 40 WHERE number = 3")
    url = postgres.new_database()
    assert "out of range" in refusal(keybone("restore", sample, "--db", url))
    assert is_untouched(url)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup copy.db --db sqlite:///absent.db", "there is no database at"),
        ("backup copy.db --db sqlite:///empty.db", "is not a Keybone database"),
        ("backup copy.db --db mysql://ann:hunter2@localhost/x", "must be given as"),
        ("backup absent/copy.db --db sqlite:///sample.db", "there is no folder"),
        ("backup absent/ --db sqlite:///sample.db", "there is no folder"),
        ("backup sample.db --db sqlite:///sample.db", "already exists"),
        (f"backup {'x' * 300} --db sqlite:///sample.db", "too long"),
        ("restore notes.txt --db sqlite:///new.db", "not a database"),
        ("restore . --db sqlite:///new.db", "there is no database at"),
        ("restore postgresql://ann:hunter2@localhost/x", "goes after --db"),
        ("restore sample.db --db postgresql://ann:hunter2@/x?host=/absent", "cannot copy"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_is_named_and_changes_nothing(keybone, sample, arguments, cause):
    Path("empty.db").touch()
    Path("notes.txt").write_text("Not a database at all. " * 20)
    Path("data/keybone").mkdir(parents=True)
    before = files_in(".")
    message = refusal(keybone(*arguments.split()))
    assert cause in message
    assert "hunter2" not in message
    assert files_in(".") == before

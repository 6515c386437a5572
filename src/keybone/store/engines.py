"""From a database URL to an engine that is set up for durability."""

import os
import sqlite3
from functools import partial
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from keybone.store.errors import DatabaseRefused

# libpq waits for ever by default. These turn a silent network into an error within seconds.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def parse_url(text: str) -> URL:
    """A SQLite file or a PostgreSQL database. No error quotes the text: it may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))
    raise DatabaseRefused(
        "bad-database-url",
        "the database must be given as sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME",
    )


def is_sqlite(url: URL) -> bool:
    return url.drivername == "sqlite"


def describe(url: URL) -> str:
    """The database's name for a message or a log, without its password."""
    if is_sqlite(url):
        return str(url.database)
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def sqlite_uri(file: PurePath, mode: str) -> str:
    """With no host, which SQLite would refuse: a Windows share's server goes in the path."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}?mode={mode}"


def cause(error: BaseException) -> str:
    """The driver's own words, without SQLAlchemy's copy of the statement and its values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def is_full(error: DBAPIError) -> bool:
    return (
        getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(error.orig, "sqlstate", None) == "53100"
    )


def writing_engine(url: URL) -> Engine:
    engine = _engine(url, pool_size=1)
    # Many rows go as one statement. SQLite's driver would wait for the GIL after each row.
    # PostgreSQL's would send a pipeline, and log a warning whenever a race with another process,
    # which is routine, cut one short.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    if is_sqlite(url):

        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            # Python's driver would put off BEGIN, and skip it altogether for a change of schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    else:

        @event.listens_for(engine, "connect")
        def connect(connection: Any, _: object) -> None:
            # A peer that dies in mid-commit without a word keeps its locks, and we have one writer.
            connection.execute("SET idle_in_transaction_session_timeout = '4s'")
            connection.execute("SET lock_timeout = '6s'")
            connection.commit()

    return engine


def reading_engine(url: URL, connections: int) -> Engine:
    """Each statement stands alone, which saves PostgreSQL two round trips."""
    return _engine(url, pool_size=connections, isolation_level="AUTOCOMMIT")


def _engine(url: URL, **options: Any) -> Engine:
    # Statements carry dealt tiles, which must not reach a log.
    options |= {"hide_parameters": True, "max_overflow": 0}
    if not is_sqlite(url):
        try:
            return create_engine(url, **options)
        except ImportError:
            raise DatabaseRefused(
                "no-postgres-driver", "PostgreSQL needs its driver: pip install 'psycopg[binary]'"
            ) from None
    # Never `rwc`, with which a late connection would make an empty file where a moved one was.
    uri = sqlite_uri(Path(url.database or "").absolute(), "rw")
    opener = partial(sqlite3.connect, uri, uri=True, timeout=2, check_same_thread=False)
    engine = create_engine(url, creator=opener, **options)

    @event.listens_for(engine, "connect")
    def connect(connection: Any, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA cache_size = -32000")  # KB: a few pages for each live table
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache

    return engine

"""An open database. Its blocking work runs in threads, so the event loop never waits on it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, delete, false
from sqlalchemy.exc import DBAPIError, IntegrityError

from keybone.store import engines
from keybone.store.errors import Conflict, DatabaseRefused, Unavailable
from keybone.store.migrate import migrate, migrate_sqlite
from keybone.store.schema import streams

log = logging.getLogger("keybone.store")
T = TypeVar("T")
_READERS = 3


class Database:
    """Opens, checks and migrates the database at once, or raises `DatabaseRefused`."""

    def __init__(self, url: str) -> None:
        self.url = engines.parse_url(url)
        self.name = engines.describe(self.url)
        self.shared = not engines.is_sqlite(self.url)
        """Whether other processes may be writing too."""
        self.on_failure: Callable[[], None] = lambda: None
        self._failing = False
        with ExitStack() as stack:
            try:
                self._open(stack)
            except (DBAPIError, sqlite3.Error, OSError) as error:
                raise DatabaseRefused(
                    "unusable-database",
                    f"cannot use the database {self.name}: {engines.cause(error)}",
                ) from None
            self._resources = stack.pop_all()

    def _open(self, stack: ExitStack) -> None:
        if not self.shared:
            stack.enter_context(claim(Path(self.name)))
            if not Path(self.name).exists():
                Path(self.name).touch(0o600)  # it will hold hidden tiles
        self.writing = engines.writing_engine(self.url)
        self.reading = engines.reading_engine(self.url, _READERS)
        stack.callback(self.writing.dispose)
        stack.callback(self.reading.dispose)
        with self.writing.connect() as connection:
            (migrate if self.shared else migrate_sqlite)(connection)
            # Changes nothing, but fails now on a database that can only be read.
            connection.execute(delete(streams).where(false()))
            connection.commit()
        if not self.shared:
            # Only after the version check, since this rewrites the file's header.
            with self.reading.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._writer = stack.enter_context(ThreadPoolExecutor(1, "keybone-write"))
        self._readers = stack.enter_context(ThreadPoolExecutor(_READERS, "keybone-read"))

    def close(self) -> None:
        """Finish the work in hand and let go of the database."""
        self._resources.close()

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.reading.connect() as connection:
                return query(connection)

        return await self._run(self._readers, run)

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Run in one transaction, and return once that is on disk."""

        def run() -> T:
            with self.writing.begin() as connection:
                return change(connection)

        result = await self._run(self._writer, run)
        if self._failing:
            self._failing = False
            log.warning("the database is working again")
        return result

    async def _run(self, pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            if not self._failing:
                self._failing = True
                log.error("the database failed: %s", engines.cause(error))
            self.on_failure()
            raise Unavailable from None


def claim(file: Path) -> closing[sqlite3.Connection]:
    """Keep a second server off the file. SQLite's own lock is portable and dies with us."""
    if not file.parent.is_dir():
        raise OSError(f"there is no folder {file.parent}")
    if file.is_dir():
        raise OSError("it is a folder")
    try:
        lock = sqlite3.connect(
            f"{file}.lock", timeout=0, isolation_level=None, check_same_thread=False
        )
    except sqlite3.OperationalError:
        raise OSError(f"the folder {file.parent} cannot be written") from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise DatabaseRefused(
            "database-in-use",
            f"another Keybone server is using {file}; stop it, or give this one its own --db "
            "(several servers can share only PostgreSQL)",
        ) from None
    return closing(lock)

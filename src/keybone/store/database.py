"""An open database. Its blocking work runs in threads, so the event loop never waits on it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, delete, false, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from keybone.store import engines
from keybone.store.errors import Conflict, DatabaseRefused, Unavailable
from keybone.store.migrate import migrate, migrate_sqlite
from keybone.store.schema import streams
from keybone.store.sqlite_file import Whereabouts, claim, make_if_missing

log = logging.getLogger("keybone.store")
T = TypeVar("T")
_READERS = 3
_ALONE = select(func.pg_advisory_xact_lock(int.from_bytes(b"alone")))


class Database:
    """Opens, checks and migrates the database at once, or raises `DatabaseRefused`."""

    def __init__(self, url: str) -> None:
        self.url = engines.parse_url(url)
        self.name = engines.describe(self.url)
        self.shared = not engines.is_sqlite(self.url)
        """Whether other processes may be writing too."""
        self.on_failure: Callable[[], None] = lambda: None
        self._failure: Unavailable | None = None
        self._whereabouts: Whereabouts | None = None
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
            make_if_missing(Path(self.name))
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
                connection.execute(select(streams).where(false()))  # which makes the log's file
            self._whereabouts = Whereabouts(Path(self.name))
            stack.callback(self._checkpoint)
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

    async def write(self, change: Callable[[Connection], T], alone: bool = False) -> T:
        """Run in one transaction, and return once that is on disk.

        Writes that are `alone` take turns among all processes, so each can trust what it reads.
        """

        def run() -> T:
            with self.writing.begin() as connection:
                if alone and self.shared:
                    connection.execute(_ALONE)
                return change(connection)

        result = await self._run(self._writer, run)
        if self._failure:
            self._failure = None
            log.warning("the database is working again")
        return result

    async def _run(self, pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        def run() -> T:
            if self._whereabouts:
                self._whereabouts.check()
            return work()

        try:
            return await asyncio.get_running_loop().run_in_executor(pool, run)
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            failure = Unavailable("disk-full" if engines.is_full(error) else None)
            self._failed(failure, engines.cause(error))
            raise failure from None
        except Unavailable as astray:
            if self._failed(astray, astray.reason):
                await asyncio.wrap_future(self._writer.submit(self._checkpoint))
            raise

    def _failed(self, failure: Unavailable, reason: str) -> bool:
        """Whether this failure is news."""
        before, self._failure = self._failure, failure
        if news := not before or before.cause != failure.cause:
            log.error("the database failed: %s", reason)
        self.on_failure()
        return news

    def _checkpoint(self) -> None:
        """Copy the log into the file, which is then whole wherever it has been moved to."""
        with suppress(DBAPIError, sqlite3.Error), self.writing.connect() as connection:
            connection.connection.cursor().execute("PRAGMA wal_checkpoint(FULL)").close()

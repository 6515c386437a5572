"""A server's SQLite file: keeping others off it, and noticing when it is taken away."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from keybone.store.errors import DatabaseRefused, Unavailable


class Whereabouts:
    """SQLite goes on writing to a file that has been moved, where no restart would look."""

    def __init__(self, file: Path) -> None:
        self._files = {name: os.stat(name) for name in (str(file), f"{file}-wal")}

    def check(self) -> None:
        for name, ours in self._files.items():
            try:
                found = os.stat(name)
            except OSError:
                raise Unavailable("moved") from None
            if not os.path.samestat(found, ours):
                raise Unavailable("replaced")


def make_if_missing(file: Path) -> None:
    if file.exists():
        return
    # SQLite would throw the log away, and it may hold moves that the missing file lacks.
    if (log := Path(f"{file}-wal")).exists() and log.stat().st_size:
        raise OSError(f"it is missing, but {log.name} is there; put it back, or remove that too")
    file.touch(0o600)  # it will hold hidden tiles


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

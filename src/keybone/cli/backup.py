"""`keybone backup` and `keybone restore`."""

import os
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from keybone.cli.data_folder import default_database
from keybone.cli.options import DatabaseUrl
from keybone.cli.terminal import printable
from keybone.game import KeyboneError


def backup(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or a folder for a dated one.")
    ],
    db: DatabaseUrl = None,
) -> None:
    """Save the whole database to a file. The server may be running."""
    from keybone.store.backup import back_up

    path = _path(file)
    if os.path.isdir(path):
        path /= time.strftime("keybone-%Y%m%dT%H%M%SZ.db", time.gmtime())
    elif file.endswith(("/", os.sep)):
        raise KeyboneError("cannot-copy", f"there is no folder {file}")
    copied = back_up(db or default_database(), path)
    print(printable(f"Saved {_in_words(copied)} to {path}"))


def restore(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A backup, or a stopped server's SQLite file.")
    ],
    db: DatabaseUrl = None,
) -> None:
    """Fill a new database from a backup. This also moves SQLite to PostgreSQL."""
    from keybone.store import backup as backups
    from keybone.store import engines

    db = db or default_database()
    copied = backups.restore(_path(file), db)
    print(printable(f"Copied {_in_words(copied)} to {engines.describe(engines.parse_url(db))}"))


def _path(file: str) -> Path:
    if "://" in file:  # not quoted, since it may hold a password
        raise KeyboneError("cannot-copy", "FILE is a file's path; a database's URL goes after --db")
    return Path(file)


def _in_words(copied: Counter[str]) -> str:
    counts = {"table": copied["table"], "score sheet": copied["sheet"]}
    if copied["tournament"]:
        counts["tournament"] = copied["tournament"]
    *others, last = (f"{n:,} {name}{'' if n == 1 else 's'}" for name, n in counts.items())
    return f"{', '.join(others)} and {last}"

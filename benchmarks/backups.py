"""How long a backup and a restore take, beside a plain copy of the file.

python -m benchmarks.backups [--tables 10000]
"""

import argparse
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from keybone.store import backup
from tests.postgres import postgres_cluster
from tests.released.visits import RELEASED


def grow(file: Path, tables: int) -> int:
    """Fill the released sample with copies of its longest table. Gives how many events it has."""
    with closing(sqlite3.connect(file)) as database, database:
        [longest] = database.execute("SELECT stream_id FROM events ORDER BY seq DESC").fetchone()
        for table, key in (("streams", "id"), ("events", "stream_id"), ("hands", "stream_id")):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(":new" if name in (key, "watch_id") else name for name in names)
            database.executemany(
                f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = :old",
                ({"new": f"{number:016}", "old": longest} for number in range(tables)),
            )
        return database.execute("SELECT count(*) FROM events").fetchone()[0]


def plain_copy(file: Path, to: Path) -> None:
    with open(shutil.copy(file, to), "r+b") as copy:
        os.fsync(copy.fileno())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as name, postgres_cluster(durable=True) as cluster:
        folder, postgres = Path(name), cluster.new_database()
        file = shutil.copy(RELEASED / "1.0.0" / "database.sqlite", folder / "source")
        events = grow(file, tables)
        print(f"{tables:,} tables, {events:,} events, {file.stat().st_size / 1e6:.0f} MB")
        for what, work in {
            "a plain copy": lambda: plain_copy(file, folder / "plain"),
            "backup of SQLite": lambda: backup.back_up(f"sqlite:///{file}", folder / "one"),
            "restore to PostgreSQL": lambda: backup.restore(file, postgres),
            "backup of PostgreSQL": lambda: backup.back_up(postgres, folder / "other"),
        }.items():
            began = time.perf_counter()
            work()
            print(f"{what:22} {time.perf_counter() - began:6.1f} s", flush=True)


if __name__ == "__main__":
    main()

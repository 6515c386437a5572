"""A private PostgreSQL for tests and benchmarks."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.servers import UNPACKED, free_port
from tests.skipping import missing, skip_if_quick

HOW_TO = "PostgreSQL is missing. Run `make setup` (Debian, Ubuntu) or `brew install postgresql`."
# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_postgres():
    """The folder of its programs. Debian keeps them off the PATH, in one for each version."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest_first = sorted(debian, key=lambda initdb: -float(initdb.parts[-3]))
    places = ("initdb", *newest_first, UNPACKED / "postgresql/bin/initdb")
    found = next(filter(None, map(shutil.which, places)), None)
    return found and Path(found).resolve().parent


@contextmanager
def _within_reach(programs):
    """Root's clone may lie where no other user can look, so what was unpacked there is copied."""
    if _USER and programs.is_relative_to(UNPACKED.resolve()):
        with tempfile.TemporaryDirectory(dir="/var/tmp") as copy:
            shutil.copytree(programs.parent, copy, symlinks=True, dirs_exist_ok=True)
            yield Path(copy) / programs.name
    else:
        yield programs


def _memory():
    """Each database is hundreds of files, which are much quicker to make and remove in memory."""
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31
    return "/dev/shm" if roomy else None


class Postgres:
    def __init__(self, programs, folder, durable):
        self.programs = programs
        self.port = free_port()
        self._data = Path(folder) / "data"
        self._durable = durable
        self._names = (f"keybone{number}" for number in itertools.count())
        if _USER:
            shutil.chown(folder, _USER)
        self._run(
            "initdb", "-D", self._data, "-U", "keybone", "-A", "trust", "-E", "UTF8", "--no-sync"
        )

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, user=_USER, cwd="/", capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        options += "" if self._durable else " -c fsync=off"
        self._run(
            "pg_ctl", "start", "-w", "-D", self._data, "-o", options, "-l", self._data / "log"
        )

    def stop(self, mode="fast"):
        """`immediate` is a crash."""
        self._run("pg_ctl", "stop", "-w", "-D", self._data, "-m", mode)

    @property
    def running(self):
        return (self._data / "postmaster.pid").exists()

    def url(self, name):
        return f"postgresql://keybone@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of a fresh, empty database."""
        import psycopg

        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def postgres_cluster(durable=False):
    """A running cluster in a temporary folder. `durable` makes it wait for the disk."""
    skip_if_quick()
    with (
        _within_reach(find_postgres() or missing(HOW_TO)) as programs,
        tempfile.TemporaryDirectory(dir="/var/tmp" if durable else _memory()) as folder,
    ):
        cluster = Postgres(programs, folder, durable)
        cluster.start()
        try:
            yield cluster
        finally:
            if cluster.running:
                cluster.stop("immediate")


@pytest.fixture(scope="session")
def postgres():
    with postgres_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A test that takes this runs on both databases."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/keybone.db"
    return request.getfixturevalue("postgres").new_database()

"""A private PostgreSQL for tests and benchmarks, from the system's own packages."""

import getpass
import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.servers import free_port


def find_postgres():
    on_path = shutil.which("initdb")
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    found = Path(on_path).resolve() if on_path else debian[-1] if debian else None
    return found and found.parent


def _memory():
    """Each database is hundreds of files, which are much quicker to make and remove in memory."""
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31
    return "/dev/shm" if roomy else None


class Postgres:
    def __init__(self, folder, durable):
        self.programs = find_postgres()
        self.port = free_port()
        self._data = Path(folder) / "data"
        self._durable = durable
        self._names = (f"keybone{number}" for number in itertools.count())
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if getpass.getuser() == "root" else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "-D", self._data, "-U", "keybone", "-A", "trust", "-E", "UTF8", "--no-sync"
        )

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, user=self._user, cwd="/", capture_output=True, text=True)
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
    if not find_postgres():
        missing = "PostgreSQL is not installed (on Debian: apt install postgresql)"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)
    with tempfile.TemporaryDirectory(dir="/var/tmp" if durable else _memory()) as folder:
        cluster = Postgres(folder, durable)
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

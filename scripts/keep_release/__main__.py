"""Writes the release's folder in tests/released/."""

import itertools
import json
import shutil
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path
from unittest import mock

from keybone.store import backup
from scripts.keep_release import completeness, files, players, sheets, tables, tournaments
from tests.players.people import without_cookies
from tests.released import networks, pickles, surface
from tests.released.visits import RELEASED
from tests.servers import SkippingClock, threaded_server

_MAKE_SECRETS = ("server.routes.tables", "server.routes.me", "players.keys")


@contextmanager
def plain_secrets():
    """So that nobody, and no scanner, takes those in the repository for real ones."""
    secrets = (f"test{number:028}" for number in itertools.count())
    with ExitStack() as patches:
        for module in _MAKE_SECRETS:
            patches.enter_context(mock.patch(f"keybone.{module}.new_token", lambda: next(secrets)))
        yield


def write_json(file: Path, data: object) -> None:
    file.write_text(json.dumps(data, separators=(",", ":")) + "\n", encoding="utf-8")


@contextmanager
def serving(url: str, clock: SkippingClock):
    with (
        threaded_server(url, clock=clock, requests=10**9) as server,
        without_cookies(server) as http,
    ):
        yield server, http


def keep_served(folder: Path, url: str) -> None:
    """Fills the database, and keeps what the API answered about it and the files that it gave."""
    clock = SkippingClock(frozen=True)
    with plain_secrets(), serving(url, clock) as (server, http):
        write_json(folder / "players.json", players.make(server, http, folder))
        write_json(folder / "tournaments.json", tournaments.make(http))
        write_json(folder / "night.json", files.keep_night(folder, http))
        written = list(sheets.make(server.url))
        visits = dict(tables.make(server, http))
    # Who is away depends on what a process has seen, so the tables answer after a restart.
    with serving(url, clock) as (_, http):
        visits = {about: visit.through(http) for about, visit in visits.items()}
        accounts = {about: visit.account() for about, visit in visits.items()}
        records = files.keep_records(folder, [visit.record() for visit in visits.values()])
    expected = {"tables": accounts, "sheets": written, "records": records}
    write_json(folder / "expected.json", expected)


def keep_database(file: Path, url: str) -> None:
    backup.back_up(url, file)
    file.chmod(0o644)
    if missing := completeness.missing_from(file):
        sys.exit(f"Add these to scripts/keep_release/, which did not store: {', '.join(missing)}")


def main() -> None:
    folder = RELEASED / version("keybone")
    if folder.exists():
        sys.exit(f"{folder} exists, and what a release stored is never made again.")
    folder.mkdir()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            keep_served(folder, url := f"sqlite:///{scratch}/db")
            keep_database(folder / "database.sqlite", url)
        write_json(folder / "networks.json", networks.keep(folder))
        (folder / "matches.pickle").write_bytes(pickles.make())
        (folder / "surface.txt").write_text("\n".join(surface.facts()) + "\n", encoding="utf-8")
    except BaseException:
        shutil.rmtree(folder)
        raise
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()

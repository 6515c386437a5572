"""Real servers: a `keybone serve` process, or the app in a thread with fixed deals and time."""

import asyncio
import random
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from keybone import Match
from keybone.rooms.clock import Clock
from keybone.server import network, running
from keybone.server.app import create_app
from keybone.server.settings import Limits, Settings
from keybone.store.database import Database
from tests.skipping import skip_if_quick

PATIENCE = 60
# Chromium maps this name to loopback. Like a Wi-Fi address, it is not a secure context.
PLAIN_HOST = "dominoes.test"
# Where `make setup` puts nginx and PostgreSQL on a machine that has none.
UNPACKED = Path(__file__).parents[1] / ".servers"


def wait_for(condition, what="the condition"):
    """Poll until the condition gives something true, and return that."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < PATIENCE, f"gave up waiting for {what}"
        # Less and less often, since to ask a page can cost more than what is awaited.
        time.sleep(min(0.01 + waited / 10, 0.2))
    return result


async def eventually(condition):
    """`wait_for` inside an event loop."""
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.001)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def url_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


class Deals:
    """A dealer: first the deals put in `queue`, each `(racks, boneyard)`, then seeded shuffles."""

    def __init__(self, seed=1):
        self.queue = []
        self.rng = random.Random(seed)

    def add(self, racks, boneyard=()):
        """Each rack is a list of tiles, or one text like "6-6 6-2 ..."."""
        racks = [rack.split() if isinstance(rack, str) else rack for rack in racks]
        self.queue.append((racks, boneyard.split() if isinstance(boneyard, str) else boneyard))

    def __call__(self, rules):
        match = Match(rules)
        return (
            match.deal_tiles(*self.queue.pop(0)) if self.queue else match.deal(self.rng)
        ).hand.deal


class SkippingClock(Clock):
    """Real time, or with `frozen` a time that stands still; either way `skip` jumps it forward."""

    def __init__(self, frozen=False):
        self._frozen_at = 1_800_000_000.0 if frozen else None
        self._skipped = self._jumped = 0.0
        self._alarms = set()
        self._sleepers = {}

    def now(self):
        return (self._frozen_at or time.time()) + self._skipped

    def reading(self):
        return self._jumped

    def call_at(self, when, callback):
        return _Alarm(self, when, callback)

    async def sleep_until(self, when):
        task = asyncio.current_task()
        self._sleepers[task] = when
        try:
            await super().sleep_until(when)
        finally:
            del self._sleepers[task]

    def holds(self, task):
        """Whether the task is asleep until a time that is still to come."""
        return self._sleepers.get(task, 0) > self.now() and not task.cancelling()

    @property
    def about_to_ring(self):
        return any(alarm.when <= self.now() for alarm in self._alarms)

    def jump(self, seconds):
        """Unlike a skip, time that the server did not live through. It may be negative."""
        self._jumped += seconds
        self.skip(seconds)

    def skip(self, seconds):
        """May be called from any thread."""
        self._skipped += seconds
        for alarm in list(self._alarms):
            if not alarm.loop.is_closed():
                alarm.loop.call_soon_threadsafe(alarm.set)


class _Alarm:
    def __init__(self, clock, when, callback):
        self.clock, self.when, self.callback = clock, when, callback
        self.loop = asyncio.get_running_loop()
        self.handle = None
        clock._alarms.add(self)
        self.set()

    def set(self):
        if self.handle:
            self.handle.cancel()
        left = self.when - self.clock.now()
        if self in self.clock._alarms and (left <= 0 or not self.clock._frozen_at):
            self.handle = self.loop.call_later(max(0, left), self.ring)

    def ring(self):
        self.clock._alarms.discard(self)
        self.callback()

    def cancel(self):
        self.clock._alarms.discard(self)
        if self.handle:
            self.handle.cancel()


class ThreadServer:
    """`url` is where it listens; `deals` and `clock` steer it; `registry` has its rooms."""

    def __init__(self, app, url, deals, clock):
        self.app, self.url, self.deals, self.clock = app, url, deals, clock
        self.port = int(url.rpartition(":")[2])
        self.registry = app.services.registry
        self.context = self.registry.context


@contextmanager
def threaded_server(
    db=None,
    *,
    port=0,
    listener=None,
    middleware=(),
    deals=None,
    clock=None,
    proxies=(),
    public_url=None,
    **limits,
):
    """The app on a real socket. Give the same `db` URL and `port` again to restart it.

    A `listener` is used in place of a port, and is left open."""
    skip_if_quick()
    deals, clock = deals or Deals(), clock or SkippingClock()
    settings = Settings(public_url, hosts=frozenset({PLAIN_HOST}), limits=Limits(**limits))
    with (
        tempfile.TemporaryDirectory() as folder,
        listener.dup() if listener else network.listen("127.0.0.1", port) as listener,
        closing(Database(db or f"sqlite:///{folder}/keybone.db")) as database,
    ):
        url, app = url_of(listener), create_app(database, settings, deals, clock)
        for each in middleware:
            app.add_middleware(each)
        server = running.server_for(app, proxies)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive(), "the server to start")
            assert server.started
            yield ThreadServer(app, url, deals, clock)
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


class ServerProcess:
    """`keybone serve` as a user runs it. As a context manager it is started, then stopped."""

    def __init__(self, db, *flags, port=0, env=None):
        skip_if_quick()
        self.db, self.flags, self.port, self.env = db, flags, port, env
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "log"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace")

    def launch(self):
        """Start without waiting. A restart keeps the port."""
        self._log_from = len(self.log)
        command = [sys.executable, "-m", "keybone", "serve", "--no-browser", "--db", self.db]
        # The host is named so that neither a flag nor a variable can open it to the network.
        command += ["--host", "127.0.0.1", "--port", str(self.port)]
        command += ["--allow-host", PLAIN_HOST, *self.flags]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.env)

    def wait_until_up(self):
        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"Keybone is at http://\S+:(\d+)", self.log[self._log_from :])

        self.port = int(wait_for(announced, "the server's address")[1])
        # The port is open by now, so this request waits in its queue until the server is ready.
        httpx.get(f"{self.url}/api/health", timeout=PATIENCE, trust_env=False).raise_for_status()

    def start(self):
        self.launch()
        self.wait_until_up()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """A clean shutdown. Gives the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()

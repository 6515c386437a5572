"""Work that would hold up live games is done in other processes, of low priority.

A thread would not do: while it runs Python, the event loop waits for the GIL after every write.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from keybone.rooms.refusals import Later, busy, stopping
from keybone.rooms.worker_process import Died, WorkerProcess

log = logging.getLogger("keybone.rooms")
T = TypeVar("T")

# In seconds of work.
_TRIFLING = 0.004
_QUICK = 0.05


class Worker:
    """One process and its queue. The process starts with the first job, and again if it dies."""

    def __init__(
        self, name: str, most_waiting: int, refusal: Callable[[], Later], niceness: int = 10
    ) -> None:
        self.most_waiting = most_waiting
        self.waiting = 0
        self._name = name
        self._refusal = refusal
        self._niceness = niceness
        self._thread = ThreadPoolExecutor(1, f"keybone-{name}")
        self._process: WorkerProcess | None = None
        self._closed = False
        self._starting = threading.Lock()

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """The job must be a module's own function, since it is sent by name."""
        if self._closed:
            raise stopping()
        if self.waiting >= self.most_waiting:
            raise self._refusal()
        self.waiting += 1
        try:
            call = self._thread.submit(self._call, partial(job, *arguments))
            return await asyncio.wrap_future(call)
        finally:
            self.waiting -= 1

    def close(self) -> None:
        """Refuse every job, even the one that is running."""
        with self._starting:
            if self._process and not self._closed:
                self._process.kill()
                self._thread.submit(self._discard)
            self._closed = True
        self._thread.shutdown(wait=False)

    def _call(self, job: Callable[[], T]) -> T:
        try:
            return self._living().call(job)
        except (Died, OSError) as error:
            if self._closed:
                raise stopping() from None
            cause = "died" if isinstance(error, Died) else f"cannot start ({error})"
            log.error("the process for %s %s; the next job will start another", self._name, cause)
            self._discard()
            raise self._refusal() from None

    def _living(self) -> WorkerProcess:
        with self._starting:
            if self._closed:
                raise stopping()
            if self._process and not self._process.alive:
                self._discard()
            self._process = self._process or WorkerProcess(self._niceness)
            return self._process

    def _discard(self) -> None:
        if self._process:
            self._process.close()
        self._process = None


class Workers:
    """Two queues, so that an invitation's QR code never waits behind a long record."""

    def __init__(self) -> None:
        self._quick = Worker("quick jobs", 200, busy, niceness=5)
        self._long = Worker("long jobs", 16, busy)

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        """`seconds` is a guess at the work. A trifle is not worth sending away."""
        if seconds < _TRIFLING:
            return job(*arguments)
        return await self.run_away(seconds, job, *arguments)

    async def run_away(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        """Even if it is a trifle: for one of thousands, or one that is slower than it looks."""
        return await (self._quick if seconds < _QUICK else self._long).run(job, *arguments)

    async def read(self, job: Callable[[bytes], T], record: bytes) -> T:
        """Run a job on a record's bytes. None is a trifle, as its encoding must be guessed."""
        return await self.run_away(len(record) / 500_000, job, record)

    def close(self) -> None:
        self._quick.close()
        self._long.close()

"""The coach's queues. Live games come first, so long work goes to a process of low priority."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from pydantic_core import to_json

from keybone.bots import warmup
from keybone.coach.matches import list_record
from keybone.coach.position import Position, hand_in
from keybone.game import Hand, KeyboneError, Standing, View
from keybone.tables.bot_pool import BotPool

log = logging.getLogger("keybone.coach")

MOST_WAITING = 16
_CACHED_REVIEWS = 2000
# A record up to this size is read in a few hundredths of a second.
_SHORT_RECORD = 32 * 1024
_PATIENCE_WITH_BOTS = 2.0


class Later(KeyboneError):
    """The coach cannot take this on now, but soon will."""


class _Queue:
    """One job at a time, and only so many waiting."""

    def __init__(self, start: Callable[[], Executor]) -> None:
        self._start = start
        self._worker: Executor | None = None
        self._waiting = 0

    async def run(self, job: Callable[..., bytes], *arguments: Any) -> bytes:
        if self._waiting >= MOST_WAITING:
            raise _busy()
        worker = self._worker = self._worker or self._start()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(worker.submit(job, *arguments))
        except BrokenProcessPool:
            if self._worker is worker:
                log.error("the coach's process died; a new one will start")
                self.close()
            raise _busy() from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(wait=False, cancel_futures=True)
        self._worker = None


class Queues:
    """Every answer is JSON, encoded by whoever did the work."""

    def __init__(self, bots: BotPool) -> None:
        self._bots = bots
        self._short = _Queue(lambda: ThreadPoolExecutor(1, "keybone-coach"))
        spawn = multiprocessing.get_context("spawn")
        self._long = _Queue(lambda: ProcessPoolExecutor(1, spawn, _become_worker))
        self._reviews: OrderedDict[tuple[Standing, Hand], asyncio.Task[bytes]] = OrderedDict()

    async def open_record(self, data: bytes) -> bytes:
        queue = self._short if len(data) <= _SHORT_RECORD else self._long
        return await queue.run(list_record, data)

    async def review(self, position: Position) -> bytes:
        match = position.match()
        if match.hand:
            raise KeyboneError("hand-not-finished", "a hand is reviewed only once it has ended")
        _require_engine()
        key = hand_in(match)
        # The task itself is cached, so that partners who ask together share one review.
        if key not in self._reviews:
            self._reviews[key] = asyncio.create_task(self._review_or_forget(key))
        self._reviews.move_to_end(key)
        task = self._reviews[key]
        if len(self._reviews) > _CACHED_REVIEWS:
            self._reviews.popitem(last=False)
        return await asyncio.shield(task)

    async def help(self, view: View, hint: bool) -> bytes:
        _require_engine()
        try:
            async with asyncio.timeout(_PATIENCE_WITH_BOTS):
                while self._bots.busy:
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise _busy() from None
        return await self._short.run(_help, view, hint)

    def close(self) -> None:
        self._short.close()
        self._long.close()

    async def _review_or_forget(self, key: tuple[Standing, Hand]) -> bytes:
        try:
            return await self._long.run(_review, *key)
        except BaseException:
            self._reviews.pop(key, None)
            raise


def _busy() -> Later:
    return Later("coach-busy", "the coach is busy; ask again in a moment")


def _require_engine() -> None:
    if not warmup.ready():
        warmup.start()
        raise Later("coach-warming", "the coach's engine is still compiling; ask again shortly")


def _review(before: Standing, hand: Hand) -> bytes:
    from keybone.review.hand import review_hand

    return to_json(review_hand(before, hand))


def _help(view: View, hint: bool) -> bytes:
    from keybone.review.help import help_for

    return to_json(help_for(view, hint))


def _become_worker() -> None:
    # Ctrl-C reaches the whole process group, and it is for the server to stop this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    """A server that is killed cannot shut its worker down."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)

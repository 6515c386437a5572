"""The coach's queues. Live games come first, so long work goes to a process of low priority."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from pydantic_core import to_json

from keybone.bots import warmup
from keybone.coaching.position import Position, hand_in
from keybone.game import Hand, KeyboneError, Standing, View
from keybone.rooms.refusals import Broken, Later
from keybone.rooms.workers import Worker
from keybone.tables.bot_pool import BotPool

T = TypeVar("T")

MOST_WAITING = 16
_CACHED_REVIEWS = 2000
_PATIENCE_WITH_BOTS = 2.0


class Queues:
    """A review or a hint is JSON, encoded by whoever did the work."""

    def __init__(self, bots: BotPool) -> None:
        self._bots = bots
        self._short = ThreadPoolExecutor(1, "keybone-coach")
        self._long = Worker("reviews", MOST_WAITING, _busy)
        self._reviews: OrderedDict[tuple[Standing, Hand], asyncio.Task[bytes]] = OrderedDict()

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
        if not await self._bots.falls_free(_PATIENCE_WITH_BOTS):
            raise _busy()
        return await asyncio.wrap_future(self._short.submit(_help, view, hint))

    async def when_idle(self, job: Callable[..., T], *arguments: Any) -> T:
        """For work that nobody is waiting on. It shares the reviews' process."""
        _require_engine()
        while self._long.waiting or self._bots.busy:
            await asyncio.sleep(0.1)
        return await self._long.run(job, *arguments)

    def close(self) -> None:
        self._short.shutdown(wait=False)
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
    if warmup.failed():
        raise Broken("engine-failed", "the coach's engine could not be compiled; the log says why")
    if not warmup.ready():
        warmup.start()
        raise Later("coach-warming", "the coach's engine is still compiling; ask again shortly")


def _review(before: Standing, hand: Hand) -> bytes:
    from keybone.review.hand import review_hand

    return to_json(review_hand(before, hand))


def _help(view: View, hint: bool) -> bytes:
    from keybone.review.help import help_for

    return to_json(help_for(view, hint))

"""Sharing the event loop: requests that are not live play get only so much of its time."""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any

from keybone.rooms.refusals import busy, stopping

MOST_WAITING = 200
_REST = 4  # seconds left to live games for each second taken from them
_CREDIT = 0.02  # so that the few requests of one page do not wait for each other
_SECONDS_A_BYTE = 2e-9  # to receive a body, which happens where it cannot be timed


class Pacer:
    def __init__(self, work_done: Callable[[], float] = time.thread_time) -> None:
        self._work_done = work_done
        self._free_at = 0.0
        self._line = asyncio.Lock()
        self._waiting = 0
        self._closed = False

    async def run(self, request: Callable[[], Awaitable[None]], size: int) -> None:
        """Only its start is put off. Once begun, a request may hold a table's lock."""
        if self._waiting >= MOST_WAITING:
            raise busy()
        self._waiting += 1
        try:
            async with self._line:
                while not self._closed and (rest := self.rest_due) > 0:
                    await asyncio.sleep(rest)
        finally:
            self._waiting -= 1
        if self._closed:
            raise stopping()
        self._charge(size * _SECONDS_A_BYTE)
        await self._counted(request().__await__())

    @property
    def rest_due(self) -> float:
        return self._free_at - time.monotonic() - _CREDIT

    def close(self) -> None:
        self._closed = True

    def _charge(self, seconds: float) -> None:
        self._free_at = max(self._free_at, time.monotonic()) + _REST * seconds

    @types.coroutine
    def _counted(self, steps: Generator[Any, Any, None]) -> Generator[Any, None, None]:
        """Await it, and count the time that it runs for, but not the time that it waits."""
        interruption: BaseException | None = None
        while True:
            began = self._work_done()
            try:
                awaited = steps.throw(interruption) if interruption else steps.send(None)
            except StopIteration:
                return
            finally:
                interruption = None
                self._charge(self._work_done() - began)
            try:
                yield awaited
            except BaseException as error:
                interruption = error

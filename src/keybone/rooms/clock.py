"""Time, behind an object so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Wall time, since deadlines are stored and must mean the same to every process."""

    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(when - self.now(), callback)

    async def sleep_until(self, when: float) -> None:
        if when <= self.now():
            return
        rung = asyncio.Event()
        alarm = self.call_at(when, rung.set)
        try:
            await rung.wait()
        finally:
            alarm.cancel()

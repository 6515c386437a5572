"""Time, behind an object so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

_BEAT = 0.5
# A longer gap between two beats, or a step back, is no ordinary delay.
_LONGEST_GAP = 3.0
_LONGEST_STEP_BACK = 0.5


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Wall time, since deadlines are stored and must mean the same to every process."""

    def now(self) -> float:
        return time.time()

    def reading(self) -> float:
        """What `Pulse` watches. It differs from `now` only where a test skips time on purpose."""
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


class Pulse:
    """Notices a break in time: the process was suspended, or the machine's clock was set."""

    def __init__(self, clock: Clock, on_break: Callable[[], None]) -> None:
        self._clock = clock
        self._on_break = on_break
        self._last = clock.reading()
        self._broken = False

    def check(self) -> None:
        """Call this before trusting a deadline: on waking, its alarm may ring before any beat."""
        before, self._last = self._last, self._clock.reading()
        if not -_LONGEST_STEP_BACK <= self._last - before <= _LONGEST_GAP:
            self._broken = True
            self._on_break()

    async def run(self, after_break: Callable[[], None]) -> None:
        """Beat until cancelled."""
        while True:
            await asyncio.sleep(_BEAT)
            self.check()
            if self._broken:
                self._broken = False
                after_break()

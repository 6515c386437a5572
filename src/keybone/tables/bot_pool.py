"""Bots think here: off the event loop, a few at a time, and never at the cost of a frozen table."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from keybone import bots
from keybone.bots import warmup
from keybone.bots.cores import cores
from keybone.game import Move, View
from keybone.rooms.logs import where
from keybone.rooms.refusals import Later

log = logging.getLogger("keybone.bots")
T = TypeVar("T")

FALLBACK = "regular"
PATIENCE = 3.0
_LEAST_EFFORT = 0.004
_SHORT_QUEUE = 4  # a thread gets through this many searches well within a bot's pause
_PATIENCE_WITH_TABLES = 0.5

_Hindrance = Literal["compiling", "failed", "overran"]


@dataclass(frozen=True)
class Briefing:
    """What a bot is given beside its view."""

    earlier: Sequence[View] = ()
    """The match's latest finished hands, as a spectator saw them end."""
    seconds: float = 0.0
    """How long it may think on past its budget, while nobody else needs its thread."""


_UNBRIEFED = Briefing()


def legal_choice(bot: bots.Bot, view: View) -> Move:
    move = bot.choose(view)
    if move not in view.legal:
        raise ValueError("the bot chose an illegal move")
    return move


class BotPool:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or max(1, cores() - 1)  # one core is for the event loop
        self._strong = ThreadPoolExecutor(self._workers, "keybone-bot")
        # The plain bots answer in microseconds, and should not queue behind a search.
        self._plain = ThreadPoolExecutor(1, "keybone-plain-bot")
        self._overdue: set[Future[Any]] = set()
        self._told_of_compiling = False
        self._held_back = 0
        self.thinking = 0
        """How many decisions of the strong bots are running or queued."""
        self.decisions: Counter[str] = Counter()
        self.effort_spent = 0.0
        self.fallbacks: Counter[str] = Counter()

    @property
    def busy(self) -> bool:
        """Whether live games need every thread, so that other work should hold back."""
        return self.thinking >= self._workers

    @property
    def effort(self) -> float:
        """The share of its work budget that a bot gets: all of it, until the queue is long."""
        crowding = max(1, self.thinking / self._workers / _SHORT_QUEUE)
        return max(_LEAST_EFFORT, 1 / crowding**2)

    async def choose(self, level: str, view: View, briefing: Briefing = _UNBRIEFED) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        return await self._ask(level, briefing, lambda bot: legal_choice(bot, view), view.legal[0])

    async def wants_pose(self, level: str, view: View, briefing: Briefing) -> bool:
        return await self._ask(level, briefing, lambda bot: bool(bot.wants_pose(view)), False)

    async def falls_free(self, seconds: float) -> bool:
        """Wait, for at most this long, until live games can spare a thread."""
        self._held_back += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while self.busy:
                        await asyncio.sleep(0.02)
        finally:
            self._held_back -= 1
        return not self.busy

    async def ask_when_free(
        self, level: str, briefing: Briefing, question: Callable[[bots.Bot], T]
    ) -> T:
        """That strong bot's own answer, or a refusal. It never queues ahead of a live table."""
        if hindrance := self._hindrance():
            raise _unable(level, hindrance)
        if not await self.falls_free(_PATIENCE_WITH_TABLES):
            raise _unable(level, "overran")
        try:
            return await self._think(level, briefing, question)
        except TimeoutError:
            log.warning("the %s bot took over %g s", level, PATIENCE)
            raise _unable(level, "overran") from None
        except Exception as error:
            log.error("the %s bot failed (%s)", level, where(error))
            raise _unable(level, "failed") from None

    async def _ask(
        self, level: str, briefing: Briefing, question: Callable[[bots.Bot], T], last_resort: T
    ) -> T:
        for name in dict.fromkeys((self._able(level), FALLBACK)):
            try:
                return await self._think(name, briefing, question)
            except TimeoutError:
                self.fallbacks["overran"] += 1
                log.warning("the %s bot took over %g s; a simpler one moves", name, PATIENCE)
            except Exception as error:
                self.fallbacks["failed"] += 1
                log.error("the %s bot failed (%s); a simpler one moves", name, where(error))
        return last_resort

    def _able(self, level: str) -> str:
        if level not in warmup.STRONG or not (hindrance := self._hindrance()):
            return level
        self.fallbacks[hindrance] += 1
        if hindrance == "compiling" and not self._told_of_compiling:
            self._told_of_compiling = True
            log.warning("the strong bots are still compiling; %s moves for them", FALLBACK)
        return FALLBACK

    def _hindrance(self) -> _Hindrance | None:
        """Why the strong bots cannot be asked just now."""
        if warmup.failed():
            return "failed"
        if not warmup.ready():
            return "compiling"
        self._overdue = {job for job in self._overdue if not job.done()}
        # A thread cannot be stopped, only avoided.
        return "overran" if len(self._overdue) >= self._workers else None

    async def _think(self, name: str, briefing: Briefing, question: Callable[[bots.Bot], T]) -> T:
        strong = name in warmup.STRONG
        effort, until = 1.0, time.monotonic() + briefing.seconds

        def has_time() -> bool:
            wanted_by_others = self._held_back or self.thinking > self._workers
            return not wanted_by_others and time.monotonic() < until

        def work() -> T:
            nonlocal effort
            if strong:
                effort = self.effort  # read as the work starts, when the queue behind it is known
            bot = bots.load(name, effort=effort)
            for ended in briefing.earlier:
                bots.watch(bot, ended)
            if think_while := getattr(bot, "think_while", None):
                think_while(has_time)
            return question(bot)

        job = (self._strong if strong else self._plain).submit(work)
        self.thinking += strong
        try:
            async with asyncio.timeout(PATIENCE):
                answer = await asyncio.wrap_future(job)
        except TimeoutError:
            if strong and job.running():
                self._overdue.add(job)
            raise
        finally:
            self.thinking -= strong
            until = 0  # nobody is left to hear an answer that is still being worked out
        self.decisions[name] += 1
        self.effort_spent += effort
        return answer

    def close(self) -> None:
        for pool in (self._strong, self._plain):
            pool.shutdown(wait=False, cancel_futures=True)


def _unable(level: str, hindrance: _Hindrance) -> Later:
    code, cause = {
        "compiling": ("coach-warming", "is still compiling; ask again shortly"),
        "failed": ("engine-failed", "has failed; the log says why"),
        "overran": ("coach-busy", "is busy; ask again in a moment"),
    }[hindrance]
    return Later(code, f"the {level} bot {cause}")

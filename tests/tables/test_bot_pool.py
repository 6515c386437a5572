import asyncio
import random
import threading

import pytest

from keybone import Match, Rules, bots
from keybone.game import PASS
from keybone.tables import bot_pool
from keybone.tables.bot_pool import BotPool, Briefing
from tests.engine.hands import played_at_random
from tests.servers import eventually, wait_for

pytestmark = pytest.mark.anyio

MATCH = Match(Rules("partner", house=["sporting"])).deal(random.Random(1))
VIEW = MATCH.view(MATCH.turn)
SIMPLER = bots.load("regular").choose(VIEW)
OWN = next(move for move in VIEW.legal[1:] if move != SIMPLER)


class Champion:
    def __init__(self):
        self.choose = lambda view: OWN
        self.pondering = threading.Event()
        self.efforts, self.watched = [], []
        self.watch = self.watched.append

    def think_while(self, has_time):
        self.has_time = has_time

    def ponder(self, view):
        self.pondering.set()
        wait_for(lambda: not self.has_time())
        return OWN


@pytest.fixture
def champion(monkeypatch):
    champion, load = Champion(), bots.load

    def load_ours(name, effort):
        if name != "champion":
            return load(name)
        champion.efforts.append(effort)
        return champion

    monkeypatch.setattr(bots, "load", load_ours)
    monkeypatch.setattr(bot_pool.warmup, "ready", lambda: True)
    return champion


@pytest.fixture
def pool():
    pool = BotPool(workers=1)
    yield pool
    pool.close()


async def test_a_sound_bot_moves_at_full_effort(pool, champion):
    assert await pool.choose("champion", VIEW) == OWN
    assert champion.efforts == [1]


def crash(view):
    raise RuntimeError(f"holding {view.hand}")


@pytest.mark.parametrize("choose", [crash, lambda view: PASS])
async def test_a_simpler_bot_moves_for_one_that_fails(pool, champion, caplog, choose):
    champion.choose = choose
    assert await pool.choose("champion", VIEW) == SIMPLER
    assert "the champion bot failed" in caplog.text
    assert "holding" not in caplog.text


async def test_a_simpler_bot_moves_while_compiling(pool, champion, caplog, monkeypatch):
    monkeypatch.setattr(bot_pool.warmup, "ready", lambda: False)
    assert [await pool.choose("champion", VIEW) for _ in range(2)] == [SIMPLER] * 2
    assert caplog.text.count("still compiling") == 1


async def test_nobody_queues_behind_a_bot_that_is_stuck(pool, champion, caplog, monkeypatch):
    monkeypatch.setattr(bot_pool, "PATIENCE", 1)
    freed = threading.Event()
    champion.choose = lambda view: freed.wait() and OWN
    try:
        assert [await pool.choose("champion", VIEW) for _ in range(3)] == [SIMPLER] * 3
    finally:
        freed.set()
    assert caplog.text.count("the champion bot took over") == 1
    async with asyncio.timeout(60):
        while await pool.choose("champion", VIEW) != OWN:
            await asyncio.sleep(0.01)


async def test_bots_think_less_when_they_queue(pool, champion):
    freed = threading.Event()
    champion.choose = lambda view: freed.wait() and OWN
    crowd = asyncio.gather(*(pool.choose("champion", VIEW) for _ in range(30)))
    await eventually(lambda: pool.thinking == 30)
    assert pool.busy
    assert await pool.choose("regular", VIEW) == SIMPLER
    freed.set()
    assert await crowd == [OWN] * 30
    assert champion.efforts[1] < 0.1
    assert not pool.busy


async def test_a_bot_is_shown_the_earlier_hands_first(pool, champion):
    ended = played_at_random(MATCH, random.Random(1))[-1].view(None)
    champion.choose = lambda view: champion.watched == [ended] and OWN
    assert await pool.choose("champion", VIEW, Briefing([ended])) == OWN


@pytest.mark.parametrize(("seconds", "has_time"), [(0, False), (60, True)])
async def test_a_bot_has_time_only_within_its_pause(pool, champion, seconds, has_time):
    champion.choose = lambda view: champion.has_time() == has_time and OWN
    assert await pool.choose("champion", VIEW, Briefing(seconds=seconds)) == OWN


@pytest.mark.parametrize(
    "other",
    [lambda pool: pool.choose("champion", VIEW), lambda pool: pool.falls_free(60)],
    ids=["another table", "a hint"],
)
async def test_a_bot_gives_up_its_pause_to_whoever_needs_the_thread(pool, champion, other):
    champion.choose = champion.ponder
    thinking = asyncio.create_task(pool.choose("champion", VIEW, Briefing(seconds=600)))
    await eventually(champion.pondering.is_set)
    assert await other(pool)
    assert await thinking == OWN

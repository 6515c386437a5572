import asyncio
import random
import threading

import pytest

from keybone import Match, Rules, bots
from keybone.game import PASS
from keybone.tables import bot_pool
from keybone.tables.bot_pool import BotPool
from tests.servers import eventually

pytestmark = pytest.mark.anyio

MATCH = Match(Rules("partner", house=["sporting"])).deal(random.Random(1))
VIEW = MATCH.view(MATCH.turn)
SIMPLER = bots.load("regular").choose(VIEW)
OWN = next(move for move in VIEW.legal[1:] if move != SIMPLER)


class Champion:
    def __init__(self):
        self.choose = lambda view: OWN
        self.efforts = []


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

"""The processes that take long work off the event loop."""

import asyncio
import os
import signal

import pytest

from keybone import KeyboneError, record
from keybone.rooms.refusals import Later, busy
from keybone.rooms.workers import Worker, Workers
from tests.servers import eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def worker():
    started = Worker("tests", 2, busy)
    yield started
    started.close()


async def refusal_of(job):
    with pytest.raises(Later) as refused:
        await job
    return refused.value.code


async def test_only_a_trifle_is_done_in_the_servers_own_process():
    workers = Workers()
    try:
        pids = [await workers.run(seconds, os.getpid) for seconds in (0, 0.01, 1)]
    finally:
        workers.close()
    assert pids[0] == os.getpid() and len(set(pids)) == 3


async def test_a_refusal_comes_back_whole_and_a_fault_with_its_traceback(worker):
    with pytest.raises(KeyboneError) as here:
        record.loads("Game: chess")
    with pytest.raises(KeyboneError) as there:
        await worker.run(record.loads, "Game: chess")
    assert vars(there.value) == vars(here.value)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await worker.run(divmod, 1, 0)


async def test_a_process_that_dies_costs_only_the_job_in_hand(worker, caplog):
    first = await worker.run(os.getpid)
    assert await refusal_of(worker.run(os._exit, 1)) == "busy"
    assert await worker.run(os.getpid) != first
    assert "the process for tests died" in caplog.text


async def test_a_full_queue_refuses_and_closing_refuses_even_the_job_in_hand(worker):
    await worker.run(os.getpid)
    jobs = [asyncio.create_task(worker.run(signal.pause)) for _ in range(2)]
    await eventually(lambda: worker.waiting == 2)
    assert await refusal_of(worker.run(os.getpid)) == "busy"
    worker.close()
    assert [await refusal_of(job) for job in (*jobs, worker.run(os.getpid))] == ["stopping"] * 3

"""Requests that are not live play get only a share of the event loop."""

import asyncio

import pytest

from keybone.game import KeyboneError
from keybone.server.pacing import MOST_WAITING, Pacer
from tests.server.clients import client_of, error_of, full_table, step
from tests.servers import threaded_server

pytestmark = pytest.mark.anyio


class Work:
    """A request that claims to take this long, in two steps."""

    def __init__(self, seconds):
        self.seconds, self.done = seconds, 0

    async def __call__(self):
        self.done += self.seconds / 2
        await asyncio.sleep(0)
        self.done += self.seconds / 2


@pytest.mark.parametrize(("seconds", "size"), [(1000, 0), (0, 500_000_000_000)])
async def test_work_and_bytes_are_paid_for_with_four_times_as_much_rest(seconds, size):
    work = Work(seconds)
    pacer = Pacer(lambda: work.done)
    await pacer.run(work, size)
    assert pacer.rest_due == pytest.approx(4000, abs=100)


async def test_too_many_waiting_are_refused_and_have_done_nothing():
    work = Work(1000)
    pacer = Pacer(lambda: work.done)
    await pacer.run(work, 0)
    waiting = [asyncio.create_task(pacer.run(work, 0)) for _ in range(MOST_WAITING)]
    await asyncio.sleep(0)
    with pytest.raises(KeyboneError) as refusal:
        await pacer.run(work, 0)
    assert (refusal.value.code, work.done) == ("busy", 1000)
    for task in waiting:
        task.cancel()


def test_live_play_and_its_pages_do_not_stand_in_line_with_the_rest():
    with threaded_server() as server, client_of(server) as http:
        server.app.services.pacer.close()
        seats = full_table(http)
        assert error_of(seats[0].get("/hands")) == (503, "stopping")
        assert step(seats)["version"] == 2
        for path in (f"/t/{seats[0].table}", "/static/app/main.js", "/api/health"):
            assert http.get(path).status_code == 200

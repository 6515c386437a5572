"""Live moves on loopback, before and while a server reviews a 70-hand match.

python -m benchmarks.coach_live
"""

import asyncio
import random
import tempfile
import time

import httpx
import uvloop

from benchmarks.coach import PARTNER, bot_hand
from benchmarks.load.measuring import spread, warm_server
from benchmarks.load.players import Table, seat_tables
from keybone.coaching.position import Position, hand_in

HANDS, TABLES, EVERY = 70, 100, 3.0


def review(url: str) -> list[float]:
    """Ask hand by hand, as the page does. Gives the seconds at which each answer came."""
    rng, began, arrivals = random.Random(5), time.perf_counter(), []
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        for _ in range(HANDS):
            position = Position.of(*hand_in(bot_hand(PARTNER, ["beginner"] * 4, rng)))
            body = {"position": position.model_dump()}
            client.post("/api/review/grades", json=body).raise_for_status()
            arrivals.append(time.perf_counter() - began)
    return arrivals


async def play(tables: list[Table], times: list[float], seconds: float) -> None:
    now = time.perf_counter()
    starts = (now + EVERY * place / len(tables) for place in range(len(tables)))
    await asyncio.gather(*(t.play(times, now + seconds, next(starts), EVERY) for t in tables))


async def main() -> None:
    with (
        tempfile.TemporaryDirectory(dir="/var/tmp") as folder,
        warm_server(f"sqlite:///{folder}/keybone.db") as ours,
    ):
        tables, alone, beside = await seat_tables([ours.port], TABLES), [], []
        await play(tables, alone, 10 * EVERY)
        reviewing = asyncio.create_task(asyncio.to_thread(review, ours.url))
        while not reviewing.done():
            await play(tables, beside, EVERY)
        arrivals = await reviewing
    print(f"{HANDS} reviews: the first after {arrivals[0]:.1f} s, all after {arrivals[-1]:.0f} s")
    print(f"moves at {TABLES} tables, with no review: {spread(alone)}")
    print(f"during the review: {spread(beside)}")


if __name__ == "__main__":
    uvloop.run(main())

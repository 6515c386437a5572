"""How long a tournament's slowest round takes to pair, and whether pairing holds up live moves.

python -m benchmarks.pairing [rounds] [live]
"""

import asyncio
import gc
import json
import statistics
import sys
import tempfile
import time
import timeit
from random import Random

import uvloop

from benchmarks.load.measuring import percentile, warm_server
from benchmarks.load.players import seat_tables
from benchmarks.load.wire import Http, connect
from keybone.tournaments.formats import is_over
from keybone.tournaments.pairing import pair
from keybone.tournaments.standings import standings
from tests.tournaments.playing import GALLINAZO, PAIRS, cut_throat, played, tournament

ROUNDS = 9
KINDS = {
    "Swiss": ("swiss", ROUNDS, PAIRS),
    "Swiss, tables of three": ("swiss", ROUNDS, cut_throat(3)),
    "Swiss, tables of four": ("swiss", ROUNDS, GALLINAZO),
    "Rotating partners": ("rotating", ROUNDS, PAIRS),
    "Round robin, cut short": ("round-robin", ROUNDS, PAIRS),
    "Knockout": ("knockout", None, PAIRS),
}
# Where fresh opponents run out, and the pairing has to look ahead.
LONGEST = {
    "Swiss": tournament("swiss", 128, 64),
    "Swiss, tables of four": tournament("swiss", 128, 64, GALLINAZO),
    "Rotating partners": tournament("rotating", 128, 64),
    "Swiss, all meet all": tournament("swiss", 64, 63),
    "Round robin": tournament("round-robin", 64),
}
TABLES, MOVES_A_SECOND, SPELL, TURNS = 10, 40, 3.0, 5
TOKEN = "t" * 24


def rounds():
    """Whole tournaments, with results by lot. The time is the processor's."""
    pair(tournament("swiss", 2, 1), 0)  # which loads NetworkX
    plans = [
        (name, tournament(format, field, length, rules))
        for field in (128, 512)
        for name, (format, length, rules) in KINDS.items()
    ]
    print("| Format | Entrants | Rounds | Slowest round | Standings |")
    for name, t in [*plans, *LONGEST.items()]:
        slowest, lot = 0.0, Random(1)
        while not is_over(t):
            began = time.process_time()
            draft = pair(t, 0)
            slowest = max(slowest, time.process_time() - began)
            t = played(t, lot, draft)
        ranking = min(timeit.repeat(lambda t=t: standings(t), number=1, repeat=20))
        print(
            f"| {name} | {len(t.entrants)} | {len(t.rounds)} | {slowest:.2f} s "
            f"| {ranking * 1000:.1f} ms |",
            flush=True,
        )


async def live():
    """Spells of moves take turns, alone and beside a last round paired again and again."""
    with (
        tempfile.TemporaryDirectory(dir="/var/tmp") as folder,
        warm_server(f"sqlite:///{folder}/keybone.db") as ours,
    ):
        desk = await connect(ours.port, Http())
        path = await _before_the_last_round(desk)
        tables, alone, beside, waits = await seat_tables([ours.port], TABLES), [], [], []
        # Or reading the large replies sets off a collection here, which would be timed as a move.
        gc.freeze()
        for _ in range(TURNS):
            await _moves(tables, alone)
            desk = await connect(ours.port, Http())  # the server drops one that has been idle
            await asyncio.gather(_moves(tables, beside), _keep_pairing(desk, path, waits))
    print(f"{len(waits)} pairings of 512, each answered in {statistics.median(waits):.2f} s")
    for name, share in ("median", 0.5), ("p99", 0.99):
        idle, busy = percentile(alone, share) * 1000, percentile(beside, share) * 1000
        print(
            f"a move's {name}: {idle:.1f} ms alone, {busy:.1f} ms beside, ratio {busy / idle:.2f}"
        )


async def _before_the_last_round(desk):
    entrants = [[f"A{number}", f"B{number}"] for number in range(512)]
    plan = {"name": "Open", "game": PAIRS.game, "format": "swiss", "rounds": ROUNDS}
    made = await desk.post("/api/tournaments", plan | {"entrants": entrants, "token": TOKEN})
    path, lot = f"/api/tournaments/{json.loads(made)['tournament']}", Random(1)
    for number in range(1, ROUNDS):
        await _put(desk, f"{path}/rounds/{number}", {})
        for table in range(1, len(entrants) // 2 + 1):
            score = lot.sample([PAIRS.target, lot.randrange(PAIRS.target)], 2)
            await _put(desk, f"{path}/rounds/{number}/tables/{table}", {"score": score})
    return path


async def _keep_pairing(desk, path, waits):
    until = time.perf_counter() + SPELL
    while (began := time.perf_counter()) < until:
        view = json.loads(await _put(desk, f"{path}/rounds/{ROUNDS}", {}))
        waits.append(time.perf_counter() - began)
        await desk.post(f"{path}/commands", {"do": "unpair", "version": view["version"]}, TOKEN)


async def _put(desk, path, content):
    status, reply = await desk.request("PUT", path, json.dumps(content).encode(), TOKEN)
    if status != 200:
        raise RuntimeError(f"{path} answered {status}: {reply.decode()}")
    return reply


async def _moves(tables, times):
    now, every = time.perf_counter(), len(tables) / MOVES_A_SECOND
    starts = (now + place / MOVES_A_SECOND for place in range(len(tables)))
    await asyncio.gather(*(each.play(times, now + SPELL, next(starts), every) for each in tables))


if __name__ == "__main__":
    parts = sys.argv[1:] or ["rounds", "live"]
    if "rounds" in parts:
        rounds()
    if "live" in parts:
        uvloop.run(live())

"""Whether a costly request holds up the moves at other tables."""

import asyncio
import statistics
import time

from benchmarks.load.costly import costly_requests
from benchmarks.load.measuring import percentile, warm_server
from benchmarks.load.players import Table, seat_tables
from benchmarks.load.wire import Http, connect

SENDERS = 6
TABLES = 10
MOVES_A_SECOND = 40
LONG_MATCH = 300


async def beside(new_database, options):
    """Each kind takes turns with an idle spell, so that both meet the same machine."""
    with warm_server(new_database()) as ours:
        long_table = await Table.at_hand(ours.port, LONG_MATCH)
        requests = costly_requests(long_table.path)
        tables = await seat_tables([ours.port], TABLES)
        seconds = options.seconds / len(requests)
        print("| Request | Idle median | Median | Ratio | p99 | Answers | Each took | Status |")
        for name, send in requests.items():
            if options.only and options.only not in name:
                continue
            senders = [await connect(ours.port, Http()) for _ in range(SENDERS)]
            await send(senders[0])  # which starts any process that it needs
            idle, answers = await _moves(tables, seconds / 2), []
            until = time.perf_counter() + seconds
            repeats = (_repeat(send, http, until, answers) for http in senders)
            times, *_ = await asyncio.gather(_moves(tables, seconds), *repeats)
            idle += await _moves(tables, seconds / 2)
            _report(name, statistics.median(idle), times, answers)


async def _moves(tables, seconds):
    times, now = [], time.perf_counter()
    every = len(tables) / MOVES_A_SECOND
    await asyncio.gather(
        *(
            table.play(times, now + seconds, now + place / MOVES_A_SECOND, every)
            for place, table in enumerate(tables)
        )
    )
    return times


async def _repeat(send, http, until, answers):
    while (began := time.perf_counter()) < until:
        answers.append((await send(http), time.perf_counter() - began))


def _report(name, idle, times, answers):
    median, (statuses, waits) = statistics.median(times), zip(*answers, strict=True)
    print(
        f"| {name} | {idle * 1000:.1f} ms | {median * 1000:.1f} ms | {median / idle:.1f} "
        f"| {percentile(times, 0.99) * 1000:.0f} ms | {len(answers)} "
        f"| {statistics.median(waits):.2f} s | {', '.join(map(str, sorted(set(statuses))))} |",
        flush=True,
    )

"""Many tables at once: at a human pace, flat out, and with strong bots."""

import asyncio
import os
import random
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

from benchmarks.load.measuring import cpu_seconds, metric, peak_megabytes, spread, warm_server
from benchmarks.load.players import Table, seat_tables
from keybone.tables.autoplay import PAUSES
from tests.servers import free_port, wait_for

EVERY = 3.0


def _paced(tables, times, until):
    rng, now = random.Random(1), time.perf_counter()
    return [table.play(times, until, now + rng.random() * EVERY, EVERY) for table in tables]


async def steady(new_database, options):
    """Tables of four people, each table moving every 3 s."""
    with ExitStack() as stack:
        database = new_database()
        servers = [stack.enter_context(warm_server(database)) for _ in range(options.processes)]
        tables = await seat_tables([each.port for each in servers], options.tables)
        for count in (options.tables, *options.then):
            for table in tables[count:]:
                table.close()
            await asyncio.sleep(EVERY)  # for the server to see them off
            tables, times = tables[:count], []
            cpu = -sum(cpu_seconds(each.process) for each in servers)
            await asyncio.gather(*_paced(tables, times, time.perf_counter() + options.seconds))
            cpu += sum(cpu_seconds(each.process) for each in servers)
            memory, share = (
                max(peak_megabytes(each.process) for each in servers),
                cpu / options.seconds,
            )
            print(f"{len(tables)} tables, {len(times)} moves, no error: {spread(times)}")
            print(f"at most {memory:.0f} MB a process; in all, {share:.0%} of a core", flush=True)


class _BareTable(Table):
    by_route = True


async def flat_out(new_database, options):
    """Most moves a second, in turns with a bare route, so that both meet the same machine."""
    rounds, count = 20, 200
    with warm_server(new_database()) as ours:
        tables = await seat_tables([ours.port], count)
        # Spread the tables over a hand, as a view grows with its moves.
        for place, table in enumerate(tables):
            for _ in range(place % 32):
                await table.move()
        size = round(statistics.mean(len(table.players[0].message) for table in tables))
        port = free_port()
        bare = subprocess.Popen(
            [sys.executable, "-m", "benchmarks.load.bare", str(port), str(size)]
        )
        try:
            wait_for(lambda: _listening(port), "the bare server")
            plain = [await _BareTable(place, "abcd").connect([port]) for place in range(count)]
            sides = {"keybone": (tables, ours.process, []), "bare route": (plain, bare, [])}
            for _ in range(rounds):
                for crowd, process, figures in sides.values():
                    figures.append(await _rate(crowd, process, options.seconds / rounds / 2))
        finally:
            bare.kill()
            bare.wait()
    medians = []
    for name, (_, _, figures) in sides.items():
        rate, cpu = map(statistics.median, zip(*figures, strict=True))
        medians.append((rate, cpu))
        print(f"{name}: {rate:.0f} moves a second, {cpu * 1e6:.0f} µs of server CPU each")
    (rate, cpu), (bare_rate, bare_cpu) = medians
    print(f"{rate / bare_rate:.2f} of the rate, {cpu / bare_cpu:.2f} times the CPU; {size} bytes")


async def against(new_database, options):
    """A move's cost here and in another version, which take turns. The matches are short ones."""
    rounds, other = 20, os.environ | {"PYTHONPATH": options.source}
    subprocess.run([sys.executable, "-m", "keybone.bots.warmup"], env=other, check=True)
    with warm_server(new_database()) as ours, warm_server(new_database(), env=other) as theirs:
        sides = {
            server.process: await seat_tables([server.port], 20, ("open",) * 3, ["no-reset"])
            for server in (ours, theirs)
        }
        costs = []
        for _ in range(rounds):
            seconds = options.seconds / rounds / 2
            costs.append([(await _rate(crowd, each, seconds))[1] for each, crowd in sides.items()])
    here, there = (statistics.mean(side) * 1e6 for side in zip(*costs, strict=True))
    ratios = [ours / theirs for ours, theirs in costs]
    margin = 2 * statistics.stdev(ratios) / rounds**0.5
    print(f"server CPU for a move: {here:.0f} µs here, and {there:.0f} µs in the other version")
    print(f"ratio {statistics.mean(ratios):.3f} ±{margin:.3f}")


async def _rate(tables, process, seconds):
    times, began, cpu = [], time.perf_counter(), cpu_seconds(process)
    await asyncio.gather(*(table.play(times, began + seconds) for table in tables))
    return len(times) / (time.perf_counter() - began), (cpu_seconds(process) - cpu) / len(times)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def champions(new_database, options):
    """Tables of one person and three champions at the normal pace, beside the tables of people."""
    watch = free_port()
    with warm_server(new_database(), "--metrics", str(watch)) as ours:
        people = await seat_tables([ours.port], options.tables)
        mixed = await seat_tables([ours.port], options.bot_tables, ("champion",) * 3)
        times, beside, bot_turns = [], [], []
        until = time.perf_counter() + options.seconds
        await asyncio.gather(
            *_paced(people, beside, until),
            *(table.play_with_bots(times, bot_turns, until) for table in mixed),
        )
        decisions = metric(watch, "keybone_bot_decisions_total")
        effort = metric(watch, "keybone_bot_effort_total") / decisions
        fallbacks = metric(watch, "keybone_bot_fallbacks_total")
        memory = peak_megabytes(ours.process)
    print(f"{len(mixed)} tables with champions, {len(times)} moves by people: {spread(times)}")
    if people:
        print(f"{len(people)} tables of people beside them, {len(beside)} moves: {spread(beside)}")
    print(f"a bot's turn, meant to take {PAUSES['normal'] * 1000:.0f} ms: {spread(bot_turns)}")
    print(f"{decisions:.0f} decisions at a mean effort of {effort:.2f}; {fallbacks:.0f} fell back")
    print(f"the process peaks at {memory:.0f} MB")

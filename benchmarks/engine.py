"""The engine's speed, as ratios within one run, and the strong bots' memory and start-up.

python -m benchmarks.engine [--cold]
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time

import numpy as np

from benchmarks.library import HANDS, best_seconds, dominoes_hands
from keybone import Match, Rules
from keybone.bots import weights
from keybone.engine import bridge, playouts, search, solver
from keybone.engine.position import OUTCOMES, WON
from keybone.engine.stakes import game_of

PARTNER = Rules("partner")
RANDOM_HANDS, SOLVES, LONG_SOLVES = 500_000, 2000, 100

EVERY_GAME = """
import random, resource, sys, time
started = time.process_time()
from keybone import Match, bots
from keybone.bots import warmup
from keybone.game import every_deal
warmup.finish()
ready = time.process_time() - started
for rules in every_deal() * 3:
    match = Match(rules).deal(random.Random())
    while match.turn is not None:
        match = match.play(bots.load("champion").choose(match.view(match.turn)))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(f"ready in {ready:.1f} s; peak {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")
"""


def after_the_pose(rules, count):
    rng = random.Random(1)
    return [bridge.true_line(Match(rules).deal(rng).play("6-6")) for _ in range(count)]


def solve(games, line):
    return solver.Question(games, line, 0, [WON]).ask(search.NO_MOVE, 10**12)


def speed():
    games, opening = game_of(PARTNER, (0, 0, 0, 0), 1), bridge.opening(PARTNER, None)
    posed, networks = after_the_pose(PARTNER, SOLVES), weights.network_for(PARTNER)
    deals = np.concatenate([line[-1:] for _, line in posed])
    theirs, ours, solving, skilled = best_seconds(
        lambda: dominoes_hands(random.Random(1)),
        lambda: playouts.random_hands(games, opening, RANDOM_HANDS, np.zeros(OUTCOMES, np.int64)),
        lambda: [solve(*position) for position in posed],
        lambda: search.try_moves(games, networks, deals, np.array([search.NO_MOVE]), 0),
    )
    theirs, ours = theirs / HANDS, ours / RANDOM_HANDS
    solving, skilled = solving / SOLVES, skilled / SOLVES
    print(f"Random hands a second: {1 / ours:,.0f}; dominoes: {1 / theirs:,.0f}")
    print(f"  {theirs / ours:.0f} times dominoes")
    print(f"Win-or-lose solve after the pose: {1e6 * solving:.0f} µs")
    print(f"  {solving / ours:.0f} random hands")
    print(f"A hand played by the policy: {1e6 * skilled:.1f} µs, {skilled / ours:.0f} random hands")


def fourteen_tiles():
    seconds = []
    for position in after_the_pose(Rules("cut-throat", 2), LONG_SOLVES):
        started = time.process_time()
        solve(*position)
        seconds.append(time.process_time() - started)
    print(f"14-tile solve: mean {1e3 * np.mean(seconds):.0f} ms, worst {1e3 * max(seconds):.0f} ms")


def fresh_process(label, **variables):
    command = [sys.executable, "-c", EVERY_GAME]
    report = subprocess.check_output(command, env=os.environ | variables, text=True)
    print(f"champion in every game, {label}: {report.strip()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cold", action="store_true", help="also compile from nothing")
    cold = parser.parse_args().cold
    speed()
    fourteen_tiles()
    subprocess.check_call([sys.executable, "-m", "keybone.bots.warmup"])
    fresh_process("from the cache")
    if cold:
        with tempfile.TemporaryDirectory() as empty:
            fresh_process("with no cache", KEYBONE_CACHE=empty)


if __name__ == "__main__":
    main()

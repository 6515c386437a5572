"""The plain-Python library: random hands against PyPI's `dominoes`, and long records.

python -m benchmarks.library
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import dominoes

import keybone

HANDS = 2000
ROUNDS = 5


def keybone_hands(rng: random.Random) -> None:
    empty = keybone.Match(keybone.Rules("partner"))
    for _ in range(HANDS):
        match = empty.deal(rng)
        while match.turn is not None:
            match = match.play(rng.choice(match.legal_moves()))


def dominoes_hands(rng: random.Random) -> None:
    for _ in range(HANDS):
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))


def best_seconds(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns, so that a busy moment does not fall on one of them."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for index, job in enumerate(jobs):
            start = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - start)
    return best


def long_record(hands: int, rng: random.Random) -> str:
    match = keybone.Match(keybone.Rules("partner", house=["target=20"]))
    while match.standing.hands < hands:
        hand = match.deal(rng)
        while hand.turn is not None:
            hand = hand.play(rng.choice(hand.legal_moves()))
        match = match if hand.over else hand
    return keybone.record.dumps(match)


def replay_megabytes(text: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.keybone")
        path.write_text(text)
        command = [sys.executable, "-m", "keybone", "replay", str(path)]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def main() -> None:
    rng = random.Random(1)
    ours, theirs = best_seconds(lambda: keybone_hands(rng), lambda: dominoes_hands(rng))
    print(f"random hands a second: keybone {HANDS / ours:,.0f}, dominoes {HANDS / theirs:,.0f}")
    print(f"  ratio {theirs / ours:.2f} (target: at least 0.5)")
    short, long = long_record(1000, rng), long_record(10_000, rng)
    loads = keybone.record.loads
    small, large = best_seconds(lambda: loads(short), lambda: loads(long))
    print(f"reading 1,000 hands: {small:.2f} s; 10,000 hands: {large:.2f} s")
    print(f"  ratio {large / small:.1f} (target: at most 12)")
    print(f"keybone replay of 10,000 hands: {replay_megabytes(long):.0f} MB (target: under 300)")


if __name__ == "__main__":
    main()

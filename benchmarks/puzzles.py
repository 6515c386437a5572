"""Judge some of the shipped puzzles afresh, and weigh what the puzzles and the networks add.

python -m benchmarks.puzzles [--puzzles 200] [--effort 50] [--jobs 2]
"""

import argparse
import random
from collections import Counter
from functools import partial
from pathlib import Path

import keybone
from keybone.bots import warmup
from keybone.bots.cores import cores
from keybone.processes import mapped
from keybone.puzzles import standards
from keybone.puzzles.puzzle import SHIPPED, Puzzle, read
from keybone.review.appraisal import Appraisal

# The miner draws a new seed for each look at a decision.
SEED = 1


def judged(effort: float, puzzle: Puzzle) -> tuple[bool, bool]:
    """Whether the same move is best, and whether it still leads by all that a puzzle needs."""
    match = puzzle.position.match()
    view = match.view(match.turn)
    appraisal = Appraisal(view, effort, SEED)
    same = str(appraisal.ranked[0]) == puzzle.options[0].move
    return same, same and standards.clearance(view, appraisal, margins=0) >= 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--effort", type=float, default=50, help="times the coach's samples")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    shipped = read(SHIPPED)
    print(f"{len(shipped)} puzzles")
    for trait in zip(*((p.position.game, p.theme, p.level) for p in shipped), strict=True):
        print(" ", ", ".join(f"{name}: {n}" for name, n in sorted(Counter(trait).items())))
    weights = sum(file.stat().st_size for file in Path(keybone.__file__).parent.rglob("*.npz"))
    size = SHIPPED.stat().st_size
    print(f"weights {weights / 1e6:.2f} MB, puzzles {size / 1e6:.2f} MB (target: 4 MB together)")

    warmup.finish()
    some = random.Random(SEED).sample(shipped, min(options.puzzles, len(shipped)))
    found = list(mapped(partial(judged, options.effort), some, options.jobs))
    same, clear = map(sum, zip(*found, strict=True))
    print(f"of {len(some)} judged afresh, {same} have the same answer (target: 98%),")
    print(f"and in {clear} it still leads by all that a puzzle needs")


if __name__ == "__main__":
    main()

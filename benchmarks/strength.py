"""The strength tables of docs/measurements.md. Each row is one `keybone arena` run.

python -m benchmarks.strength [WORD ...] [--jobs N]

Words pick the rows whose command contains all of them. The whole table takes about two core-hours.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import replace

from keybone import Rules, bots

# No tuning was done on this seed.
SEED = 2026
ROWS = (
    "champion playout --hands 10300",
    "champion playout --free-pose --hands 3100",
    "champion heavy --hands 3100",
    "champion expert --hands 3100",
    "champion playout --partner regular --hands 3100",
    "champion playout --game chiva --hands 3100",
    "champion playout --game cut-throat --seats 4 --hands 3120",
    "champion playout --game cut-throat --seats 3 --hands 3090",
    "champion playout --game cut-throat --seats 2 --hands 3100",
    "champion playout --game cut-throat --seats 2 --rule boneyard --hands 3100",
    "champion playout --game gallinazo --hands 3000",
    "expert playout --hands 3100",
    "expert regular --hands 3100",
    "regular beginner --hands 3100",
    "regular random --hands 3100",
    "beginner random --hands 3100",
    "champion playout --game doscientos --matches 400",
    "champion benchmarks.strength:ForWins --game doscientos --hands 8000",
    "champion expert --game doscientos --matches 200",
    "expert regular --game doscientos --matches 1000",
    "regular beginner --game doscientos --matches 1000",
    "beginner random --game doscientos --matches 1000",
    "champion playout --game quinientos --matches 200",
    "champion benchmarks.strength:ForWins --game quinientos --hands 5000",
    "champion expert --game quinientos --matches 200",
    "expert regular --game quinientos --matches 1000",
    "regular beginner --game quinientos --matches 1000",
    "beginner random --game quinientos --matches 1000",
)


class ForWins:
    """Chiva's champion, which plays each hand only to win it."""

    def __init__(self, seed):
        self._champion = bots.load("champion", seed)

    def choose(self, view):
        return self._champion.choose(replace(view, rules=Rules("chiva"), score=(0,) * 4))


def measure(row, jobs):
    command = [
        sys.executable,
        "-m",
        "keybone",
        "arena",
        *row.split(),
        "--seed",
        str(SEED),
        "--json",
    ]
    found = json.loads(subprocess.check_output(command + (["--jobs", jobs] if jobs else [])))
    if "points" in found:
        (own, others), word = found["points"], "saved" if "points_saved" in found else "gained"
        figure = "{value:.2f} points {0} ({low:.2f} to {high:.2f})".format(
            word, **found[f"points_{word}"]
        )
        figure = f"{own:.2f} against {others:.2f}: {figure} | {found['hands']:,}"
    else:
        figure = "{value:.1%} ({low:.1%} to {high:.1%})".format(**found["share"])
        figure = f"{figure} | {found['decided']:,}"
    clock = found["decisions"][0]
    return f"| `{row}` | {figure} | {clock['mean_ms']:.2f} | {clock['worst_ms']:.0f} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--jobs", metavar="N")
    arguments = parser.parse_args()
    print("| Arena | Result (95% interval) | Counted | Mean ms | Worst ms |")
    print("|---|---|---|---|---|")
    for row in ROWS:
        if all(word in row for word in arguments.words):
            print(measure(row, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()

"""The strength tables of docs/measurements.md. Each row is one `keybone arena` run.

python -m benchmarks.strength [WORD ...] [--jobs N]

Words pick the rows whose command contains all of them. They take about three core-hours.
"""

import argparse
import json
import subprocess
import sys

# No tuning was done on this seed.
SEED = 2026
RELEASED = "benchmarks.released:champion"
ROWS = (
    "champion playout --hands 6100",
    "champion playout --partner regular --hands 3100",
    "champion expert --hands 1000",
    "expert playout --hands 3100",
    "expert regular --hands 3100",
    "regular beginner --hands 3100",
    "regular random --hands 3100",
    "beginner random --hands 3100",
    f"champion {RELEASED} --hands 3100",
    f"champion {RELEASED} --free-pose --hands 1000",
    f"champion {RELEASED} --game chiva --hands 1000",
    f"champion {RELEASED} --game cut-throat --seats 4 --hands 1200",
    f"champion {RELEASED} --game cut-throat --seats 3 --hands 1200",
    f"champion {RELEASED} --game cut-throat --seats 2 --hands 1000",
    f"champion {RELEASED} --game cut-throat --seats 2 --rule boneyard --hands 1000",
    f"champion {RELEASED} --game gallinazo --hands 1200",
    f"champion {RELEASED} --game doscientos --hands 1000",
    f"champion {RELEASED} --game quinientos --hands 1000",
    "expert regular --game doscientos --matches 1000",
    "regular beginner --game doscientos --matches 1000",
    "beginner random --game doscientos --matches 1000",
    "expert regular --game quinientos --matches 1000",
    "regular beginner --game quinientos --matches 1000",
    "beginner random --game quinientos --matches 1000",
)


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

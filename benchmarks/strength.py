"""The strength tables of docs/measurements.md. Each row is one `keybone arena` run.

python -m benchmarks.strength [WORD ...] [--jobs N]

Words pick the rows whose command contains all of them. The whole table takes most of a core-hour.
"""

import argparse
import json
import subprocess
import sys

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
    if saved := found.get("points_saved"):
        own, others = found["points"]
        figure = "{value:.2f} points saved ({low:.2f} to {high:.2f})".format(**saved)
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
    print("| Arena | Result (95% interval) | Decided hands | Mean ms | Worst ms |")
    print("|---|---|---|---|---|")
    for row in ROWS:
        if all(word in row for word in arguments.words):
            print(measure(row, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()

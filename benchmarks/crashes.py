"""Kill a server at random moments of play, and check its database after each restart.

python -m benchmarks.crashes [--rounds 100] [--postgres]
"""

import argparse
import tempfile
from contextlib import ExitStack

from tests.deploy.crashes import PAST_THE_TIMER, crash_repeatedly
from tests.postgres import postgres_cluster


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    outages = [PAST_THE_TIMER if n % 10 == 5 else 0 for n in range(options.rounds)]
    with ExitStack() as stack:
        if options.postgres:
            database = stack.enter_context(postgres_cluster(durable=True)).new_database()
        else:
            database = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/keybone.db"
        counts = crash_repeatedly(database, outages, options.seed)
    print(f"{len(outages):7,} kills, {sum(map(bool, outages))} of them for longer than the timer")
    for what, count in counts.items():
        print(f"{count:7,} {what}")
    print("No move was lost or doubled, and nobody timed out.")


if __name__ == "__main__":
    main()

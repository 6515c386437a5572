"""Load the server over loopback for a set time, and print what it did."""

import argparse
import gc
import itertools
import tempfile
from contextlib import ExitStack

import uvloop

from benchmarks.load.beside import beside
from benchmarks.load.crowds import against, champions, flat_out, steady
from benchmarks.load.growth import growth
from benchmarks.load.players import Table
from benchmarks.load.waves import waves
from keybone.server.running import allow_many_files
from tests.postgres import postgres_cluster

SCENARIOS = {
    "steady": steady,
    "flat-out": flat_out,
    "against": against,
    "champions": champions,
    "growth": growth,
    "beside": beside,
    "waves": waves,
}


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--tables", type=int, default=1000, help="tables of four people")
    parser.add_argument("--then", type=int, nargs="+", default=[], help="for steady: fewer tables")
    parser.add_argument("--bot-tables", type=int, default=50, help="for champions")
    parser.add_argument("--postgres", action="store_true", help="start one, in place of SQLite")
    parser.add_argument("--processes", type=int, default=1, help="for steady, with --postgres")
    parser.add_argument("--only", help="for beside: the requests with this in their name")
    parser.add_argument("--source", help="for against: the src folder of another checkout")
    parser.add_argument("--by-route", action="store_true", help="post the moves over HTTP")
    options = parser.parse_args()
    Table.by_route = options.by_route
    allow_many_files()
    gc.disable()  # the generator's own pauses would count against the server
    with ExitStack() as stack:
        if options.postgres:
            new_database = stack.enter_context(postgres_cluster(durable=True)).new_database
        else:
            # Not in /tmp, which may be memory: a commit must wait for a real disk.
            folder = stack.enter_context(tempfile.TemporaryDirectory(dir="/var/tmp"))
            new_database = (f"sqlite:///{folder}/{n}.db" for n in itertools.count()).__next__
        uvloop.run(SCENARIOS[options.scenario](new_database, options))


if __name__ == "__main__":
    main()

"""Whether a long history slows a player's page, on a server that holds a great many matches.

python -m benchmarks.player_page [--matches N] [--postgres]
"""

import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from itertools import islice, product

import httpx
import typer
from sqlalchemy import func, insert, select

from benchmarks.load.measuring import warm_server
from keybone import bots
from keybone.game import Standing, every_deal
from keybone.ledger.entries import Brief, Credit, FinishedMatch
from keybone.ledger.totals import recounting
from keybone.players.progress import WEEKS, grades_row
from keybone.review.losses import figures_of_hand
from keybone.review.results import Reason, Verdict
from keybone.rooms.identity import hashed, new_id, new_token
from keybone.store import schema
from keybone.store.database import Database
from keybone.store.streams import encode
from tests.postgres import postgres_cluster

HISTORIES = (50, 5000)
PAGE = ("/api/device", "/api/me/matches", "/api/me/record", "/api/me/progress")
LOADS = 100
OTHER_PLAYERS = 20_000
FRIENDS = 200
COPIES = 49
AT_ONCE = 5000

rng = random.Random(1)


def table_of(player, friends):
    """The rows of one table with a finished match, at which half of the other seats are bots."""
    stream, rules = new_id(), rng.choice(every_deal())
    ended = time.time() - rng.uniform(0, (WEEKS - 1) * 7 * 86400)
    sitters = [player, *(rng.choice([rng.choice(friends), None]) for _ in range(1, rules.seats))]
    seats = [
        Credit("Ann", new_id(), None) if who else Credit("Delroy", None, rng.choice(bots.NAMES))
        for who in sitters
    ]
    won = rules.side_of(rng.randrange(rules.seats))
    lost = tuple(seat for seat in range(rules.seats) if seat not in won)
    end = Standing(9, tuple(6 * (seat in won) for seat in range(rules.seats)), 1, None, won, lost)
    brief = Brief(rules.game, rules.house, seats, ended, "over", end.hands, end.score)
    slip = Verdict("6-6", 50, "mistake", 12, 1, [], Reason(f"reason-{rng.randrange(12)}", {}))
    grades = grades_row(rules, ended, {seats[0].person: figures_of_hand([slip])})
    here = {"stream_id": stream}
    claim = here | {"arrival": 1, "shelf": "over", "shelved_at": ended, "lent": 0}
    row = {"id": stream, "kind": "table", "watch_id": new_id(), "created_at": ended}
    match = encode(FinishedMatch.of(rules, end, seats))
    return {
        schema.streams: [row | {"snapshot_seq": 0, "brief": encode(brief)}],
        schema.hands: [here | {"match": 1, "number": 1, "data": "", "grades": encode(grades)}],
        schema.matches: [here | {"number": 1, "ended": ended, "data": match}],
        schema.claims: [
            claim | {"person": credit.person, "player_id": who}
            for credit, who in zip(seats, sitters, strict=True)
            if who
        ],
    }


def store(database, tables):
    """The ledger itself works out the histories and the totals."""
    while batch := list(islice(tables, AT_ONCE)):
        ids = [rows[schema.streams][0]["id"] for rows in batch]
        with database.writing.begin() as connection, recounting(connection, ids):
            for table in batch[0]:
                connection.execute(insert(table), [row for rows in batch for row in rows[table]])


def copy(connection, ids):
    """Far quicker than making as many new tables. Their players' totals stay as they were."""
    for table in (schema.streams, schema.hands, schema.matches, schema.claims, schema.histories):
        own = table.c.id if table is schema.streams else table.c.stream_id
        for number, start in product(range(COPIES), range(0, len(ids), AT_ONCE)):
            values = (c + f"x{number}" if c.name in (own.name, "watch_id") else c for c in table.c)
            rows = select(*values).where(own.in_(ids[start : start + AT_ONCE]))
            connection.execute(insert(table).from_select(table.c.keys(), rows))


def fill(url, matches):
    """Gives the keys of the players to be measured, by how many matches each has."""
    others, keys = [new_id() for _ in range(OTHER_PLAYERS)], {n: new_token() for n in HISTORIES}
    with closing(Database(url)) as database:
        with database.writing.begin() as connection:
            everyone = [*others, *keys.values()]
            blank = {"name": "Ann", "colour": 0, "created_at": 0}
            connection.execute(insert(schema.players), [blank | {"id": each} for each in everyone])
            held = [{"hash": hashed(k), "player_id": k, "kind": "device"} for k in keys.values()]
            connection.execute(insert(schema.player_keys), held)
        for count, player in keys.items():
            store(database, (table_of(player, others[:FRIENDS]) for _ in range(count)))
        rest = (matches - sum(HISTORIES)) // (COPIES + 1) + 1
        # Each plays with a few neighbours in the list, as people keep to their own friends.
        places = (n * (OTHER_PLAYERS - 5) // rest for n in range(rest))
        tables = [table_of(others[at], others[at + 1 : at + 6]) for at in places]
        store(database, iter(tables))
        with database.writing.begin() as connection:
            copy(connection, [rows[schema.streams][0]["id"] for rows in tables])
            print(
                f"{connection.scalar(select(func.count()).select_from(schema.matches)):,} matches"
            )
    return keys


def main(matches: int = 1_000_000, postgres: bool = False) -> None:
    with ExitStack() as stack:
        if postgres:
            url = stack.enter_context(postgres_cluster(durable=True)).new_database()
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory(dir="/var/tmp"))
            url = f"sqlite:///{folder}/keybone.db"
        keys = fill(url, matches)
        server = stack.enter_context(warm_server(url))
        http = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False))
        times, sizes = {count: [] for count in keys}, Counter()
        for _ in range(LOADS):
            for count, key in keys.items():
                time.sleep(0.1)  # so that the server's pacing does not hold this load back
                began = time.perf_counter()
                replies = [
                    http.get(path, headers={"Cookie": f"keybone-player={key}"}) for path in PAGE
                ]
                times[count].append(time.perf_counter() - began)
                sizes[count] = sum(len(reply.raise_for_status().content) for reply in replies)
                assert sum(game["played"] for game in replies[2].json()["games"]) == count
    medians = {count: statistics.median(seconds) for count, seconds in times.items()}
    for count, median in medians.items():
        ratio = median / medians[HISTORIES[0]]
        print(f"{count:,} matches: {median * 1000:.1f} ms ({ratio:.2f}×), {sizes[count]:,} bytes")


if __name__ == "__main__":
    typer.run(main)

"""Finds what this version can store and a database lacks, so that a release leaves nothing out."""

import sqlite3
from contextlib import closing

from keybone.game import GAMES
from keybone.rooms.tokens import TOKEN_GIVEN
from keybone.store import schema
from keybone.tables import events as table_events
from keybone.tournaments import events as tournament_events

_EVENTS = {
    "table": table_events._HANDLERS,
    "sheet": ("closed", "write", "next-match", "drop-match", "rename", "names"),
    "tournament": tournament_events._HANDLERS,
}
_NEVER_BACKED_UP = (schema.nodes, schema.presence)

_FOUND = """
    SELECT 'a ' || kind || '''s event ' || json_extract(data, '$.type')
    FROM events JOIN streams ON id = stream_id
    UNION SELECT 'a ' || kind || '''s snapshot' FROM streams WHERE snapshot IS NOT NULL
    UNION SELECT 'a ' || kind || ' of ' || json_extract(brief, '$.game') FROM streams
"""


def missing_from(file):
    wanted = []
    for kind, events in _EVENTS.items():
        wanted += [f"a {kind}'s event {event}" for event in (*events, TOKEN_GIVEN)]
        wanted += [f"a {kind}'s snapshot", *(f"a {kind} of {game}" for game in GAMES)]
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        found = {fact for (fact,) in database.execute(_FOUND)}
        empty = [
            f"a row of {name}"
            for name, table in schema.metadata.tables.items()
            if table not in _NEVER_BACKED_UP
            and not database.execute(f"SELECT 1 FROM {name}").fetchone()
        ]
    return [fact for fact in wanted if fact not in found] + empty

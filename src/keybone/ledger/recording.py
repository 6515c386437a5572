"""Storing entries: each in the commit that caused it, or those of a whole stream at once."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from keybone.ledger.claims import reshelve
from keybone.ledger.entries import Entry, Replay
from keybone.ledger.totals import recounting
from keybone.rooms.context import Context
from keybone.store.hands import hand_row
from keybone.store.schema import claims, hands, matches, streams
from keybone.store.streams import Change, encode

_SECONDS_A_BYTE = 2e-6


class Whole(NamedTuple):
    """All that a stream's events come to, ready to be stored."""

    marks: dict[str, Any]
    hands: list[dict[str, Any]]
    endings: list[Entry]


def add_to(change: Change, entry: Entry) -> None:
    stream_id = change.stream_id
    change.marks["brief"] = encode(entry.brief)
    for (match, number), hand in entry.hands.items():
        change.rows.append((hands, hand_row(stream_id, match, number, hand)))
        change.marks["ungraded"] = change.seq
    if entry.matches or entry.renamed:
        change.work.append(partial(_finish, stream_id, entry))
    if entry.reshelve and change.seq:
        change.work.append(lambda connection: reshelve(connection, stream_id, entry.brief))


async def carry_over(
    context: Context, stream_id: str, replay: Callable[[list[str]], Replay]
) -> None:
    """The events say who played each hand, so the rows and the snapshot are made from them."""
    events = await context.streams.all_events(stream_id)
    seconds = sum(map(len, events)) * _SECONDS_A_BYTE
    whole = await context.workers.run(seconds, whole_of, stream_id, events, replay)

    def write(connection: Connection) -> None:
        waiting = update(streams).where(streams.c.id == stream_id, streams.c.brief.is_(None))
        # Unless another process was quicker.
        if connection.execute(waiting.values(whole.marks)).rowcount:
            store_whole(connection, stream_id, whole)

    await context.database.write(write, alone=True)


def whole_of(stream_id: str, events: list[str], replay: Callable[[list[str]], Replay]) -> Whole:
    snapshot, entries = replay(events)
    marks = {"snapshot": encode(snapshot), "snapshot_seq": len(events)}
    marks["brief"] = encode(entries[-1].brief)
    rows = [hand_row(stream_id, *at, hand) for each in entries for at, hand in each.hands.items()]
    return Whole(marks, rows, [entry for entry in entries if entry.matches])


def store_whole(connection: Connection, stream_id: str, whole: Whole) -> None:
    """Its hands and matches. Nobody may have a claim in it yet, since nothing is recounted."""
    if whole.hands:
        connection.execute(delete(hands).where(hands.c.stream_id == stream_id))
        connection.execute(insert(hands), whole.hands)
    for entry in whole.endings:
        _store_matches(connection, stream_id, entry)


def _finish(stream_id: str, entry: Entry, connection: Connection) -> None:
    """The one step in which a match ends, and counts for those who played it."""
    with recounting(connection, [stream_id], None if entry.renamed else entry.matches):
        _store_matches(connection, stream_id, entry)
        here = claims.c.stream_id == stream_id
        for old, new in entry.renamed.items():
            connection.execute(delete(claims).where(here, claims.c.person == new))
            connection.execute(
                update(claims).where(here, claims.c.person == old).values(person=new)
            )


def _store_matches(connection: Connection, stream_id: str, entry: Entry) -> None:
    for number, match in entry.matches.items():
        this = matches.c.stream_id == stream_id, matches.c.number == number
        # A correction on a sheet does not move a match to another day.
        ended = connection.scalar(select(matches.c.ended).where(*this))
        if ended is not None:
            connection.execute(delete(matches).where(*this))
        if match:
            row = {"stream_id": stream_id, "number": number, "data": encode(match)}
            connection.execute(insert(matches), row | {"ended": ended or entry.brief.at})

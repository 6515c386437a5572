"""Append-only streams of events. What the events mean is their owner's business."""

import asyncio
import hashlib
import json
import math
import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Table, bindparam, delete, func, insert, or_, select, text, update

from keybone.store.database import Database
from keybone.store.errors import Conflict
from keybone.store.event import Event
from keybone.store.schema import events, streams

CHANNEL = "keybone"
_IDS_IN_A_NOTICE = 100  # NOTIFY takes under 8,000 bytes, and an id up to 64
# Seconds. A commit costs as much as a move, so a busy server lets more moves share each one.
_GATHER = 0.008


class Command(NamedTuple):
    """What makes a repeated request count once. Digests, so that any text can be an id."""

    key: str
    gist: str

    @classmethod
    def of(cls, sender: str, command_id: str, content: str) -> "Command":
        return cls(_digest(sender, command_id), _digest(content))


class Stored(NamedTuple):
    """A stream as it is read back: its snapshot, if it has one, and the events since."""

    id: str
    watch_id: str
    snapshot: Any
    snapshot_seq: int
    events: list[Event]
    in_ledger: bool


@dataclass(slots=True)
class Change:
    """Events for one stream and what goes with them, stored whole or not at all."""

    stream_id: str
    seq: int
    """How many events came before these."""
    events: Sequence[Event]
    command: Command | None = None
    marks: dict[str, Any] = field(default_factory=dict)
    """New values for the stream's own row."""
    rows: list[tuple[Table, dict[str, Any]]] = field(default_factory=list)
    """Rows to add to other tables."""
    work: list[Callable[[Connection], None]] = field(default_factory=list)
    """Done last, and alone: for what must read before it writes."""
    encoded: list[str] = field(init=False)

    def __post_init__(self) -> None:
        # Here, so that an event which cannot be written fails alone and not with its batch.
        self.encoded = list(map(encode, self.events))


def encode(value: object) -> str:
    return to_json(value).decode()


def create(
    connection: Connection, stream_id: str, marks: dict[str, Any], encoded: Sequence[str]
) -> None:
    """Store a whole stream in the caller's transaction, which may then still be refused."""
    connection.execute(insert(streams), marks | {"id": stream_id})
    numbered = enumerate(encoded, 1)
    rows = [{"stream_id": stream_id, "seq": seq, "data": data} for seq, data in numbered]
    connection.execute(insert(events), rows)


class Streams:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.node = secrets.token_hex(8)
        """Names this process to others on the same database."""
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def append(self, change: Change) -> None:
        """Return once the change is on disk. A change at `seq` 0 creates its stream."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        await done

    async def drain(self) -> None:
        """Wait for the commits in hand."""
        if self._committer:
            await self._committer

    async def _commit_waiting(self) -> None:
        """Changes that arrive during one commit share the next, and its wait for the disk."""
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                # One order in every process, so that two batches cannot deadlock.
                await self._commit(sorted(batch, key=lambda item: item[0].stream_id))
                if self._waiting:
                    await asyncio.sleep(_GATHER)
        finally:
            self._committer = None

    async def _commit(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        failure, changes = None, [change for change, _ in batch]
        try:
            alone = any(change.work for change in changes)
            await self.database.write(partial(self._write, changes), alone)
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(batch) > 1:
            # One loser must not take the others with it.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
            return
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    def _write(self, changes: list[Change], connection: Connection) -> None:
        if self.database.shared:
            _require_no_gap(changes, connection)
        new_rows: dict[Table, list[dict[str, Any]]] = defaultdict(list, {streams: [], events: []})
        marks: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
        for change in changes:
            if change.seq == 0:
                blank = dict.fromkeys(streams.c.keys()) | {"snapshot_seq": 0}
                new_rows[streams].append(blank | change.marks | {"id": change.stream_id})
            elif change.marks:
                marks[tuple(change.marks)].append(change.marks | {"stream": change.stream_id})
            key, gist = change.command or (None, None)
            for seq, data in enumerate(change.encoded, change.seq + 1):
                row = {"stream_id": change.stream_id, "seq": seq, "data": data}
                new_rows[events].append(row | {"command": key, "gist": gist})
                key = gist = None
            for table, row in change.rows:
                new_rows[table].append(row)
        for table, rows in new_rows.items():
            if rows:
                connection.execute(insert(table), rows)
        for rows in marks.values():
            connection.execute(_MARK, rows)
        for change in changes:
            for work in change.work:
                work(connection)
        if self.database.shared:
            self.notify_of(connection, "changed", [change.stream_id for change in changes])

    def notify_of(self, connection: Connection, topic: str, stream_ids: list[str]) -> None:
        for start in range(0, len(stream_ids), _IDS_IN_A_NOTICE):
            self.notify(connection, topic, stream_ids[start : start + _IDS_IN_A_NOTICE])

    def notify(self, connection: Connection, topic: str, subject: object) -> None:
        """Wake the other processes, if and when this transaction commits. PostgreSQL only."""
        connection.execute(_NOTIFY, {"payload": encode([self.node, topic, subject])})

    async def load(self, kind: str, key: str) -> Stored | None:
        """The stream with this id or watch id."""

        def query(connection: Connection) -> Stored | None:
            row = connection.execute(_FIND, {"kind": kind, "key": key}).first()
            if row is None:
                return None
            snapshot = row.snapshot and from_json(row.snapshot)
            since = _events_after(row.id, row.snapshot_seq, connection)
            return Stored(row.id, row.watch_id, snapshot, row.snapshot_seq, since, bool(row.brief))

        return await self.database.read(query)

    async def events_after(self, stream_id: str, seq: int) -> list[Event]:
        return await self.database.read(partial(_events_after, stream_id, seq))

    async def all_events(self, stream_id: str) -> list[str]:
        """Still as JSON, for whoever replays them to decode."""
        start = {"stream": stream_id, "seq": 0}
        return await self.database.read(lambda connection: list(connection.scalars(_AFTER, start)))

    async def gist_of(self, stream_id: str, command: Command) -> str | None:
        """The gist stored with this command's key, or None if the key is new."""
        mine = (events.c.stream_id == stream_id) & (events.c.command == command.key)
        gist: str | None = await self.database.read(
            lambda connection: connection.scalar(select(events.c.gist).where(mine))
        )
        return gist

    async def lengths(self, stream_ids: Sequence[str]) -> dict[str, int]:
        """How many events each stream has. One that has been deleted is left out."""
        last = select(func.max(events.c.seq)).where(events.c.stream_id == streams.c.id)
        query = select(streams.c.id, last.scalar_subquery())

        def read(connection: Connection) -> dict[str, int]:
            lengths: dict[str, int] = {}
            for start in range(0, len(stream_ids), 1000):
                some = streams.c.id.in_(stream_ids[start : start + 1000])
                lengths.update((row[0], row[1]) for row in connection.execute(query.where(some)))
            return lengths

        return await self.database.read(read)

    async def due(self, before: float, limit: int, after: float = math.inf) -> list[str]:
        """Streams whose work has waited since `before` or is dated `after`, the oldest first."""
        query = select(streams.c.id).where(
            or_(streams.c.due_at <= before, streams.c.due_at > after)
        )
        query = query.order_by(streams.c.due_at).limit(limit)
        return await self.database.read(lambda connection: list(connection.scalars(query)))

    async def expire(self, now: float) -> list[str]:
        """Delete some of the streams whose time is up: few enough that no move waits long."""
        lapsed = streams.c.expires_at <= now

        def write(connection: Connection) -> list[str]:
            ids = list(
                connection.scalars(select(streams.c.id).where(lapsed).limit(200).with_for_update())
            )
            connection.execute(delete(streams).where(streams.c.id.in_(ids)))
            return ids

        # An empty write succeeds even on a full disk, and would pass for a recovery.
        first = select(streams.c.id).where(lapsed).limit(1)
        if not await self.database.read(lambda connection: connection.scalar(first)):
            return []
        return await self.database.write(write)


_MARK = update(streams).where(streams.c.id == bindparam("stream"))
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_FIND = select(streams).where(
    streams.c.kind == bindparam("kind"),
    or_(streams.c.id == bindparam("key"), streams.c.watch_id == bindparam("key")),
)
_AFTER = (
    select(events.c.data)
    .where(events.c.stream_id == bindparam("stream"), events.c.seq > bindparam("seq"))
    .order_by(events.c.seq)
)


_COUNT_FOUND = text(
    "SELECT count(*) FROM unnest(CAST(:ids AS text[]), CAST(:seqs AS integer[])) AS last (id, seq) "
    "WHERE EXISTS (SELECT FROM events WHERE stream_id = last.id AND seq = last.seq)"
)


def _require_no_gap(changes: list[Change], connection: Connection) -> None:
    """A failover can take PostgreSQL back in time, and a stream with a gap is lost for good."""
    if later := [change for change in changes if change.seq]:
        last = {"ids": [each.stream_id for each in later], "seqs": [each.seq for each in later]}
        if connection.scalar(_COUNT_FOUND, last) != len(later):
            raise Conflict


def _events_after(stream_id: str, seq: int, connection: Connection) -> list[Event]:
    return [
        from_json(data) for data in connection.scalars(_AFTER, {"stream": stream_id, "seq": seq})
    ]


def _digest(*parts: str) -> str:
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=10).hexdigest()

"""The rooms that this process has in memory, and what they share."""

import asyncio
import logging
import random
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast

from keybone.game import Deal, Match, Rules
from keybone.store.database import Database
from keybone.store.errors import Unavailable
from keybone.store.peers import Peers, Present
from keybone.store.streams import Event, Streams
from keybone.tables.bot_pool import BotPool
from keybone.tables.clock import Clock
from keybone.tables.faults import where
from keybone.tables.identity import could_be_id, new_id
from keybone.tables.room import Room

log = logging.getLogger("keybone.tables")
R = TypeVar("R", bound=Room[Any])
Dealer = Callable[[Rules], Deal]


def shuffle(rules: Rules) -> Deal:
    """A deal from the operating system's randomness, which no seed can repeat."""
    hand = Match(rules).deal(random.SystemRandom()).hand
    assert hand is not None
    return hand.deal


class Damaged(Exception):
    """A stream's events cannot be replayed."""


class Hall:
    def __init__(self, database: Database, dealer: Dealer, clock: Clock, lobby_days: int) -> None:
        self.database = database
        self.dealer = dealer
        self.clock = clock
        self.lobby_seconds = lobby_days * 24 * 3600
        """How long a table or sheet is kept if nothing is ever played on it."""
        self.streams = Streams(database)
        self.peers = _peers_for(self.streams)
        self.bots = BotPool()
        self.rooms: dict[str, Room[Any]] = {}
        self.damaged: set[str] = set()
        self.commits = 0
        self.interrupted_at = self.clock.now()
        """When play was last impossible through no fault of the players."""
        database.on_failure = self._interrupted
        self._watched: dict[str, Room[Any]] = {}
        self._opening: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    async def create(
        self, kind: type[R], events: Sequence[Event], stream_id: str | None = None
    ) -> R:
        """Store a new stream. Raises `Conflict` if a chosen id is taken."""
        room = kind(self, stream_id or new_id(), new_id())
        await room.act(lambda _: events)
        if room.id in self.rooms:  # opened by another request since the commit
            room.close()
        else:
            self._add(room)
        return cast(R, self.rooms[room.id])

    async def open(self, kind: type[R], key: str) -> R:
        """The room with this id or watch id."""
        room = self.rooms.get(key) or self._watched.get(key)
        if room is None and could_be_id(key):
            # A crowd that arrives together shares one read.
            if (kind.kind, key) not in self._opening:
                self._opening[kind.kind, key] = asyncio.create_task(self._load(kind, key))
            await asyncio.shield(self._opening[kind.kind, key])
            room = self.rooms.get(key) or self._watched.get(key)
        if not isinstance(room, kind):
            raise kind.missing()
        room.used_at = self.clock.now()
        return room

    async def _load(self, kind: type[Room[Any]], key: str) -> None:
        try:
            if stored := await self.streams.load(kind.kind, key):
                elsewhere = await self.peers.present_elsewhere(stored.id)
                if stored.id not in self.rooms:
                    room = kind(self, stored.id, stored.watch_id)
                    try:
                        room.load(stored, elsewhere)
                    except Exception as error:
                        self.damaged.add(stored.id)
                        log.error("a %s's stored events are damaged (%s)", kind.kind, where(error))
                        raise Damaged from None
                    self._add(room)
        finally:
            del self._opening[kind.kind, key]

    def _add(self, room: Room[Any]) -> None:
        self.rooms[room.id] = self._watched[room.watch_id] = room

    def drop(self, room: Room[Any]) -> None:
        """Take a room out of memory."""
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id], self._watched[room.watch_id]
        room.close()

    async def forget(self, deleted: Sequence[str]) -> None:
        """Drop these streams' rooms, and any that a read begun before the deletion will make."""
        if self._opening:
            await asyncio.wait(self._opening.values())
        for stream_id in deleted:
            self.on_lost(stream_id)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run in the background until done, or until the hall closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            self.drop(room)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        await self.streams.drain()
        self.bots.close()

    def _interrupted(self) -> None:
        self.interrupted_at = self.clock.now()

    # The rest is what peers see of this process.

    def lengths_held(self) -> dict[str, int]:
        return {stream_id: room.seq for stream_id, room in self.rooms.items()}

    def present_here(self, stream_id: str) -> Present:
        room = self.rooms.get(stream_id)
        return room.present_here() if room else Present()

    def on_changed(self, stream_id: str) -> None:
        if room := self.rooms.get(stream_id):
            self.spawn(_catch_up(room))

    def on_lost(self, stream_id: str) -> None:
        if room := self.rooms.get(stream_id):
            self.drop(room)

    def on_present(self, stream_id: str, elsewhere: Present) -> None:
        if room := self.rooms.get(stream_id):
            room.set_elsewhere(elsewhere)

    def on_shout(self, stream_id: str, news: dict[str, Any]) -> None:
        if room := self.rooms.get(stream_id):
            room.publish(news)


async def _catch_up(room: Room[Any]) -> None:
    with suppress(Unavailable):  # the poll will try again
        await room.catch_up()


def _peers_for(streams: Streams) -> Peers:
    if not streams.database.shared:
        return Peers()
    from keybone.store.postgres_peers import PostgresPeers  # its driver is optional

    return PostgresPeers(streams)

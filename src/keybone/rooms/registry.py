"""The rooms that this process has in memory."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

from keybone.rooms.context import Context
from keybone.rooms.identity import could_be_id, new_id
from keybone.rooms.logs import where
from keybone.rooms.news import News
from keybone.rooms.refusals import Later
from keybone.rooms.room import Room
from keybone.store.errors import Unavailable
from keybone.store.event import Event
from keybone.store.peers import Present

log = logging.getLogger("keybone.rooms")
R = TypeVar("R", bound=Room[Any])
Makers = Mapping[type[Room[Any]], Callable[[Context, str, str], Room[Any]]]
"""For each kind of room, what makes an empty one from the context, an id and a watch id."""


class Damaged(Exception):
    """A stream's events cannot be replayed."""


class Registry:
    def __init__(self, context: Context, makers: Makers) -> None:
        self.context = context
        self.rooms: dict[str, Room[Any]] = {}
        self.damaged: set[str] = set()
        self._makers = makers
        self._watched: dict[str, Room[Any]] = {}
        self._opening: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def create(
        self, kind: type[R], events: Sequence[Event], stream_id: str | None = None
    ) -> R:
        """Store a new stream. Raises `Conflict` if a chosen id is taken."""
        room = self._makers[kind](self.context, stream_id or new_id(), new_id())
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
        room.used_at = self.context.clock.now()
        return room

    async def _load(self, kind: type[Room[Any]], key: str) -> None:
        try:
            stored = await self.context.streams.load(kind.kind, key)
            if stored and not stored.in_ledger:
                with self._replaying(kind, stored.id):
                    await kind.carry_over(self.context, stored.id)
                stored = await self.context.streams.load(kind.kind, key)
            if stored:
                elsewhere = await self.context.peers.present_elsewhere(stored.id)
                if stored.id not in self.rooms:
                    room = self._makers[kind](self.context, stored.id, stored.watch_id)
                    with self._replaying(kind, stored.id):
                        room.load(stored, elsewhere)
                    self._add(room)
        finally:
            del self._opening[kind.kind, key]

    @contextmanager
    def _replaying(self, kind: type[Room[Any]], stream_id: str) -> Iterator[None]:
        try:
            yield
        except (Unavailable, Later):
            raise
        except Exception as error:
            self.damaged.add(stream_id)
            log.error("a %s's stored events are damaged (%s)", kind.kind, where(error))
            raise Damaged from None

    def _add(self, room: Room[Any]) -> None:
        self.rooms[room.id] = self._watched[room.watch_id] = room
        room.on_close = self._remove

    def _remove(self, room: Room[Any]) -> None:
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id], self._watched[room.watch_id]

    async def forget(self, deleted: Sequence[str]) -> None:
        """Close these streams' rooms, and any that a read begun before the deletion will make."""
        if self._opening:
            await asyncio.wait(self._opening.values())
        for stream_id in deleted:
            self.on_lost(stream_id)

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            room.close()
        await self.context.close()

    # The rest is what peers see of this process.

    def lengths_held(self) -> dict[str, int]:
        return {stream_id: room.seq for stream_id, room in self.rooms.items()}

    def present_here(self, stream_id: str) -> Present:
        room = self.rooms.get(stream_id)
        return room.present_here() if room else Present()

    def on_changed(self, stream_id: str) -> None:
        if room := self.rooms.get(stream_id):
            self.context.spawn(_catch_up(room))

    def on_lost(self, stream_id: str) -> None:
        if room := self.rooms.get(stream_id):
            room.close()

    def on_present(self, stream_id: str, elsewhere: Present) -> None:
        if room := self.rooms.get(stream_id):
            room.set_elsewhere(elsewhere)

    def on_shout(self, stream_id: str, news: dict[str, Any]) -> None:
        if room := self.rooms.get(stream_id):
            room.publish(News.from_peer(news))


async def _catch_up(room: Room[Any]) -> None:
    with suppress(Unavailable):  # the poll will try again
        await room.catch_up()

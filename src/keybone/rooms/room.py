"""One stream of events held in memory, with the clients that follow it.

Every change takes one path: decide, apply, commit, and only then tell anyone.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from pydantic_core import to_json

from keybone.game import KeyboneError
from keybone.rooms.context import Context
from keybone.rooms.identity import hashed
from keybone.rooms.listener import Listener, Reconnect
from keybone.rooms.news import News, RecentNews
from keybone.rooms.presence import present_among, present_in_all
from keybone.rooms.refusals import Clash, Missing, bad_token
from keybone.rooms.tokens import TOKEN_GIVEN, Tokens
from keybone.store.errors import Conflict, Unavailable
from keybone.store.event import Event
from keybone.store.peers import Present
from keybone.store.streams import Change, Command, Stored, encode

State = TypeVar("State")

SNAPSHOT_EVERY = 64  # so opening a room replays at most this many events, however long its past


class Room(ABC, Generic[State]):
    """A subclass says what the events mean and what each person sees. States are never mutated."""

    kind: ClassVar[str]

    def __init__(self, context: Context, stream_id: str, watch_id: str) -> None:
        self.context = context
        self.id = stream_id
        self.watch_id = watch_id
        self.state = self.blank()
        self.tokens = Tokens()
        self.seq = 0
        self.listeners: list[Listener] = []
        self.news = RecentNews(context.clock)
        self.elsewhere = Present()
        self.present = Present()
        """Who is connected, to this process or another."""
        self.wrote_last = False
        self.closed = False
        self.on_close: Callable[[Room[State]], None] = lambda room: None
        self.used_at = context.clock.now()
        self._lock = asyncio.Lock()

    @abstractmethod
    def blank(self) -> State:
        """The state before the first event."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The state after an event, which has gained its time as `at`. It may refuse by raising."""

    @abstractmethod
    def dump(self, state: State) -> dict[str, Any]:
        """The state as JSON data, for `restore`."""

    @abstractmethod
    def restore(self, snapshot: Any) -> State: ...

    @abstractmethod
    def knows(self, person: str) -> bool:
        """Whether this person has a place here. If they lose it, their sockets are closed."""

    @abstractmethod
    def view(self, person: str | None) -> bytes:
        """What this person, or a spectator, may see, as JSON."""

    @classmethod
    async def carry_over(cls, context: Context, stream_id: str) -> None:
        """Put a stream from before the ledger into it, if this kind of room is that old."""

    def follow_up(self, state: State) -> Event | None:
        """An event that this state brings on by itself, to be stored in the same commit."""
        return None

    def annotate(self, change: Change, after: State) -> None:
        """Add marks and rows to a change that is about to be stored."""

    def refresh(self) -> None:
        """The state or the presence has changed, and views are about to be sent."""

    def audience(self) -> Sequence[Listener]:
        """Those who are to be sent their views now. A new listener must be among them."""
        return self.listeners

    async def welcome(self, person: str) -> None:
        """This person has just opened a socket, or begun to poll."""

    @property
    def in_use(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    @classmethod
    def missing(cls) -> Missing:
        return Missing(f"no-{cls.kind}", f"there is no such {cls.kind}")

    def load(self, stored: Stored, elsewhere: Present) -> None:
        if stored.snapshot is not None:
            self.state, self.seq = self.restore(stored.snapshot), stored.snapshot_seq
            self.tokens = Tokens(stored.snapshot.get("tokens", {}))
        self.elsewhere, self.present = elsewhere, present_in_all(Present(), elsewhere)
        self._replay(stored.events)

    def person_for(self, token: str) -> str | None:
        """Whom this token stands for, though they may have left, or never come."""
        return self.tokens.person_for(hashed(token))

    async def holder_of(self, token: str) -> str | None:
        """Whom this token stands for, if they have a place here."""
        if (person := self.person_for(token)) and self.knows(person):
            return person
        await self.catch_up()  # the token may be fresh from another process
        person = self.person_for(token)
        return person if person and self.knows(person) else None

    async def identify(self, token: str | None) -> str:
        if person := await self.holder_of(token or ""):
            return person
        raise bad_token()

    async def give_token(self, person: str, token: str, replace: bool = False) -> None:
        """Let one more token stand for this person or, with `replace`, this one alone."""

        def decide(_: State) -> list[Event]:
            if not self.knows(person):
                raise bad_token()
            return self.tokens.giving(person, hashed(token), replace)

        await self.act(decide)

    async def act(
        self, decide: Callable[[State], Sequence[Event]], command: Command | None = None
    ) -> None:
        """Store the events that `decide` gives for the present state, then tell the listeners.

        `decide` may be called again if another process got in first. A `command` that has been
        stored before does nothing more, whatever `decide` would now say.
        """
        async with self._lock:
            while True:
                refusal: KeyboneError | None = None
                conflict = False
                try:
                    if events := decide(self.state):
                        await self._commit(events, command)
                        return
                except KeyboneError as error:
                    refusal = error
                except Conflict:
                    if self.seq == 0:
                        raise
                    conflict = True
                # Only a commit proves that our copy was the latest.
                if (conflict or self.context.database.shared) and await self._read_on():
                    continue
                if command and await self._is_repeat(command):
                    return
                if conflict:
                    # The stream has expired or gone back in time. A retry will find out which.
                    self.close()
                    raise Unavailable
                if refusal:
                    raise refusal
                return

    async def catch_up(self) -> None:
        """Take in whatever other processes have stored."""
        if self.context.database.shared:
            async with self._lock:
                await self._read_on()

    async def _commit(self, decided: Sequence[Event], command: Command | None) -> None:
        stamp = {"at": round(self.context.clock.now(), 3)}
        events = [event | stamp for event in decided]
        state, tokens = self._after(events)
        while follower := self.follow_up(state):
            events.append(follower | stamp)
            state = self.apply(state, events[-1])

        seq = self.seq + len(events)
        change = Change(self.id, self.seq, events, command)
        if self.seq == 0:
            change.marks = {"kind": self.kind, "watch_id": self.watch_id, "created_at": stamp["at"]}
        if seq // SNAPSHOT_EVERY > self.seq // SNAPSHOT_EVERY:
            snapshot = self.dump(state) | {"tokens": tokens.held}
            change.marks |= {"snapshot": encode(snapshot), "snapshot_seq": seq}
        self.annotate(change, state)
        await self.context.streams.append(change)
        self._take_tokens(tokens)
        self.state, self.seq, self.wrote_last = state, seq, True
        self.used_at = stamp["at"]
        self.context.commits += 1
        self.publish()

    async def _read_on(self) -> bool:
        events = await self.context.streams.events_after(self.id, self.seq)
        if events:
            self._replay(events)
        return bool(events)

    def _replay(self, events: Sequence[Event]) -> None:
        state, tokens = self._after(events)
        self._take_tokens(tokens)
        self.state, self.seq, self.wrote_last = state, self.seq + len(events), False
        self.publish()

    def _after(self, events: Sequence[Event]) -> tuple[State, Tokens]:
        state, tokens = self.state, self.tokens
        for event in events:
            if event["type"] == TOKEN_GIVEN:
                tokens = tokens.after(event)
            else:
                state = self.apply(state, event)
        return state, tokens

    def _take_tokens(self, tokens: Tokens) -> None:
        """A socket may have been opened with a token that is gone, so it must show one again."""
        if tokens is not self.tokens:
            for listener in self.listeners:
                if listener.person and not tokens.keeps_all(self.tokens, listener.person):
                    listener.end(Reconnect())
            self.tokens = tokens

    async def _is_repeat(self, command: Command) -> bool:
        gist = await self.context.streams.gist_of(self.id, command)
        if gist not in (None, command.gist):
            raise Clash("id-reused", "that id has been used for something else")
        return gist is not None

    def publish(self, news: News | None = None) -> None:
        """Send every listener its view, with any passing news beside it."""
        for listener in self.listeners:
            if listener.person and not self.knows(listener.person):
                listener.end(bad_token())
        if any(listener.ended for listener in self.listeners):
            self.listeners = [listener for listener in self.listeners if not listener.ended]
            self._count_present()
        self.refresh()
        if news:
            self.news.add(news)
        for listener in self.audience():
            listener.put(self.message(listener.person, news), news)

    def message(self, person: str | None, news: News | None = None) -> bytes:
        tail = b"," + to_json(news.content)[1:] if news else b"}"
        return b'{"view":' + self.view(person) + tail

    async def shout(self, content: dict[str, Any]) -> None:
        """Tell everyone, on every process, something that is not stored."""
        news = News.of(content)
        self.publish(news)
        await self.context.peers.shout(self.id, news.for_peers())

    async def listen(self, person: str | None) -> Listener:
        """Greet someone, and start them following."""
        await self.greet(person)
        self.add(listener := Listener(person))
        return listener

    async def greet(self, person: str | None) -> None:
        if person:
            with suppress(Unavailable):
                await self.welcome(person)

    def add(self, listener: Listener) -> None:
        """Its first message is the present view."""
        if self.closed:
            raise Unavailable
        person = listener.person
        self.listeners.append(listener)
        if self._count_present() or (person and not self.knows(person)):
            self.publish()
        else:
            listener.put(self.message(person))

    def unlisten(self, listener: Listener) -> None:
        """A person is connected while any listener of theirs is, so a late close does no harm."""
        if listener in self.listeners:
            self.listeners.remove(listener)
            self.used_at = self.context.clock.now()
            if self._count_present():
                self.publish()

    def present_here(self) -> Present:
        return present_among(self.listeners)

    def set_elsewhere(self, elsewhere: Present) -> None:
        if elsewhere != self.elsewhere:
            self.elsewhere = elsewhere
            if self._recount():
                self.publish()

    def _count_present(self) -> bool:
        self.context.peers.presence_changed(self.id)
        return self._recount()

    def _recount(self) -> bool:
        before, self.present = self.present, present_in_all(self.present_here(), self.elsewhere)
        return self.present != before

    def close(self) -> None:
        """Leave memory. Listeners will reconnect, to a room that is read afresh."""
        self.closed = True
        self.on_close(self)
        listeners, self.listeners = self.listeners, []
        for listener in listeners:
            listener.end(Reconnect())

"""A live table in memory: its views, and the bot or timer that is due to act."""

import asyncio
from contextlib import suppress
from typing import Any

from pydantic_core import to_json

from keybone.game import View
from keybone.ledger import recording
from keybone.rooms.clock import Alarm
from keybone.rooms.context import Context
from keybone.rooms.refusals import Forbidden
from keybone.rooms.room import Room
from keybone.store.errors import Unavailable
from keybone.store.event import Event
from keybone.store.streams import Change, Command
from keybone.tables import autoplay, events, finishing, playing, seating, snapshot, views
from keybone.tables.absence import Attendance, needs_welcome
from keybone.tables.autoplay import Action
from keybone.tables.bot_pool import BotPool, Briefing
from keybone.tables.dealer import Dealer
from keybone.tables.earlier_hands import EarlierHands
from keybone.tables.table import Table

# The process that stored the last event acts next. The others step in only if it is this late.
TAKE_OVER_AFTER = 4.0
_RETRY = 1.0
# The rest of a pause is left for the round of playouts that is under way.
_THINKING_SHARE = 0.75


class TableRoom(Room[Table]):
    kind = "table"

    def __init__(
        self, context: Context, stream_id: str, watch_id: str, dealer: Dealer, bots: BotPool
    ) -> None:
        super().__init__(context, stream_id, watch_id)
        self._dealer = dealer
        self._bots = bots
        self._earlier = EarlierHands(context.database, stream_id)
        self.attendance = Attendance()
        self._public: bytes | None = None
        self._action: Action | None = None
        self._doing: asyncio.Task[None] | None = None
        self._away_alarm: tuple[float, Alarm] | None = None

    @property
    def away(self) -> set[int]:
        return self.attendance.away

    def blank(self) -> Table:
        return Table()

    def apply(self, state: Table, event: Event) -> Table:
        return events.apply(state, event)

    def dump(self, state: Table) -> dict[str, Any]:
        return snapshot.dump(state)

    def restore(self, data: Any) -> Table:
        return snapshot.restore(data)

    @classmethod
    async def carry_over(cls, context: Context, stream_id: str) -> None:
        await recording.carry_over(context, stream_id, finishing.replay)

    def knows(self, person: str) -> bool:
        return self.state.knows(person)

    def view(self, person: str | None) -> bytes:
        """The public part is encoded once for each change, and each reader's own joined on."""
        if self._public is None:
            paused = self.state.under_way and not (self.attendance.attended or self._action)
            public = views.public_view(
                self.state, self.seq, self.present, self.away, self._deadline(), paused
            )
            self._public = to_json(public)[:-1] + b","
        return (
            self._public + to_json(views.own_view(self.state, person, self.context.clock.now()))[1:]
        )

    def help_view(self, person: str) -> View:
        """What a hint for this person may be based on."""
        seat = seating.seat_held_by(self.state, person)
        if not self.state.options.help:
            raise Forbidden("help-off", "learner's help is off at this table")
        return self.state.match.view(seat)

    async def note_hint(self, view: View) -> None:
        """Store that a hint has been worked out from this view, unless its turn has gone by."""

        def decide(table: Table) -> list[Event]:
            is_news = view.seat not in table.hinted and table.match.view(view.seat) == view
            return [{"type": "hinted", "seat": view.seat}] if is_news else []

        await self.act(decide)

    async def move(self, person: str, move_id: str, version: int, move: str) -> None:
        await self.act(
            lambda table: playing.move(table, seating.seat_held_by(table, person), version, move),
            Command.of(person, move_id, move),
        )

    async def welcome(self, person: str) -> None:
        def come_back(table: Table) -> list[Event]:
            now = self.context.clock.now()
            return [
                {"type": "returned", "seat": seat}
                for seat, who in table.people
                if who.id == person and needs_welcome(who, now)
            ]

        if come_back(self.state):
            await self.act(come_back)

    def follow_up(self, state: Table) -> Event | None:
        if playing.time_to_deal(state):
            return {"type": "dealt", **snapshot.dump_deal(self._dealer(state.rules))}
        return None

    def annotate(self, change: Change, after: Table) -> None:
        before, now = self.state, change.events[0]["at"]
        if not before.started:
            change.marks["expires_at"] = None if after.started else now + self.context.lobby_seconds
        # Stand-ins and timers need a person present, and so a process that has the table open.
        if autoplay.next_action(after, False, 0):
            change.marks["due_at"] = now
        elif autoplay.next_action(before, False, 0):
            change.marks["due_at"] = None
        if entry := finishing.entry_for(before, after, now):
            recording.add_to(change, entry)

    def refresh(self) -> None:
        self._public = None
        if self.closed:
            return
        self._take_attendance()
        action = self._next_action()
        if action != self._action:
            if self._doing:
                self._doing.cancel()
            self._action, self._doing = action, action and self.context.spawn(self._do(action))

    @property
    def in_use(self) -> bool:
        return super().in_use or (self._action is not None and self.wrote_last)

    def close(self) -> None:
        super().close()
        if self._doing:
            self._doing.cancel()
        if self._away_alarm:
            self._away_alarm[1].cancel()

    def _next_action(self) -> Action | None:
        attended, attended_from = bool(self.attendance.attended), self.attendance.attended_from
        # Events keep time to the millisecond, and a restarted clock must not seem older than this.
        fair_from = round(max(attended_from, self.context.interrupted_at), 3)
        action = autoplay.next_action(self.state, attended, fair_from)
        if action or attended:
            return autoplay.restart_if_ahead(self.state, self.context.clock.now()) or action
        return None

    def _deadline(self) -> float | None:
        table, attendance = self.state, self.attendance
        if table.timed and attendance.attended and table.awaiting:
            return max(table.since, attendance.attended_from) + table.options.timer
        return None

    def _take_attendance(self) -> None:
        clock, interrupted_at = self.context.clock, self.context.interrupted_at
        self.attendance.update(self.state, self.present.people, clock.now(), interrupted_at)
        # An earlier alarm is left to ring and look again, which saves a timer for every move.
        at = self.attendance.next_change
        if at is not None and (self._away_alarm is None or at < self._away_alarm[0]):
            if self._away_alarm:
                self._away_alarm[1].cancel()
            self._away_alarm = (at, clock.call_at(at, self._on_away_alarm))

    def _on_away_alarm(self) -> None:
        self._away_alarm, before = None, self.away
        self._take_attendance()
        if self.away != before:
            self.publish()

    async def _do(self, action: Action) -> None:
        clock = self.context.clock
        if self.context.database.shared and not self.wrote_last and action.kind != "restart-clock":
            await clock.sleep_until(action.at + TAKE_OVER_AFTER)
        elif action.kind == "time-out":
            await clock.sleep_until(action.at)
        # A bot thinks during its pause, so that a hard choice takes no longer than a forced one.
        table = self.state
        earlier = await self._earlier.at(table)
        briefing = Briefing(earlier, _THINKING_SHARE * (action.at - clock.now()))
        decided = await autoplay.events_for(action, table, self._bots, briefing)
        if action.kind != "restart-clock":
            await clock.sleep_until(action.at)
        while self._next_action() == action:
            # A change of action cancels this task, and that must not cut a commit short.
            await asyncio.shield(self.context.spawn(self._store(action, decided)))
            await clock.sleep_until(clock.now() + _RETRY)
        self.publish()

    async def _store(self, action: Action, decided: list[Event]) -> None:
        with suppress(Unavailable):
            await self.act(lambda _: decided if self._next_action() == action else [])

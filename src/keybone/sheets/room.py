"""A score sheet in memory, and the sockets that watch it."""

from typing import Any

from pydantic_core import to_json

from keybone.ledger import recording
from keybone.rooms.context import Context
from keybone.rooms.room import Room
from keybone.sheets import finishing
from keybone.sheets import sheet as sheets
from keybone.sheets.sheet import Sheet
from keybone.sheets.view import sheet_view
from keybone.store.event import Event
from keybone.store.streams import Change, Command, encode


class SheetRoom(Room[Sheet]):
    kind = "sheet"

    _shown: tuple[Sheet, bytes] | None = None

    def blank(self) -> Sheet:
        return Sheet()

    def apply(self, state: Sheet, event: Event) -> Sheet:
        return sheets.apply(state, event)

    def dump(self, state: Sheet) -> dict[str, Any]:
        return sheets.dump(state)

    def restore(self, snapshot: Any) -> Sheet:
        return sheets.from_contents(snapshot)

    @classmethod
    async def carry_over(cls, context: Context, stream_id: str) -> None:
        await recording.carry_over(context, stream_id, finishing.replay)

    def knows(self, person: str) -> bool:
        return person == self.state.scorer

    def view(self, person: str | None) -> bytes:
        """The same for everyone, the scorer included."""
        if self._shown is None or self._shown[0] is not self.state:
            self._shown = self.state, to_json(sheet_view(self.state))
        return self._shown[1]

    async def enter(self, entry_id: str, version: int, entry: Event, seen: int | None) -> None:
        """Store an entry once, however often it is sent."""
        command = Command.of(self.state.scorer, entry_id, encode([version, entry]))
        await self.act(lambda sheet: [sheets.enter(sheet, version, entry, seen)], command)

    async def set_closed(self, closed: bool) -> None:
        event = {"type": "closed", "closed": closed}
        await self.act(lambda sheet: [] if sheet.closed == closed else [event])

    def annotate(self, change: Change, after: Sheet) -> None:
        if after is not self.state:
            recording.add_to(change, finishing.entry_for(self.state, after, change.events[0]["at"]))
        # A sheet on which no hand was ever written expires, like a table that never started.
        # A tournament's does not, since its hands may be waiting on a phone.
        if self.seq == 0 and not after.hand_count and not after.fixture:
            change.marks["expires_at"] = self.context.clock.now() + self.context.lobby_seconds
        elif after.hand_count and not self.state.hand_count:
            change.marks["expires_at"] = None

"""A tournament in memory, and the sockets that follow it."""

import asyncio
from typing import Any

from pydantic_core import to_json

from keybone.game import DEFAULT_GAME, Rules
from keybone.ledger.entries import Brief
from keybone.rooms.context import Context
from keybone.rooms.listener import Listener
from keybone.rooms.room import Room
from keybone.store.event import Event
from keybone.store.streams import Change, encode
from keybone.tournaments import events, rounds, snapshot, views
from keybone.tournaments.broadcast import Broadcast
from keybone.tournaments.formats import is_over
from keybone.tournaments.meetings import announced
from keybone.tournaments.pairing import pair
from keybone.tournaments.tournament import Tournament
from keybone.tournaments.views import Summary

# Even a small field goes to the queue for long jobs, as the first pairing loads NetworkX there.
_SECONDS_A_PAIRING = 1.0


class TournamentRoom(Room[Tournament]):
    kind = "tournament"

    def __init__(self, context: Context, stream_id: str, watch_id: str) -> None:
        super().__init__(context, stream_id, watch_id)
        self._pairing = asyncio.Lock()
        self._broadcast = Broadcast(context.clock, self.publish)
        self._summary: tuple[Any, Summary] | None = None
        self._shown: dict[bool, tuple[Tournament, bytes]] = {}

    def blank(self) -> Tournament:
        return Tournament(Rules(DEFAULT_GAME), "swiss", ())

    def apply(self, state: Tournament, event: Event) -> Tournament:
        return events.apply(state, event)

    def dump(self, state: Tournament) -> dict[str, Any]:
        return snapshot.dump(state)

    def restore(self, data: Any) -> Tournament:
        return snapshot.restore(data)

    def knows(self, person: str) -> bool:
        return person == self.state.organiser

    def view(self, person: str | None) -> bytes:
        """It is encoded once for each change, for the desk and for everyone else."""
        state, desk = self.state, person is not None
        if desk not in self._shown or self._shown[desk][0] is not state:
            shared = views.shared_view(state, self._summarise(), self.watch_id, desk)
            self._shown[desk] = state, to_json(shared)[:-1] + b","
        moment = {"seq": self.seq, "now": round(self.context.clock.now(), 3)}
        return self._shown[desk][1] + to_json(moment)[1:]

    def audience(self) -> list[Listener]:
        version = self.state.version
        return self._broadcast.due(self.listeners, self.seq, version, lambda: len(self.view(None)))

    def close(self) -> None:
        super().close()
        self._broadcast.stop()

    def _summarise(self) -> Summary:
        basis = views.basis(self.state)
        if self._summary is None or self._summary[0] != basis:
            self._summary = basis, Summary.of(self.state)
        return self._summary[1]

    def annotate(self, change: Change, after: Tournament) -> None:
        if all(event["type"] == "reported" for event in change.events):
            return
        phase = "over" if is_over(after) else "play"
        rules, at, played = after.rules, change.events[0]["at"], len(announced(after))
        brief = Brief(rules.game, rules.house, (), at, phase, hand=played, title=after.name)
        change.marks["brief"] = encode(brief)

    async def pair(self, number: int, draft: bool) -> None:
        """It is slow, so it is done in another process, and again if a result changes meanwhile."""
        async with self._pairing:
            await self.catch_up()
            while rounds.needs_pairing(self.state, number):
                await self._try_pairing(self.state, draft)

    async def _try_pairing(self, seen: Tournament, draft: bool) -> None:
        pairing = await self.context.workers.run(_SECONDS_A_PAIRING, pair, seen, seen.version)

        def decide(now: Tournament) -> list[Event]:
            unchanged = views.basis(now) == views.basis(seen)
            return rounds.paired(now, pairing, draft) if unchanged else []

        await self.act(decide)

"""People at a table with no sockets, where time stands still until it is skipped."""

import itertools
import json
from contextlib import contextmanager

import pytest

from keybone import KeyboneError, Rules
from keybone.tables import seating
from keybone.tables.room import TableRoom
from keybone.tables.table import Options
from tests.servers import eventually

_ids = itertools.count()

# A has the double six, and goes out if everyone makes their first legal move.
A_GOES_OUT = [
    "0-0 3-0 4-3 5-3 6-0 6-2 6-6",
    "1-0 2-2 3-2 4-2 5-5 6-3 6-5",
    "2-0 3-3 4-0 4-1 5-0 5-1 5-4",
    "1-1 2-1 3-1 4-4 5-2 6-1 6-4",
]


@contextmanager
def refused(code):
    with pytest.raises(KeyboneError) as refusal:
        yield
    assert refusal.value.code == code


class PlainBots:
    """In place of the pool: the first legal move, at once."""

    wish = True
    briefing = None

    async def choose(self, level, view, briefing):
        self.briefing = briefing
        return view.legal[0]

    async def wants_pose(self, level, view, briefing):
        return self.wish


def at_rest(context):
    """Whether nothing more can happen until somebody acts or time is skipped."""
    clock, committing = context.clock, context.streams._committer
    return not committing and not clock.about_to_ring and all(map(clock.holds, context._tasks))


class Party:
    """A person's id is their name."""

    def __init__(self, registry, room):
        self.registry, self.context, self.room = registry, registry.context, room
        self.sockets = {}

    @classmethod
    async def gather(cls, registry, seats, game="partner", house=(), connect=True, **options):
        """`seats` is like "Ann regular Cal open". The first person is the host."""
        entries = seats.split()
        host, *guests = people = [entry for entry in entries if entry.istitle()]
        wanted = ["me" if e == host else "open" if e in guests else e for e in entries]
        rules = Rules(game, len(entries), house)
        opening = seating.opening(rules, wanted, seating.Guest(host, host), Options(**options))
        party = cls(registry, await registry.create(TableRoom, [opening]))
        for guest in guests:
            await party.join(guest, entries.index(guest))
        for person in people if connect else ():
            await party.connect(person)
        await party.settle()
        return party

    async def reopened(self):
        """The same table, read afresh from the store, with nobody connected."""
        self.room.close()
        return Party(self.registry, await self.registry.open(TableRoom, self.room.id))

    def view(self, person=None):
        return json.loads(self.room.view(person))

    def each(self, field):
        return [seat[field] for seat in self.view()["seats"]]

    @property
    def version(self):
        return self.room.state.version

    async def settle(self):
        """Let all that is due now happen."""
        await eventually(lambda: at_rest(self.context))
        for listener in self.sockets.values():
            listener._messages.clear()  # as a client that keeps reading would

    async def wait(self, seconds):
        self.context.clock.skip(seconds)
        await self.settle()

    async def join(self, person, seat=None):
        await self.room.act(lambda table: seating.join(table, seating.Guest(person, person), seat))

    async def ask(self, person, seat):
        """Gives the request's id."""
        guest = seating.Guest(person, person)
        await self.room.act(lambda table: seating.ask(table, self.room.away, guest, seat))
        return self.view()["requests"][-1]["id"]

    async def leave(self, person):
        await self.room.act(lambda table: seating.leave(table, person))
        await self.settle()

    async def stand_in(self, person, seat):
        await self.room.act(lambda table: seating.stand_in(table, person, self.room.away, seat))
        await self.settle()

    async def connect(self, person):
        self.sockets[person] = await self.room.listen(person)
        await self.settle()

    async def drop(self, *people):
        for person in people:
            self.room.unlisten(self.sockets.pop(person))
        await self.settle()

    async def do(self, person, function, *arguments):
        await self.room.act(
            lambda table: function(table, seating.seat_held_by(table, person), *arguments)
        )
        await self.settle()

    async def do_knowing_who_is_away(self, person, function, *arguments):
        await self.do(person, function, self.room.away, *arguments)

    async def move(self, person, move=None):
        view = self.view(person)
        await self.room.move(person, str(next(_ids)), view["version"], move or view["legal"][0])
        await self.settle()

    async def step(self):
        """Whoever is due acts: a person at once, a bot after its pause."""
        for _, person in self.room.state.people:
            if self.view(person.id)["legal"] and not person.stand_in:
                await self.move(person.id)
                return
        version = self.version
        await self.wait(2.5)
        assert self.version > version, "the table is stuck"

    async def play_until(self, *phases):
        while self.view()["phase"] not in phases:
            await self.step()

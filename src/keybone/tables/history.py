"""A table's finished hands, as far as they may be shown."""

from collections.abc import Callable, Set
from typing import Any, TypeVar

from pydantic_core import from_json

from keybone.game import Match, Rules, totals_secret
from keybone.ledger.entries import Credit
from keybone.rooms.refusals import Clash, Missing
from keybone.store.hands import count_hands, read_hands
from keybone.tables.replaying import SECONDS_A_HAND, Credits, Replayed, record_of, replay, scored
from keybone.tables.room import TableRoom
from keybone.tables.table import credit_for
from keybone.tables.view_types import NumberedResult, ScoreSheet
from keybone.tables.views import hand_result

T = TypeVar("T")

PAGE = 50


class History:
    """One match at a table."""

    def __init__(self, room: TableRoom, match_number: int, count: int) -> None:
        self._room = room
        self._table = table = room.state
        self._current = match_number == table.match_number
        self.rules = table.rules
        self.on_device = table.on_device
        self.match_number = match_number
        self.count = count
        """How many hands are finished."""
        self.unfinished = self._current and table.match.hand is not None
        """Whether another is in play."""
        self.secret = self._current and totals_secret(table.rules, table.match.standing)
        """Whether the totals are secret, so that only the latest hand may be shown."""

    @classmethod
    async def of(cls, room: TableRoom, match_number: int | None = None) -> "History":
        """The present match, or an earlier one."""
        table = room.state
        if match_number in (None, table.match_number):
            return cls(room, table.match_number, table.match.standing.hands)
        if match_number is None or not 1 <= match_number < table.match_number:
            raise Missing("no-match", "this table has had no such match")
        return cls(
            room, match_number, await count_hands(room.context.database, room.id, match_number)
        )

    async def shown(self, job: Callable[[Replayed], T]) -> T:
        """What a job makes of every finished hand or, while totals are secret, of the latest."""
        if not self.count:
            return job(Replayed(Match(self.rules), [], await self._latest()))
        first = self.count if self.secret else 1
        return await self._replay(range(first, self.count + 1), _replayed, job)

    async def record(self) -> str:
        if self.secret:
            hands = self.rules.variant.secret_until
            raise Clash("totals-secret", f"the totals are secret until hand {hands} ends")
        return await self.shown(record_of)

    async def sheet(self, reader: Set[str], before: int | None = None) -> ScoreSheet:
        """`reader` is whoever the one who asks has been at this table."""
        stop = min(before or self.count + 1, self.count + 1)
        numbers = range(max(1, self.count if self.secret else stop - PAGE), stop)
        latest = await self._latest()
        return {
            "match": self.match_number,
            "count": self.count,
            "players": latest.names,
            "seat": latest.seat_of(reader),
            "hands": await self._replay(numbers, _results, numbers, reader),
        }

    async def _latest(self) -> Credits:
        if self.count:
            [stored] = await self._read(range(self.count, self.count + 1))
            return Credits.of(from_json(stored))
        nobody = Credit(None, None, None)
        return Credits([credit_for(sitter) if sitter else nobody for sitter in self._table.seats])

    async def _replay(self, numbers: range, job: Callable[..., T], *more: Any) -> T:
        stored, workers = await self._read(numbers), self._room.context.workers
        return await workers.run(len(stored) * SECONDS_A_HAND, job, self.rules, stored, *more)

    async def _read(self, numbers: range) -> list[str]:
        return await read_hands(
            self._room.context.database, self._room.id, self.match_number, numbers
        )


def _replayed(rules: Rules, stored: list[str], job: Callable[[Replayed], T]) -> T:
    return job(replay(rules, stored))


def _results(
    rules: Rules, stored: list[str], numbers: range, reader: Set[str]
) -> list[NumberedResult]:
    return [
        {
            "number": number,
            **hand_result(rules, scored(rules, hand)),
            **Credits.of(hand).shown_to(reader),
        }
        for number, hand in zip(numbers, map(from_json, stored), strict=True)
    ]

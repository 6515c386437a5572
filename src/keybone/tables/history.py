"""A table's finished hands, as far as they may be shown."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json

from keybone.game import SEAT_LETTERS, Match, Rules, ScoredHand, totals_secret
from keybone.record import dumps
from keybone.rooms.refusals import Clash, Missing
from keybone.store.hands import count_hands, read_hands
from keybone.tables import snapshot
from keybone.tables.room import TableRoom
from keybone.tables.view_types import NumberedResult, ScoreSheet
from keybone.tables.views import hand_result

T = TypeVar("T")

PAGE = 50
_SECONDS_A_HAND = 0.0005


class Replayed(NamedTuple):
    match: Match
    players: Sequence[str]
    by_bot: Sequence[Sequence[int]]
    """For each hand, the moves that a bot made in a person's place."""


class History:
    """One match at a table. Replaying is left to a worker, since a match can be very long."""

    def __init__(self, room: TableRoom, match_number: int, count: int) -> None:
        self._room = room
        self._table = table = room.state
        self._current = match_number == table.match_number
        self.rules = table.rules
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

    async def hand(self, number: int) -> tuple[ScoredHand, list[str]]:
        """A finished hand, counting from 1, and the names of those who played it."""
        if not 1 <= number <= self.count:
            raise Missing("no-hand", "that hand has not been played to its end")
        if number < self.count:
            self._require_totals()
        [stored] = map(from_json, await self._read(range(number, number + 1)))
        return _scored(self.rules, stored), _or_letters(stored["names"])

    async def shown(self, job: Callable[[Replayed], T]) -> T:
        """What a job makes of every finished hand or, while totals are secret, of the latest."""
        seated = [sitter and sitter.name for sitter in self._table.seats]
        first = max(1, self.count if self.secret else 1)
        return await self._replay(range(first, self.count + 1), _replayed, seated, job)

    async def record(self) -> str:
        self._require_totals()
        return await self.shown(_record)

    async def sheet(self, before: int | None = None) -> ScoreSheet:
        stop = min(before or self.count + 1, self.count + 1)
        numbers = range(max(1, self.count if self.secret else stop - PAGE), stop)
        hands = await self._replay(numbers, _results, numbers)
        return {"match": self.match_number, "count": self.count, "hands": hands}

    def _require_totals(self) -> None:
        if self.secret:
            hands = self.rules.variant.secret_until
            raise Clash("totals-secret", f"the totals are secret until hand {hands} ends")

    async def _replay(self, numbers: range, job: Callable[..., T], *more: Any) -> T:
        stored, workers = await self._read(numbers), self._room.context.workers
        return await workers.run(len(stored) * _SECONDS_A_HAND, job, self.rules, stored, *more)

    async def _read(self, numbers: range) -> list[str]:
        return await read_hands(
            self._room.context.database, self._room.id, self.match_number, numbers
        )


def _replayed(
    rules: Rules, stored: list[str], seated: list[str | None], job: Callable[[Replayed], T]
) -> T:
    hands = list(map(from_json, stored))
    first = snapshot.restore_hand(rules, hands[0]) if hands else Match(rules)
    # Whoever left after the last hand still played the match.
    names = hands[-1]["names"] if hands else seated
    by_bot = [hand.get("by_bot", []) for hand in hands]  # version 1.0.0 stored none
    return job(Replayed(reduce(snapshot.play_hand, hands[1:], first), _or_letters(names), by_bot))


def _record(replayed: Replayed) -> str:
    return dumps(replayed.match, replayed.players)


def _results(rules: Rules, stored: list[str], numbers: range) -> list[NumberedResult]:
    return [
        {"number": number, **hand_result(rules, _scored(rules, from_json(hand)))}
        for number, hand in zip(numbers, stored, strict=True)
    ]


def _scored(rules: Rules, stored: dict[str, Any]) -> ScoredHand:
    scored = snapshot.restore_hand(rules, stored).last
    assert scored is not None
    return scored


def _or_letters(names: Sequence[str | None]) -> list[str]:
    return [name or letter for name, letter in zip(names, SEAT_LETTERS, strict=False)]

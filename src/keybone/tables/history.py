"""A table's finished hands, as far as they may be shown."""

import asyncio
from collections.abc import Sequence
from functools import reduce
from typing import Any

from keybone.game import SEAT_LETTERS, Match, Rules, ScoredHand, totals_secret
from keybone.rooms.refusals import Clash, Missing
from keybone.store.hands import count_hands, read_hands
from keybone.tables import snapshot
from keybone.tables.room import TableRoom
from keybone.tables.view_types import NumberedResult, ScoreSheet
from keybone.tables.views import hand_result

PAGE = 50


class History:
    """One match at a table. Replaying is done in a thread, since a match can be very long."""

    def __init__(self, room: TableRoom, match_number: int, count: int) -> None:
        self._room = room
        self._table = table = room.state
        self._current = match_number == table.match_number
        self.rules = table.rules
        self.match_number = match_number
        self.count = count
        """How many hands are finished."""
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
        [stored] = await self._read(range(number, number + 1))
        return _scored(self.rules, stored), _or_letters(stored["names"])

    async def match(self) -> tuple[Match, list[str]]:
        """Every finished hand, and the players' names."""
        self._require_totals()
        stored = await self._read(range(1, self.count + 1))
        seated = [sitter and sitter.name for sitter in self._table.seats]
        # Whoever left after the last hand still played the match.
        names = stored[-1]["names"] if stored else seated
        match = await asyncio.to_thread(reduce, snapshot.play_hand, stored, Match(self.rules))
        return match, _or_letters(names)

    async def sheet(self, before: int | None = None) -> ScoreSheet:
        stop = min(before or self.count + 1, self.count + 1)
        numbers = range(max(1, self.count if self.secret else stop - PAGE), stop)
        stored = await self._read(numbers)

        def results() -> list[NumberedResult]:
            return [
                {"number": number, **hand_result(self.rules, _scored(self.rules, hand))}
                for number, hand in zip(numbers, stored, strict=True)
            ]

        hands = await asyncio.to_thread(results)
        return {"match": self.match_number, "count": self.count, "hands": hands}

    def _require_totals(self) -> None:
        if self.secret:
            hands = self.rules.variant.secret_until
            raise Clash("totals-secret", f"the totals are secret until hand {hands} ends")

    async def _read(self, numbers: range) -> list[Any]:
        return await read_hands(
            self._room.context.database, self._room.id, self.match_number, numbers
        )


def _scored(rules: Rules, stored: dict[str, Any]) -> ScoredHand:
    scored = snapshot.restore_hand(rules, stored).last
    assert scored is not None
    return scored


def _or_letters(names: Sequence[str | None]) -> list[str]:
    return [name or letter for name, letter in zip(names, SEAT_LETTERS, strict=False)]

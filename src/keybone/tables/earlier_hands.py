"""A match's latest finished hands, read from the store for a champion to judge the players by."""

from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json

from keybone.bots.watching import REMEMBERED
from keybone.game import View
from keybone.ledger.entries import Credit, credits_in
from keybone.store.database import Database
from keybone.store.errors import Unavailable
from keybone.store.hands import read_hands
from keybone.tables import snapshot
from keybone.tables.table import Bot, Table


class _Ended(NamedTuple):
    played_by: tuple[Credit, ...]
    view: View


class EarlierHands:
    def __init__(self, database: Database, stream_id: str) -> None:
        self._database, self._stream_id = database, stream_id
        self._match_number = 0
        self._hands: dict[int, _Ended] = {}

    async def at(self, table: Table) -> list[View]:
        """Those that the same players played. If the store is out of reach, those read before."""
        champions = (who.level == "champion" for who in table.seats if isinstance(who, Bot))
        if table.match.hand is None or not any(champions):
            return []
        with suppress(Unavailable):
            await self._catch_up(table)
        players = _players(table.played_by)
        return [hand.view for hand in self._hands.values() if _players(hand.played_by) == players]

    async def _catch_up(self, table: Table) -> None:
        if table.match_number != self._match_number:
            self._match_number, self._hands = table.match_number, {}
        latest = table.match.standing.hands
        self._hands = {n: hand for n, hand in self._hands.items() if latest - n < REMEMBERED}
        unread = range(max(0, latest - REMEMBERED, *self._hands) + 1, latest + 1)
        if unread:
            stored = await read_hands(self._database, self._stream_id, table.match_number, unread)
            for hand in map(from_json, stored):
                view = snapshot.restore_hand(table.rules, hand).view(None)
                self._hands[view.hand_number] = _Ended(credits_in(hand["played_by"]), view)


def _players(credits: tuple[Credit, ...]) -> list[str | None]:
    """Somebody who takes a new name is the same player."""
    return [credit.person or credit.bot for credit in credits]

"""Stored hands played through again. A match can be very long, so this is done by a worker."""

from collections.abc import Iterator, Sequence, Set
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

from pydantic_core import from_json

from keybone.game import SEAT_LETTERS, Match, Rules, ScoredHand
from keybone.ledger.entries import Credit, credits_in
from keybone.record import dumps
from keybone.tables import snapshot
from keybone.tables.view_types import WhoPlayed

SECONDS_A_HAND = 0.0005


class Credits(NamedTuple):
    """Who played one hand, and what help they had."""

    played_by: Sequence[Credit]
    by_bot: Sequence[int] = ()
    """The moves that a bot made in a person's place."""
    hinted: Sequence[int] = ()

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Credits":
        return cls(credits_in(stored["played_by"]), stored["by_bot"], stored["hinted"])

    @property
    def names(self) -> list[str]:
        return [credit.name or SEAT_LETTERS[seat] for seat, credit in enumerate(self.played_by)]

    def seat_of(self, people: Set[str]) -> int | None:
        seats = (seat for seat, credit in enumerate(self.played_by) if credit.person in people)
        return next(seats, None)

    def shown_to(self, people: Set[str]) -> WhoPlayed:
        return {"players": self.names, "yours": self.seat_of(people), "hinted": self.hinted}


class Replayed(NamedTuple):
    match: Match
    hands: Sequence[Credits]
    latest: Credits
    """Those of the last hand, to whom a match belongs. Before any, whoever is seated."""


def replay(rules: Rules, stored: Sequence[str]) -> Replayed:
    """Of one hand or more."""
    first, *later = hands = list(map(from_json, stored))
    match = reduce(snapshot.play_hand, later, snapshot.restore_hand(rules, first))
    credits = _by_latest_names(list(map(Credits.of, hands)))
    return Replayed(match, credits, credits[-1])


def _by_latest_names(hands: list[Credits]) -> list[Credits]:
    """So that somebody who changes their name is not taken for two people."""
    latest = {each.person: each for hand in hands for each in hand.played_by if each.person}
    return [
        hand._replace(played_by=[latest.get(each.person or "", each) for each in hand.played_by])
        for hand in hands
    ]


def scored(rules: Rules, stored: dict[str, Any]) -> ScoredHand:
    last = snapshot.restore_hand(rules, stored).last
    assert last is not None
    return last


def record_of(replayed: Replayed) -> str:
    return dumps(replayed.match, replayed.latest.names, "\n".join(_earlier_sitters(replayed)))


def _earlier_sitters(replayed: Replayed) -> Iterator[str]:
    """A record has room for one name a seat, so its title tells of the others."""
    for seat in range(replayed.match.rules.seats):
        credits = (hand.played_by[seat] for hand in replayed.hands)
        spells = [list(spell) for _, spell in groupby(credits, lambda c: c.person or c.name)]
        first = 1
        for spell in spells[:-1]:
            last = first + len(spell) - 1
            hands = f"hand {first}" if first == last else f"hands {first} to {last}"
            name = spell[-1].name or "somebody else"
            yield f"In {hands}, seat {SEAT_LETTERS[seat]} was played by {name}"
            first = last + 1

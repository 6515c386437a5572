"""The entrants who are to be paired for one round, and how they stand."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from keybone.tournaments.formats import least_entrants
from keybone.tournaments.meetings import active, announced
from keybone.tournaments.standings import standings
from keybone.tournaments.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Field:
    order: list[int]
    """Best first. A lot decides between those who share a place."""
    rank: dict[int, int]
    """Where each is in `order`."""
    halves: dict[int, int]
    """Twice each entrant's wins, which is whole."""
    byes: Counter[int]
    spare: int
    """How many are left over when the tables are full."""

    def bye_queue(self, byes: Counter[int]) -> list[int]:
        """Those with the fewest of these byes first, and among them the lowest placed."""
        return sorted(self.order, key=lambda entrant: (byes[entrant], -self.rank[entrant]))

    @property
    def due_a_bye(self) -> list[int]:
        return self.bye_queue(self.byes)[: self.spare]


def field_of(t: Tournament, lot: Random) -> Field:
    rounds, order = announced(t), active(t)
    places = {place["entrant"]: place for place in standings(t)}
    lot.shuffle(order)
    if rounds:
        order.sort(key=lambda entrant: places[entrant]["place"])
    return Field(
        order,
        rank={entrant: at for at, entrant in enumerate(order)},
        halves={entrant: round(2 * places[entrant]["wins"]) for entrant in order},
        byes=Counter(entrant for round_ in rounds for entrant in round_.byes),
        spare=len(order) % least_entrants(t.rules, t.format),
    )

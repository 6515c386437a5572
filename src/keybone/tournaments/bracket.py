"""A knockout's bracket, worked out from its rounds.

A round is a list of slots, each a table, a bye or empty, with the top seed's first. For the next
round the list is folded in half, so that the winner of the first slot meets that of the last.
"""

from collections.abc import Sequence

from keybone.tournaments.meetings import everyone_in, seated
from keybone.tournaments.tournament import Round, Table

Slots = list[tuple[int, ...]]


def first_slots(seeds: Sequence[int]) -> Slots:
    size = 1 << (len(seeds) - 1).bit_length()
    return next_slots([tuple(seeds[place : place + 1]) for place in range(size)])


def next_slots(through: Slots) -> Slots:
    """A round that withdrawals have left with nothing but byes is passed over."""
    while len(through) > 1:
        through = [through[slot] + through[-1 - slot] for slot in range(len(through) // 2)]
        if any(len(slot) == 2 for slot in through):
            break
    return through


def winner(table: Table) -> int | None:
    """Which of two sides won. None until there is a result, and if neither came."""
    if table.score is None or len(table.absent) == 2:
        return None
    return 1 - table.absent[0] if table.absent else int(table.score[1] > table.score[0])


def survivors(rounds: Sequence[Round], staying: set[int]) -> Slots:
    """Who goes on from each slot of the last of these rounds.

    At a table with no result yet, one of those who might stands in for the winner.
    """
    out = set()
    for table in rounds[-1].tables:
        if table.score is not None:
            out |= {side[0] for at, side in enumerate(table.sides) if at != winner(table)}
    return [slot[:1] for slot in _only(_slots(rounds), staying - out)]


def rounds_to_come(through: Slots) -> int:
    rounds = 0
    while sum(map(len, through)) > 1:
        through = [slot[:1] for slot in next_slots(through)]
        rounds += 1
    return rounds


def _slots(rounds: Sequence[Round]) -> Slots:
    """The last round's. Who took part says which slots were tables, and no swap changes that."""
    slots: Slots = []
    for round_ in rounds:
        entrants = everyone_in(round_)
        shape = next_slots(_only(slots, entrants)) if slots else first_slots(list(entrants))
        tables = (tuple(seated(table)) for table in round_.tables)
        byes = ((entrant,) for entrant in round_.byes)
        slots = [next(tables if len(slot) == 2 else byes) if slot else () for slot in shape]
    return slots


def _only(slots: Slots, entrants: set[int]) -> Slots:
    return [tuple(entrant for entrant in slot if entrant in entrants) for slot in slots]

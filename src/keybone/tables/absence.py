"""Who is away: the one rule behind stand-ins, newcomers, the host's powers and a paused table.

A person is away if a bot stands in for them, if they have been disconnected for longer than their
grace, or if they have let the table wait too long.
"""

from collections.abc import Set

from keybone.tables.table import Person, Table

IDLE = 60.0
BREAK = 180.0
"""For a host to send the link, or for anyone to review a hand, neither of which holds up play."""


class Attendance:
    """What one process has seen of a table's people. None of it is stored."""

    def __init__(self) -> None:
        self.away: set[int] = set()
        self.attended: bool | None = None
        """Whether somebody is connected and not away. None before the first look."""
        self.attended_from = 0.0
        self.next_change: float | None = None
        """When somebody will become away if nothing happens."""
        self._connected: Set[str] = frozenset()
        self._dropped: dict[str, tuple[float, float]] = {}
        """When each was disconnected, and their grace from then."""
        self._has_guests: bool | None = None

    @property
    def dropped(self) -> Set[str]:
        """Those who were connected and are not now. A program may never connect."""
        return self._dropped.keys()

    def update(self, table: Table, connected: Set[str], now: float, interrupted_at: float) -> None:
        self._note_drops(table, connected, now)
        self.away, self.next_change = set(), None
        attended = False
        for seat, person in table.people:
            at = self._away_from(table, person, interrupted_at)
            if at is not None and at <= now:
                self.away.add(seat)
                continue
            attended = attended or person.id in connected
            if at is not None:
                self.next_change = min(at, self.next_change or at)
        returned = attended and self.attended is False
        self.attended_from = now if returned else min(self.attended_from, now)
        self.attended = attended

    def _note_drops(self, table: Table, connected: Set[str], now: float) -> None:
        if table.started and connected == self._connected and not self._dropped:
            return  # as after most moves
        leavers = set(self._connected - connected)
        # The host's minutes run from when a guest first waits for them, however early they left.
        has_guests = len(table.people) > 1
        if connected or not has_guests or self._has_guests is not None:
            if has_guests and not self._has_guests and table.host and not table.started:
                leavers.add(table.host)
            self._has_guests = has_guests
        self._connected = connected
        drops = self._dropped | {person: (now, _grace(table, person)) for person in leavers}
        self._dropped = {
            person: (min(at, now), grace)  # the clock may have been set back
            for person, (at, grace) in drops.items()
            if person not in connected and table.knows(person)
        }

    def _away_from(self, table: Table, person: Person, interrupted_at: float) -> float | None:
        if person.stand_in:
            return 0.0
        idle = _idle_from(table, person, self._connected, interrupted_at)
        if person.id in self._connected:
            return idle
        gone = sum(self._dropped.get(person.id, ()))
        return gone if idle is None else min(gone, idle)


def needs_welcome(person: Person, now: float) -> bool:
    """Whether this person's connecting is worth storing, as a sign that they are back."""
    silent = person.silent_since is not None and now >= person.silent_since + IDLE
    return person.stand_in or person.timed_out or silent


def _grace(table: Table, person: str) -> float:
    if not table.started:
        return BREAK if person == table.host else 0.0
    return table.options.timer if table.match.hand else max(BREAK, table.options.timer)


def _idle_from(
    table: Table, person: Person, connected: Set[str], interrupted_at: float
) -> float | None:
    if person.silent_since is None:
        return None
    if person.timed_out:
        return person.silent_since + IDLE
    # Where there is a timer, it alone says how long is too long.
    if table.timed or not _somebody_waits(table, connected):
        return None
    return max(person.silent_since, interrupted_at) + (IDLE if table.started else BREAK)


def _somebody_waits(table: Table, connected: Set[str]) -> bool:
    awaited = table.awaiting
    return any(
        seat not in awaited and person.id in connected and not person.stand_in
        for seat, person in table.people
    )

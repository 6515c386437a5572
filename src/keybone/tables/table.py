"""A live table's state: who sits where, the options, and the hand on the table."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from keybone.game import DEFAULT_GAME, Match, Rules, Tally
from keybone.ledger.entries import Credit
from keybone.tables.signals import Signal, signaller

Phase = Literal["lobby", "play", "result", "over", "closed"]
Pace = Literal["slow", "normal", "fast", "instant"]


class Person(NamedTuple):
    id: str
    name: str | None
    ready: bool = False
    stand_in: bool = False
    incoming: bool = False
    """Admitted during a hand, and so not to see this seat's tiles until it ends."""
    silent_since: float | None = None
    """When the table began to wait on them, if they have done nothing since."""
    timed_out: bool = False
    """The turn timer has moved for them, and they have given no sign since."""
    missed: int = 0
    """How many moves the timer or a stand-in has made for them since they last acted."""
    colour: int | None = None
    """That of their player, when they came."""
    program: bool = False
    """They said, as they came, that a program plays this seat."""


class Bot(NamedTuple):
    level: str
    name: str
    replaces: str | None = None
    """The name of the person who left this seat during play; empty if they had none."""


class Request(NamedTuple):
    """A newcomer who waits to be let in."""

    id: int
    person: str
    name: str | None
    seat: int
    colour: int | None = None
    program: bool = False


class Departed(NamedTuple):
    """The tally of somebody who no longer sits here."""

    who: Credit
    wins: int
    losses: int
    loves_given: int
    loves_taken: int


class Options(NamedTuple):
    pace: Pace = "normal"
    timer: int = 0
    help: bool = False
    hold: bool = False


Sitter = Person | Bot | None


def credit_for(sitter: Sitter) -> Credit:
    assert sitter is not None
    if isinstance(sitter, Bot):
        return Credit(sitter.name, None, sitter.level)
    return Credit(sitter.name, sitter.id, None)


@dataclass(slots=True)
class Table:
    """Only `events.apply` changes one, and only its own fresh copy."""

    match: Match = field(default_factory=lambda: Match(Rules(DEFAULT_GAME)))
    """Resumed at each deal, so it holds one hand and costs the same however long the match."""
    options: Options = field(default_factory=Options)
    seats: tuple[Sitter, ...] = ()
    host: str | None = None
    seating: int = 0
    """Rises whenever a seat changes hands."""
    requests: tuple[Request, ...] = ()
    requests_made: int = 0
    match_number: int = 1
    tally: Tally = field(default_factory=lambda: Tally.blank(0))
    """Each seat's figures are those of whoever sits there now."""
    departed: tuple[Departed, ...] = ()
    signal: Signal | None = None
    played_by: tuple[Credit, ...] = ()
    """Whose hand is on the table: those who were dealt it, unless they left without a move."""
    hinted: tuple[int, ...] = ()
    """The seats that have taken a hint in it."""
    by_bot: tuple[int, ...] = ()
    """Which moves of the hand on the table a bot made in a person's place, counting from 0."""
    version: int = 0
    pause_version: int = 0
    """The version at which the last hand ended."""
    since: float = 0.0
    """When the present turn or pause began: bots' pauses and the timer count from here."""
    on_device: bool = False
    """Its match was played on a device, which may have made up the deals."""

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def started(self) -> bool:
        return self.version > 0

    @property
    def phase(self) -> Phase:
        if self.host is None:
            return "closed"
        if self.match.hand:
            return "play"
        if not self.started:
            return "lobby"
        return "over" if self.match.over else "result"

    @property
    def under_way(self) -> bool:
        return self.phase in ("play", "result")

    @property
    def timed(self) -> bool:
        return self.options.timer > 0 and self.under_way

    @property
    def people(self) -> list[tuple[int, Person]]:
        return [(seat, who) for seat, who in enumerate(self.seats) if isinstance(who, Person)]

    def seat_of(self, person: str | None) -> int | None:
        for seat, sitter in enumerate(self.seats):
            if isinstance(sitter, Person) and sitter.id == person:
                return seat
        return None

    def player_at(self, seat: int) -> Person | None:
        """The person who makes this seat's moves, unless a bot does."""
        sitter = self.seats[seat]
        if isinstance(sitter, Person) and not sitter.stand_in and not sitter.incoming:
            return sitter
        return None

    def request_of(self, person: str | None) -> Request | None:
        return next((request for request in self.requests if request.person == person), None)

    def knows(self, person: str) -> bool:
        return self.seat_of(person) is not None or self.request_of(person) is not None

    @property
    def signaller(self) -> int | None:
        return signaller(self.match)

    @property
    def awaiting(self) -> list[int]:
        """The people without whom the table cannot go on."""
        turn = self.match.turn
        if turn is not None:
            if self.player_at(turn):
                return [turn]
            partner = self.signaller
            if partner is None or self.signal or self.options.pace == "instant":
                return []
            return [partner] if self.player_at(partner) else []
        people = self.people
        if not self.started:
            # A full table is held only for its host's word.
            full = None not in self.seats and self.options.hold
            return [seat for seat, who in people if full and who.id == self.host]
        if self.match.over and not self.anyone_ready:
            return []
        return [seat for seat, who in people if not who.ready and not who.stand_in]

    @property
    def anyone_ready(self) -> bool:
        return any(who.ready for _, who in self.people)

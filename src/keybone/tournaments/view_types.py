"""The types of a tournament's view. They type the code, and describe it in OpenAPI."""

from collections.abc import Sequence

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.tournaments.tournament import Format, Penalty, RoundClock


class EntrantView(TypedDict):
    names: Sequence[str]
    withdrawn: bool


class LiveScore(TypedDict):
    hands: int
    score: Sequence[int] | None
    over: bool


class RoundTable(TypedDict):
    sides: Sequence[Sequence[int]]
    score: Sequence[int] | None
    absent: Sequence[int]
    live: LiveScore | None


class RoundView(TypedDict):
    tables: list[RoundTable]
    byes: Sequence[int]
    knockout: bool
    announced: bool
    clock: RoundClock | None


class Place(TypedDict):
    entrant: int
    place: int
    wins: float
    margin: float
    scored: float
    played: int
    penalty: int


class Upset(TypedDict):
    """How a knockout round that has been announced differs from the results before it."""

    through: list[int]
    """Who earned a place in it, and has none."""
    out: list[int]
    """Who has one, and did not earn it."""


class SharedView(TypedDict):
    version: int
    name: str
    game: str
    rules: Sequence[str]
    seats: int
    target: int | None
    format: Format
    length: int | None
    finals: int
    planned: int
    minutes: int
    watch: str
    over: bool
    entrants: list[EntrantView]
    rounds: list[RoundView]
    standings: list[Place]
    penalties: Sequence[Penalty]
    misseated: Upset | None
    desk: bool


class TournamentView(SharedView):
    """All that the desk, or anyone in the hall, may know."""

    seq: int
    now: float


class PlaceChange(TypedDict):
    before: Place
    after: Place


class Consequences(Upset):
    """What a result would change."""

    places: list[PlaceChange]

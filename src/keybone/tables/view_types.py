"""The types of a table's view. They type the code that builds it, and describe it in OpenAPI."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import Ending
from keybone.game.scoring import Reason, Sum
from keybone.tables.signals import Signal
from keybone.tables.table import Pace, Phase


class SeatView(TypedDict):
    kind: Literal["person", "bot", "open"]
    name: str | None
    bot: str | None
    program: bool
    colour: int | None
    tiles: int
    passed: bool
    signal: Signal | None
    ready: bool
    connected: bool
    away: bool
    stand_in: bool
    incoming: bool
    timed_out: bool
    missed: int
    replaces: str | None


class Named(TypedDict):
    name: str | None
    bot: str | None


class RequestView(TypedDict):
    id: int
    name: str | None
    seat: int
    connected: bool


class OwnRequest(TypedDict):
    seat: int
    accepted: bool


class Line(TypedDict):
    pose: str
    left: list[str]
    right: list[str]


class TallyView(TypedDict):
    wins: Sequence[int]
    losses: Sequence[int]
    loves_given: Sequence[int]
    loves_taken: Sequence[int]


class DepartedView(TypedDict):
    name: str | None
    wins: int
    losses: int
    loves_given: int
    loves_taken: int


class HandResult(TypedDict):
    ending: Ending
    reason: Reason
    seat: int | None
    winning_player: int | None
    winners: Sequence[int]
    points: Sequence[int]
    pips: Sequence[int] | None
    racks: list[list[str]]
    reset: bool
    sum: Sum | None
    announced: bool
    before: Sequence[int] | None
    score: Sequence[int] | None


class WhoPlayed(TypedDict):
    players: Sequence[str]
    yours: int | None
    hinted: Sequence[int]


class NumberedResult(HandResult, WhoPlayed):
    number: int


class ScoreSheet(TypedDict):
    match: int
    count: int
    players: Sequence[str]
    seat: int | None
    hands: list[NumberedResult]


class HandView(TypedDict):
    game: str
    rules: Sequence[str]
    target: int | None
    hand_number: int
    worth: int
    premio: int
    score: Sequence[int] | None
    turn: int | None
    poser: int | None
    forced_pose: bool
    boneyard: int
    line: Line | None
    ends: tuple[int, int] | None
    moves: list[tuple[int, str]]
    result: HandResult | None


class PublicView(HandView):
    seq: int
    version: int
    seating: int
    phase: Phase
    over: bool
    pace: Pace
    timer: int
    help: bool
    hold: bool
    seats: list[SeatView]
    played_by: list[Named]
    host: int | None
    watchers: int
    requests: list[RequestView]
    match: int
    winners: Sequence[int]
    losers: Sequence[int]
    tally: TallyView
    departed: list[DepartedView]
    awaiting: list[int]
    deadline: float | None
    paused: bool


class OwnView(TypedDict):
    now: float
    seat: int | None
    hand: list[str]
    drawn: list[str]
    legal: list[str]
    can_signal: bool
    played: bool
    request: OwnRequest | None


class TableView(PublicView, OwnView):
    """All that one seat, or a spectator, may know."""

"""The types of what a player is shown. They type the code, and describe it in OpenAPI."""

from collections.abc import Sequence

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import Measure
from keybone.sheets.hands import WrittenHand
from keybone.tables.view_types import Named


class Who(TypedDict):
    player: str
    name: str | None
    colour: int


class MyTable(TypedDict):
    table: str
    seat: int
    game: str
    phase: str
    hand: int
    score: Sequence[int] | None
    seats: list[Named | None]
    played_by: list[Named]
    played: bool
    at: float


class MySheet(TypedDict):
    sheet: str
    game: str
    players: list[str]
    at: float


class MyTournament(TypedDict):
    tournament: str
    name: str
    game: str
    round: int
    over: bool
    at: float


class Invitation(TypedDict):
    table: str
    game: str
    seat: int
    host: str | None


class Me(Who):
    has_link: bool
    tables: list[MyTable]
    sheets: list[MySheet]
    tournaments: list[MyTournament]
    invitations: list[Invitation]


class Past(TypedDict):
    table: str | None
    sheet: str | None
    match: int
    game: str
    rules: Sequence[str]
    players: list[str | None]
    bots: list[str | None]
    seat: int
    score: Sequence[int]
    winners: Sequence[int]
    losers: Sequence[int]
    six_love: bool
    ended: float
    on_device: bool


class PastPage(TypedDict):
    matches: list[Past]
    next: str | None


class WholePast(Past):
    hands: list[WrittenHand]
    hinted: list[int]


class Results(TypedDict):
    played: int
    wins: int
    losses: int
    loves_given: int
    loves_taken: int


class GameResults(Results):
    game: str


class Together(TypedDict):
    played: int
    wins: int


class Rival(TypedDict):
    together: Together
    against: Results


class Friend(Rival):
    name: str | None
    colour: int | None


class BotRival(Rival):
    level: str


class PlayerRecord(TypedDict):
    games: list[GameResults]
    friends: list[Friend]
    more_friends: bool
    bots: list[BotRival]


class Loss(TypedDict):
    hands: int
    decisions: int
    loss: float | None
    margin: float | None


class Week(Loss):
    week: str
    hinted: int


class LevelLoss(TypedDict):
    level: str
    loss: float
    margin: float


class Mistake(TypedDict):
    reason: str
    count: int


class GameProgress(TypedDict):
    game: str
    seats: int
    boneyard: int
    measure: Measure
    hinted: int
    overall: Loss
    weeks: list[Week]
    levels: list[LevelLoss]
    mistakes: list[Mistake]


class Progress(TypedDict):
    grading: bool
    fewest: int
    games: list[GameProgress]

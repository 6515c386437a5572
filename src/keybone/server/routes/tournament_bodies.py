"""The shapes of the requests and replies of a tournament."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from keybone.game import DEFAULT_GAME
from keybone.server.bodies import Body, Token
from keybone.server.polls import Polled
from keybone.server.routes.invites import Link
from keybone.tournaments.entries import MAX_PENALTY
from keybone.tournaments.roster import Roster
from keybone.tournaments.rounds import MAX_MINUTES
from keybone.tournaments.tournament import Format
from keybone.tournaments.view_types import TournamentView

Names = Annotated[list[str], Field(max_length=8, examples=[["Ann", "Ben"]])]
Figures = Annotated[list[int], Field(max_length=8)]
Minutes = Annotated[int, Field(ge=0, le=MAX_MINUTES)]
Count = Annotated[int, Field(ge=1)]


class Kind(Body):
    game: str = Field(examples=[DEFAULT_GAME])
    rules: list[str] = Field(default=[], max_length=20)
    seats: int | None = None
    format: Format


class PastedRoster(Kind):
    text: str


class CheckedRoster(Roster):
    names_each: int
    least: int
    most_rounds: int
    suggested_rounds: int


class NewTournament(Kind):
    name: str
    rounds: Count | None = None
    finals: int = 0
    minutes: Minutes = 0
    reset: bool = False
    entrants: list[Names] = Field(fail_fast=True)
    token: Token | None = None


class TournamentMade(BaseModel):
    tournament: str
    token: str


class NewRound(Body):
    draft: bool = False


class _Result(Body):
    score: Figures | None = None
    absent: Figures = Field(default=[])


class SeenResult(_Result):
    sides: list[Figures] | None = Field(default=None, max_length=8)


class NewResult(_Result):
    was: SeenResult | None = None
    approve: bool = False
    confirm: bool = False


class _Command(Body):
    id: str | None = None
    version: int


class SwapEntrants(_Command):
    do: Literal["swap"]
    entrant: int
    other: int


class ChangeRound(_Command):
    do: Literal["announce", "unpair"]


class SetClock(_Command):
    do: Literal["clock"]
    action: Literal["start", "pause", "add"]
    minutes: int = Field(default=0, ge=-MAX_MINUTES, le=MAX_MINUTES)


class LateEntry(_Command):
    do: Literal["enter"]
    names: Names


class Withdrawal(_Command):
    do: Literal["withdraw"]
    entrant: int
    withdrawn: bool = True


class RenameEntrant(_Command):
    do: Literal["rename"]
    entrant: int
    names: Names


class NewPenalty(_Command):
    do: Literal["penalise"]
    entrant: int
    points: int = Field(ge=1, le=MAX_PENALTY)
    reason: str = ""


class Pardon(_Command):
    do: Literal["pardon"]
    penalty: int


class NewPlan(_Command):
    do: Literal["set"]
    name: str = ""
    minutes: Minutes = 0
    rounds: Count | None = None
    finals: int = 0


DeskCommand = Annotated[
    SwapEntrants
    | ChangeRound
    | SetClock
    | LateEntry
    | Withdrawal
    | RenameEntrant
    | NewPenalty
    | Pardon
    | NewPlan,
    Field(discriminator="do"),
]


class TableKey(Body):
    key: str


class TableSheet(BaseModel):
    sheet: str
    token: str


class LinksWanted(Body):
    table: int | None = None


class TableLinks(BaseModel):
    tables: list[Link]


class HallInvite(BaseModel):
    link: Link
    code: str
    short: str


class TournamentMessage(BaseModel):
    view: TournamentView


class TournamentPolled(Polled):
    messages: list[TournamentMessage]

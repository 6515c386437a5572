"""The shapes of the tables' requests and replies, other than the view."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from keybone.game import DEFAULT_GAME
from keybone.server.bodies import Body
from keybone.tables.table import Pace, Signal


def _off_or_fair(seconds: int) -> int:
    if 0 < seconds < 10:
        raise ValueError("a turn needs at least 10 seconds")
    return seconds


Timer = Annotated[int, Field(ge=0, le=600), AfterValidator(_off_or_fair)]
Reaction = Literal["well-played", "thanks", "laugh", "ouch", "hurry", "good-game"]


class NewTable(Body):
    game: str = Field(examples=[DEFAULT_GAME])
    rules: list[str] = Field(default=[], examples=[["key-bone"]])
    seats: list[str] = Field(examples=[["me", "open", "regular", "open"]])
    name: str | None = None
    pace: Pace = "normal"
    timer: Timer = 0
    help: bool | None = None
    hold: bool = False


class Arrival(Body):
    name: str | None = None
    # Made by the client, so that a request whose reply was lost can be sent again.
    token: str | None = Field(None, pattern=r"^[A-Za-z0-9_-]{22,128}$")


class Join(Arrival):
    seat: int | None = None


class AskForSeat(Arrival):
    seat: int


class NewMove(Body):
    id: str = Field(min_length=1)
    version: int
    move: str = Field(examples=["6-2"])


class SeatCommand(Body):
    do: Literal["sit", "stand-in"]
    seat: int


class SwapCommand(Body):
    do: Literal["swap"]
    seat: int
    other: int


class FillCommand(Body):
    do: Literal["fill"]
    seat: int
    filler: str = Field(alias="with")


class RenameCommand(Body):
    do: Literal["rename"]
    name: str | None


class SetCommand(Body):
    do: Literal["set"]
    pace: Pace | None = None
    timer: Timer | None = None
    help: bool | None = None


class SignalCommand(Body):
    do: Literal["signal"]
    signal: Signal


class ReactCommand(Body):
    do: Literal["react"]
    reaction: Reaction


class AnswerCommand(Body):
    do: Literal["admit", "decline"]
    request: int


class BareCommand(Body):
    do: Literal["start", "back", "rematch", "leave"]


TableCommand = Annotated[
    SeatCommand
    | SwapCommand
    | FillCommand
    | RenameCommand
    | SetCommand
    | SignalCommand
    | ReactCommand
    | AnswerCommand
    | BareCommand,
    Field(discriminator="do"),
]


class Seated(BaseModel):
    seat: int
    token: str


class Created(Seated):
    table: str

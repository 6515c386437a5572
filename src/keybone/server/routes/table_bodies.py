"""The shapes of the tables' requests and replies, other than the view."""

from typing import Annotated, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, Field
from typing_extensions import TypedDict

from keybone.game import DEFAULT_GAME
from keybone.server.bodies import Body, Token
from keybone.server.polls import Polled
from keybone.tables.signals import Signal
from keybone.tables.table import Pace
from keybone.tables.view_types import TableView


def _off_or_fair(seconds: int) -> int:
    if 0 < seconds < 10:
        raise ValueError("a turn needs at least 10 seconds")
    return seconds


Timer = Annotated[int, Field(ge=0, le=600), AfterValidator(_off_or_fair)]
Reaction = Literal["well-played", "thanks", "laugh", "ouch", "hurry", "good-game"]


class Arrival(Body):
    name: str | None = None
    token: Token | None = None


class NewTable(Arrival):
    game: str = Field(examples=[DEFAULT_GAME])
    rules: list[str] = Field(default=[], examples=[["key-bone"]])
    seats: list[str] = Field(examples=[["me", "open", "regular", "open"]])
    pace: Pace = "normal"
    timer: Timer = 0
    help: bool | None = None
    hold: bool = False


class Join(Arrival):
    seat: int | None = None
    program: bool = False


class AskForSeat(Arrival):
    seat: int
    program: bool = False


class NewMove(Body):
    id: str = Field(min_length=1)
    version: int
    move: str = Field(examples=["6-2"])


class CommandBody(Body):
    # As in a move, an id makes a repeat harmless. The others say what the sender was looking at.
    id: str | None = Field(None, min_length=1)
    version: int | None = None
    seating: int | None = None


class SeatCommand(CommandBody):
    do: Literal["sit", "stand-in"]
    seat: int


class SwapCommand(CommandBody):
    do: Literal["swap"]
    seat: int
    other: int


class FillCommand(CommandBody):
    do: Literal["fill"]
    seat: int
    filler: str = Field(alias="with")


class RenameCommand(CommandBody):
    do: Literal["rename"]
    name: str | None


class SetCommand(CommandBody):
    do: Literal["set"]
    pace: Pace | None = None
    timer: Timer | None = None
    help: bool | None = None


class SignalCommand(CommandBody):
    do: Literal["signal"]
    signal: Signal


class ReactCommand(CommandBody):
    do: Literal["react"]
    reaction: Reaction


class AnswerCommand(CommandBody):
    do: Literal["admit", "decline"]
    request: int


class StartCommand(CommandBody):
    do: Literal["start"]
    filler: str | None = Field(None, alias="with")


class BareCommand(CommandBody):
    do: Literal["back", "rematch", "leave"]


TableCommand = Annotated[
    SeatCommand
    | SwapCommand
    | FillCommand
    | RenameCommand
    | SetCommand
    | SignalCommand
    | ReactCommand
    | AnswerCommand
    | StartCommand
    | BareCommand,
    Field(discriminator="do"),
]


class Seated(BaseModel):
    seat: int
    token: str


class Created(Seated):
    table: str


class Reacted(BaseModel):
    seat: int
    reaction: Reaction


class TableMessage(TypedDict):
    view: TableView
    reaction: NotRequired[Reacted]


class TablePolled(Polled):
    messages: list[TableMessage]

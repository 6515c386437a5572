"""What a device tells of a player's puzzles and drills. The names of these fields are stored."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

_Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
_Level = Annotated[int, Field(ge=1, le=99)]


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Entry(_Sent):
    id: _Name
    at: int = Field(ge=0, le=10**10)


class AnswerEntry(_Entry):
    """The first answer to a shipped puzzle, or to a day's, whose id is its date."""

    kind: Literal["answer", "daily"]
    move: _Name
    right: bool


class SolvedEntry(_Entry):
    kind: Literal["solved"]
    level: _Level


class MendedEntry(_Entry):
    """One of the player's own blunders has been solved."""

    kind: Literal["mended"]


class DrillScore(_Sent):
    asked: int = Field(ge=1, le=999)
    right: int = Field(ge=0)

    @model_validator(mode="after")
    def _possible(self) -> "DrillScore":
        if self.right > self.asked:
            raise ValueError("more are right than were asked")
        return self


class RoundEntry(_Entry):
    kind: Literal["round"]
    level: _Level
    scores: dict[Literal["lacks", "count", "hard", "holds"], DrillScore] = Field(min_length=1)


Entry = Annotated[AnswerEntry | SolvedEntry | MendedEntry | RoundEntry, Field(discriminator="kind")]

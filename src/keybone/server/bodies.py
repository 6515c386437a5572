"""What the requests of every resource have in common."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict

Ordinal = Annotated[int | None, Query(ge=1)]


class Body(BaseModel):
    """A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")

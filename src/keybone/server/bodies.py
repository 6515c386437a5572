"""What the requests of every resource have in common."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

Ordinal = Annotated[int | None, Query(ge=1)]
# Made by the client, so that a request whose reply was lost can be sent again.
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,128}$")]


class Body(BaseModel):
    """A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")

"""What the requests of every resource have in common."""

from typing import Annotated, Any, Self

from fastapi import Query
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError

Ordinal = Annotated[int | None, Query(ge=1)]
# Made by the client, so that a request whose reply was lost can be sent again.
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,128}$")]


class Body(BaseModel):
    """A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def read(cls, message: dict[str, Any]) -> Self:
        """From a socket's message, and refused in the same words as a request's body."""
        try:
            return cls.model_validate(message)
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None

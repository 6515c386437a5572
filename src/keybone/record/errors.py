"""Faults in a record, tied to their line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from keybone.game import KeyboneError


class RecordError(KeyboneError):
    """The text is not a valid record."""

    @property
    def line(self) -> int | None:
        """The faulty line, from 1; None when the whole file is at fault."""
        return self.params.get("line")


def fault(line: int, code: str, cause: str, /, **params: Any) -> RecordError:
    where = f"line {line}: hand {params['hand']}" if "hand" in params else f"line {line}"
    return RecordError(code, f"{where}: {cause}", line=line, **params)


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Report what the rules refuse as a fault of this line."""
    try:
        yield
    except KeyboneError as error:
        raise fault(line, error.code, error.message, **error.params) from None

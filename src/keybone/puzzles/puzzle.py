"""A puzzle, and the file that holds some."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from keybone.atomic import draft_of
from keybone.coaching.position import Position
from keybone.game import KeyboneError, Measure
from keybone.review.results import Option, Reason

SHIPPED = Path(__file__).parents[1] / "web" / "puzzles" / "shipped.json"

Theme = Literal["block", "pass", "partner", "double", "control", "weight", "bonus"]


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    position: Position
    """Its moves stop just before the decision."""
    measure: Measure
    options: list[Option]
    """Every legal move, the answer first."""
    reason: Reason
    """For the answer over the runner-up."""
    theme: Theme
    level: int
    further_reasons: tuple[Reason, ...] = ()
    """For the answer over each move after that, where the coach has one."""


_ONE, _MANY = TypeAdapter(Puzzle), TypeAdapter(list[Puzzle])


def id_of(position: Position) -> str:
    return hashlib.sha256(position.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:10]


def read(file: Path) -> list[Puzzle]:
    try:
        return _MANY.validate_json(file.read_bytes())
    except ValidationError:
        raise KeyboneError("bad-puzzles", f"{file} is not a list of puzzles") from None


def write(file: Path, puzzles: Iterable[Puzzle]) -> None:
    """A JSON list, with a puzzle on each line."""
    lines = (_ONE.dump_json(puzzle, exclude_defaults=True) for puzzle in puzzles)
    with draft_of(file) as draft:
        draft.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")

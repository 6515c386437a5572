"""What the coach tells a program. These are public, so they only ever gain fields."""

from collections.abc import Mapping
from dataclasses import dataclass

from keybone.game import Measure, Move, Tile, View
from keybone.review.results import Grade


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """In the game's measure, for this hand."""
    margin: float
    """Half the width of the value's 95% interval."""


@dataclass(frozen=True, slots=True)
class Holders:
    """Where an unseen tile is, as chances from 0 to 1."""

    seats: tuple[float, ...]
    boneyard: float


@dataclass(frozen=True, slots=True)
class Analysis:
    measure: Measure
    moves: tuple[MoveValue, ...]
    """Best first. It is empty unless it is the seat's turn."""
    reason: str | None
    """Why the first move is better than the second, where that can be told."""
    holders: Mapping[Tile, Holders]


@dataclass(frozen=True, slots=True)
class Decision:
    """A turn on which a seat had a choice."""

    seat: int
    view: View
    """All that the seat knew, which is all that it is judged on."""
    move: Move
    grade: Grade
    loss: float
    """How far the move is behind the best one."""
    margin: float
    moves: tuple[MoveValue, ...]
    reason: str | None
    for_match: bool
    """Whether the grade and the loss are for the match, and not for the hand alone."""


@dataclass(frozen=True, slots=True)
class Review:
    hand: int
    measure: Measure
    decisions: tuple[Decision, ...]

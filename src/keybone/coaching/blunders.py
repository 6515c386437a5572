"""A person's blunder, made into a puzzle."""

from dataclasses import dataclass, fields

from keybone.coaching.position import Position
from keybone.game import Measure, ScoredHand
from keybone.review.results import Verdict

# `practice/blunders.js` makes the same ids. This prime keeps its sums exact in a double.
_PRIME = 2**47 - 115


@dataclass(frozen=True, slots=True, kw_only=True)
class Blunder(Verdict):
    """Its position stops just before the move. `at` is when the hand ended."""

    id: str
    at: int
    position: Position
    measure: Measure

    @classmethod
    def of(cls, played: ScoredHand, step: int, verdict: Verdict, ended: float) -> "Blunder":
        assert played.hand is not None
        position = Position.of(played.before, played.hand)
        del position.moves[step:]
        return cls(
            id=_id_of(position),
            at=int(ended),
            position=position,
            measure=played.hand.rules.variant.measure,
            **{field.name: getattr(verdict, field.name) for field in fields(verdict)},
        )


def _id_of(position: Position) -> str:
    """From the deal and the step, so that a device which finds it too lists it once."""
    tiles = "".join(tile for rack in position.racks for tile in sorted(rack))
    digest = 0
    for letter in f"{tiles}{len(position.moves)}":
        digest = (digest * 31 + ord(letter)) % _PRIME
    return f"{digest:x}"

"""Moves and their notation."""

from typing import Literal, NamedTuple

from keybone.game.errors import NotationError, quote
from keybone.game.tiles import TILE_OF, Tile, read_numbers

Arm = Literal["L", "R"]


class Move(NamedTuple):
    """A turn's action. A laid tile touches the line with `first` and leaves `second` open.

    `first` and `second` are -1 for the moves that lay nothing. Any tile may name its `arm`,
    but a move that has been played keeps it only if both ends were equal.
    """

    kind: Literal["lay", "pass", "draw", "handover"]
    first: int = -1
    second: int = -1
    arm: Arm | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `6-2`, `6-2R`, `pass`, `draw`, `handover` or any other typed form."""
        if not isinstance(text, str):
            cause = f"a move is a Move or its notation, like '6-2', not {type(text).__name__}"
            raise NotationError("not-a-move", cause, text=str(text)[:40])
        word = text.strip().lower()
        if word in SPELLINGS:
            return SPELLINGS[word]
        arm = _ARMS.get(word[-1:])
        try:
            first, second = read_numbers(word[:-1] if arm else word)
        except NotationError as error:
            if error.code != "not-a-tile":
                raise
            raise NotationError(
                "not-a-move",
                f"{quote(text)} is not a move; write a tile like 6-2, or pass, draw or handover",
                text=text[:40],
            ) from None
        return cls("lay", first, second, arm)

    @property
    def tile(self) -> Tile | None:
        """The tile laid, if any."""
        return TILE_OF.get((self.first, self.second))

    def __str__(self) -> str:
        return f"{self.first}-{self.second}{self.arm or ''}" if self.kind == "lay" else self.kind


class Turn(NamedTuple):
    """A move and who made it."""

    seat: int
    move: Move


PASS = Move("pass")
DRAW = Move("draw")
HANDOVER = Move("handover")
LAY = {pair: Move("lay", pair[0], pair[1]) for pair in TILE_OF}

_ARMS: dict[str, Arm] = {"l": "L", "r": "R"}
SPELLINGS = {str(move): move for move in (PASS, DRAW, HANDOVER, *LAY.values())} | {
    "knock": PASS,
    "paso": PASS,
}

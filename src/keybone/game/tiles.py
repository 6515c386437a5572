"""The double-six set."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from keybone.game.errors import NotationError, quote

# Two numbers as people write them: 6-2, 6:2, 62, [6|2], (6, 2) and so on.
DASHES = r"\-\u2010-\u2015\u2212"
MARKS = rf"{DASHES}|¦│/\\:.,;·*+_xX\u00d7"
OPEN, CLOSE = r"[\[({<⟨]", r"[\])}>⟩]"
_PAIR = rf"([0-9])\s*+[{MARKS}]?\s*+([0-9])"
BRACKETED = rf"{OPEN}\s*{_PAIR}\s*{CLOSE}"
_TILE = re.compile(f"{BRACKETED}|{_PAIR}")


class Tile(NamedTuple):
    """One tile, high number first."""

    high: int
    low: int

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Read `6-2`, `2-6` or any other typed form."""
        return TILE_OF[read_numbers(text)]

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def double(self) -> bool:
        return self.high == self.low

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


TILES = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))
TILE_OF: dict[tuple[int, int], Tile] = {
    pair: tile for tile in TILES for pair in (tile, (tile.low, tile.high))
}


def read_numbers(text: str) -> tuple[int, int]:
    """A tile's two numbers in the order written."""
    found = _TILE.fullmatch(text.strip()) if isinstance(text, str) else None
    if found is None:
        raise NotationError(
            "not-a-tile", f"{quote(text)} is not a tile; write one like 6-2", text=str(text)[:40]
        )
    first, second = (int(digit) for digit in found.groups() if digit)
    if (first, second) not in TILE_OF:
        tile = f"{first}-{second}"
        raise NotationError("no-such-tile", f"{tile} is not in a double-six set", tile=tile)
    return first, second


def count(tiles: Iterable[Tile]) -> int:
    """The pips on these tiles."""
    return sum(high + low for high, low in tiles)


def weight(tile: Tile) -> tuple[int, int]:
    """Orders tiles by heaviness, with 6-3 above 5-4."""
    return tile.pips, tile.high


def pose_rank(tile: Tile) -> tuple[bool, int, int]:
    """Orders tiles by their claim to a forced pose: doubles first, then the heaviest."""
    return tile.double, tile.pips, tile.high

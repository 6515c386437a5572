"""What a careful player can work out for certain from the table."""

from collections.abc import Collection

from keybone.game import Ends, Tile, View
from keybone.review.results import HardEnd, Suit


def suit(tiles: Collection[Tile], number: int) -> list[Tile]:
    return [tile for tile in tiles if number in tile]


def suits(view: View) -> list[Suit]:
    return [Suit(n, len(suit(view.hand, n)), len(suit(view.unseen, n))) for n in range(7)]


def hard_ends(ends: Ends | None, mine: Collection[Tile], unseen: Collection[Tile]) -> list[HardEnd]:
    fits = {number: suit([*mine, *unseen], number) for number in ends or ()}
    return [HardEnd(n, str(ts[0]), ts[0] in mine) for n, ts in fits.items() if len(ts) == 1]


def dead_doubles(ends: Ends | None, unplayed: Collection[Tile]) -> list[Tile]:
    """Doubles whose number is not open, with no tile left that could open it."""
    return [
        tile
        for tile in sorted(unplayed)
        if tile.double and tile.high not in (ends or ()) and suit(unplayed, tile.high) == [tile]
    ]

"""Who was dealt what."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from keybone.game.errors import DealError, NotationError
from keybone.game.rules import SEAT_LETTERS, Rules
from keybone.game.tiles import Tile

Rack = tuple[Tile, ...]


class Deal(NamedTuple):
    """Each seat's tiles, sorted, and the boneyard in draw order."""

    racks: tuple[Rack, ...]
    boneyard: tuple[Tile, ...]


def shuffled(rules: Rules, rng: random.Random) -> Deal:
    tiles = list(rules.tiles)
    rng.shuffle(tiles)
    size = rules.rack_size
    racks = tuple(tuple(sorted(tiles[s * size : (s + 1) * size])) for s in range(rules.seats))
    return Deal(racks, tuple(tiles[rules.seats * size :]))


def checked(
    rules: Rules, racks: Iterable[Iterable[Tile | str]], boneyard: Iterable[Tile | str]
) -> Deal:
    """A deal from given tiles. An error's `params["holder"]` is a seat letter or "Boneyard"."""
    given = list(racks)
    if len(given) != rules.seats:
        raise DealError(
            "wrong-rack-count",
            f"the deal needs tiles for {rules.seats} seats, not {len(given)}",
            seats=rules.seats,
        )
    left = set(rules.tiles)
    dealt = tuple(
        tuple(sorted(_take(rules, left, rack, SEAT_LETTERS[seat], rules.rack_size)))
        for seat, rack in enumerate(given)
    )
    return Deal(dealt, _take(rules, left, boneyard, "Boneyard", len(left)))


def _take(
    rules: Rules, left: set[Tile], given: Iterable[Tile | str], holder: str, size: int
) -> tuple[Tile, ...]:
    tiles = []
    for item in given:
        try:
            tile = Tile.parse(str(item))
        except NotationError as error:
            raise DealError(error.code, error.message, holder=holder, **error.params) from None
        if tile not in left:
            code, fault = (
                ("tile-dealt-twice", "is dealt twice")
                if tile in rules.tiles
                else ("tile-left-out", f"is left out when {rules.seats} play")
            )
            raise DealError(code, f"{tile} {fault}", holder=holder, tile=str(tile))
        left.remove(tile)
        tiles.append(tile)
    if len(tiles) != size:
        raise DealError(
            "wrong-tile-count",
            f"{holder} should have {size} tiles, not {len(tiles)}"
            if size
            else "this game has no boneyard",
            holder=holder,
            expected=size,
            given=len(tiles),
        )
    return tuple(tiles)

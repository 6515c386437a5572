"""The games, one row each. Other code asks a game's row, and never compares its name.

The browser's copy is made from this file by `make generate`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from keybone.game.tiles import TILES, Tile

Island = Literal["jamaica", "puerto-rico"]
Block = Literal["lowest-count", "lower-total", "fourfold"]
Scoring = Literal["wins", "penalties", "pips"]
Measure = Literal["chance", "points", "net"]


@dataclass(frozen=True)
class Dealing:
    """How the set is shared among one number of seats. What is left over is the boneyard."""

    seats: int
    rack: int
    network: str
    """Whose weights the strong bots play by: a file in `bots/networks`."""
    left_out: tuple[str, ...] = ()

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in TILES if str(tile) not in self.left_out)

    @property
    def boneyard(self) -> int:
        return len(self.tiles) - self.seats * self.rack


class Target(NamedTuple):
    """The game's own target, and the range that the house rule `target=N` may choose from."""

    usual: int
    least: int = 1
    most: int = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    name: str
    """As in records, links and the database, so it can never change."""
    title: str
    island: Island
    """Whose words and whose bots' names the game uses."""
    emblem: tuple[str, str]
    """The tiles beside its name on the home page."""
    deals: tuple[Dealing, ...]
    """One for each number of seats. The last is the usual one."""
    partners: bool
    pose: Literal["forced", "winner", "handover"]
    """After a won hand: forced again, the winning player's, or theirs to keep or hand over."""
    block: Block
    scoring: Scoring
    """`wins` is a race to the `target`, and so is `pips`, where a win scores the pips left.

    `penalties` adds up each count, for so many `hands`.
    """
    target: Target | None = None
    premios: tuple[int, ...] = ()
    """What going out earns beside the pips, in each of a match's first hands."""
    bonus: int = 0
    """What a capicú or a chuchazo earns beside the pips."""
    shutout: str | None = None
    """What the game calls a win that leaves someone on love, if it has such a thing."""
    hands: int | None = None
    secret_until: int = 0
    """The totals are secret until this many hands have been scored."""
    house: tuple[str, ...]
    """The house rules that it takes, in the order offered. A target brings `target=N`."""
    measure: Measure
    """What the coach judges a move by.

    `chance` is that of winning the hand, `points` are taken against a player, and `net` is the
    points that a side scores less those that the other side does.
    """


class HouseRule(NamedTuple):
    deal: Dealing | None = None
    """It replaces the game's own deal, and so is only for this deal's number of seats."""
    not_with: str | None = None


# Records and the database list a match's house rules in this order.
HOUSE_RULES = {
    "boneyard": HouseRule(deal=Dealing(seats=2, rack=7, network="boneyard")),
    "key-bone": HouseRule(),
    "either-end": HouseRule(),
    "one-all-play-two": HouseRule(not_with="no-reset"),
    "tie-plays-two": HouseRule(),
    "no-reset": HouseRule(),
    "target=N": HouseRule(),
    "sporting": HouseRule(),
    "any-tie": HouseRule(),
    "open-scores": HouseRule(),
    "opponents-only": HouseRule(),
    "block-premio": HouseRule(),
}

_RACE = ("no-reset", "key-bone", "either-end", "one-all-play-two", "tie-plays-two", "sporting")

_ROWS = (
    Variant(
        name="partner",
        title="Partner",
        island="jamaica",
        emblem=("6-6", "6-0"),
        deals=(Dealing(seats=4, rack=7, network="partner"),),
        partners=True,
        pose="handover",
        block="lowest-count",
        scoring="wins",
        target=Target(6),
        shutout="Six-love",
        house=(*_RACE, "any-tie"),
        measure="chance",
    ),
    Variant(
        name="cut-throat",
        title="Cut Throat",
        island="jamaica",
        emblem=("5-5", "6-1"),
        deals=(
            Dealing(seats=2, rack=14, network="cut-throat-2"),
            Dealing(seats=3, rack=9, network="cut-throat-3", left_out=("0-0",)),
            Dealing(seats=4, rack=7, network="cut-throat-4"),
        ),
        partners=False,
        pose="winner",
        block="lowest-count",
        scoring="wins",
        target=Target(6),
        shutout="Six-love",
        house=("boneyard", *_RACE),
        measure="chance",
    ),
    Variant(
        name="chiva",
        title="Chiva",
        island="puerto-rico",
        emblem=("4-4", "4-0"),
        deals=(Dealing(seats=4, rack=7, network="chiva"),),
        partners=True,
        pose="winner",
        block="lower-total",
        scoring="wins",
        target=Target(4),
        shutout="Chiva",
        house=_RACE,
        measure="chance",
    ),
    Variant(
        name="gallinazo",
        title="Gallinazo",
        island="puerto-rico",
        emblem=("3-3", "5-2"),
        deals=(Dealing(seats=4, rack=7, network="gallinazo"),),
        partners=False,
        pose="forced",
        block="fourfold",
        scoring="penalties",
        hands=7,
        secret_until=6,
        house=("open-scores", "sporting"),
        measure="points",
    ),
    Variant(
        name="quinientos",
        title="Quinientos",
        island="puerto-rico",
        emblem=("5-0", "0-0"),
        deals=(Dealing(seats=4, rack=7, network="quinientos"),),
        partners=True,
        pose="winner",
        block="lower-total",
        scoring="pips",
        target=Target(500, least=50, most=1000),
        premios=(100, 75, 50, 25),
        bonus=100,
        house=("opponents-only", "block-premio", "sporting"),
        measure="net",
    ),
    Variant(
        name="doscientos",
        title="Doscientos",
        island="puerto-rico",
        emblem=("2-0", "0-0"),
        deals=(Dealing(seats=4, rack=7, network="doscientos"),),
        partners=True,
        pose="winner",
        block="lower-total",
        scoring="pips",
        target=Target(200, least=50, most=1000),
        house=("opponents-only", "sporting"),
        measure="net",
    ),
)

VARIANTS = {row.name: row for row in _ROWS}
GAMES = tuple(VARIANTS)
DEFAULT_GAME = GAMES[0]


def titles(wanted: Callable[[Variant], bool]) -> str:
    """The games of which something is true, for a message: "Partner or Chiva"."""
    return one_of([row.title for row in VARIANTS.values() if wanted(row)])


def one_of(words: list[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last

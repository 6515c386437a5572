"""Which game is played, by how many, and with which house rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from keybone.game.arguments import plain
from keybone.game.errors import KeyboneError, RulesError, quote
from keybone.game.tiles import TILES, Tile

SEAT_LETTERS = "ABCD"
GAME_NAMES = {
    "partner": "Partner",
    "cut-throat": "Cut Throat",
    "chiva": "Chiva",
    "gallinazo": "Gallinazo",
}
GAMES = tuple(GAME_NAMES)
GALLINAZO_HANDS = 7
MAX_TARGET = 20

_RACES = ("partner", "cut-throat", "chiva")
# Each house rule, and the games that take it.
HOUSE_RULES = {
    "boneyard": ("cut-throat",),
    "key-bone": _RACES,
    "either-end": _RACES,
    "one-all-play-two": _RACES,
    "tie-plays-two": _RACES,
    "no-reset": _RACES,
    "target=N": _RACES,
    "sporting": GAMES,
    "any-tie": ("partner",),
    "open-scores": ("gallinazo",),
}


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A game, its seat count and its house rules: `Rules("cut-throat", 3, ["key-bone"])`."""

    game: str
    seats: int
    house: tuple[str, ...]
    target: int | None = field(repr=False)
    """The wins that take the match; None in Gallinazo."""

    def __init__(self, game: str, seats: int = 4, house: Iterable[str] | None = ()) -> None:
        game, seats = game_named(game), plain(seats)
        _check_seats(game, seats)
        house = [house] if isinstance(house, str) else house
        names, target = _read_house(game, seats, () if house is None else house)
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "seats", seats)
        object.__setattr__(self, "house", names)
        object.__setattr__(self, "target", target)

    @property
    def partners(self) -> bool:
        """Whether A and C play against B and D."""
        return self.game in ("partner", "chiva")

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return ((0, 2), (1, 3)) if self.partners else tuple((s,) for s in range(self.seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """This seat and its partner, if it has one."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in play: three seats leave out 0-0."""
        return TILES[1:] if self.seats == 3 else TILES

    @property
    def rack_size(self) -> int:
        """How many tiles each seat is dealt."""
        return 7 if "boneyard" in self.house else len(self.tiles) // self.seats


def check_seat(rules: Rules, seat: object) -> None:
    if type(seat) is not int or not 0 <= seat < rules.seats:
        raise KeyboneError(
            "no-such-seat",
            f"there is no seat {quote(seat)}; seats are 0 to {rules.seats - 1}",
            seats=rules.seats,
        )


def _squash(name: object) -> str:
    """People write Cut Throat, cutthroat and cut-throat."""
    return re.sub(r"[\s_\-\u2010-\u2015]", "", str(name).lower())


def game_named(name: str) -> str:
    for game in GAMES:
        if _squash(game) == _squash(name):
            return game
    raise RulesError(
        "unknown-game",
        f"there is no game {quote(name)}; the games are {', '.join(GAMES)}",
        game=str(name)[:40],
        games=list(GAMES),
    )


def _check_seats(game: str, seats: int) -> None:
    allowed = [2, 3, 4] if game == "cut-throat" else [4]
    if type(seats) is not int or seats not in allowed:
        counts = "2, 3 or 4" if game == "cut-throat" else "4"
        given = seats if type(seats) is int else quote(seats)
        raise RulesError(
            "wrong-seat-count",
            f"{GAME_NAMES[game]} is for {counts} seats, not {given}",
            game=game,
            allowed=allowed,
        )


def _read_house(game: str, seats: int, house: Iterable[str]) -> tuple[tuple[str, ...], int | None]:
    """The house rules in their standard order and spelling, and the target."""
    chosen: set[str] = set()
    targets: set[int] = set()
    for text in house:
        name = _rule_named(text)
        if game not in HOUSE_RULES[name]:
            rule = name.removesuffix("=N")
            raise RulesError(
                "rule-not-for-game",
                f"the house rule {rule} does not apply to {GAME_NAMES[game]}",
                rule=rule,
                game=game,
            )
        chosen.add(name)
        if name == "target=N":
            targets.add(_read_target(text))
    if "boneyard" in chosen and seats != 2:
        raise RulesError("boneyard-needs-two", "the house rule boneyard is only for 2 seats")
    clash = [f"target={n}" for n in sorted(targets)[:2]]
    if {"one-all-play-two", "no-reset"} <= chosen:
        clash = ["one-all-play-two", "no-reset"]
    if len(clash) == 2:
        raise RulesError(
            "rules-clash", f"the house rules {' and '.join(clash)} cannot be combined", rules=clash
        )
    target = targets.pop() if targets else {"chiva": 4, "gallinazo": None}.get(game, 6)
    names = (name.replace("=N", f"={target}") for name in HOUSE_RULES if name in chosen)
    return tuple(names), target


def _rule_named(text: str) -> str:
    squashed = _squash(text)
    if squashed.partition("=")[0] == "target":
        return "target=N"
    for name in HOUSE_RULES:
        if _squash(name) == squashed:
            return name
    raise RulesError(
        "unknown-rule",
        f"there is no house rule {quote(text)}; the house rules are {', '.join(HOUSE_RULES)}",
        rule=str(text)[:40],
        rules=list(HOUSE_RULES),
    )


def _read_target(text: str) -> int:
    digits = text.partition("=")[2].strip()
    if not re.fullmatch(r"[0-9]{1,2}", digits) or not 1 <= int(digits) <= MAX_TARGET:
        raise RulesError(
            "bad-target",
            f"{quote(text)} needs a number of wins from 1 to {MAX_TARGET}, like target=4",
            most=MAX_TARGET,
        )
    return int(digits)

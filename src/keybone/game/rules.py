"""Which game is played, by how many, and with which house rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from keybone.game.arguments import plain
from keybone.game.errors import KeyboneError, RulesError, quote
from keybone.game.tiles import Tile
from keybone.game.variants import HOUSE_RULES, VARIANTS, Dealing, Target, Variant, one_of

SEAT_LETTERS = "ABCD"


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A game, its seat count and its house rules, such as `key-bone` and `target=4`."""

    game: str
    seats: int
    house: tuple[str, ...]
    target: int | None = field(repr=False)
    """The wins or points that take the match; None in a game of a fixed number of hands."""

    def __init__(self, game: str, seats: int = 4, house: Iterable[str] | None = ()) -> None:
        variant, seats = variant_named(game), plain(seats)
        _check_seats(variant, seats)
        house = [house] if isinstance(house, str) else house
        names, target = _read_house(variant, seats, () if house is None else house)
        object.__setattr__(self, "game", variant.name)
        object.__setattr__(self, "seats", seats)
        object.__setattr__(self, "house", names)
        object.__setattr__(self, "target", target)

    @property
    def variant(self) -> Variant:
        """Private: the game's row. It is no field, since a pickle holds only those above."""
        return VARIANTS[self.game]

    @property
    def dealing(self) -> Dealing:
        """Private: the row's deal for these seats, or a house rule's."""
        return _dealing(self.game, self.seats, self.house)

    @property
    def partners(self) -> bool:
        """Whether A and C play against B and D."""
        return VARIANTS[self.game].partners

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return ((0, 2), (1, 3)) if self.partners else tuple((s,) for s in range(self.seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """This seat and its partner, if it has one."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in play, which for some deals are not the whole set."""
        return self.dealing.tiles

    @property
    def rack_size(self) -> int:
        """How many tiles each seat is dealt."""
        return self.dealing.rack


def rules_for(game: str, seats: int | None = None, house: Iterable[str] | None = ()) -> Rules:
    """With no `seats`, the game's usual number."""
    return Rules(game, variant_named(game).deals[-1].seats if seats is None else seats, house)


def every_deal() -> list[Rules]:
    """Each game at each number of seats, and under each house rule that changes its deal."""
    found = []
    for row in VARIANTS.values():
        found += [Rules(row.name, deal.seats) for deal in row.deals]
        deals = ((name, HOUSE_RULES[name].deal) for name in row.house)
        found += [Rules(row.name, deal.seats, [name]) for name, deal in deals if deal]
    return found


@lru_cache(1024)
def _dealing(game: str, seats: int, house: tuple[str, ...]) -> Dealing:
    replacing = [rule.deal for name, rule in HOUSE_RULES.items() if rule.deal and name in house]
    return next(deal for deal in (*replacing, *VARIANTS[game].deals) if deal.seats == seats)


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


def variant_named(name: str) -> Variant:
    for variant in VARIANTS.values():
        if _squash(variant.name) == _squash(name):
            return variant
    raise RulesError(
        "unknown-game",
        f"there is no game {quote(name)}; the games are {', '.join(VARIANTS)}",
        game=str(name)[:40],
        games=list(VARIANTS),
    )


def _check_seats(variant: Variant, seats: int) -> None:
    allowed = [deal.seats for deal in variant.deals]
    if type(seats) is not int or seats not in allowed:
        given = seats if type(seats) is int else quote(seats)
        raise RulesError(
            "wrong-seat-count",
            f"{variant.title} is for {one_of(list(map(str, allowed)))} seats, not {given}",
            game=variant.name,
            allowed=allowed,
        )


def _read_house(
    variant: Variant, seats: int, house: Iterable[str]
) -> tuple[tuple[str, ...], int | None]:
    """The house rules in their standard order and spelling, and the target."""
    chosen: set[str] = set()
    targets: set[int] = set()
    for text in house:
        name = _rule_named(text)
        if name == "target=N" and variant.target:
            targets.add(_read_target(text, variant, variant.target))
        elif name not in variant.house:
            rule = name.removesuffix("=N")
            raise RulesError(
                "rule-not-for-game",
                f"the house rule {rule} does not apply to {variant.title}",
                rule=rule,
                game=variant.name,
            )
        chosen.add(name)
    names = [name for name in HOUSE_RULES if name in chosen]
    _check_together(names, seats)
    if len(targets) > 1:
        raise _clash([f"target={n}" for n in sorted(targets)[:2]])
    target = next(iter(targets), variant.target.usual) if variant.target else None
    return tuple(name.replace("=N", f"={target}") for name in names), target


def _check_together(names: list[str], seats: int) -> None:
    for name in names:
        deal, not_with = HOUSE_RULES[name]
        if deal and deal.seats != seats:
            cause = f"the house rule {name} is only for {deal.seats} seats"
            raise RulesError("boneyard-needs-two", cause)
        if not_with in names:
            raise _clash([name, not_with])


def _clash(names: list[str]) -> RulesError:
    cause = f"the house rules {' and '.join(names)} cannot be combined"
    return RulesError("rules-clash", cause, rules=names)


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


def _read_target(text: str, variant: Variant, target: Target) -> int:
    digits, (usual, least, most) = text.partition("=")[2].strip(), target
    if not re.fullmatch(r"[0-9]{1,4}", digits) or not least <= int(digits) <= most:
        unit = "wins" if variant.scoring == "wins" else "points"
        raise RulesError(
            "bad-target",
            f"{quote(text)} needs a number of {unit} from {least} to {most}, like target={usual}",
            least=least,
            most=most,
            game=variant.name,
        )
    return int(digits)

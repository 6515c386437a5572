"""What a View proves about the hidden tiles, as places to put them.

A place is a set of tiles that were received together and are bound by the same facts: a seat's
dealt rack, a run of tiles that it drew, or what is left of the boneyard. Each tile that was ever
hidden, laid since or not, gets the set of places that it could have been in. Every way of filling
the places is then one deal that fits the View, and all are equally likely before anyone's choices
are taken into account.
"""

from dataclasses import dataclass

import numpy as np

from keybone.engine.jit import Array
from keybone.engine.policy import STYLES
from keybone.engine.tiles import NUMBER, SUIT, mask_of
from keybone.game import KeyboneError, Tile, View, with_ends
from keybone.game.tiles import pose_rank

BONEYARD = -1
MOST_PLACES = 16

EVIDENCE = np.dtype(
    [
        ("seat", "i8"),  # whose View it is
        ("rack", "i8"),
        ("places", "i8"),
        ("holder", "i8", (MOST_PLACES,)),  # a seat, or BONEYARD
        ("since", "i8", (MOST_PLACES,)),  # the first turn at which the holder had these tiles
        ("known", "i8", (MOST_PLACES,)),  # the tiles that can have been nowhere else
        ("room", "i8", (MOST_PLACES,)),  # how many more tiles it takes
        ("loose", "i8"),  # how many tiles are left to place
        ("tile", "i8", (28,)),
        ("options", "i8", (28,)),  # each loose tile's places, as bits
        # At least one of the first `leading` loose tiles is in `leader`'s place.
        ("leading", "i8"),
        ("leader", "i8"),
        ("styles", "f4", (4, STYLES)),  # each seat's chance of each style, as the hand began
    ],
    align=True,
)


@dataclass
class _Place:
    holder: int
    since: int
    size: int
    allowed: int


def gather(view: View) -> Array:
    """An array of one `EVIDENCE`, from a seat's View of a hand in play."""
    hidden = mask_of(view.unseen) | mask_of(
        move.tile for seat, move in view.moves if move.tile and seat != view.seat
    )
    places = [
        _Place(seat, 0, view.rules.rack_size, hidden)
        for seat in range(view.rules.seats)
        if seat != view.seat
    ]
    leader, leading = _read_pose(view, places) if view.forced_pose else (0, 0)
    laid = _read_turns(view, places, hidden)
    if view.boneyard:
        places.append(_Place(BONEYARD, 0, view.boneyard, hidden & ~laid))
    return _packed(view, places, hidden, leader, leading)


def _read_pose(view: View, places: list[_Place]) -> tuple[int, int]:
    """A forced pose shows who was dealt the top tile. Returns a place and tiles it has one of."""
    leader = next((at for at, place in enumerate(places) if place.holder == view.opener), None)
    if not view.rules.dealing.boneyard:
        for at, place in enumerate(places):
            if at != leader:
                place.allowed &= ~mask_of([Tile(6, 6)])
        return 0, 0
    if view.moves and "sporting" not in view.rules.house:
        top = view.moves[0].move.tile
    else:
        laid = (move.tile for seat, move in view.moves if move.tile and seat == view.seat)
        top = max({*view.hand, *laid} - set(view.drawn), key=pose_rank)
    assert top is not None
    higher = mask_of(tile for tile in view.rules.tiles if pose_rank(tile) > pose_rank(top))
    if leader is not None and (not view.moves or "sporting" in view.rules.house):
        return leader, higher
    for place in places:
        place.allowed &= ~higher
    return 0, 0


def _read_turns(view: View, places: list[_Place], hidden: int) -> int:
    """Apply the other seats' passes, draws and lays. Returns the tiles that they laid."""
    laid = 0
    for turn, (seat, move, ends) in enumerate(with_ends(view.moves)):
        if seat == view.seat:
            continue
        if move.tile:
            bit = 1 << NUMBER[move.tile]
            laid |= bit
            for place in places:
                if place.holder != seat:
                    place.allowed &= ~bit
        elif ends:
            fit = int(SUIT[ends[0]] | SUIT[ends[1]])
            for place in places:
                if place.holder == seat:
                    place.allowed &= ~fit | laid
            if move.kind == "draw":
                _add_draw(view, turn, places, hidden & ~laid)
    return laid


def _add_draw(view: View, turn: int, places: list[_Place], allowed: int) -> None:
    """The misses of one run of draws share a place, which keeps the places few."""
    missed = turn + 1 < len(view.moves) and not view.moves[turn + 1].move.tile
    if missed and view.moves[turn - 1] == view.moves[turn]:
        places[-1].size += 1
    else:
        places.append(_Place(view.moves[turn].seat, turn + 1, 1, allowed))


def _packed(view: View, places: list[_Place], hidden: int, leader: int, leading: int) -> Array:
    known = _settle(places)
    if known[leader] & leading:
        leading = 0
    loose = hidden & ~sum(known)
    tiles = sorted((t for t in range(28) if loose >> t & 1), key=lambda t: not leading >> t & 1)
    room = [place.size - mask.bit_count() for place, mask in zip(places, known, strict=True)]
    if min(room) < 0 or sum(room) != len(tiles):
        raise impossible()
    evidence = np.zeros(1, EVIDENCE)
    fields, count = evidence[0], len(places)
    fields["seat"], fields["rack"] = view.seat, mask_of(view.hand)
    fields["places"], fields["loose"] = count, len(tiles)
    fields["holder"][:count] = [place.holder for place in places]
    fields["since"][:count] = [place.since for place in places]
    fields["known"][:count], fields["room"][:count] = known, room
    fields["tile"][: len(tiles)] = tiles
    fields["options"][: len(tiles)] = [
        sum((place.allowed >> tile & 1) << at for at, place in enumerate(places)) for tile in tiles
    ]
    fields["leader"], fields["leading"] = leader, (leading & loose).bit_count()
    return evidence


def _settle(places: list[_Place]) -> list[int]:
    """For each place, the tiles that no other place allows."""
    once = twice = 0
    for place in places:
        twice |= once & place.allowed
        once |= place.allowed
    return [place.allowed & ~twice for place in places]


def impossible() -> KeyboneError:
    return KeyboneError("impossible-view", "no deal fits this view")

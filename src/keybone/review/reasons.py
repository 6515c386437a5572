"""Why one move is better than another, told only by facts that the seat could see."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from keybone.game import Move, Tile, View, count, ends_after, laid_tiles
from keybone.review.reading import dead_doubles, hard_ends, suit
from keybone.review.results import Reason

_Fact = tuple[str, dict[str, Any]]
# With this many tiles or fewer, a seat is about to go out.
_NEARLY_OUT = 2


def reason_for(view: View, better: Move, worse: Move) -> Reason | None:
    """The weightiest fact that holds for one of the moves and not for the other, if any."""
    if better.tile is None or worse.tile is None:
        return None
    return _reason(view, _After(view, better), _After(view, worse))


def every_reason(view: View) -> dict[tuple[Move, Move], Reason]:
    """For each legal move over each other, where there is one."""
    pairs = permutations([_After(view, move) for move in view.legal if move.tile], 2)
    return {(a.move, b.move): reason for a, b in pairs if (reason := _reason(view, a, b))}


class _After:
    """The table as the seat would see it after laying a tile."""

    def __init__(self, view: View, move: Move) -> None:
        assert move.tile is not None
        ends = ends_after(view.ends, move)
        self.move, self.tile, unseen = move, move.tile, view.unseen
        self.touches = move.first
        self.open = set(ends)
        self.rest = [tile for tile in view.hand if tile != move.tile]
        unplayed = [*self.rest, *unseen]
        self.closed = bool(self.rest) and all(self.open.isdisjoint(tile) for tile in unplayed)
        self.dead = {tile for tile in dead_doubles(ends, unplayed) if tile in self.rest}
        self.hard = {end.number for end in hard_ends(ends, self.rest, unseen) if end.mine}
        self.capicu = len(self.open) == 2 and [set(tile) for tile in self.rest] == [self.open]
        self.fitting = sum(not self.open.isdisjoint(tile) for tile in self.rest)
        self.longest = max((len(suit(self.rest, number)), number) for number in self.open)


def _reason(view: View, good: _After, bad: _After) -> Reason | None:
    for code, params in _facts(view, good, bad):
        return Reason(code, {"better": str(good.move), "worse": str(bad.move), **params})
    return None


def _facts(view: View, good: _After, bad: _After) -> Iterator[_Fact]:
    # Once the line closes there is no more play for any other fact to bear on.
    if good.closed != bad.closed:
        code, after = ("blocks", good) if good.closed else ("avoids-block", bad)
        others = {"others": count(view.unseen)} if view.rules.variant.scoring == "pips" else {}
        yield code, {"count": count(after.rest), **others}
    if good.closed or bad.closed or not good.rest:
        return
    assert view.seat is not None
    following = (view.seat + 1) % view.rules.seats
    partner = (view.seat + 2) % 4 if view.rules.partners else None
    lacks = view.passed_on

    # With tiles to draw, a stuck player draws and may not pass at all.
    if not view.boneyard and good.open <= lacks[following] and not bad.open <= lacks[following]:
        yield "makes-pass", {"seat": following, "numbers": sorted(good.open)}
    if partner is not None and bad.open <= lacks[partner] and not good.open <= lacks[partner]:
        yield "passes-partner", {"seat": partner, "numbers": sorted(bad.open)}
    for tile in sorted(bad.dead - good.dead):
        yield "kills-double", {"tile": str(tile)}
    if view.rules.variant.bonus:
        yield from _bonuses(good, bad, view.rules.variant.bonus)
    if not bad.hard:
        for number in sorted(good.hard):
            yield "holds-hard-end", {"number": number}
    if good.tile.double and not bad.tile.double:
        left = len(suit([*good.rest, *view.unseen], good.tile.high))
        if 1 <= left <= 3:
            yield "plays-double", {"tile": str(good.tile), "left": left}
    if not view.boneyard and not bad.open & lacks[following]:
        for number in sorted(good.open & lacks[following]):
            yield "keeps-pass-open", {"seat": following, "number": number}
    # Where only the winners score, weight comes second to the race until a rival is nearly out.
    ours = view.rules.side_of(view.seat)
    fewest = min(tiles for seat, tiles in enumerate(view.counts) if seat not in ours)
    if view.rules.variant.scoring == "penalties" or fewest <= _NEARLY_OUT:
        yield from _weight(view, good, bad)
    if good.touches != bad.touches:
        owners = _owners(view)
        spared, covered = bad.touches, good.touches
        if partner is not None and owners.get(spared) == partner and spared not in bad.open:
            yield "spares-partner", {"seat": partner, "number": spared}
        if covered in owners and owners[covered] not in ours and covered not in good.open:
            yield "covers-opponent", {"seat": owners[covered], "number": covered}
    if good.fitting and not bad.fitting:
        yield "keeps-a-move", {"tiles": good.fitting}
    tiles, number = good.longest
    if tiles >= 2 and tiles > bad.longest[0] and number in good.tile:
        yield "long-suit", {"number": number, "tiles": tiles}
    yield from _weight(view, good, bad)


def _bonuses(good: _After, bad: _After, bonus: int) -> Iterator[_Fact]:
    if good.capicu and not bad.capicu:
        yield "keeps-capicu", {"tile": str(good.rest[0]), "bonus": bonus}
    blank = Tile(0, 0)
    if bad.tile == blank and blank not in good.dead and len(good.rest) <= _NEARLY_OUT:
        yield "keeps-chuchazo", {"bonus": bonus}


def _weight(view: View, good: _After, bad: _After) -> Iterator[_Fact]:
    if view.rules.variant.scoring != "wins" and good.tile.pips >= bad.tile.pips + 3:
        yield "sheds-pips", {"pips": good.tile.pips - bad.tile.pips}


def _owners(view: View) -> dict[int, int]:
    """Who opened each number that is open now, where that still says something of their tiles.

    An end is nobody's once another seat has laid its double, or its opener has passed on it.
    """
    ends: dict[str, tuple[int, int | None]] = {}
    for seat, inner, outer, arm in laid_tiles(view.moves):
        if arm is None:
            ends = {"L": (inner, seat), "R": (outer, seat)}
        else:
            ends[arm] = outer, seat if inner != outer or ends[arm][1] == seat else None
    lacks = view.passed_on
    return {n: seat for n, seat in ends.values() if seat is not None and n not in lacks[seat]}

"""A club player's rules of thumb, added up as a score for each move."""

from keybone.bots.checks import choices, require_free_pose
from keybone.game import HANDOVER, Ends, Move, Tile, View, count, ends_after, with_ends

# The best pose of an average rack scores about this, so below it the partner is the better bet.
_AVERAGE_POSE = 7.0


class Regular:
    """Doubles early, keeps long suits, remembers passes and counts before it blocks."""

    def choose(self, view: View) -> Move:
        lays = [move for move in choices(view) if move.tile]
        if len(view.legal) == 1 or not lays:
            return view.legal[0]
        if view.ends is None:
            if HANDOVER in view.legal and not self.wants_pose(view):
                return HANDOVER
            return max(lays, key=lambda move: _pose_score(view, move.tile))
        return max(lays, key=_Reading(view).score)

    def wants_pose(self, view: View) -> bool:
        require_free_pose(view)
        return max(_pose_score(view, tile) for tile in view.hand) >= _AVERAGE_POSE


def _held(tiles: list[Tile], number: int) -> int:
    return sum(number in tile for tile in tiles)


def _pose_score(view: View, tile: Tile | None) -> float:
    """A double with its suit behind it is the classic pose."""
    assert tile is not None
    rest = [held for held in view.hand if held != tile]
    backing = _held(rest, tile.high) + _held(rest, tile.low)
    return backing + 4.0 * tile.double + 0.1 * tile.pips


class _Reading:
    """What a careful player has noticed about the hand."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.unseen = view.unseen
        self.lacks = view.passed_on
        self.partner = (view.seat + 2) % 4 if view.rules.partners else None
        side = view.rules.side_of(view.seat)
        self.opponents = [seat for seat in range(view.rules.seats) if seat not in side]
        # People open the numbers that they hold most of.
        self.suits: list[set[int]] = [set() for _ in view.counts]
        for seat, move, ends in with_ends(view.moves):
            if move.kind == "lay":
                self.suits[seat] |= {move.second} if ends else {move.first, move.second}

    def score(self, move: Move) -> float:
        view, tile = self.view, move.tile
        assert tile is not None
        rest = [held for held in view.hand if held != tile]
        ends = ends_after(view.ends, move)
        if not rest:
            return 0.0
        if not any(end in other for other in (*rest, *self.unseen) for end in ends):
            return 100.0 if self._block_pays(rest) else -100.0
        shedding = 0.08 if view.rules.variant.measure == "chance" else 0.35
        return (
            3.5 * tile.double
            + shedding * tile.pips
            + 0.8 * len({number for held in rest for number in held})
            + sum(1.0 * _held(rest, end) + 1.0 * bool(_held(rest, end)) for end in set(ends))
            + self._against_opponents(move, ends)
            + self._for_partner(move, ends)
        )

    def _against_opponents(self, move: Move, ends: Ends) -> float:
        score = 0.0
        for seat in self.opponents:
            weight = 1.0 if seat == (self.seat + 1) % self.view.rules.seats else 0.5
            fits = [t for t in self._may_hold(seat) if ends[0] in t or ends[1] in t]
            suits = self.suits[seat] - self.lacks[seat]
            score += weight * (3.0 * (not fits) - 0.35 * len(fits))
            score += weight * 0.7 * ((move.first in suits) - (move.second in suits))
        return score

    def _for_partner(self, move: Move, ends: Ends) -> float:
        if self.partner is None:
            return 0.0
        lacks = self.lacks[self.partner]
        suits = self.suits[self.partner] - lacks
        spared = (move.second in suits) - (move.first in suits)
        return 1.2 * spared - 1.0 * sum(end in lacks for end in ends)

    def _may_hold(self, seat: int) -> list[Tile]:
        return [tile for tile in self.unseen if self.lacks[seat].isdisjoint(tile)]

    def _block_pays(self, rest: list[Tile]) -> bool:
        """Compare the count that would be left with what the others probably hold."""
        view = self.view
        likely = []
        for seat, tiles in enumerate(view.counts):
            pool = self._may_hold(seat) if seat != self.seat else rest
            # On a dead line the next player takes the whole boneyard.
            tiles += view.boneyard
            likely.append(count(rest) if seat == self.seat else tiles * count(pool) / len(pool))
        ours = [likely[seat] for seat in view.rules.side_of(self.seat)]
        theirs = [likely[seat] for seat in self.opponents]
        if view.rules.variant.block == "lower-total":
            return sum(ours) < sum(theirs)
        # Where being wrong costs fourfold, leave a margin.
        margin = 4 if view.rules.variant.block == "fourfold" else 0
        return min(ours) + margin < min(theirs)

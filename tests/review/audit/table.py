"""A hand of dominoes with every tile known, written from the rules and using none of the app."""

from dataclasses import dataclass, replace
from typing import NamedTuple

POINTS_GAMES = ("quinientos", "doscientos")


def numbers(text):
    """(6, 2) for "6-2" or "6-2L"."""
    return int(text[0]), int(text[2])


def tile_of(text):
    return tuple(sorted(numbers(text), reverse=True))


def showing(tiles, *wanted):
    return [tile for tile in tiles if tile[0] in wanted or tile[1] in wanted]


def pips(tiles):
    return sum(map(sum, tiles))


class End(NamedTuple):
    number: int
    opener: int
    """Who brought the number to this end."""
    latest: int
    """Who laid the last tile here, which may be the number's double."""


class Done(NamedTuple):
    seat: int
    move: str
    faced: frozenset


@dataclass(frozen=True)
class Table:
    game: str
    house: tuple
    racks: tuple
    boneyard: tuple
    turn: int
    hand_number: int
    score: tuple
    target: int | None
    ends: tuple = ()
    past: tuple = ()

    @property
    def open(self):
        return frozenset(end.number for end in self.ends)

    @property
    def unplayed(self):
        return [tile for tiles in (*self.racks, self.boneyard) for tile in tiles]

    @property
    def blocked(self):
        return bool(self.ends) and all(self.racks) and not showing(self.unplayed, *self.open)

    def side(self, seat):
        partners = self.game in ("partner", "chiva", *POINTS_GAMES)
        return frozenset({seat, (seat + 2) % 4} if partners else {seat})

    def choices(self):
        """The moves after the pose."""
        rack = self.racks[self.turn]
        ways = {f"{a}-{b}" for tile in rack for a, b in (tile, tile[::-1]) if a in self.open}
        return sorted(ways) or ["draw" if self.boneyard else "pass"]

    def after(self, move):
        seat, racks, ends = self.turn, list(self.racks), list(self.ends)
        turn, boneyard = (seat + 1) % len(racks), self.boneyard
        if move == "handover":
            turn = (seat + 2) % 4
        elif move == "draw":
            turn, racks[seat], boneyard = seat, (*racks[seat], boneyard[0]), boneyard[1:]
        elif move != "pass":
            inner, outer = numbers(move)
            racks[seat] = tuple(tile for tile in racks[seat] if tile != tile_of(move))
            if ends:
                arm = int(move.endswith("R") or ends[0].number != inner)
                ends[arm] = End(outer, ends[arm].opener if inner == outer else seat, seat)
            else:
                ends = [End(inner, seat, seat), End(outer, seat, seat)]
        past = (*self.past, Done(seat, move, self.open))
        return replace(
            self, racks=tuple(racks), boneyard=boneyard, turn=turn, ends=tuple(ends), past=past
        )

    def faced(self, seat, *moves):
        """The numbers that were open when a seat made one of these moves."""
        return {
            n for done in self.past if done.seat == seat and done.move in moves for n in done.faced
        }

    def winners(self):
        """Of a two-sided game: the side that has won, nobody for a tie, or None if play goes on."""
        if not all(self.racks):
            return self.side(self.racks.index(()))
        if self.boneyard or not self.blocked:
            return None
        counts = [pips(rack) for rack in self.racks]
        if self.game in ("chiva", *POINTS_GAMES):
            counts = [counts[0] + counts[2], counts[1] + counts[3]]
        lowest = [seat for seat, count in enumerate(counts) if count == min(counts)]
        tied = (
            len({self.side(seat) for seat in lowest} if "any-tie" not in self.house else lowest) > 1
        )
        return frozenset() if tied else self.side(lowest[0])

    @property
    def bonus(self):
        """What the last move earned as a capicú or a chuchazo."""
        if self.game != "quinientos" or all(self.racks):
            return 0
        _, move, faced = self.past[-1]
        high, low = tile_of(move)
        return 100 if high == 0 or (high != low and faced == {high, low}) else 0

    def points(self, winners):
        """What they have scored, in a game that counts the pips left. Otherwise 0."""
        if not winners or self.game not in POINTS_GAMES:
            return 0
        spared = winners if "opponents-only" in self.house else ()
        left = sum(pips(rack) for seat, rack in enumerate(self.racks) if seat not in spared)
        paid = self.game == "quinientos" and (not all(self.racks) or "block-premio" in self.house)
        return left + paid * max(0, 125 - 25 * self.hand_number) + self.bonus


class TooLarge(Exception):
    """The search gave up, so the claim is counted as unchecked."""


class Ending(NamedTuple):
    winners: frozenset
    points: int


class Search:
    """Who wins with perfect play, and how many points, for the positions of one hand."""

    def __init__(self, most_positions):
        self.most, self.known = most_positions, {}

    def ending(self, table):
        if (winners := table.winners()) is not None:
            return Ending(winners, table.points(winners))
        key = table.racks, len(table.boneyard), table.turn, table.open
        if key not in self.known:
            if not table.ends or len(self.known) > self.most:
                raise TooLarge
            self.known[key] = self._best(replace(table, past=()))
        return self.known[key]

    def _best(self, table):
        def worth(ending):
            sign = 1 if table.turn in ending.winners else -bool(ending.winners)
            return sign, sign * ending.points

        found = []
        for move in table.choices():
            found.append(self.ending(table.after(move)))
            if table.turn in found[-1].winners and table.game not in POINTS_GAMES:
                break
        return max(found, key=worth)

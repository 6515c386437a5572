"""The facts in a `View`. They stand apart so that what draws a view need not import it."""

from dataclasses import dataclass

from keybone.game.deal import Rack
from keybone.game.line import Ends, with_ends
from keybone.game.moves import Move, Turn
from keybone.game.rules import Rules
from keybone.game.scoring import Result, premio_after
from keybone.game.tiles import Tile


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A seat's knowledge of the hand in play or, between hands, of the one just ended."""

    rules: Rules
    seat: int | None
    """None for a spectator, who holds nothing."""
    hand_number: int
    """From 1; 0 before the first deal."""
    score: tuple[int, ...] | None
    """None while the totals are secret."""
    worth: int
    """What the hand in play is worth or, between hands, the next one."""
    over: bool
    result: Result | None
    """The latest finished hand's."""
    turn: int | None = None
    hand: Rack = ()
    legal: tuple[Move, ...] = ()
    """Empty unless it is this seat's turn."""
    ends: Ends | None = None
    moves: tuple[Turn, ...] = ()
    counts: tuple[int, ...] = ()
    """How many tiles each seat holds."""
    boneyard: int = 0
    drawn: tuple[Tile, ...] = ()
    """The tiles that this seat drew, in order."""
    opener: int | None = None
    """Who had the pose at the deal, before any handover."""
    forced_pose: bool = False
    racks: tuple[Rack, ...] | None = None
    """Every seat's tiles, once the hand has ended and they are face up."""

    @property
    def premio(self) -> int:
        """What going out earns beside the pips in the hand in play or, between hands, the next."""
        return (
            0 if self.over else premio_after(self.rules, self.hand_number - (self.turn is not None))
        )

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that are neither laid nor in this seat's hand."""
        seen = {*self.hand, *(turn.move.tile for turn in self.moves)}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def passed_on(self) -> tuple[frozenset[int], ...]:
        """For each seat, the numbers that its passes and draws show it to lack now."""
        lacks: list[frozenset[int]] = [frozenset()] * self.rules.seats
        for index, (seat, move, ends) in enumerate(with_ends(self.moves), 1):
            if ends is None or move.kind == "lay":
                continue
            lacks[seat] |= set(ends)
            if move.kind == "draw" and index == len(self.moves):
                # Nobody has yet seen whether the new tile fits.
                lacks[seat] = frozenset()
            elif move.kind == "draw" and self.moves[index].move.kind != "lay":
                # A tile that was kept may show any number but the two it was drawn for.
                lacks[seat] = frozenset(ends)
        return tuple(lacks)

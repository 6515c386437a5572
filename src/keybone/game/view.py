"""What one seat may know. Bots, hints and clients get this and nothing else."""

from dataclasses import dataclass

from keybone.game.deal import Rack
from keybone.game.hand import Hand
from keybone.game.knowledge import Knowledge
from keybone.game.moves import Move
from keybone.game.picture import picture_of
from keybone.game.picture_svg import as_svg
from keybone.game.picture_text import as_text
from keybone.game.rules import Rules
from keybone.game.scoring import Result, Standing, totals_secret
from keybone.game.tiles import Tile


@dataclass(frozen=True, slots=True)
class View(Knowledge):
    """What a seat knows. It prints as a table, and shows as a picture in a notebook."""

    def __str__(self) -> str:
        return as_text(picture_of(self))

    def _repr_svg_(self) -> str:
        return as_svg(picture_of(self))


def secrets_of(
    hand: Hand | None, seat: int | None
) -> tuple[Rack, tuple[Tile, ...], tuple[Move, ...]]:
    """All that a seat's view adds to a spectator's: its rack, its draws and its legal moves."""
    if hand is None or seat is None:
        return (), (), ()
    drawn: tuple[Tile, ...] = ()
    if hand.deal.boneyard:
        drawers = (turn.seat for turn in hand.moves if turn.move.kind == "draw")
        drawn = tuple(t for t, by in zip(hand.deal.boneyard, drawers, strict=False) if by == seat)
    return hand.racks[seat], drawn, hand.legal if seat == hand.turn else ()


def view_of(
    rules: Rules, seat: int | None, standing: Standing, hand: Hand | None, result: Result | None
) -> View:
    """Built field by field from what is public or the seat's own, never by hiding secrets."""
    score = None if totals_secret(rules, standing) else standing.score
    number = standing.hands + (hand is not None and hand.outcome is None)
    if hand is None:
        return View(rules, seat, number, score, standing.worth, standing.over, result)
    rack, drawn, legal = secrets_of(hand, seat)
    return View(
        rules,
        seat,
        number,
        score,
        standing.worth,
        standing.over,
        result,
        turn=hand.turn,
        hand=rack,
        legal=legal,
        ends=hand.ends,
        moves=hand.moves,
        counts=tuple(map(len, hand.racks)),
        boneyard=len(hand.boneyard),
        drawn=drawn,
        opener=hand.opener,
        forced_pose=hand.forced_pose,
        racks=hand.racks if hand.outcome else None,
    )

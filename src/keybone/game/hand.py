"""One hand, from the deal until someone goes out or the line is blocked."""

from dataclasses import dataclass, field

from keybone.game.deal import Deal, Rack
from keybone.game.errors import IllegalMove
from keybone.game.line import Ends, ends_after
from keybone.game.moves import DRAW, HANDOVER, LAY, PASS, Move, Turn
from keybone.game.outcome import Ending, Outcome
from keybone.game.rules import SEAT_LETTERS, Rules
from keybone.game.tiles import TILE_OF, Tile, count, pose_rank


@dataclass(frozen=True, slots=True)
class Hand:
    """The whole truth of a hand, hidden tiles included. Give players a `View`, never this."""

    rules: Rules
    deal: Deal
    opener: int
    """The seat that had the pose when the tiles were dealt."""
    forced_pose: bool
    racks: tuple[Rack, ...]
    boneyard: tuple[Tile, ...]
    ends: Ends | None
    moves: tuple[Turn, ...]
    turn: int | None
    legal: tuple[Move, ...] = field(repr=False)
    outcome: Outcome | None


def start(rules: Rules, deal: Deal, poser: int | None) -> Hand:
    """A hand before its first move. With no poser, the pose is forced."""
    forced = poser is None
    if poser is None:
        best = [max(rack, key=pose_rank) for rack in deal.racks]
        tile = max(best, key=pose_rank)
        poser = best.index(tile)
        legal = _poses(deal.racks[poser] if "sporting" in rules.house else (tile,))
    else:
        legal = _poses(deal.racks[poser]) + (
            (HANDOVER,) if rules.variant.pose == "handover" else ()
        )
    return Hand(rules, deal, poser, forced, deal.racks, deal.boneyard, None, (), poser, legal, None)


def play(hand: Hand, move: Move) -> Hand:
    """The hand after a move by the seat whose turn it is."""
    seat = hand.turn
    if seat is None:
        raise IllegalMove("no-hand-in-play", "the hand is over")
    if move not in hand.legal:
        move = _as_meant(hand, seat, move)
    racks, boneyard, ends = hand.racks, hand.boneyard, hand.ends
    moves = (*hand.moves, Turn(seat, move))
    turn = (seat + 1) % hand.rules.seats
    outcome = None
    if move.kind == "lay":
        tile = TILE_OF[move.first, move.second]
        place = racks[seat].index(tile)
        racks = (*racks[:seat], racks[seat][:place] + racks[seat][place + 1 :], *racks[seat + 1 :])
        if not racks[seat]:
            ending = _going_out(hand.rules, tile, ends, (*racks, boneyard))
            outcome = Outcome(ending, seat, _counts(racks))
        ends = ends_after(ends, move)
    elif move.kind == "draw":
        racks = (*racks[:seat], tuple(sorted((*racks[seat], boneyard[0]))), *racks[seat + 1 :])
        boneyard = boneyard[1:]
        turn = seat
    elif move.kind == "handover":
        turn = (seat + 2) % 4

    legal: tuple[Move, ...] = ()
    if outcome is None:
        legal = _poses(racks[turn]) if ends is None else fitting(racks[turn], ends)
        if ends is not None and not legal:
            if boneyard:
                legal = (DRAW,)
            elif any(fitting(rack, ends) for rack in racks):
                legal = (PASS,)
            else:
                blocker = next(t.seat for t in reversed(moves) if t.move.kind == "lay")
                outcome = Outcome("blocked", blocker, _counts(racks))
    return Hand(
        hand.rules,
        hand.deal,
        hand.opener,
        hand.forced_pose,
        racks,
        boneyard,
        ends,
        moves,
        None if outcome else turn,
        legal,
        outcome,
    )


def fitting(tiles: tuple[Tile, ...], ends: Ends) -> tuple[Move, ...]:
    """Each distinct way to lay one of these tiles."""
    moves = []
    for high, low in tiles:
        if high in ends:
            moves.append(LAY[high, low])
        if low in ends and low != high:
            moves.append(LAY[low, high])
    return tuple(moves)


def _poses(tiles: Rack) -> tuple[Move, ...]:
    return tuple(LAY[tile] for tile in tiles)


def _counts(racks: tuple[Rack, ...]) -> tuple[int, ...]:
    return tuple(count(rack) for rack in racks)


def _going_out(rules: Rules, tile: Tile, ends: Ends | None, unplayed: tuple[Rack, ...]) -> Ending:
    if not tile.pips and rules.variant.scoring == "pips":
        return "chuchazo"
    if ends is None or tile.double or set(tile) != set(ends):
        return "out"
    return "either-end" if any(fitting(tiles, ends) for tiles in unplayed) else "key"


def _as_meant(hand: Hand, seat: int, move: Move) -> Move:
    """Accept a tile written the other way round or with its arm, or say why not."""
    letter, tile, ends = SEAT_LETTERS[seat], move.tile, hand.ends
    if move.kind == "lay" and tile is not None and move.arm in (None, "L", "R"):
        ways = [legal for legal in hand.legal if legal.tile == tile]
        if ways and (move.arm is None or ends is None):
            return ways[0]
        if ways and ends is not None:
            end = ends[move.arm == "R"]
            if end in tile:
                meant = LAY[end, tile.pips - end]
                return meant._replace(arm=move.arm) if ends[0] == ends[1] else meant
            code, cause = "wrong-arm", f"that arm ends in a {end}, and the tile fits only the other"
        elif tile not in hand.racks[seat]:
            code, cause = "tile-not-held", f"{letter} does not hold it"
        elif ends is None:
            code, cause = "pose-is-forced", f"the pose is forced, and must be {hand.legal[0]}"
        else:
            code, cause = "tile-does-not-fit", f"the open ends are {ends[0]} and {ends[1]}"
    elif move == HANDOVER:
        code, cause = "cannot-hand-over", "this is no free pose that can be handed over"
    elif move not in (PASS, DRAW):
        code, cause = "not-a-move", "that is not a move"
    elif hand.legal == (DRAW,):
        code, cause = "must-draw", "there are tiles left to draw"
    elif hand.legal == (PASS,):
        code, cause = "nothing-to-draw", "there is nothing to draw"
    else:
        code, cause = "must-play", "a player who can play must"
    legal = [str(option) for option in hand.legal]
    raise IllegalMove(
        code,
        f"{letter} cannot play {move}: {cause} (legal: {', '.join(legal)})",
        seat=seat,
        move=str(move),
        legal=legal,
    )

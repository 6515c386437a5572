"""A hand's moves, played through from its deal."""

from collections.abc import Sequence

from keybone.game import DRAW, HANDOVER, PASS, SEAT_LETTERS, Ends, IllegalMove, Match, Move
from keybone.game.moves import SPELLINGS
from keybone.record.errors import RecordError, fault
from keybone.record.items import DOTS, Item, items
from keybone.record.lines import Line


def play(match: Match, lines: Sequence[Line]) -> Match:
    """A pose's high number is the left end, unless the arms named fit only the order written."""
    moves = items(lines)
    reached, outcome = _attempt(match, moves, mirrored=False)
    if isinstance(outcome, RecordError) and _poses_low_first(moves):
        further, other = _attempt(match, moves, mirrored=True)
        if further > reached:
            outcome = other
    if isinstance(outcome, RecordError):
        raise outcome
    return outcome


def _poses_low_first(moves: list[Item]) -> bool:
    written = (SPELLINGS.get(move.text.rstrip("LR")) for move in moves)
    return next((move.first < move.second for move in written if move and move.tile), False)


def _attempt(match: Match, moves: list[Item], mirrored: bool) -> tuple[int, Match | RecordError]:
    """How many of the moves could be played, and what came of it."""
    hand = match.standing.hands + 1
    for done, (line, text) in enumerate(moves):
        if text == DOTS and done + 1 < len(moves):
            cause = "nothing may follow '...'"
            return done, fault(moves[done + 1].line, "after-the-dots", cause, hand=hand)
        if text == DOTS:
            return len(moves), match
        try:
            match = _move(match, _parse(match, text), mirrored)
        except IllegalMove as error:
            return done, fault(line, error.code, error.message, hand=hand, **error.params)
    return len(moves), _supply_forced(match, None)


def _parse(match: Match, text: str) -> Move:
    try:
        return Move.parse(text)
    except IllegalMove as error:
        cause, params = error.message, error.params
        if error.code == "not-a-move":
            cause += "; start a note with #"
        if match.turn is not None:
            legal = [str(option) for option in match.legal_moves()]
            cause += f" ({SEAT_LETTERS[match.turn]} to play; legal: {', '.join(legal)})"
            params |= {"seat": match.turn, "legal": legal}
        raise IllegalMove(error.code, cause, **params) from None


def _move(match: Match, move: Move, mirrored: bool) -> Match:
    if move.kind in ("lay", "pass"):
        match = _supply_forced(match, move)
    if match.hand is None:
        assert match.last is not None
        blocked = match.last.result.ending == "blocked"
        if blocked and move == PASS:
            return match
        how = "is blocked" if blocked else "ended when someone went out"
        raise IllegalMove("hand-is-over", f"{move} comes after the hand {how}", move=str(move))
    if HANDOVER in match.legal_moves() and move.tile in match.hand.racks[match.hand.opener ^ 2]:
        match = match.play(HANDOVER)
    assert match.hand is not None
    meant = _reflected(move, match.hand.ends) if mirrored else move
    try:
        return match.play(meant)
    except IllegalMove as error:
        cause = error.message.replace(str(meant), str(move), 1)
        params = error.params | {"move": str(move)}
        if (poser := _unnamed_poser(match, move)) is not None:
            cause += f"; if {poser} had a free pose, write 'Poser: {poser}' above the first hand"
            params["poser"] = poser
        raise IllegalMove(error.code, cause, **params) from None


def _reflected(move: Move, ends: Ends | None) -> Move:
    """Between equal ends, a tile that names no arm goes on the writer's left."""
    if move.tile and ends and (move.arm or ends[0] == ends[1]):
        return move._replace(arm="L" if move.arm == "R" else "R")
    return move


def _unnamed_poser(match: Match, move: Move) -> str | None:
    """Who holds this tile, if it was refused as the match's first."""
    hand = match.hand
    if hand is None or hand.moves or match.standing.hands:
        return None
    holders = (SEAT_LETTERS[seat] for seat, rack in enumerate(hand.racks) if move.tile in rack)
    return next(holders, None)


def _supply_forced(match: Match, typed: Move | None) -> Match:
    """Make the passes and draws that a typist left out before this move."""
    while (legal := match.legal_moves()) in ((PASS,), (DRAW,)) and typed not in legal:
        match = match.play(legal[0])
    return match

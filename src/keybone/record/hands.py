"""One hand of a record: a deal and its play, or a result alone."""

import re
from dataclasses import dataclass, field
from typing import cast

from keybone.game import (
    DRAW,
    ENDINGS,
    HANDOVER,
    PASS,
    SEAT_LETTERS,
    DealError,
    Ending,
    IllegalMove,
    Match,
    Move,
    ResultError,
    quote,
)
from keybone.record.errors import fault
from keybone.record.header import check_letter
from keybone.record.lines import DEAL_KEYS, Line, items, words

_RESULT = re.compile(rf"(?:([a-d]) )?({'|'.join(ENDINGS).replace('-', '[-– ]')})")


@dataclass
class Section:
    """The lines of one hand. `play` is the `Play` line and those that continue it."""

    heading: Line
    keyed: dict[str, Line] = field(default_factory=dict)
    play: list[Line] = field(default_factory=list)


def add_hand(match: Match, section: Section) -> Match:
    keyed = section.keyed
    told = [line for key, line in keyed.items() if key in ("Result", "Pips")]
    played = [line for key, line in keyed.items() if key not in ("Result", "Pips")]
    if told and played:
        cause = "a hand holds a deal and its play, or a result, never both"
        raise fault(max(told[0].number, played[0].number), "deal-and-result", cause)
    if "Result" in keyed:
        return _add_result(match, keyed["Result"], keyed.get("Pips"))
    if told:
        raise fault(told[0].number, "no-result", "these pips have no 'Result:' line")
    if not played:
        raise fault(section.heading.number, "empty-hand", "this hand has no deal and no result")
    return _play(_deal(match, section), section.play)


def _add_result(match: Match, result: Line, pips: Line | None) -> Match:
    found = _RESULT.fullmatch(" ".join(words(result.value.lower())))
    if found is None:
        cause = (
            f"{quote(result.value)} is not a result; write one like "
            "C out, C key, C either-end, B won, tie, blocked or B blocked"
        )
        raise fault(result.number, "not-a-result", cause, text=result.value[:40])
    seat = SEAT_LETTERS.index(found[1].upper()) if found[1] else None
    if seat is not None:
        check_letter(result, SEAT_LETTERS[seat], match.rules)
    ending = cast(Ending, re.sub("[– ]", "-", found[2]))
    counts = _read_counts(pips) if pips and pips.value else None
    try:
        return match.add_result(ending, seat, counts)
    except ResultError as error:
        line = pips if pips and error.params["field"] == "pips" else result
        raise fault(line.number, error.code, error.message, **error.params) from None


def _read_counts(line: Line) -> list[int]:
    counts = words(line.value)
    for text in counts:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            cause = f"{quote(text)} is not a count; write whole numbers from 0"
            raise fault(line.number, "not-a-number", cause, text=text[:40])
    return [int(text) for text in counts]


def _deal(match: Match, section: Section) -> Match:
    rules, keyed = match.rules, section.keyed
    letters = SEAT_LETTERS[: rules.seats]
    needed = [*letters, "Boneyard"] if rules.dealing.boneyard else [*letters]
    for key in DEAL_KEYS:
        if key in needed and key not in keyed:
            cause = f"this hand's deal has no '{key}:' line"
            raise fault(section.heading.number, "missing-line", cause, key=key)
        if key in keyed and key in SEAT_LETTERS:
            check_letter(keyed[key], key, rules)
    boneyard = items(keyed["Boneyard"].value) if "Boneyard" in keyed else []
    try:
        return match.deal_tiles([items(keyed[letter].value) for letter in letters], boneyard)
    except DealError as error:
        line = keyed[error.params["holder"]]
        raise fault(line.number, error.code, error.message, **error.params) from None


def _play(match: Match, lines: list[Line]) -> Match:
    hand = match.standing.hands + 1
    stopped = False
    for line in lines:
        for item in items(line.value):
            if stopped:
                raise fault(line.number, "after-the-dots", "nothing may follow '...'", hand=hand)
            stopped = item == "..."
            try:
                match = match if stopped else _move(match, item)
            except IllegalMove as error:
                raise fault(
                    line.number, error.code, error.message, hand=hand, **error.params
                ) from None
    return match if stopped else _supply_forced(match, None)


def _move(match: Match, item: str) -> Match:
    try:
        move = Move.parse(item)
    except IllegalMove as error:
        if match.turn is None:
            raise
        legal = [str(option) for option in match.legal_moves()]
        cause = f"{error.message} ({SEAT_LETTERS[match.turn]} to play; legal: {', '.join(legal)})"
        raise IllegalMove(error.code, cause, seat=match.turn, legal=legal, **error.params) from None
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
    return match.play(move)


def _supply_forced(match: Match, typed: Move | None) -> Match:
    """Make the passes and draws that a typist left out before this move."""
    while (legal := match.legal_moves()) in ((PASS,), (DRAW,)) and typed not in legal:
        match = match.play(legal[0])
    return match

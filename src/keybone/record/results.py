"""A hand's `Result` and `Pips` lines: scored if they stand alone, or checked against its play."""

import re
from typing import cast

from keybone.game import ENDINGS, SEAT_LETTERS, Ending, Match, Result, ResultError, Rules, quote
from keybone.game.outcome import GOING_OUT
from keybone.record.errors import fault
from keybone.record.header import check_letter
from keybone.record.lines import Line

_RESULT = re.compile(rf"(?:([a-d]) )?({'|'.join(ENDINGS).replace('-', '[-– ]')}|chuchazo)")
_WORD = re.compile(r"[^][(),;/ ]+")


def add_result(match: Match, result: Line, pips: Line | None) -> Match:
    ending, seat = _read_result(result, match.rules)
    counts = _read_counts(pips) if pips and pips.value else None
    try:
        return match.add_result(ending, seat, counts)
    except ResultError as error:
        line = pips if pips and error.params["field"] == "pips" else result
        raise fault(line.number, error.code, error.message, **error.params) from None


def check_result(match: Match, line: Line) -> None:
    """`match` is as the hand's play left it."""
    played, hand = _played(match, line), match.standing.hands
    if not _agrees(played, *_read_result(line, match.rules)):
        told, actual = line.value[:40], result_text(played)
        winners = [SEAT_LETTERS[seat] for seat in played.winners]
        won = f", won by {' and '.join(winners)}" if winners else ""
        cause = f"the play ends in '{actual}'{won}, not {quote(told)}"
        params = {"text": told, "result": actual, "winners": winners}
        raise fault(line.number, "result-differs", cause, hand=hand, **params)


def check_pips(match: Match, line: Line) -> None:
    left, hand = _played(match, line).pips or (), match.standing.hands
    if tuple(_read_counts(line)) != left:
        told, actual = line.value[:40], " ".join(map(str, left))
        cause = f"the play leaves the counts {actual}, not {quote(told)}"
        raise fault(line.number, "pips-differ", cause, hand=hand, text=told, pips=actual)


def result_text(result: Result) -> str:
    return result.ending if result.seat is None else f"{SEAT_LETTERS[result.seat]} {result.ending}"


def _played(match: Match, line: Line) -> Result:
    if match.hand or match.last is None:
        cause = (
            f"the play stops before the hand ends, so '{line.key}:' cannot be checked; "
            "give every move, or the result with no deal"
        )
        hand = match.standing.hands + 1
        raise fault(line.number, "deal-and-result", cause, hand=hand, key=line.key)
    return match.last.result


def _agrees(played: Result, ending: Ending, seat: int | None) -> bool:
    """A record may say less than the play shows, like `out` for a key bone."""
    if ending == "won":
        return seat in played.winners if seat is not None else bool(played.winners)
    if ending == "tie":
        return seat is None and played.reason in ("tied-count", "tied-total")
    covered = {"out": GOING_OUT, "either-end": ("either-end", "key")}.get(ending, (ending,))
    return played.ending in covered and seat in (None, played.seat)


def _read_result(line: Line, rules: Rules) -> tuple[Ending, int | None]:
    found = _RESULT.fullmatch(" ".join(_WORD.findall(line.value.lower())))
    if found is None:
        cause = (
            f"{quote(line.value)} is not a result; write one like "
            "C out, C key, C either-end, B won, tie, blocked or B blocked"
        )
        raise fault(line.number, "not-a-result", cause, text=line.value[:40])
    seat = SEAT_LETTERS.index(found[1].upper()) if found[1] else None
    if seat is not None:
        check_letter(line, SEAT_LETTERS[seat], rules)
    return cast(Ending, re.sub("[– ]", "-", found[2]).replace("chuchazo", "out")), seat


def _read_counts(line: Line) -> list[int]:
    counts = _WORD.findall(line.value)
    for text in counts:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            cause = f"{quote(text)} is not a count; write whole numbers from 0"
            raise fault(line.number, "not-a-number", cause, text=text[:40])
    return [int(text) for text in counts]

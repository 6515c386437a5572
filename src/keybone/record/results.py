"""A hand's `Result`, `Pips` and `Points`: scored if alone, or else checked against its play."""

import re
from unicodedata import normalize

from keybone.game import ENDINGS, SEAT_LETTERS, Ending, Match, Result, ResultError, Rules, quote
from keybone.game.outcome import GOING_OUT
from keybone.game.reported import CAPICU, check_takes_points, ending_named
from keybone.record.errors import blaming, fault
from keybone.record.header import check_letter
from keybone.record.lines import Line, without_note

_ENDING = "|".join((*ENDINGS, *CAPICU)).replace("-", "[-– ]")
_RESULT = re.compile(rf"(?:([a-d]) )?({_ENDING})(?: \+?(?: )?({_ENDING}))?")
_LAST_TILES = ("key", "either-end", "chuchazo", *CAPICU)
_WORD = re.compile(r"[^][(),;/ ]+")


def add_result(match: Match, result: Line, pips: Line | None, points: Line | None) -> Match:
    ending, seat = _read_result(result, match.rules)
    counts = _read_counts(pips) if pips and pips.value else None
    total = _read_points(points) if points else None
    try:
        return match.add_result(ending, seat, counts, total)
    except ResultError as error:
        line = {"pips": pips, "points": points}.get(error.params["field"]) or result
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


def check_points(match: Match, line: Line) -> None:
    if (told := _read_points(line)) is None:
        return
    with blaming(line.number):
        check_takes_points(match.rules)
    parts, hand = _played(match, line).sum, match.standing.hands
    if told != (counted := parts.pips if parts else 0):
        cause = f"the play scores {counted} before any bonus, not {told}"
        raise fault(line.number, "points-differ", cause, hand=hand, points=counted)


def result_text(result: Result) -> str:
    ending = (
        "capicu" if (result.ending, result.reason) == ("either-end", "capicu") else result.ending
    )
    return ending if result.seat is None else f"{SEAT_LETTERS[result.seat]} {ending}"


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
    found = _RESULT.fullmatch(" ".join(_WORD.findall(normalize("NFC", line.value.lower()))))
    words = [re.sub("[– ]", "-", word) for word in found.groups()[1:] if word] if found else []
    plain = [word for word in words if word not in _LAST_TILES]
    if found is None or (len(words) == 2 and len(plain) != 1):
        tiles = "C capicu, C chuchazo" if rules.variant.scoring == "pips" else "C key, C either-end"
        cause = (
            f"{quote(line.value)} is not a result; write one like "
            f"C out, {tiles}, B won, tie, blocked or B blocked"
        )
        raise fault(line.number, "not-a-result", cause, text=line.value[:40], game=rules.game)
    if len(words) == 2 and plain != ["out"]:
        cause = f"{quote(line.value)} gives a bonus to a block, and only going out earns one"
        raise fault(line.number, "bonus-on-block", cause, text=line.value[:40])
    seat = SEAT_LETTERS.index(found[1].upper()) if found[1] else None
    if seat is not None:
        check_letter(line, SEAT_LETTERS[seat], rules)
    return ending_named(rules, max(words, key=_LAST_TILES.__contains__)), seat


def _read_points(line: Line) -> int | None:
    text = without_note(line.value)
    if text and not re.fullmatch(r"[0-9]{1,9}", text):
        cause = f"{quote(text)} is not one whole number; write the pips that count, with no bonus"
        raise fault(line.number, "not-points", cause, text=text[:40])
    return int(text) if text else None


def _read_counts(line: Line) -> list[int]:
    counts = _WORD.findall(line.value)
    for text in counts:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            cause = f"{quote(text)} is not a count; write whole numbers from 0"
            raise fault(line.number, "not-a-number", cause, text=text[:40])
    return [int(text) for text in counts]

"""How a hand ended, as seen at the table and before any scoring."""

from typing import Literal, NamedTuple, get_args

from keybone.game.errors import ResultError, quote
from keybone.game.rules import SEAT_LETTERS, Rules
from keybone.game.tiles import Tile, count, weight

Ending = Literal["out", "key", "either-end", "blocked", "won", "tie"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
GOING_OUT = ("out", "key", "either-end")


class Outcome(NamedTuple):
    """`seat` went out, blocked or won; `pips` is each seat's count, where known."""

    ending: Ending
    seat: int | None
    pips: tuple[int, ...] | None


def block_winners(rules: Rules, pips: tuple[int, ...]) -> tuple[int, ...]:
    """The side that takes a block with these counts, or nobody for a tie."""
    if rules.variant.block == "lower-total":
        totals = [pips[0] + pips[2], pips[1] + pips[3]]
        return () if totals[0] == totals[1] else rules.side_of(totals.index(min(totals)))
    lowest = [seat for seat, held in enumerate(pips) if held == min(pips)]
    side = rules.side_of(lowest[0])
    tied = len(lowest) > 1 if "any-tie" in rules.house else not set(lowest) <= set(side)
    return () if tied else side


def most_pips(rules: Rules) -> int:
    """The largest count that one seat can be left with."""
    most_tiles = rules.rack_size + rules.dealing.boneyard
    return count(sorted(rules.tiles, key=weight)[-most_tiles:])


def check_reported(rules: Rules, outcome: Outcome) -> None:
    """Refuse an outcome from a real table that says too little or cannot be true."""
    ending, seat, pips = outcome
    title, penalties = rules.variant.title, rules.variant.scoring == "penalties"
    if ending not in ENDINGS:
        raise _fault("unknown-ending", f"{quote(ending)} is not one of {', '.join(ENDINGS)}")
    if seat is not None and (type(seat) is not int or not 0 <= seat < rules.seats):
        last = SEAT_LETTERS[rules.seats - 1]
        raise _fault("no-such-seat", f"this game has only the seats A to {last}")
    if penalties and ending in ("won", "tie"):
        raise _fault("needs-out-or-block", f"{title} needs who went out or who blocked")
    if ending == "tie" and seat is not None:
        raise _fault("tie-has-no-seat", "a tie belongs to no seat")
    if seat is None and ending not in ("tie", "blocked"):
        raise _fault("needs-seat", f"say whose it was, like 'A {ending}'")
    if seat is None and penalties:
        raise _fault("needs-blocker", f"{title} needs the blocker, like 'A blocked'")
    if pips is not None:
        _check_counts(rules, outcome, pips)
    elif penalties:
        raise _fault("needs-pips", f"{title} needs each seat's pips")
    elif ending == "blocked":
        raise _fault("needs-pips", "a blocked hand needs each seat's pips")


def _check_counts(rules: Rules, outcome: Outcome, pips: tuple[int, ...]) -> None:
    ending, seat, _ = outcome
    if len(pips) != rules.seats:
        message = f"the pips need {rules.seats} counts, not {len(pips)}"
        raise _fault("wrong-count-number", message, "pips", seats=rules.seats)
    most = most_pips(rules)
    for holder, held in enumerate(pips):
        if type(held) is not int or not 0 <= held <= most:
            message = (
                f"{SEAT_LETTERS[holder]}'s count must be a whole number "
                f"from 0 to {most}, not {quote(held)}"
            )
            raise _fault("impossible-count", message, "pips", seat=holder, most=most)
    if seat is not None and ending in GOING_OUT and pips[seat]:
        message = f"{SEAT_LETTERS[seat]} went out, so holds no pips, not {pips[seat]}"
        raise _fault("out-with-pips", message, "pips", seat=seat)
    if sum(pips) > (total := count(rules.tiles)):
        message = f"the counts add up to {sum(pips)}, but the set has only {total} pips"
        raise _fault("too-many-pips", message, "pips", most=total)
    # A count of 0 is an empty rack, or 0-0 alone.
    if pips.count(0) > (ending not in ("blocked", "tie")) + (Tile(0, 0) in rules.tiles):
        message = "too many counts of 0: only going out or holding just 0-0 leaves no pips"
        raise _fault("too-many-zeros", message, "pips")
    if ending == "tie" and block_winners(rules, pips):
        raise _fault("pips-not-a-tie", "these counts are not a tie", "pips")
    if ending == "won" and seat is not None:
        side = rules.side_of(seat)
        if block_winners(rules, pips) != side and all(pips[s] for s in side):
            message = f"these counts are not a win for {SEAT_LETTERS[seat]}"
            raise _fault("pips-not-a-win", message, "pips", seat=seat)


def _fault(code: str, message: str, field: str = "result", **params: int) -> ResultError:
    return ResultError(code, message, field=field, **params)

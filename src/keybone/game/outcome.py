"""How a hand ended, as seen at the table and before any scoring."""

from typing import Literal, NamedTuple, get_args

from keybone.game.rules import Rules

Ending = Literal["out", "key", "either-end", "blocked", "won", "tie", "chuchazo"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
GOING_OUT = ("out", "key", "either-end", "chuchazo")


class Outcome(NamedTuple):
    """`seat` went out, blocked or won; `pips` is each seat's count, where known."""

    ending: Ending
    seat: int | None
    pips: tuple[int, ...] | None


class Total(NamedTuple):
    """A won hand of which only the pips that count were written down, as on a paper sheet."""

    ending: Ending
    seat: int | None
    points: int

    @property
    def pips(self) -> None:
        return None


def block_winners(rules: Rules, pips: tuple[int, ...]) -> tuple[int, ...]:
    """The side that takes a block with these counts, or nobody for a tie."""
    if rules.variant.block == "lower-total":
        totals = [pips[0] + pips[2], pips[1] + pips[3]]
        return () if totals[0] == totals[1] else rules.side_of(totals.index(min(totals)))
    lowest = [seat for seat, held in enumerate(pips) if held == min(pips)]
    side = rules.side_of(lowest[0])
    tied = len(lowest) > 1 if "any-tie" in rules.house else not set(lowest) <= set(side)
    return () if tied else side


def pips_that_count(rules: Rules, outcome: Outcome | Total) -> int:
    """What the winners score before any bonus, in a game that scores the pips left."""
    if isinstance(outcome, Total):
        return outcome.points
    ending, seat, pips = outcome
    if pips is None:
        return 0
    side = (
        block_winners(rules, pips) if seat is None or ending == "blocked" else rules.side_of(seat)
    )
    spared = side if "opponents-only" in rules.house else ()
    return sum(held for holder, held in enumerate(pips) if holder not in spared) if side else 0

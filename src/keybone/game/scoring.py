"""What a hand's outcome does to the match: the score, the next pose and the end."""

from dataclasses import dataclass, fields
from itertools import zip_longest
from typing import Any, Literal, assert_never

from keybone.game.outcome import GOING_OUT, Ending, Outcome, Total, block_winners, pips_that_count
from keybone.game.rules import Rules, check_seat

Reason = Literal[
    "out",
    "key-bone",
    "either-end",
    "won",
    "lowest-count",
    "lower-total",
    "tie",
    "tied-count",
    "tied-total",
    "blocker-lowest",
    "fourfold",
    "capicu",
    "chuchazo",
]


@dataclass(frozen=True, slots=True)
class Sum:
    """The parts of a win's points, in a game that scores the pips left."""

    pips: int
    premio: int
    bonus: int
    """For a capicú or a chuchazo."""


@dataclass(frozen=True, slots=True)
class Result:
    """How one hand ended and why. It holds no totals, so it is safe to show to anyone."""

    ending: Ending
    seat: int | None
    """Who went out, blocked or won."""
    pips: tuple[int, ...] | None
    reason: Reason
    winners: tuple[int, ...]
    winning_player: int | None
    points: tuple[int, ...]
    """What each seat added to its score, before any reset."""
    reset: bool
    """Whether this win sent every side back to zero."""
    sum: Sum | None = None
    """How a win's points add up, in a game that scores the pips left."""


def _unpickle_result(result: Result, state: list[Any]) -> None:
    """A pickle from version 1.0 has no `sum`."""
    for field, value in zip_longest(fields(result), state):
        object.__setattr__(result, field.name, value)


# Python before 3.11.4 would replace one that was written inside the class.
Result.__setstate__ = _unpickle_result  # type: ignore[attr-defined]


def written(result: Result) -> Outcome | Total:
    """The hand as a score sheet would have it."""
    if result.sum and result.pips is None:
        return Total(result.ending, result.seat, result.sum.pips)
    return Outcome(result.ending, result.seat, result.pips)


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a match stands between hands."""

    hands: int
    score: tuple[int, ...]
    worth: int = 1
    """What the next hand is worth, before any key bone."""
    poser: int | None = None
    """Who has the next free pose; None when it is forced."""
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)


def opening(rules: Rules, poser: int | None = None) -> Standing:
    if poser is not None:
        check_seat(rules, poser)
    return Standing(0, (0,) * rules.seats, poser=poser)


def totals_secret(rules: Rules, standing: Standing) -> bool:
    early = standing.hands < rules.variant.secret_until and not standing.over
    return early and "open-scores" not in rules.house


def premio_after(rules: Rules, hands: int) -> int:
    """The premio of the hand that follows this many finished ones."""
    premios = rules.variant.premios
    return premios[hands] if hands < len(premios) else 0


def score_hand(rules: Rules, before: Standing, outcome: Outcome | Total) -> tuple[Result, Standing]:
    match rules.variant.scoring:
        case "wins":
            return _score_wins(rules, before, outcome)
        case "penalties":
            return _score_penalties(rules, before, outcome)
        case "pips":
            return _score_pips(rules, before, outcome)
        case unknown:
            assert_never(unknown)


def _score_penalties(
    rules: Rules, before: Standing, outcome: Outcome | Total
) -> tuple[Result, Standing]:
    ending, seat, pips = told = _told(outcome)
    assert seat is not None and pips is not None
    points = list(pips)
    if ending in GOING_OUT:
        result = Result(*told, "out", (seat,), seat, pips, False)
    elif all(held > pips[seat] for other, held in enumerate(pips) if other != seat):
        result = Result(*told, "blocker-lowest", (), None, pips, False)
    else:
        points[seat] *= 4
        result = Result(*told, "fourfold", (), None, tuple(points), False)
    score = tuple(a + b for a, b in zip(before.score, points, strict=True))
    hands = before.hands + 1
    if hands != rules.variant.hands:
        return result, Standing(hands, score)
    return result, lowest_wins(hands, score)


def lowest_wins(hands: int, score: tuple[int, ...]) -> Standing:
    """The end of a match of penalties."""
    winners = tuple(s for s, total in enumerate(score) if total == min(score))
    losers = tuple(s for s, total in enumerate(score) if total == max(score))
    return Standing(hands, score, winners=winners, losers=losers)


def _score_wins(
    rules: Rules, before: Standing, outcome: Outcome | Total
) -> tuple[Result, Standing]:
    reason, player = _judge(rules, told := _told(outcome))
    hands, seats = before.hands + 1, range(rules.seats)
    nothing = (0,) * rules.seats
    if player is None:
        worth = 2 if "tie-plays-two" in rules.house else before.worth
        result = Result(*told, reason, (), None, nothing, False)
        return result, Standing(hands, before.score, worth)

    side = rules.side_of(player)
    worth = 2 if reason in ("key-bone", "either-end") else before.worth
    points = tuple(worth if seat in side else 0 for seat in seats)
    score = tuple(a + b for a, b in zip(before.score, points, strict=True))
    reset = all(score) and "no-reset" not in rules.house
    result = Result(*told, reason, side, player, points, reset)
    if reset:
        one_all = "one-all-play-two" in rules.house and max(score) == 1
        return result, Standing(hands, nothing, 2 if one_all else 1)
    return result, _after_win(rules, hands, score, player)


def _score_pips(
    rules: Rules, before: Standing, outcome: Outcome | Total
) -> tuple[Result, Standing]:
    reason, player = _judge(rules, told := _told(outcome))
    hands = before.hands + 1
    if player is None:
        result = Result(*told, reason, (), None, (0,) * rules.seats, False)
        return result, Standing(hands, before.score)

    paid = outcome.ending in GOING_OUT or "block-premio" in rules.house
    pips = pips_that_count(rules, outcome)
    premio = premio_after(rules, before.hands) if paid else 0
    bonus = rules.variant.bonus if reason in ("capicu", "chuchazo") else 0
    side = rules.side_of(player)
    points = tuple(pips + premio + bonus if seat in side else 0 for seat in range(rules.seats))
    score = tuple(a + b for a, b in zip(before.score, points, strict=True))
    result = Result(*told, reason, side, player, points, False, Sum(pips, premio, bonus))
    return result, _after_win(rules, hands, score, player)


def _told(outcome: Outcome | Total) -> Outcome:
    return Outcome(outcome.ending, outcome.seat, outcome.pips)


def _after_win(rules: Rules, hands: int, score: tuple[int, ...], player: int) -> Standing:
    assert rules.target is not None
    if score[player] < rules.target:
        return Standing(hands, score, poser=player)
    side = rules.side_of(player)
    losers = tuple(seat for seat in range(rules.seats) if seat not in side)
    return Standing(hands, score, winners=side, losers=losers)


def _judge(rules: Rules, outcome: Outcome) -> tuple[Reason, int | None]:
    """Why the hand went as it did, and its winning player."""
    ending, seat, pips = outcome
    if rules.variant.scoring == "pips" and ending in ("key", "either-end", "chuchazo"):
        return "chuchazo" if ending == "chuchazo" else "capicu", seat
    if ending == "key" and "key-bone" in rules.house:
        return "key-bone", seat
    if ending in ("key", "either-end") and "either-end" in rules.house:
        return "either-end", seat
    if ending in GOING_OUT:
        return "out", seat
    if ending == "won":
        return "won", seat
    if pips is None:
        return "tie", None
    side = block_winners(rules, pips)
    by_totals = rules.variant.block == "lower-total"
    if not side:
        return "tied-total" if by_totals else "tied-count", None
    player = min(side, key=lambda s: (pips[s], (s - (seat or 0)) % rules.seats))
    return "lower-total" if by_totals else "lowest-count", player

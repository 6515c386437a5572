"""What a sheet's watchers may know, built field by field so that no secret total is in it."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import Ending, ScoredHand, Tally, totals_secret
from keybone.game.scoring import Reason, Sum
from keybone.sheets.sheet import Sheet

HANDS_SHOWN = 20


class SheetLine(TypedDict):
    number: int
    ending: Ending
    seat: int | None
    pips: Sequence[int] | None
    reason: Reason
    winners: Sequence[int]
    winning_player: int | None
    points: Sequence[int]
    reset: bool
    sum: Sum | None
    before: Sequence[int] | None
    score: Sequence[int] | None


class PlayerTally(TypedDict):
    name: str
    wins: int
    losses: int
    loves_given: int
    loves_taken: int


class SheetView(TypedDict):
    version: int
    game: str
    rules: Sequence[str]
    match: int
    players: Sequence[str]
    count: int
    score: Sequence[int] | None
    worth: int
    poser: int | None
    winners: Sequence[int]
    losers: Sequence[int]
    at_time: bool
    hands: list[SheetLine]
    tally: list[PlayerTally]
    closed: NotRequired[bool]


def sheet_view(sheet: Sheet) -> SheetView:
    """The latest match. While its totals are secret, earlier hands would add up to them."""
    match = sheet.matches[-1]
    standing = match.standing
    secret = totals_secret(sheet.rules, standing)
    view: SheetView = {
        "version": sheet.version,
        "game": sheet.rules.game,
        "rules": sheet.rules.house,
        "match": len(sheet.matches),
        "players": match.players,
        "count": standing.hands,
        "score": None if secret else standing.score,
        "worth": standing.worth,
        "poser": standing.poser,
        "winners": standing.winners,
        "losers": standing.losers,
        "at_time": match.at_time,
        "hands": [_line(hand, secret) for hand in match.scored[-1 if secret else -HANDS_SHOWN :]],
        "tally": _tally(sheet),
    }
    if sheet.fixture:
        view["closed"] = sheet.closed
    return view


def _line(hand: ScoredHand, secret: bool) -> SheetLine:
    result = hand.result
    return {
        "number": hand.after.hands,
        "ending": result.ending,
        "seat": result.seat,
        "pips": result.pips,
        "reason": result.reason,
        "winners": result.winners,
        "winning_player": result.winning_player,
        "points": result.points,
        "reset": result.reset,
        "sum": result.sum,
        "before": None if secret else hand.before.score,
        "score": None if secret else hand.after.score,
    }


def _tally(sheet: Sheet) -> list[PlayerTally]:
    """By name, since people change seats between matches."""
    rows: dict[str, PlayerTally] = {}
    for match in sheet.matches:
        tally = Tally.blank(sheet.rules.seats).after(sheet.rules, match.standing)
        for seat, name in enumerate(match.players):
            row = rows.setdefault(
                name, PlayerTally(name=name, wins=0, losses=0, loves_given=0, loves_taken=0)
            )
            row["wins"] += tally.wins[seat]
            row["losses"] += tally.losses[seat]
            row["loves_given"] += tally.loves_given[seat]
            row["loves_taken"] += tally.loves_taken[seat]
    return list(rows.values())

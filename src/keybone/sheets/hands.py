"""A hand of a score sheet as it is sent and stored."""

from collections.abc import Sequence
from typing import Any, NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from keybone.game import Ending, Outcome, Rules, Total
from keybone.game.reported import as_written, check_reported


class WrittenHand(TypedDict):
    ending: Ending
    seat: int | None
    pips: Sequence[int] | None
    points: NotRequired[int]


def hand_data(hand: Outcome | Total) -> WrittenHand:
    data: WrittenHand = {"ending": hand.ending, "seat": hand.seat, "pips": hand.pips}
    if isinstance(hand, Total):
        data["points"] = hand.points
    return data


def hand_from(data: dict[str, Any]) -> Outcome | Total:
    return as_written(*_outcome(data), data.get("points"))


def check_hand(rules: Rules, data: dict[str, Any]) -> None:
    check_reported(rules, _outcome(data), data.get("points"))


def _outcome(data: dict[str, Any]) -> Outcome:
    pips = None if data["pips"] is None else tuple(data["pips"])
    return Outcome(data["ending"], data["seat"], pips)

"""A position drawn as a table. Its sender gave every tile, so a frame may show them all."""

from typing import Literal

from typing_extensions import TypedDict

from keybone.coaching.position import hand_in, has_score
from keybone.game import Match
from keybone.tables.view_types import HandView
from keybone.tables.views import hand_view, has_passed


class FrameSeat(TypedDict):
    tiles: int
    passed: bool


class Frame(HandView):
    phase: Literal["play", "result"]
    seats: list[FrameSeat]
    racks: list[list[str]]
    legal: list[str]


def frame(match: Match) -> Frame:
    view, shown, (before, hand) = match.view(None), hand_view(match), hand_in(match)
    if not has_score(match.rules, before):
        # The position has no totals, so any that the match holds are of this hand alone.
        shown["score"] = None
        if shown["result"]:
            shown["result"].update({"before": None, "score": None, "announced": False})
    return {
        **shown,
        "phase": "play" if match.hand else "result",
        "seats": [
            {"tiles": tiles, "passed": has_passed(view, seat)}
            for seat, tiles in enumerate(view.counts)
        ],
        "racks": [list(map(str, rack)) for rack in hand.racks],
        "legal": list(map(str, hand.legal)),
    }

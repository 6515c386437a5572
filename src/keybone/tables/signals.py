"""The signal about who poses: who may give it, and what it leaves a bot to choose from."""

from dataclasses import replace
from typing import Literal

from keybone.game import HANDOVER, Match, View
from keybone.rooms.refusals import Clash

Signal = Literal["let-me-pose", "you-pose"]


def signaller(match: Match) -> int | None:
    """The partner of a seat that is choosing whether to hand over the pose."""
    hand = match.hand
    if hand and not hand.moves and HANDOVER in hand.legal:
        return (hand.opener + 2) % 4
    return None


def signal_for(wants_pose: bool) -> Signal:
    return "let-me-pose" if wants_pose else "you-pose"


def heeding(view: View, signal: Signal | None) -> View:
    """A bot does as its partner asks."""
    if not signal:
        return view
    hand_over = signal == "let-me-pose"
    return replace(view, legal=tuple(m for m in view.legal if (m == HANDOVER) == hand_over))


def no_signal() -> Clash:
    return Clash("no-signal", "you can signal only while your partner is choosing who poses")

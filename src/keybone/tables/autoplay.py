"""What a table does by itself: bots' moves and signals, stand-ins and the turn timer."""

from collections.abc import Set
from dataclasses import replace
from typing import Literal, NamedTuple

from keybone.game import HANDOVER
from keybone.store.event import Event
from keybone.tables.bot_pool import BotPool
from keybone.tables.seating import STAND_IN
from keybone.tables.table import Bot, Pace, Signal, Table

IDLE = 60.0
TIMED = ("play", "result")
PAUSES: dict[Pace, float] = {"slow": 2.4, "normal": 1.3, "fast": 0.6, "instant": 0.0}


class Action(NamedTuple):
    """Equal actions are the same piece of work, so one that is under way can carry on."""

    kind: Literal["move", "signal", "time-out", "restart-clock"]
    at: float
    version: int
    signal: Signal | None = None


def away_seats(table: Table, connected: Set[str], now: float) -> set[int]:
    return {
        seat
        for seat, person in table.people
        if person.id not in connected or person.stand_in or is_idle(person.silent_since, now)
    }


def is_idle(silent_since: float | None, now: float) -> bool:
    return silent_since is not None and now >= silent_since + IDLE


def next_action(table: Table, attended: bool, fair_from: float) -> Action | None:
    """`attended` says that some person is not away. No turn is timed from before `fair_from`."""
    if table.phase not in TIMED:
        return None
    turn, partner, pause = table.match.turn, table.signaller, PAUSES[table.options.pace]
    if turn is not None and not table.awaiting:
        if attended or isinstance(table.seats[turn], Bot):
            return Action("move", table.since + pause, table.version, table.signal)
        return None
    if partner is not None and not table.signal and isinstance(table.seats[partner], Bot):
        return Action("signal", table.since + pause / 2, table.version)
    if not (table.options.timer and attended and table.awaiting):
        return None
    if table.since < fair_from:
        return Action("restart-clock", fair_from, table.version)
    return Action("time-out", table.since + table.options.timer, table.version, table.signal)


async def events_for(action: Action, table: Table, bots: BotPool) -> list[Event]:
    if action.kind == "restart-clock":
        return [{"type": "clock-restarted"}]
    if action.kind == "signal":
        seat = table.signaller
        assert seat is not None
        wants = await bots.wants_pose(_level(table, seat), table.match.view(seat))
        return [{"type": "signalled", "signal": "let-me-pose" if wants else "you-pose"}]
    seat = table.match.turn
    if seat is None:
        return [{"type": "ready", "seat": late} for late in table.awaiting]
    view = table.match.view(seat)
    if table.signal:
        hand_over = table.signal == "let-me-pose"
        view = replace(view, legal=tuple(m for m in view.legal if (m == HANDOVER) == hand_over))
    return [{"type": "moved", "move": str(await bots.choose(_level(table, seat), view))}]


def _level(table: Table, seat: int) -> str:
    sitter = table.seats[seat]
    return sitter.level if isinstance(sitter, Bot) else STAND_IN

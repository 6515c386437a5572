"""What a table does by itself: bots' moves and signals, stand-ins and the turn timer."""

from typing import Literal, NamedTuple

from keybone.store.event import Event
from keybone.tables.bot_pool import BotPool, Briefing
from keybone.tables.seating import STAND_IN
from keybone.tables.signals import Signal, heeding, signal_for
from keybone.tables.table import Bot, Pace, Table

# Processes' clocks differ a little. A time further ahead was stored before a clock was set back.
_MOST_SKEW = 2.0
PAUSES: dict[Pace, float] = {"slow": 2.4, "normal": 1.3, "fast": 0.6, "instant": 0.0}


class Action(NamedTuple):
    """Equal actions are the same piece of work, so one that is under way can carry on."""

    kind: Literal["move", "signal", "time-out", "restart-clock"]
    at: float
    version: int
    signal: Signal | None = None


def restart_if_ahead(table: Table, now: float) -> Action | None:
    """Pauses and silences that count from a time still to come would last until then."""
    latest = max(table.since, *(person.silent_since or 0 for _, person in table.people), 0)
    return Action("restart-clock", latest, table.version) if latest > now + _MOST_SKEW else None


def next_action(table: Table, attended: bool, fair_from: float) -> Action | None:
    """`attended` says that somebody is at the table. No turn is timed from before `fair_from`."""
    if not table.under_way:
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


async def events_for(
    action: Action, table: Table, bots: BotPool, briefing: Briefing
) -> list[Event]:
    if action.kind == "restart-clock":
        return [{"type": "clock-restarted"}]
    if action.kind == "signal":
        seat = table.signaller
        assert seat is not None
        wants = await bots.wants_pose(_level(table, seat), table.match.view(seat), briefing)
        return [{"type": "signalled", "signal": signal_for(wants)}]
    seat = table.match.turn
    if seat is None:
        return [{"type": "ready", "seat": late} for late in table.awaiting]
    view = heeding(table.match.view(seat), table.signal)
    move = await bots.choose(_level(table, seat), view, briefing)
    return [{"type": "moved", "move": str(move)}]


def _level(table: Table, seat: int) -> str:
    sitter = table.seats[seat]
    return sitter.level if isinstance(sitter, Bot) else STAND_IN

"""The champion's choices for a table on a device. No other bot ever answers in its place."""

from collections.abc import Sequence

from keybone.coaching.position import Position
from keybone.game import KeyboneError, Match, Move
from keybone.rooms.refusals import Clash
from keybone.tables.bot_pool import BotPool, Briefing, legal_choice
from keybone.tables.signals import Signal, heeding, no_signal, signal_for, signaller

_LEVEL = "champion"


async def move(
    match: Match, earlier: Sequence[Position], signal: Signal | None, pool: BotPool
) -> Move:
    if match.turn is None:
        raise Clash("no-hand-in-play", "no hand is in play")
    if signal and signaller(match) is None:
        raise no_signal()
    view, briefing = heeding(match.view(match.turn), signal), _briefing(match, earlier)
    if len(view.legal) == 1:
        return view.legal[0]
    return await pool.ask_when_free(_LEVEL, briefing, lambda bot: legal_choice(bot, view))


async def signal(match: Match, earlier: Sequence[Position], pool: BotPool) -> Signal:
    seat = signaller(match)
    if seat is None:
        raise no_signal()
    view, briefing = match.view(seat), _briefing(match, earlier)
    return signal_for(await pool.ask_when_free(_LEVEL, briefing, lambda bot: bot.wants_pose(view)))


def _briefing(match: Match, earlier: Sequence[Position]) -> Briefing:
    views = [position.match().view(None) for position in earlier]
    if any(view.racks is None or view.rules != match.rules for view in views):
        cause = "'earlier' takes only finished hands of the same game"
        raise KeyboneError("bad-request", cause, field="earlier")
    return Briefing(views)

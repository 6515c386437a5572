"""The champion's choices for a table on a device. No other bot ever answers in its place."""

from keybone.game import Match, Move
from keybone.rooms.refusals import Clash
from keybone.tables.bot_pool import BotPool, legal_choice
from keybone.tables.signals import Signal, heeding, no_signal, signal_for, signaller

_LEVEL = "champion"


async def move(match: Match, signal: Signal | None, pool: BotPool) -> Move:
    if match.turn is None:
        raise Clash("no-hand-in-play", "no hand is in play")
    if signal and signaller(match) is None:
        raise no_signal()
    view = heeding(match.view(match.turn), signal)
    if len(view.legal) == 1:
        return view.legal[0]
    return await pool.ask_when_free(_LEVEL, lambda bot: legal_choice(bot, view))


async def signal(match: Match, pool: BotPool) -> Signal:
    seat = signaller(match)
    if seat is None:
        raise no_signal()
    view = match.view(seat)
    return signal_for(await pool.ask_when_free(_LEVEL, lambda bot: bot.wants_pose(view)))

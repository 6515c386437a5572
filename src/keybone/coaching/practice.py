"""Playing on from a position against bots. Nothing is stored, so no match is touched."""

from typing_extensions import TypedDict

from keybone import bots
from keybone.coaching.frames import Frame, frame
from keybone.coaching.position import Position, hand_in
from keybone.game.rules import check_seat
from keybone.tables.bot_pool import BotPool


class PlayedOn(TypedDict):
    position: Position
    steps: list[Frame]


async def play_on(position: Position, seat: int, level: str, pool: BotPool) -> PlayedOn:
    """Bots move, each on its own View, until it is this seat's turn or the hand ends."""
    match = position.match()
    check_seat(match.rules, seat)
    bots.check_name(level)
    steps = [frame(match)]
    while match.turn not in (None, seat):
        match = match.play(await pool.choose(level, match.view(match.turn)))
        steps.append(frame(match))
    return {"position": Position.of(*hand_in(match)), "steps": steps}

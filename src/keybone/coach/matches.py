"""A match laid out for review: its finished hands, each with its position."""

from collections.abc import Sequence
from functools import partial

from pydantic_core import to_json
from typing_extensions import TypedDict

from keybone import record
from keybone.coach.position import Position
from keybone.game import totals_secret
from keybone.game.names import shown_names
from keybone.tables.history import History, Replayed
from keybone.tables.view_types import HandResult
from keybone.tables.views import hand_result


class ListedHand(TypedDict):
    number: int
    result: HandResult
    position: Position | None
    by_bot: Sequence[int]


class ListedMatch(TypedDict):
    game: str
    rules: Sequence[str]
    players: Sequence[str]
    title: str
    count: int
    unfinished: bool
    score: Sequence[int] | None
    over: bool
    winners: Sequence[int]
    losers: Sequence[int]
    hands: list[ListedHand]


def _listed(replayed: Replayed, unfinished: bool, title: str = "") -> bytes:
    match, players, by_bot = replayed
    rules, standing = match.rules, match.standing
    listed: ListedMatch = {
        "game": rules.game,
        "rules": rules.house,
        "players": shown_names(players),
        "title": title,
        "count": standing.hands,
        "unfinished": unfinished,
        "score": None if totals_secret(rules, standing) else standing.score,
        "over": standing.over,
        "winners": standing.winners,
        "losers": standing.losers,
        "hands": [
            {
                "number": scored.after.hands,
                "result": hand_result(rules, scored),
                "position": Position.of(scored.before, scored.hand) if scored.hand else None,
                "by_bot": steps,
            }
            for scored, steps in zip(match.hands, by_bot, strict=True)
        ],
    }
    return to_json(listed)


def list_record(data: bytes) -> bytes:
    read = record.loads(data)
    match = read.match
    replayed = Replayed(match, read.players, [()] * len(match.hands))
    return _listed(replayed, match.hand is not None, read.title)


async def list_table(history: History) -> bytes:
    return await history.shown(partial(_listed, unfinished=history.unfinished))

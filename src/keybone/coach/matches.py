"""A match laid out for review: its finished hands, each with its position."""

from collections.abc import Sequence
from functools import partial

from pydantic_core import to_json
from typing_extensions import TypedDict

from keybone import record
from keybone.coach.position import Position
from keybone.game import SEAT_LETTERS, Match, ScoredHand, resume, totals_secret
from keybone.game.names import shown_names
from keybone.tables.history import History
from keybone.tables.view_types import HandResult
from keybone.tables.views import hand_result


class ListedHand(TypedDict):
    number: int
    result: HandResult
    position: Position | None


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


def _listed(
    match: Match,
    hands: Sequence[ScoredHand],
    players: Sequence[str],
    unfinished: bool,
    title: str = "",
) -> bytes:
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
            }
            for scored in hands
        ],
    }
    return to_json(listed)


def list_record(data: bytes) -> bytes:
    read = record.loads(data)
    match = read.match
    return _listed(match, match.hands, read.players, match.hand is not None, read.title)


async def list_table(history: History) -> bytes:
    if history.secret and history.count:
        latest, players = await history.hand(history.count)
        return _listed(resume(history.rules, latest.after), [latest], players, history.unfinished)
    if history.secret:
        return _listed(Match(history.rules), [], list(SEAT_LETTERS), history.unfinished)
    return await history.whole(partial(_whole, history.unfinished))


def _whole(unfinished: bool, match: Match, players: Sequence[str]) -> bytes:
    return _listed(match, match.hands, players, unfinished)

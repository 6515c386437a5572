"""A match laid out for review: its finished hands, each with its position."""

from collections.abc import Sequence, Set
from functools import partial

from pydantic_core import to_json
from typing_extensions import TypedDict

from keybone import record
from keybone.coaching.position import Position
from keybone.game import totals_secret
from keybone.game.names import shown_names
from keybone.ledger.entries import Credit
from keybone.tables.history import History
from keybone.tables.replaying import Credits, Replayed
from keybone.tables.view_types import HandResult, WhoPlayed
from keybone.tables.views import hand_result


class ListedHand(WhoPlayed):
    number: int
    result: HandResult
    position: Position | None
    by_bot: Sequence[int]


class ListedMatch(TypedDict):
    game: str
    rules: Sequence[str]
    players: Sequence[str]
    seat: int | None
    title: str
    count: int
    unfinished: bool
    on_device: bool
    score: Sequence[int] | None
    over: bool
    winners: Sequence[int]
    losers: Sequence[int]
    hands: list[ListedHand]


def _listed(
    replayed: Replayed, unfinished: bool, reader: Set[str], title: str = "", on_device: bool = False
) -> bytes:
    match, credits, latest = replayed
    rules, standing = match.rules, match.standing
    listed: ListedMatch = {
        "game": rules.game,
        "rules": rules.house,
        "players": shown_names(latest.names),
        "seat": latest.seat_of(reader),
        "title": title,
        "count": standing.hands,
        "unfinished": unfinished,
        "on_device": on_device,
        "score": None if totals_secret(rules, standing) else standing.score,
        "over": standing.over,
        "winners": standing.winners,
        "losers": standing.losers,
        "hands": [
            {
                "number": scored.after.hands,
                "result": hand_result(rules, scored),
                "position": Position.of(scored.before, scored.hand) if scored.hand else None,
                "by_bot": played.by_bot,
                **played.shown_to(reader),
            }
            for scored, played in zip(match.hands, credits, strict=True)
        ],
    }
    return to_json(listed)


def list_record(data: bytes) -> bytes:
    read = record.loads(data)
    match = read.match
    credits = Credits([Credit(name, None, None) for name in shown_names(read.players)])
    replayed = Replayed(match, [credits] * len(match.hands), credits)
    return _listed(replayed, match.hand is not None, set(), read.title)


async def list_table(history: History, reader: Set[str]) -> bytes:
    return await history.shown(
        partial(_listed, unfinished=history.unfinished, reader=reader, on_device=history.on_device)
    )

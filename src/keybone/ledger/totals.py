"""Each player's history and totals, kept in step with the matches, grades and claims.

Whatever changes one of those three does so inside `recounting`, in a write that is alone. That
takes out what the streams counted for before, and puts in what they count for now.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select

from keybone.game import Rules
from keybone.ledger.entries import Credit, FinishedMatch
from keybone.store.schema import claims, hands, histories, matches, totals
from keybone.store.streams import encode

Topic = Literal["game", "friend", "bot", "week"]
PLAYER, NAME = "player:", "name:"
"""How a friend's subject starts: they are known as a player where they have one."""
SIZE = "size"

_Key = tuple[str, Topic, str]
_Row = tuple[Any, ...]


class _Counted(NamedTuple):
    listed: set[tuple[str, float, str, int, int]]
    """Rows of `histories`."""
    figures: defaultdict[_Key, Counter[str]]


@contextmanager
def recounting(
    connection: Connection, stream_ids: Collection[str], numbers: Collection[int] | None = None
) -> Iterator[None]:
    """With `numbers`, nothing but those matches may change."""
    before = _count(connection, stream_ids, numbers)
    yield
    after = _count(connection, stream_ids, numbers)
    _delete(connection, histories, before.listed - after.listed)
    _insert(connection, histories, after.listed - before.listed)
    for key, figures in before.figures.items():
        after.figures[key].subtract(figures)
    _add(connection, after.figures)


def add_grades(connection: Connection, stream_id: str, grades: dict[str, Any]) -> None:
    """For a hand that has just been graded, which is simpler than a recount."""
    figures: defaultdict[_Key, Counter[str]] = defaultdict(Counter)
    _count_grades(figures, grades, _players_in(connection, [stream_id])[stream_id])
    _add(connection, figures)


def read_totals(
    connection: Connection, player: str, topic: Topic, most: int | None = None, since: str = ""
) -> dict[str, Counter[str]]:
    """By subject, the largest first: all, or only the `most`, or those that sort from `since`."""
    query = select(totals.c.subject, totals.c.size, totals.c.figures)
    query = query.where(totals.c.player_id == player, totals.c.topic == topic)
    if most:
        query = query.order_by(totals.c.size.desc()).limit(most)
    if since:
        query = query.where(totals.c.subject >= since)
    rows = sorted(connection.execute(query), key=lambda row: (-row.size, row.subject))
    return {row.subject: Counter(from_json(row.figures)) for row in rows}


def _players_in(connection: Connection, stream_ids: Collection[str]) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for claim in connection.execute(select(claims).where(claims.c.stream_id.in_(stream_ids))):
        found[claim.stream_id][claim.person] = claim.player_id
    return found


def _count(
    connection: Connection, stream_ids: Collection[str], numbers: Collection[int] | None
) -> _Counted:
    counted = _Counted(set(), defaultdict(Counter))
    if not (players := _players_in(connection, stream_ids)):
        return counted
    finished = select(matches).where(matches.c.stream_id.in_(players))
    if numbers is not None:
        finished = finished.where(matches.c.number.in_(numbers))
    for stream_id, number, ended, data in connection.execute(finished):
        match = FinishedMatch.read(data)
        whose = [players[stream_id].get(credit.person or "") for credit in match.played_by]
        # Two players who met may since have been merged. The match then counts once.
        for player in filter(None, set(whose)):
            counted.listed.add((player, ended, stream_id, number, whose.index(player)))
            _count_match(counted.figures, match, whose, player)
    if numbers is None:
        graded = hands.c.stream_id.in_(players), hands.c.grades.is_not(None)
        for hand in connection.execute(select(hands.c.stream_id, hands.c.grades).where(*graded)):
            _count_grades(counted.figures, from_json(hand.grades), players[hand.stream_id])
    return counted


def _count_match(
    figures: Mapping[_Key, Counter[str]], match: FinishedMatch, whose: list[str | None], player: str
) -> None:
    seat = whose.index(player)
    won, on_love = seat in match.winners, seat in match.on_love
    figures[player, "game", match.game].update(
        {SIZE: 1},
        wins=won,
        losses=seat in match.losers,
        loves_given=won and bool(match.on_love),
        loves_taken=on_love,
    )
    side = Rules(match.game, len(whose), match.rules).side_of(seat)
    others: dict[tuple[Topic, str], set[int]] = defaultdict(set)
    for other, credit in enumerate(match.played_by):
        if whose[other] != player:
            others[_rival(credit, whose[other])].add(other)
    for (topic, subject), seats in others.items():
        counts, against = figures[player, topic, subject], seats.difference(side)
        counts[SIZE] += 1
        if not seats.isdisjoint(side):
            counts.update(together=1, together_wins=won)
        if against:
            they_won = not against.isdisjoint(match.winners)
            counts.update(
                against=1,
                wins=won,
                losses=they_won and not won,
                loves_given=won and not against.isdisjoint(match.on_love),
                loves_taken=they_won and on_love,
            )


def _rival(credit: Credit, player: str | None) -> tuple[Topic, str]:
    if credit.bot:
        return "bot", credit.bot
    return "friend", PLAYER + player if player else NAME + (credit.name or "")


def _count_grades(
    figures: Mapping[_Key, Counter[str]], grades: dict[str, Any], players: Mapping[str, str]
) -> None:
    for person, counts in grades["people"].items():
        if person in players:
            figures[players[person], "week", grades["subject"]].update(counts)


def _add(connection: Connection, changes: Mapping[_Key, Counter[str]]) -> None:
    sums = {key: Counter(counts) for key, counts in changes.items() if any(counts.values())}
    read = select(totals.c.figures).where(*_is_key(totals))
    for key, counts in sums.items():
        counts.update(from_json(connection.scalar(read, _named(totals, key)) or "{}"))
    _delete(connection, totals, sums)
    left = [
        (*key, counts[SIZE], encode({name: int(count) for name, count in (+counts).items()}))
        for key, counts in sums.items()
        if counts[SIZE]
    ]
    _insert(connection, totals, left)


def _is_key(table: Table) -> list[ColumnElement[bool]]:
    return [column == bindparam(column.name) for column in table.primary_key]


def _named(table: Table, row: _Row) -> dict[str, Any]:
    """A key is the start of its row."""
    return dict(zip(table.columns.keys(), row, strict=False))


def _delete(connection: Connection, table: Table, rows: Collection[_Row]) -> None:
    if rows:
        connection.execute(delete(table).where(*_is_key(table)), [_named(table, r) for r in rows])


def _insert(connection: Connection, table: Table, rows: Collection[_Row]) -> None:
    if rows:
        connection.execute(insert(table), [_named(table, row) for row in rows])

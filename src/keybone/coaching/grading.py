"""Grading players' finished hands in the background, and storing their grades and blunders."""

import asyncio
import logging
import random
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, Select, insert, select, update

from keybone.coaching.blunders import Blunder
from keybone.coaching.queues import Queues
from keybone.game import Rules, positions
from keybone.ledger.entries import Brief
from keybone.ledger.totals import add_grades
from keybone.players.player import Player
from keybone.players.progress import grades_row
from keybone.review.losses import figures_of_hand
from keybone.rooms.context import Context
from keybone.rooms.refusals import Broken, Later
from keybone.rooms.registry import Registry
from keybone.store.errors import Unavailable
from keybone.store.schema import blunders, claims, hands, streams
from keybone.store.streams import encode
from keybone.tables.replaying import Credits, scored

log = logging.getLogger("keybone.coaching")

EVERY = 120.0
_AT_ONCE = 100

_WAITING = streams.c.ungraded.is_not(None)
_CLAIMED = select(claims.c.person).where(claims.c.stream_id == streams.c.id).exists()
_ANYBODYS = select(streams.c.id).where(_WAITING, _CLAIMED).limit(_AT_ONCE)
_NOBODYS = select(streams.c.id).where(_WAITING, ~_CLAIMED).correlate(None)
_PASS_OVER = update(streams).where(streams.c.id.in_(_NOBODYS.limit(_AT_ONCE))).values(ungraded=None)
# A table that the player has left is on no shelf, and nor is a match from a device.
_SHELVES = ("in-play", "over", None)


class _Graded(NamedTuple):
    grades: dict[str, Any]
    blunders: list[tuple[str, Blunder]]
    """Each with the person who made it."""


class Grader:
    """One hand at a time, and only while the bots and the coach have nothing else to do."""

    def __init__(self, context: Context, queues: Queues) -> None:
        self._context = context
        self._queues = queues
        self._wanted: dict[str, None] = {}
        """The tables of people who are looking at their progress, or for their blunders."""
        self._working = asyncio.Lock()

    async def hurry(self, player: Player) -> bool:
        """Put this player's latest tables first. Gives whether any are waiting."""

        def read(connection: Connection) -> list[str]:
            queries = (_latest_waiting(player, shelf) for shelf in _SHELVES)
            return [table for query in queries for table in connection.scalars(query).all()]

        tables = await self._context.database.read(read)
        self._wanted |= dict.fromkeys(tables)
        if tables and not self._working.locked():
            self._context.spawn(self._work())
        return bool(tables)

    async def catch_up(self, _: Registry) -> None:
        """The job that is repeated."""
        database = self._context.database
        # Hands that are no player's are passed over. A later claim brings them back.
        while await database.read(lambda connection: connection.scalar(_NOBODYS.limit(1))):
            await database.write(lambda connection: connection.execute(_PASS_OVER), alone=True)
        await self._work()

    async def _work(self) -> None:
        # Whatever stops it is logged by whatever failed, and the next round goes on from there.
        with suppress(Later, Broken, Unavailable):
            async with self._working:
                while table := await self._next_table():
                    more = await self._grade_a_hand(table)
                    if table in self._wanted:
                        del self._wanted[table]
                        if more:  # to the back, so that one long match holds up nobody else
                            self._wanted[table] = None

    async def _next_table(self) -> str | None:
        if self._wanted:
            return next(iter(self._wanted))
        tables = await self._context.database.read(lambda c: c.scalars(_ANYBODYS).all())
        # At random, so that several processes seldom grade the same hand.
        return random.choice(tables) if tables else None

    async def _grade_a_hand(self, table: str) -> bool:
        """False once the table has no more."""
        database = self._context.database
        this = streams.c.id == table
        ungraded = hands.c.stream_id == table, hands.c.grades.is_(None)

        def read(connection: Connection) -> tuple[Any, Any]:
            stream = connection.execute(select(streams).where(this)).first()
            return stream, connection.execute(select(hands).where(*ungraded).limit(1)).first()

        stream, hand = await database.read(read)
        if not hand:
            # Unless another hand has ended meanwhile.
            done = update(streams).where(this, streams.c.ungraded == (stream and stream.ungraded))
            await database.write(lambda connection: connection.execute(done.values(ungraded=None)))
            return False
        brief = Brief.read(stream.brief)
        rules = Rules(brief.game, len(brief.seats), brief.rules)
        grades, found = await self._graded(rules, hand.data)

        def write(connection: Connection) -> None:
            same = hands.c.match == hand.match, hands.c.number == hand.number
            stored = update(hands).where(*ungraded, *same).values(grades=encode(grades))
            if connection.execute(stored).rowcount:
                add_grades(connection, table, grades)
                place = {"stream_id": table, "match": hand.match, "hand": hand.number}
                for person, blunder in found:
                    row = {"id": blunder.id, "at": blunder.at, "data": encode(blunder)}
                    connection.execute(insert(blunders), place | row | {"person": person})

        await database.write(write, alone=True)
        return True

    async def _graded(self, rules: Rules, stored: str) -> _Graded:
        try:
            return await self._queues.when_idle(_grade, rules, stored)
        except RuntimeError:
            # Stored as nobody's, or this one hand would hold up all the others for ever.
            log.error("the coach could not grade a hand, and has passed over it")
            return _Graded(grades_row(rules, 0, {}), [])


def _latest_waiting(player: Player, shelf: str | None) -> Select[str]:
    latest = (
        select(claims.c.stream_id)
        .where(claims.c.player_id == player.id, claims.c.shelf == shelf)
        .order_by(claims.c.shelved_at.desc())
        .limit(_AT_ONCE // 2)
        .subquery()
    )
    return select(streams.c.id).join(latest, streams.c.id == latest.c.stream_id).where(_WAITING)


def _grade(rules: Rules, stored: str) -> _Graded:
    """Only people's own decisions, each from what its seat could know."""
    from keybone.review.appraisal import Appraisal

    data = from_json(stored)
    played, credits = scored(rules, data), Credits.of(data)
    assert played.hand is not None
    turns = list(zip(positions(played.before, played.hand), played.hand.moves, strict=False))
    people: dict[str, Counter[str] | None] = {}
    found = []
    for seat, credit in enumerate(credits.played_by):
        if not credit.person:
            continue
        verdicts = {
            step: Appraisal(match.view(seat)).verdict(turn.move)
            for step, (match, turn) in enumerate(turns)
            if turn.seat == seat and step not in credits.by_bot and len(match.legal_moves()) > 1
        }
        hinted = seat in credits.hinted
        people[credit.person] = None if hinted else figures_of_hand(verdicts.values())
        found += [
            (credit.person, Blunder.of(played, step, verdict, data["ended"]))
            for step, verdict in verdicts.items()
            if verdict.grade == "blunder"
        ]
    return _Graded(grades_row(rules, data["ended"], people), found)

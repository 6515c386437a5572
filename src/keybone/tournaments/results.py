"""Entering, approving and correcting a table's result, and what that would change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from keybone.rooms.refusals import Clash
from keybone.store.event import Event
from keybone.tournaments import events
from keybone.tournaments.meetings import announced, everyone_in
from keybone.tournaments.rounds import dropping_draft, table_at
from keybone.tournaments.scores import check_score
from keybone.tournaments.standings import standings, went_through
from keybone.tournaments.tournament import Table, Tournament
from keybone.tournaments.view_types import Consequences


class Result(NamedTuple):
    """With no score and nobody absent, it is no result at all."""

    score: tuple[int, ...] | None
    absent: tuple[int, ...]

    @classmethod
    def of(cls, score: Sequence[int] | None, absent: Sequence[int]) -> "Result":
        return cls(None if score is None else tuple(score), tuple(sorted(set(absent))))


class Entry(NamedTuple):
    round: int
    table: int
    result: Result
    was: Result | None = None
    """The result that its sender saw there."""
    sides: tuple[tuple[int, ...], ...] | None = None
    """Whom they saw there, since a round can be taken back and paired again."""
    approve: bool = False
    confirm: bool = False


def enter(tournament: Tournament, entry: Entry) -> list[Event]:
    scored = _scoring(tournament, entry)
    if not scored:
        return []
    after = events.apply(tournament, scored)
    through, out = _bracket_changes(tournament, after, entry.round)
    if (through or out) and not entry.confirm:
        message = "that changes who went through to a round that has been announced"
        raise Clash("changes-who-went-through", message, through=through, out=out)
    return [scored, *dropping_draft(tournament)]


def consequences(tournament: Tournament, entry: Entry) -> Consequences:
    scored = _scoring(tournament, entry)
    after = events.apply(tournament, scored) if scored else tournament
    before = {row["entrant"]: row for row in standings(tournament)}
    through, out = _bracket_changes(tournament, after, entry.round)
    changed = (row for row in standings(after) if row != before[row["entrant"]])
    return {
        "places": [{"before": before[row["entrant"]], "after": row} for row in changed],
        "through": through,
        "out": out,
    }


def _scoring(tournament: Tournament, entry: Entry) -> Event | None:
    """None if the table has that result already, so a repeat is never taken for a clash."""
    table = table_at(tournament, entry.round, entry.table)
    now, wanted = Result(table.score, table.absent), _filled_in(table, entry.result)
    if entry.sides not in (None, table.sides):
        raise _stale(table)
    if wanted == now:
        return None
    if wanted.score is not None or wanted.absent:
        check_score(
            tournament.rules, replace(table, score=wanted.score or (), absent=wanted.absent)
        )
    elif entry.round < len(announced(tournament)):
        message = "a later round has been announced, so this result can only be corrected"
        raise Clash("later-round-announced", message)
    if entry.was not in (None, now) or (entry.approve and not _awaits(table, wanted)):
        raise _stale(table)
    return {"type": "scored", "round": entry.round, "table": entry.table, **wanted._asdict()}


def _stale(table: Table) -> Clash:
    message = "that table, its result or its sheet has changed since you saw it"
    return Clash("stale-result", message, score=table.score, absent=table.absent)


def _filled_in(table: Table, result: Result) -> Result:
    """Where fewer than two sides came, nothing was played."""
    unplayed = result.absent and len(result.absent) >= len(table.sides) - 1
    if unplayed and result.score is None:
        return result._replace(score=(0,) * len(table.sides))
    return result


def _awaits(table: Table, result: Result) -> bool:
    live = table.live
    return table.score is None and live is not None and live.over and result == (live.score, ())


def _bracket_changes(
    before: Tournament, after: Tournament, number: int
) -> tuple[list[int], list[int]]:
    """Who should now be in the next announced knockout round and is not, and the reverse."""
    for later, played in enumerate(announced(before)[number:], number + 1):
        if played.knockout:
            was, now = went_through(before, later), went_through(after, later)
            seated = everyone_in(played)
            return sorted(now - was - seated), sorted((was - now) & seated)
    return [], []

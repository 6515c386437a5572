"""A tournament as its clients see it, built field by field so that no secret is in it."""

from typing import Any, NamedTuple

from keybone.tournaments.formats import is_over, planned_rounds
from keybone.tournaments.meetings import announced, everyone_in
from keybone.tournaments.standings import standings, went_through
from keybone.tournaments.tournament import Round, Table, Tournament
from keybone.tournaments.view_types import Place, RoundTable, RoundView, SharedView, Upset


class Summary(NamedTuple):
    """What is slow to work out, and is not changed by a sheet's news."""

    planned: int
    over: bool
    standings: list[Place]
    misseated: Upset | None

    @classmethod
    def of(cls, tournament: Tournament) -> "Summary":
        return cls(
            planned_rounds(tournament),
            is_over(tournament),
            standings(tournament),
            _misseated(tournament),
        )


def _misseated(tournament: Tournament) -> Upset | None:
    """Of the knockout round in play, which a correction does not change."""
    rounds = announced(tournament)
    if not rounds or not rounds[-1].knockout or rounds[-1].complete:
        return None
    earned, seated = went_through(tournament, len(rounds)), everyone_in(rounds[-1])
    if earned == seated:
        return None
    return {"through": sorted(earned - seated), "out": sorted(seated - earned)}


def basis(tournament: Tournament) -> Any:
    """Equal for two states that have the same summary and the same next pairing."""
    results = [(table.score, table.absent) for each in tournament.rounds for table in each.tables]
    return tournament.version, results


def shared_view(tournament: Tournament, summary: Summary, watch: str, desk: bool) -> SharedView:
    rules = tournament.rules
    return {
        "version": tournament.version,
        "name": tournament.name,
        "game": rules.game,
        "rules": rules.house,
        "seats": rules.seats,
        "target": rules.target,
        "format": tournament.format,
        "length": tournament.length,
        "finals": tournament.finals,
        "planned": summary.planned,
        "minutes": tournament.minutes,
        "watch": watch,
        "over": summary.over,
        "entrants": [
            {"names": each.names, "withdrawn": each.withdrawn} for each in tournament.entrants
        ],
        "rounds": list(map(_round, tournament.rounds if desk else announced(tournament))),
        "standings": summary.standings,
        "penalties": tournament.penalties if desk else (),
        "misseated": summary.misseated,
        "desk": desk,
    }


def _round(played: Round) -> RoundView:
    return {
        "tables": list(map(_table, played.tables)),
        "byes": played.byes,
        "knockout": played.knockout,
        "announced": played.announced,
        "clock": played.clock,
    }


def _table(table: Table) -> RoundTable:
    live = table.live
    return {
        "sides": table.sides,
        "score": table.score,
        "absent": table.absent,
        "live": {"hands": live.hands, "score": live.score, "over": live.over} if live else None,
    }

"""What the desk can do about an entrant. Each function gives the events for it, or refuses."""

from collections.abc import Sequence
from dataclasses import replace

from keybone.game import KeyboneError
from keybone.rooms.identity import clean_name
from keybone.rooms.refusals import Clash, Missing
from keybone.store.event import Event
from keybone.tournaments.formats import check_plan, names_each
from keybone.tournaments.meetings import announced
from keybone.tournaments.roster import checked_names
from keybone.tournaments.rounds import dropping_draft
from keybone.tournaments.tournament import MAX_ENTRANTS, Entrant, Tournament

MAX_PENALTIES = 2_000
MAX_PENALTY = 10_000
MAX_REASON = 80


def enter(tournament: Tournament, typed: Sequence[str], name_limit: int) -> list[Event]:
    if any(each.knockout for each in announced(tournament)):
        raise Clash("entries-closed", "nobody can enter once a knockout has begun")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise _full(MAX_ENTRANTS, "entrants")
    names = _names(tournament, typed, name_limit)
    if tournament.format == "round-robin":  # which a newcomer may make too long
        check_plan(replace(tournament, entrants=(*tournament.entrants, Entrant(names))))
    return [*dropping_draft(tournament), {"type": "entered", "names": names}]


def withdraw(tournament: Tournament, entrant: int, withdrawn: bool) -> list[Event]:
    if _entrant(tournament, entrant).withdrawn == withdrawn:
        return []
    event = {"type": "withdrew", "entrant": entrant, "withdrawn": withdrawn}
    return [*dropping_draft(tournament), event]


def rename(
    tournament: Tournament, entrant: int, typed: Sequence[str], name_limit: int
) -> list[Event]:
    names = _names(tournament, typed, name_limit, _entrant(tournament, entrant))
    return [{"type": "renamed", "entrant": entrant, "names": names}]


def penalise(tournament: Tournament, entrant: int, points: int, reason: str) -> list[Event]:
    _entrant(tournament, entrant)
    if len(tournament.penalties) >= MAX_PENALTIES:
        raise _full(MAX_PENALTIES, "penalties")
    given = {"entrant": entrant, "points": points, "reason": clean_name(reason, MAX_REASON) or ""}
    return [{"type": "penalised", **given}]


def pardon(tournament: Tournament, penalty: int) -> list[Event]:
    if all(each.id != penalty for each in tournament.penalties):
        raise Missing("no-penalty", "there is no such penalty")
    return [{"type": "pardoned", "penalty": penalty}]


def _entrant(tournament: Tournament, entrant: int) -> Entrant:
    if not 0 <= entrant < len(tournament.entrants):
        raise Missing("no-entrant", f"the entrants are 0 to {len(tournament.entrants) - 1}")
    return tournament.entrants[entrant]


def _names(
    tournament: Tournament, typed: Sequence[str], name_limit: int, own: Entrant | None = None
) -> tuple[str, ...]:
    taken = [name for each in tournament.entrants if each is not own for name in each.names]
    wanted = names_each(tournament.rules, tournament.format)
    return checked_names([typed], wanted, name_limit, taken)[0]


def _full(most: int, what: str) -> KeyboneError:
    return KeyboneError("tournament-full", f"a tournament holds at most {most:,} {what}", most=most)

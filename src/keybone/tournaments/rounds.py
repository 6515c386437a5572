"""What the desk can do with a round. Each function gives the events for a request, or refuses."""

from dataclasses import replace
from typing import Literal

from keybone.game import KeyboneError
from keybone.rooms.refusals import Clash, Missing
from keybone.store.event import Event
from keybone.tournaments.formats import planned_rounds
from keybone.tournaments.meetings import announced, everyone_in
from keybone.tournaments.snapshot import dump_round
from keybone.tournaments.tournament import Round, RoundClock, Table, Tournament

MAX_MINUTES = 600


def round_at(tournament: Tournament, number: int) -> Round:
    """One that has been announced."""
    if not 1 <= number <= len(tournament.rounds):
        raise Missing("no-round", "that round has not been paired")
    if not tournament.rounds[number - 1].announced:
        raise Clash("round-not-announced", f"round {number} has not been announced", round=number)
    return tournament.rounds[number - 1]


def table_at(tournament: Tournament, number: int, table: int) -> Table:
    tables = round_at(tournament, number).tables
    if not 1 <= table <= len(tables):
        raise Missing("no-round-table", f"round {number} has {len(tables)} tables")
    return tables[table - 1]


def needs_pairing(tournament: Tournament, number: int) -> bool:
    """False if it has been paired. It refuses a round whose time has not come."""
    paired = len(tournament.rounds)
    if number < 1:
        raise Missing("no-round", "rounds count from 1")
    if number <= paired:
        return False
    if paired and not tournament.rounds[-1].complete:
        raise _not_complete(paired)
    if number > (planned := planned_rounds(tournament)):
        raise Clash("no-more-rounds", f"this tournament has {planned} rounds", rounds=planned)
    if number > paired + 1:
        raise _not_complete(paired + 1)
    return True


def _not_complete(number: int) -> Clash:
    return Clash("round-not-complete", f"round {number} still needs results", round=number)


def paired(tournament: Tournament, pairing: Round, draft: bool) -> list[Event]:
    drawn = replace(pairing, draw=tournament.version)
    event = {"type": "paired", "pairing": dump_round(drawn)}
    return [event] if draft else [event, *_announcing(tournament, len(tournament.rounds) + 1)]


def _announcing(tournament: Tournament, number: int) -> list[Event]:
    return [{"type": "announced"}, *unstarted_clock(number, tournament.minutes)]


def unstarted_clock(number: int, minutes: int) -> list[Event]:
    return [{"type": "timed", "round": number, "left": 60 * minutes or None, "since": None}]


def _draft(tournament: Tournament) -> Round:
    if not tournament.rounds or tournament.rounds[-1].announced:
        raise Clash("no-draft", "no round is waiting to be announced")
    return tournament.rounds[-1]


def announce(tournament: Tournament) -> list[Event]:
    _draft(tournament)
    return _announcing(tournament, len(tournament.rounds))


def swap(tournament: Tournament, entrant: int, other: int) -> list[Event]:
    if not {entrant, other} <= everyone_in(_draft(tournament)):
        raise KeyboneError("not-in-round", "both entrants must be in the round")
    return [{"type": "swapped", "entrant": entrant, "other": other}]


def unpair(tournament: Tournament) -> list[Event]:
    if not tournament.rounds:
        raise Missing("no-round", "no round has been paired")
    if any(table.score is not None for table in tournament.rounds[-1].tables):
        raise Clash("round-has-results", "take away the round's results first")
    return [{"type": "unpaired"}]


def dropping_draft(tournament: Tournament) -> list[Event]:
    """For a change to what a draft was made from."""
    return [{"type": "unpaired"}] if len(announced(tournament)) < len(tournament.rounds) else []


def set_clock(
    tournament: Tournament, action: Literal["start", "pause", "add"], minutes: int, now: float
) -> list[Event]:
    rounds = announced(tournament)
    clock = rounds[-1].clock if rounds else None
    if clock is None:
        raise Clash("no-clock", "no round with a clock is being played")
    left = _left(clock, now) + (60 * minutes if action == "add" else 0)
    running = action == "start" or (action == "add" and clock.since is not None)
    left, since = round(min(max(left, 0), 60 * MAX_MINUTES), 3), round(now, 3)
    return [
        {"type": "timed", "round": len(rounds), "left": left, "since": since if running else None}
    ]


def _left(clock: RoundClock, now: float) -> float:
    # The server's own clock may have been set back.
    return clock.left if clock.since is None else max(0, clock.left - max(0, now - clock.since))

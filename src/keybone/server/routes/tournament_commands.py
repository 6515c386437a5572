"""From a posted command to the tournament's own function for it."""

from typing import assert_never

from keybone.rooms.refusals import Clash
from keybone.server.routes import tournament_bodies as bodies
from keybone.store.event import Event
from keybone.tournaments import entries, planning, rounds
from keybone.tournaments.tournament import Tournament


def events_for(
    tournament: Tournament, command: bodies.DeskCommand, name_limit: int, now: float
) -> list[Event]:
    if command.version != tournament.version:
        message = "the tournament has changed since that version"
        raise Clash("stale-version", message, version=tournament.version)
    match command:
        case bodies.SwapEntrants():
            return rounds.swap(tournament, command.entrant, command.other)
        case bodies.ChangeRound():
            return (rounds.announce if command.do == "announce" else rounds.unpair)(tournament)
        case bodies.SetClock():
            return rounds.set_clock(tournament, command.action, command.minutes, now)
        case bodies.LateEntry():
            return entries.enter(tournament, command.names, name_limit)
        case bodies.Withdrawal():
            return entries.withdraw(tournament, command.entrant, command.withdrawn)
        case bodies.RenameEntrant():
            return entries.rename(tournament, command.entrant, command.names, name_limit)
        case bodies.NewPenalty():
            return entries.penalise(tournament, command.entrant, command.points, command.reason)
        case bodies.Pardon():
            return entries.pardon(tournament, command.penalty)
        case bodies.NewPlan():
            return planning.change(tournament, command.model_dump(exclude_unset=True))
        case unknown:
            assert_never(unknown)

"""Setting a tournament up, and changing its plan later."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from keybone.game import HOUSE_RULES, KeyboneError, Rules
from keybone.game.rules import variant_named
from keybone.rooms.identity import clean_name
from keybone.rooms.refusals import Clash
from keybone.store.event import Event
from keybone.tournaments.formats import check_plan, formats_for, most_rounds, suggested_rounds
from keybone.tournaments.meetings import announced
from keybone.tournaments.rounds import dropping_draft, unstarted_clock
from keybone.tournaments.tournament import Format, Tournament

MAX_TITLE = 60
_ENDS = "no-reset"


def rules_for(
    game: str, seats: int | None, house: Sequence[str], format: Format, reset: bool = False
) -> Rules:
    """With no `seats`, the most that suit the format. A match has no reset unless one is wanted."""
    if seats is None:
        variant = variant_named(game)
        plain = [Rules(game, deal.seats) for deal in variant.deals]
        seats = ([each for each in plain if format in formats_for(each)] or plain)[-1].seats
        seats = next((r.deal.seats for n, r in HOUSE_RULES.items() if r.deal and n in house), seats)
    rules = Rules(game, seats, house)
    needs_reset = any(rule.not_with == _ENDS for n, rule in HOUSE_RULES.items() if n in rules.house)
    if reset or needs_reset or _ENDS not in rules.variant.house:
        return rules
    return Rules(game, seats, [*rules.house, _ENDS])


def title(typed: str) -> str:
    if name := clean_name(typed, MAX_TITLE):
        return name
    raise KeyboneError("needs-title", "a tournament needs a name")


def with_rounds(tournament: Tournament, rounds: int | None) -> Tournament:
    """With None, as many as suit the field. It refuses a plan that cannot be played."""
    field = tournament.rules, tournament.format, len(tournament.entrants)
    most = most_rounds(*field)
    if tournament.format in ("swiss", "rotating"):
        length: int | None = suggested_rounds(*field) if rounds is None else rounds
    else:
        # A whole round robin grows with a late entry, and a knockout is as long as it must be.
        partial = rounds is not None and rounds < most and tournament.format == "round-robin"
        length = rounds if partial else None
    check_plan(planned := replace(tournament, length=length))
    if rounds is not None and rounds > most:
        raise KeyboneError("too-many-rounds", f"this field allows {most} rounds", most=most)
    return planned


def change(tournament: Tournament, wanted: dict[str, Any]) -> list[Event]:
    """`wanted` may have `name`, `minutes`, `rounds` and `finals`."""
    played = announced(tournament)
    after = replace(
        tournament,
        name=title(wanted.get("name", tournament.name)),
        minutes=wanted.get("minutes", tournament.minutes),
        finals=wanted.get("finals", tournament.finals),
    )
    if "rounds" in wanted or after.finals != tournament.finals:
        after = with_rounds(after, wanted.get("rounds", tournament.length))
    changes = {
        name: getattr(after, name)
        for name in ("name", "minutes", "length", "finals")
        if getattr(after, name) != getattr(tournament, name)
    }
    events: list[Event] = [{"type": "set", "changes": changes}] if changes else []
    if changes.keys() & {"length", "finals"}:
        too_short = after.length is not None and after.length < len(played)
        if too_short or any(each.knockout for each in played):
            message = "that would take away a round that has been announced"
            raise Clash("already-played", message, rounds=len(played))
        events += dropping_draft(tournament)
    # A clock that has been started keeps its time.
    untouched = (None, 60 * tournament.minutes)
    if "minutes" in changes and played and not played[-1].complete:
        clock = played[-1].clock
        if not after.minutes or not clock or (clock.since, clock.left) == untouched:
            events += unstarted_clock(len(played), after.minutes)
    return events

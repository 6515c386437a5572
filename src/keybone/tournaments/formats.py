"""Which formats suit a game, and how many entrants and rounds each takes."""

from keybone.game import KeyboneError, Rules
from keybone.tournaments import bracket
from keybone.tournaments.meetings import active, announced, opponents, yet_to_meet
from keybone.tournaments.timetable import fewest_rounds
from keybone.tournaments.tournament import MAX_ENTRANTS, MAX_ROUNDS, Format, Tournament


def formats_for(rules: Rules) -> tuple[Format, ...]:
    if rules.partners:
        return ("swiss", "round-robin", "knockout", "rotating")
    return ("swiss", "round-robin", "knockout") if rules.seats == 2 else ("swiss",)


def names_each(rules: Rules, format: Format) -> int:
    return 2 if rules.partners and format != "rotating" else 1


def least_entrants(rules: Rules, format: Format) -> int:
    """Enough for one table."""
    return rules.seats // names_each(rules, format)


def most_rounds(rules: Rules, format: Format, field: int) -> int:
    """Before any finals. Tables of three or four put up with repeats, so any field will do."""
    if format == "knockout":
        return _halvings(field)
    if len(rules.sides) > 2:
        return MAX_ROUNDS
    return min(MAX_ROUNDS, max(1, field - 1 + field % 2))


def suggested_rounds(rules: Rules, format: Format, field: int) -> int:
    """For a Swiss, enough to leave one entrant unbeaten, and at least three."""
    most = most_rounds(rules, format, field)
    return min(most, max(3, _halvings(field))) if format in ("swiss", "rotating") else most


def check_plan(t: Tournament) -> None:
    """Those who have withdrawn count, so that no withdrawal spoils a plan."""
    rules, field = t.rules, len(t.entrants)
    if t.format not in formats_for(rules):
        cause = f"{rules.variant.title} for {rules.seats} cannot be played as {t.format}"
        raise KeyboneError("format-not-for-game", cause, formats=list(formats_for(rules)))
    check_field(t, field)
    most = MAX_ROUNDS if t.format == "round-robin" and t.length is None else MAX_ENTRANTS
    if field > most:
        raise too_many_entrants(most)
    most = most_rounds(rules, t.format, field)
    if t.length is not None and t.length > most:
        cause = f"{field} entrants can play at most {most} rounds"
        raise KeyboneError("too-many-rounds", cause, most=most)
    most = field if t.format != "knockout" and least_entrants(rules, t.format) == 2 else 0
    if t.finals and not 2 <= t.finals <= most:
        cause = f"finals are for 2 to {most} entrants" if most else "this format has no finals"
        raise KeyboneError("bad-finals", cause, most=most)


def check_field(t: Tournament, field: int) -> None:
    if field < (least := least_entrants(t.rules, t.format)):
        raise KeyboneError("too-few-entrants", f"this needs at least {least} entrants", least=least)


def too_many_entrants(most: int) -> KeyboneError:
    return KeyboneError("too-many-entrants", f"the limit is {most} entrants", most=most)


def league_rounds_left(t: Tournament) -> int:
    """How many rounds have yet to be announced before any knockout."""
    rounds = announced(t)
    if t.format == "knockout" or any(round_.knockout for round_ in rounds):
        return 0
    if t.length is None:
        return _rounds_to_meet_everyone(t)
    left = max(0, t.length - len(rounds))
    # Only a field that is no larger than the number of rounds can run out of meetings.
    if t.format == "round-robin" and len(active(t)) <= t.length:
        return min(left, _rounds_to_meet_everyone(t))
    return left


def planned_rounds(t: Tournament) -> int:
    """With the finals, and for the field as it is now."""
    rounds, field = announced(t), active(t)
    if knockout := [round_ for round_ in rounds if round_.knockout]:
        return len(rounds) + bracket.rounds_to_come(bracket.survivors(knockout, set(field)))
    finalists = len(field) if t.format == "knockout" else min(t.finals, len(field))
    return len(rounds) + league_rounds_left(t) + _halvings(finalists)


def is_over(t: Tournament) -> bool:
    rounds = announced(t)
    return bool(rounds) and rounds[-1].complete and len(rounds) == planned_rounds(t)


def _rounds_to_meet_everyone(t: Tournament) -> int:
    return fewest_rounds(yet_to_meet(active(t), opponents(announced(t))))


def _halvings(field: int) -> int:
    return max(0, field - 1).bit_length()

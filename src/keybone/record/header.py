"""The lines above the first hand: the game, its rules, the players, the first pose and the end."""

import re
from collections.abc import Sequence

from keybone.game import GAMES, HOUSE_RULES, SEAT_LETTERS, Match, Rules, quote, rules_for
from keybone.game.names import alike, tidy
from keybone.record.errors import blaming, fault
from keybone.record.lines import Line, without_note

FORMAT = 1
AT_TIME = "at time"

# A rule typed with spaces, like "key bone", stays one item.
_RULE = re.compile(
    "|".join(rf"{name.replace('-', '[- ]')}(?![^ ,;])" for name in HOUSE_RULES if "-" in name)
    + r"|target ?= ?[^ ,;]*|[^ ,;]+",
    re.IGNORECASE,
)


def check_format(line: Line) -> None:
    found = re.fullmatch(r"keybone ?0*([1-9][0-9]{0,8})", line.value.lower())
    if found is None:
        cause = f"{quote(line.value)} is not a format; write 'keybone {FORMAT}'"
        raise fault(line.number, "unknown-format", cause)
    if int(found[1]) > FORMAT:
        cause = (
            f"the format 'keybone {found[1]}' is from a later version of Keybone; "
            f"this one reads 'keybone {FORMAT}'"
        )
        raise fault(line.number, "later-format", cause, format=int(found[1]))


def read_rules(header: dict[str, Line], end: int) -> Rules:
    """`end` is the line at which the header stopped."""
    if "Game" not in header:
        cause = f"a 'Game:' line must come before the hands; the games are {', '.join(GAMES)}"
        raise fault(end, "no-game", cause, games=list(GAMES))
    with blaming(header["Game"].number):
        rules = rules_for(header["Game"].value)
    if line := header.get("Seats"):
        if not re.fullmatch(r"[0-9]{1,3}", line.value):
            cause = f"{quote(line.value)} is not a number of seats"
            raise fault(line.number, "not-a-number", cause, text=line.value[:40])
        with blaming(line.number):
            rules = Rules(rules.game, int(line.value))
    if (line := header.get("Rules")) and line.value.lower() != "none":
        with blaming(line.number):
            rules = Rules(rules.game, rules.seats, dict.fromkeys(_RULE.findall(line.value)))
    return rules


def read_players(header: dict[str, Line], rules: Rules) -> tuple[str, ...]:
    players = []
    for seat, letter in enumerate(SEAT_LETTERS):
        line = header.get(f"Player {letter}")
        if seat < rules.seats:
            players.append(line.value if line and line.value else letter)
        elif line:
            check_letter(line, letter, rules)
    return tuple(players)


def read_poser(line: Line | None, players: Sequence[str], rules: Rules) -> int | None:
    """A seat's letter, or a name that only one player has."""
    if line is None or not line.value:
        return None
    letter = tidy(without_note(line.value)).upper().removeprefix("PLAYER ")
    if letter in tuple(SEAT_LETTERS):
        check_letter(line, letter, rules)
        return SEAT_LETTERS.index(letter)
    seats = [seat for seat, name in enumerate(players) if alike(name, without_note(line.value))]
    if len(seats) != 1:
        cause = f"{quote(line.value)} does not name one seat; write its letter, like 'Poser: B'"
        raise fault(line.number, "unknown-poser", cause, text=line.value[:40])
    return seats[0]


def with_end(match: Match, line: Line | None) -> Match:
    """Time does nothing to a match that its last hand has ended."""
    if line is None or not (told := tidy(without_note(line.value))):
        return match
    if told.lower() != AT_TIME:
        cause = f"{quote(told)} is not a way to end; write 'Ended: {AT_TIME}', or leave it out"
        raise fault(line.number, "unknown-end", cause, text=told[:40])
    with blaming(line.number):
        return match if match.over else match.end_at_time()


def check_letter(line: Line, letter: str, rules: Rules) -> None:
    if letter not in SEAT_LETTERS[: rules.seats]:
        cause = f"there is no seat {letter} in a game of {rules.seats} seats"
        raise fault(line.number, "no-such-seat", cause, seats=rules.seats)

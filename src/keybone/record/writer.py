"""Write a match as a record."""

from collections.abc import Iterable, Iterator, Sequence

from keybone.game import SEAT_LETTERS, Hand, Match, Result
from keybone.game.arguments import wrong_type
from keybone.game.at_time import ended_at_time
from keybone.game.match import first_poser
from keybone.record.errors import RecordError
from keybone.record.header import AT_TIME, FORMAT
from keybone.record.results import result_text
from keybone.record.title import title_lines

_MOVES_A_LINE = 16


def dumps(match: Match, players: Sequence[str] = (), title: str = "") -> str:
    """The match as text, any hand in play included. `players` has one name for each seat."""
    if not isinstance(match, Match):
        raise wrong_type("dumps takes a Match, such as a record's .match", match, RecordError)
    rules = match.rules
    if players and len(players) != rules.seats:
        cause = f"there are {rules.seats} seats but {len(players)} names"
        raise RecordError("wrong-name-count", cause, seats=rules.seats)
    if lines := title_lines(title):
        lines.append("")
    lines += [f"Format: keybone {FORMAT}", f"Game: {rules.game}", f"Seats: {rules.seats}"]
    if rules.house:
        lines.append(f"Rules: {', '.join(rules.house)}")
    for letter, given in zip(SEAT_LETTERS, players, strict=False):
        # On one line, so that a name cannot add keys of its own.
        if (name := " ".join(given.split())) not in ("", letter):
            lines.append(f"Player {letter}: {name}")
    if (poser := first_poser(match)) is not None:
        lines.append(f"Poser: {SEAT_LETTERS[poser]}")
    if ended_at_time(rules, match.standing):
        lines.append(f"Ended: {AT_TIME}")
    for scored in match.hands:
        lines += ["", f"Hand {scored.after.hands}"]
        lines += _played(scored.hand) if scored.hand else _told(scored.result)
    if match.hand:
        lines += ["", f"Hand {match.standing.hands + 1}", *_played(match.hand)]
    return "\n".join(lines) + "\n"


def _played(hand: Hand) -> Iterator[str]:
    for letter, rack in zip(SEAT_LETTERS, hand.deal.racks, strict=False):
        yield f"{letter}: {_spaced(rack)}"
    if hand.deal.boneyard:
        yield f"Boneyard: {_spaced(hand.deal.boneyard)}"
    moves = [str(turn.move) for turn in hand.moves] + ([] if hand.outcome else ["..."])
    for start in range(0, len(moves), _MOVES_A_LINE):
        yield ("      " if start else "Play: ") + _spaced(moves[start : start + _MOVES_A_LINE])


def _told(result: Result) -> Iterator[str]:
    yield f"Result: {result_text(result)}"
    if result.pips is not None:
        yield f"Pips: {_spaced(result.pips)}"
    elif result.sum:
        yield f"Points: {result.sum.pips}"


def _spaced(things: Iterable[object]) -> str:
    return " ".join(map(str, things))

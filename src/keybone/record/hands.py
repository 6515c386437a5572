"""One hand of a record: a deal and its play, a result, or both."""

from dataclasses import dataclass, field

from keybone.game import SEAT_LETTERS, DealError, Match
from keybone.record.errors import fault
from keybone.record.header import check_letter
from keybone.record.items import items
from keybone.record.lines import DEAL_KEYS, Line
from keybone.record.play import play
from keybone.record.results import add_result, check_pips, check_points, check_result

_RESULT_KEYS = ("Result", "Pips", "Points")


@dataclass
class Section:
    """The lines of one hand. `play` is the `Play` line and those that continue it."""

    heading: Line
    keyed: dict[str, Line] = field(default_factory=dict)
    play: list[Line] = field(default_factory=list)


def add_hand(match: Match, section: Section) -> Match:
    result, pips, points = map(section.keyed.get, _RESULT_KEYS)
    if section.keyed.keys() - _RESULT_KEYS:
        match = play(_deal(match, section), section.play)
        if result and result.value:
            check_result(match, result)
        if pips and pips.value:
            check_pips(match, pips)
        if points:
            check_points(match, points)
        return match
    if result:
        return add_result(match, result, pips, points)
    if line := pips or points:
        raise fault(line.number, "no-result", "these pips have no 'Result:' line")
    raise fault(section.heading.number, "empty-hand", "this hand has no deal and no result")


def _deal(match: Match, section: Section) -> Match:
    rules, keyed = match.rules, section.keyed
    letters = SEAT_LETTERS[: rules.seats]
    needed = [*letters, "Boneyard"] if rules.dealing.boneyard else [*letters]
    for key in DEAL_KEYS:
        if key in needed and key not in keyed:
            cause = f"this hand's deal has no '{key}:' line"
            raise fault(section.heading.number, "missing-line", cause, key=key)
        if key in keyed and key in SEAT_LETTERS:
            check_letter(keyed[key], key, rules)
    tiles = {key: [item.text for item in items([keyed[key]])] for key in DEAL_KEYS if key in keyed}
    try:
        return match.deal_tiles([tiles[letter] for letter in letters], tiles.get("Boneyard"))
    except DealError as error:
        line = keyed[error.params["holder"]]
        raise fault(line.number, error.code, error.message, **error.params) from None

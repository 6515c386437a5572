"""A record as the results that a sheet can start with."""

from pydantic_core import to_json

from keybone import record
from keybone.sheets.sheet import check_size


def results_in(source: bytes) -> bytes:
    """As JSON, since a worker process does this and the event loop only passes it on."""
    read = record.loads(source)
    match = read.match
    check_size(1, match.standing.hands)
    results = (hand.result for hand in match.hands)
    imported = {
        "game": match.rules.game,
        "rules": match.rules.house,
        "players": read.players,
        "hands": [
            {"ending": each.ending, "seat": each.seat, "pips": each.pips or None}
            for each in results
        ],
        "deals": any(hand.hand for hand in match.hands),
        "unfinished": match.hand is not None,
    }
    return to_json(imported)

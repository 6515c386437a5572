"""A sheet's match as a record."""

from keybone.game import Match
from keybone.record import dumps
from keybone.sheets.hands import hand_data
from keybone.sheets.match import SheetMatch


def record_of(written: SheetMatch) -> str:
    match = Match(written.rules)
    for hand in written.hands:
        match = match.add_result(**hand_data(hand))
    return dumps(match.end_at_time() if written.at_time else match, written.players)

"""A sheet's match as a record."""

from keybone.game import Match
from keybone.record import dumps
from keybone.sheets.sheet import SheetMatch


def record_of(written: SheetMatch) -> str:
    match = Match(written.rules)
    for outcome in written.hands:
        match = match.add_result(*outcome)
    return dumps(match, written.players)

"""A file of records as the results that a sheet can start with."""

from typing import Any

from pydantic_core import to_json

from keybone.game.at_time import ended_at_time
from keybone.game.scoring import written
from keybone.record import Record, RecordError
from keybone.record.several import each_record
from keybone.sheets.hands import hand_data
from keybone.sheets.sheet import check_size


def results_in(source: bytes) -> bytes:
    """As JSON, since a worker process does this and the event loop only passes it on."""
    night: list[Record] = []
    for line, read in each_record(source):
        night.append(read)
        if read.match.rules != night[0].match.rules:
            cause = "a sheet has one game and one set of rules, and this match has others"
            raise RecordError("mixed-rules", f"line {line}: {cause}", line=line)
        check_size(len(night), sum(each.match.standing.hands for each in night))
    rules = night[0].match.rules
    first, *later = map(_results, night)
    imported = {
        "game": rules.game,
        "rules": rules.house,
        **first,
        "later": later,
        "deals": any(hand.hand for read in night for hand in read.match.hands),
        "unfinished": any(read.match.hand is not None for read in night),
    }
    return to_json(imported)


def _results(read: Record) -> dict[str, Any]:
    hands = [hand_data(written(hand.result)) for hand in read.match.hands]
    end = {"at_time": True} if ended_at_time(read.match.rules, read.match.standing) else {}
    return {"players": read.players, "hands": hands} | end

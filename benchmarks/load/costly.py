"""The costliest requests that the default limits on size allow, one of each kind."""

import itertools
import json
import random

from keybone import Match, Rules, record
from keybone.coaching.position import Position, hand_in
from keybone.record.decoding import MAX_BYTES
from keybone.record.reader import MAX_HANDS as MOST_RECORDED
from keybone.sheets.sheet import MAX_HANDS

TOKEN = "t" * 24
_PLAYERS = ["Ann", "Ben", "Cal", "Dee"]
_TIE = {"ending": "tie", "pips": [10, 10, 12, 14]}
_numbers = itertools.count()


def costly_requests(long_table):
    """For each name, a function of a connection that sends the request and gives its status."""
    results = record.dumps(_ties(MAX_HANDS)).encode()
    longest = _longest_record()
    accents = ("# Toño pasó\n" * (MAX_BYTES // 12)).encode("cp1252")
    position = Position.of(*hand_in(_played())).model_dump()
    early = {"position": position | {"moves": position["moves"][:1]}, "seat": 1}
    full = _sheet([_TIE] * MAX_HANDS)

    def sending(method, path, body=b""):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return lambda http: _send(http, method, path.format(new=_new_id()), body)

    def grades(http):  # each for a new hand, or it would come from the cache
        body = {"position": position | {"played": next(_numbers)}}
        return sending("POST", "/api/review/grades", body)(http)

    async def corrections(http):
        path = f"/api/sheets/{_new_id()}"
        await _send(http, "PUT", path, full)
        for version in range(10):
            entry = {"do": "write", "match": 1, "number": 1, "erase": 1, "hands": [_TIE]}
            entry |= {"id": str(version), "version": version}
            status = await sending("POST", f"{path}/entries", entry)(http)
        return max(status, await _send(http, "GET", path, b""))

    return {
        "import 2,000 hands": sending("POST", "/api/sheets/import", results),
        "open a record of 10,000 hands": sending("POST", "/api/review", longest),
        "decode a 4 MiB record": sending("POST", "/api/review/text", accents),
        "invitation": sending("POST", f"{long_table}/invite"),
        "longest QR code": sending("POST", "/api/links", {"path": "/" + "a" * 1499}),
        "start a full sheet": sending("PUT", "/api/sheets/{new}", full),
        "a 1 MiB sheet, refused": sending("PUT", "/api/sheets/{new}", _sheet([0] * 340_000)),
        "correct a full sheet": corrections,
        "page of hands": sending("GET", f"{long_table}/hands"),
        "export a long match": sending("GET", f"{long_table}/record"),
        "review a long match": sending("GET", f"{long_table}/review"),
        "steps of a hand": sending("POST", "/api/review/steps", {"position": position}),
        "grades": grades,
        "hint": sending("POST", "/api/practice/help", early | {"hint": True}),
        "practice": sending("POST", "/api/practice", early | {"seat": 0}),
        "link preview": sending("GET", long_table.replace("/api/tables", "/t")),
        "service worker": sending("GET", "/sw.js"),
        "API description": sending("GET", "/api/openapi.json"),
        "health": sending("GET", "/api/health"),
    }


async def _send(http, method, path, body):
    status, _ = await http.request(method, path, body, TOKEN)
    return status


def _new_id():
    return f"{next(_numbers):024}"


def _sheet(hands):
    sheet = {"game": "partner", "matches": [{"players": _PLAYERS, "hands": hands}]}
    return json.dumps(sheet).encode()


def _ties(count):
    match = Match(Rules("partner"))
    for _ in range(count):
        match = match.add_result("tie")
    return match


def _played(match=None, seed=1):
    match = (match or Match(Rules("partner"))).deal(random.Random(seed))
    while match.hand:
        match = match.play(match.legal_moves()[0])
    return match


def _longest_record():
    match = Match(Rules("partner", house=["target=20"]))
    for seed in range(MOST_RECORDED):
        match = _played(match, seed)
    return record.dumps(match).encode()

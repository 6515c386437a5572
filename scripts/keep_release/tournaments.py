"""Tournaments of every format, both in the middle of a round and finished."""

import itertools

from keybone.rooms.room import SNAPSHOT_EVERY
from tests.released import desks
from tests.tournaments.desk import Desk, out

_PLANS = {
    "Swiss": {"field": 5, "game": "doscientos", "rounds": 2, "finals": 2, "minutes": 40},
    "a round robin": {"field": 3, "each": 1, "game": "cut-throat", "format": "round-robin"},
    "a knockout": {"field": 5, "game": "partner", "format": "knockout", "rules": ["key-bone"]},
    "rotating": {"field": 9, "each": 1, "game": "quinientos", "format": "rotating", "rounds": 2},
    "tables of four": {"field": 9, "each": 1, "game": "gallinazo", "rounds": 2},
}
_tokens = (f"test-token-for-a-desk-{number}" for number in itertools.count())


def make(http):
    """Each one's account, by what it is about."""
    kept = {}
    for about, plan in _PLANS.items():
        desk = _new(http, **plan)
        desks.play_to_the_end(desk)
        kept[f"{about}, finished"] = desks.account(desk)

        desk = _new(http, **plan)
        desk.pair(1).raise_for_status()
        desks.enter_results(desk, 1)
        desk.pair(2).raise_for_status()
        desk.sheet(2, 1).write(desks.a_hand(desk.view())).raise_for_status()
        kept[f"{about}, in its second round"] = desks.account(desk)
    kept["a draft"] = _drafted(http)
    kept["a night on which everything happens"] = _eventful(http)
    return kept


def _new(http, **plan):
    return Desk.new(http, token=next(_tokens), **{"rounds": None} | plan)


def _drafted(http):
    desk = _new(http, field=5, game="chiva", reset=True)
    desk.pair(1, draft=True).raise_for_status()
    return desks.account(desk, _command(desk, "swap", entrant=0, other=4))


def _eventful(http):
    desk = _new(http, field=7, game="doscientos", rounds=3, minutes=30)
    desk.pair(1).raise_for_status()
    _command(desk, "unpair")
    desk.pair(1, draft=True).raise_for_status()
    _command(desk, "announce")
    desk.sheet(1, 1).write(out(0, 100), out(1, 30), out(2, 114)).raise_for_status()
    desk.put(1, 1, score=[214, 30], approve=True).raise_for_status()
    desk.put(1, 2, absent=[1]).raise_for_status()
    desk.put(1, 3, score=[90, 120]).raise_for_status()
    _command(desk, "enter", names=["Zoë", "Ñico"])
    _command(desk, "withdraw", entrant=2)
    _command(desk, "rename", entrant=0, names=["Béa", "Cal <b>"])
    _command(desk, "penalise", entrant=3, points=5)
    _command(desk, "pardon", penalty=desk.view()["penalties"][0]["id"])
    _command(desk, "penalise", entrant=1, points=10, reason="Señas")
    _command(desk, "set", name="Copa del barrio", minutes=45, finals=2)
    desk.send("POST", "/token", token=(token := next(_tokens)), replace=True).raise_for_status()

    desk = Desk(http, desk.id, token)
    desk.pair(2).raise_for_status()
    _command(desk, "clock", action="start")
    desk.sheet(2, 1).write(out(1, 40), at_time=True).raise_for_status()
    # Each correction is an event of the sheet and of the tournament, so both get a snapshot.
    (sheet := desk.sheet(2, 2)).write(out(0, 1)).raise_for_status()
    for points in range(2, 2 + SNAPSHOT_EVERY):
        sheet.write(out(0, points), number=1, erase=1).raise_for_status()
    return desks.account(desk, _command(desk, "clock", action="add", minutes=5))


def _command(desk, do, **fields):
    """Gives its body."""
    version = desk.view()["version"]
    body = {"do": do, "version": version, "id": f"command-{version}", **fields}
    desk.send("POST", "/commands", **body).raise_for_status()
    return body

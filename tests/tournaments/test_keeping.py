"""A tournament through restarts, kills, snapshots and several server processes."""

import threading
from contextlib import suppress

import httpx

from keybone.rooms.room import SNAPSHOT_EVERY
from tests.players.people import without_cookies
from tests.server.clients import error_of
from tests.servers import ServerProcess, SkippingClock, threaded_server, wait_for
from tests.tournaments.desk import Desk, out, scan


def lasting(view):
    return view | {"now": None}


def test_everything_comes_back_from_the_events_and_from_a_snapshot(database_url):
    with threaded_server(database_url) as server, without_cookies(server) as http:
        desk = Desk.new(http, 5, minutes=40, finals=2)
        desk.pair(1)
        desk.do("clock", action="start")
        desk.sheet(1, 1).write(out(0, 50))
        desk.put(1, 2, absent=[1])
        desk.do("penalise", entrant=1, points=10, reason="Señas")
        desk.do("withdraw", entrant=2)
        link, before = desk.link(1, 1), lasting(desk.view())
    for _ in range(2):
        with threaded_server(database_url) as server, without_cookies(server) as http:
            desk = desk.through(http)
            assert lasting(desk.view()) == before
            assert scan(http, link).is_success
            for number in range(SNAPSHOT_EVERY):
                before = lasting(desk.put(1, 2, score=[200, number]).json())


def test_a_kill_loses_no_result_that_was_acknowledged(tmp_path):
    acknowledged = []

    def enter(desk):
        with suppress(httpx.TransportError):
            for table in range(1, 65):
                desk.put(1, table, score=[200, table]).raise_for_status()
                acknowledged.append(table)

    with ServerProcess(f"sqlite:///{tmp_path}/keybone.db") as server:
        with without_cookies(server) as http:
            desk = Desk.new(http, 128)
            sides = [table["sides"] for table in desk.pair(1).json()["rounds"][0]["tables"]]
            helper = threading.Thread(target=enter, args=[desk])
            helper.start()
            wait_for(lambda: len(acknowledged) >= 5)
            server.kill()
            helper.join()
        with without_cookies(server.start()) as http:
            tables = desk.through(http).tables(1)
    assert [table["sides"] for table in tables] == sides
    assert [tables[n - 1]["score"] for n in acknowledged] == [[200, n] for n in acknowledged]


def test_two_processes_agree(postgres):
    url = postgres.new_database()
    with (
        threaded_server(url) as first,
        threaded_server(url) as second,
        without_cookies(first) as one,
        without_cookies(second) as other,
    ):
        here = Desk.new(one)
        there = here.through(other)
        assert there.view()["rounds"] == []
        assert here.pair(1).json()["rounds"] == there.pair(1).json()["rounds"]
        sheet = there.sheet(1, 1)
        sheet.write(out(0, 100), out(0, 100))
        assert here.put(1, 1, score=[200, 0], approve=True).is_success
        assert error_of(sheet.write(out(0, 99), number=2, erase=1)) == (409, "sheet-closed")
        clash = there.put(1, 1, score=[0, 200], was={"score": None})
        assert error_of(clash) == (409, "stale-result")


def test_scores_reach_the_hall_no_faster_than_its_network_can_carry_them():
    def scores(message):
        return [table["score"] for table in message["view"]["rounds"][0]["tables"]]

    clock = SkippingClock(frozen=True)
    with threaded_server(clock=clock) as server, without_cookies(server) as http:
        desk = Desk.new(http, 6)
        desk.pair(1)
        with desk.follow() as hall, desk.follow(desk.token) as helper:
            for table in (1, 2, 3):
                desk.put(1, table, score=[200, table])
            assert len(helper.so_far()) == 3
            assert list(map(scores, hall.so_far())) == [[[200, 1], None, None]]
            clock.skip(1)
            assert scores(hall.receive()) == [[200, 1], [200, 2], [200, 3]]
            desk.pair(2)
            assert len(hall.receive()["view"]["rounds"]) == 2

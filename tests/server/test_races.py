"""Requests that arrive together, on one SQLite process and across two on PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.server.clients import client_of, error_of, full_table, new_table
from tests.servers import threaded_server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def doors(request):
    """Two clients, each with a server of its own where the database allows that."""
    with ExitStack() as stack:
        if request.param == "sqlite":
            servers = [stack.enter_context(threaded_server())] * 2
        else:
            url = request.getfixturevalue("postgres").new_database()
            servers = [stack.enter_context(threaded_server(url)) for _ in range(2)]
        yield [stack.enter_context(client_of(server)) for server in servers]


def at_once(seat, doors, route, *bodies):
    gate = threading.Barrier(len(bodies))

    def send(door, body):
        gate.wait()
        return seat.through(door).post(route, **body)

    with ThreadPoolExecutor() as pool:
        return sorted(pool.map(send, doors, bodies), key=lambda reply: reply.status_code)


def test_of_two_who_take_the_last_seat_one_sits_and_the_other_is_told(doors):
    for _ in range(8):
        host = new_table(doors[0], "me open", "cut-throat")
        host.through(doors[1]).view()
        sat, told = at_once(host, doors, "/join", {"name": "Ben"}, {"name": "Cal"})
        assert (sat.status_code, error_of(told)) == (200, (409, "table-full"))
        assert host.view()["version"] == 1


@pytest.mark.parametrize("same_id", [True, False])
def test_a_double_tap_acts_once(doors, same_id):
    seats, tapped = full_table(doors[0]), set()
    view = seats[0].view()
    while not {"pass", "ready", "6-6"} <= tapped or view["phase"] != "play":
        seat = seats[view["awaiting"][0]]
        move = seat.next_move()
        replies = at_once(
            seat, doors, "/moves", move, move if same_id else move | {"id": f"{move}"}
        )
        assert [reply.is_success for reply in replies] == [True, same_id]
        tapped.add(move["move"])
        view = seat.view()
        dealt = move["move"] == "ready" and view["phase"] == "play"
        assert view["version"] == move["version"] + 1 + dealt

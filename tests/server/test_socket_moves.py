"""A move on the socket meets the route's checks, and is stored before it is answered."""

import json

import pytest

from keybone.store.errors import Unavailable
from tests.server.clients import Seat, client_of, full_table, new_table
from tests.servers import threaded_server
from tests.tables.parties import A_GOES_OUT


def answer(live, move):
    live.socket.send(json.dumps(move))
    return live.until(lambda message: message.get("answered") == move["id"])


def refusal(live, move):
    reply = answer(live, move)
    return reply["status"], reply["refusal"]


def test_the_new_view_answers_a_move_and_a_repeat(server, http):
    server.deals.add(A_GOES_OUT)
    ann, ben, *_ = full_table(http)
    with ben.live() as bens, ann.live() as anns:
        pose = ann.next_move()
        assert answer(anns, pose)["view"]["moves"] == [[0, "6-6"]]
        assert anns.so_far() == []
        assert not any("answered" in message for message in bens.so_far())
        again = answer(anns, pose)["view"]
        assert again | {"now": 0} == ann.post("/moves", **pose).json() | {"now": 0}
        assert again["moves"] == [[0, "6-6"]]
        posted = ben.next_move()
        ben.post("/moves", **posted).raise_for_status()
        assert len(answer(bens, posted)["view"]["moves"]) == 2


def test_each_refusal_is_the_routes_own_and_leaves_the_socket_open(server, http):
    server.deals.add(A_GOES_OUT)
    ann, ben, *_ = full_table(http)
    pose = ann.next_move()
    now = {"version": ann.post("/moves", **pose).json()["version"]}
    for sender, changes, code in [
        (Seat(http, ann.table), {}, "bad-token"),
        (ann.watcher(), {}, "watch-only"),
        (ann, {"move": "nonsense"}, "id-reused"),
        (ben, {}, "stale-version"),
        (ben, {"version": 10**30}, "stale-version"),
        (ann, {**now, "id": "y"}, "not-your-turn"),
        (ben, {**now, "move": "nonsense"}, "not-a-move"),
        (ben, {**now, "move": "6-1"}, "tile-not-held"),
        (ben, {**now, "move": "pass"}, "must-play"),
        (ben, {**now, "move": 63}, "bad-request"),
        (ben, {"version": "1"}, "bad-request"),
        (ben, {**now, "id": ""}, "bad-request"),
        (ben, {**now, "move": "6-3", "seat": 0}, "bad-request"),
    ]:
        reply = sender.post("/moves", **pose | changes)
        assert reply.json()["error"] == code
        with sender.live() as live:
            assert refusal(live, pose | changes) == (reply.status_code, reply.json())
            live.so_far()
    assert len(ann.view()["moves"]) == 1


@pytest.mark.parametrize(
    ("message", "ending"),
    [
        ({"move": "6-6"}, ("bad-request", 4422)),
        ({"id": "x" * 2000, "move": ""}, ("too-large", 4413)),
    ],
)
def test_a_move_that_cannot_be_answered_closes_the_socket(http, message, ending):
    with new_table(http).live() as live:
        live.socket.send(json.dumps(message))
        assert live.ending() == ending


def test_a_move_that_cannot_be_stored_is_refused_and_nobody_sees_it(server, http, monkeypatch):
    async def fail(change):
        raise Unavailable

    server.deals.add(A_GOES_OUT)
    ann, *_ = full_table(http)
    with ann.live() as live:
        pose = ann.next_move()
        with monkeypatch.context() as outage:
            outage.setattr(server.context.streams, "append", fail)
            assert refusal(live, pose) == (503, ann.post("/moves", **pose).json())
        assert (live.so_far(), ann.view()["moves"]) == ([], [])
        assert answer(live, pose)["view"]["moves"] == [[0, "6-6"]]


def test_moves_on_the_socket_and_requests_share_one_allowance():
    with threaded_server(requests=12) as server, client_of(server) as http:
        ann = new_table(http)
        with ann.live() as live:
            replies = [refusal(live, {"id": "x", "version": 9, "move": "6-6"}) for _ in range(12)]
            assert [status for status, _ in replies] == [409] * 10 + [429] * 2
            assert replies[-1][1]["params"]["what"] == "requests"
            assert ann.get().status_code == 429


def test_a_key_that_has_been_forgotten_moves_no_more_on_its_socket(server, http):
    key = {"Keybone-Player": http.post("/api/players", json={}).json()["key"]}
    http.cookies.clear()
    server.deals.add(A_GOES_OUT)
    wanted = {"game": "partner", "seats": ["me", "regular", "regular", "regular"]}
    ann = Seat(http, http.post("/api/tables", json=wanted, headers=key).json()["table"])
    with ann.live(additional_headers=key) as live:
        pose = {"id": "x", "version": live.first["view"]["version"], "move": "6-6"}
        http.delete("/api/me", headers=key).raise_for_status()
        live.socket.send(json.dumps(pose))
        live.until(lambda message: "refusal" in message or "error" in message)
    assert ann.view()["moves"] == []

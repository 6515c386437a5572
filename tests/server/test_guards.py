import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from keybone.server.errors import Refused
from keybone.server.limits import Allowance, Meters, address_of
from keybone.server.settings import Limits
from tests.server.clients import Live, Seat, client_of, error_of, full_table, new_table, step
from tests.servers import threaded_server, wait_for

JSON = {"Content-Type": "application/json"}
TABLE = {"game": "partner", "seats": ["me", "open", "open", "open"]}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"game": "\ud800"}, "unknown-game"),
        ({"game": 5}, "bad-request"),
        ({"rules": ["open-scores"]}, "rule-not-for-game"),
        ({"rules": "key-bone"}, "bad-request"),
        ({"rule": ["key-bone"]}, "bad-request"),
        ({"seats": ["me", "open"]}, "wrong-seat-count"),
        ({"seats": ["me", "me", "open", "open"]}, "bad-seats"),
        ({"seats": ["regular"] * 4}, "bad-seats"),
        ({"seats": ["me", "os:system", "open", "open"]}, "unknown-bot"),
        ({"name": "x" * 21}, "bad-name"),
        ({"name": "\ud800"}, "bad-name"),
        ({"timer": 5}, "bad-request"),
        ({"timer": "30"}, "bad-request"),
        ({"timer": False}, "bad-request"),
        ({"pace": "warp"}, "bad-request"),
    ],
    ids=ascii,
)
def test_a_faulty_table_is_refused_by_name(server, http, changes, code):
    rooms = len(server.registry.rooms)
    reply = http.post("/api/tables", content=json.dumps(TABLE | changes), headers=JSON)
    assert error_of(reply) == (422, code)
    assert len(server.registry.rooms) == rooms
    if code == "bad-request":
        assert reply.json()["params"] == {"field": next(iter(changes))}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"null",
        b"[]",
        b"\xff\xfe{",
        b"[" * 9000,
        b'{"version": ' + b"9" * 9000 + b"}",
        b'{"do": {}}',
    ],
    ids=lambda body: ascii(body[:12]),
)
def test_malformed_json_is_refused_and_changes_nothing(http, body):
    ann = new_table(http)
    for route in ("/moves", "/commands", "/requests"):
        reply = http.post(ann.path + route, content=body, headers=JSON | ann.headers)
        assert error_of(reply) == (422, "bad-request")
    assert ann.view()["seq"] == 1


def test_wrong_addresses_and_methods_get_the_same_shape_of_error(http):
    assert error_of(http.get("/api/nothing")) == (404, "not-found")
    assert error_of(http.delete("/api/tables")) == (405, "bad-method")
    for table in ("missing", "%00", "x" * 5000):
        assert error_of(http.get(f"/api/tables/{table}")) == (404, "no-table")


def test_a_large_body_is_refused_whether_or_not_it_declares_its_length(http):
    body = json.dumps(TABLE).encode()
    assert http.post("/api/tables", content=iter([body[:9], body[9:]]), headers=JSON).is_success
    for content in (body + b" " * 20_000, iter([body, b" " * 20_000])):
        assert error_of(http.post("/api/tables", content=content, headers=JSON)) == (
            413,
            "too-large",
        )


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *(
            (host, 200)
            for host in ("localhost:1", "[::1]:80", "10.0.0.7", "Den.local.", "dominoes.test")
        ),
        *(
            (host, 400)
            for host in ("rebound.example", "localhost.example", "a@127.0.0.1", '"><b>', "")
        ),
    ],
)
def test_only_our_own_names_are_answered(http, host, status):
    assert http.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_post_nor_listen(server, http, origin):
    assert error_of(http.post("/api/tables", json=TABLE, headers={"Origin": origin})) == (
        403,
        "bad-origin",
    )
    ann = new_table(http)
    with pytest.raises(InvalidStatus, match="403"), ann.live(origin=origin):
        pass
    with ann.live(origin=server.url) as live:
        assert "view" in live.first


@pytest.mark.parametrize(
    ("greeting", "ending"),
    [
        ("{", ("bad-request", 4422)),
        ("[]", ("bad-request", 4422)),
        ("{}", ("bad-request", 4422)),
        (b"\xff", ("bad-request", 4422)),
        ('{"token": 5}', ("bad-request", 4422)),
        ('{"token": "\\ud800"}', ("bad-token", 4401)),
        ('{"token": null}' + " " * 2000, ("too-large", 4413)),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_faulty_greeting_is_answered_and_the_socket_closed(http, greeting, ending):
    with new_table(http).socket() as link:
        link.send(greeting)
        assert Live(link).ending() == ending


def test_a_socket_to_no_table_a_silent_one_and_a_chatty_one_are_closed(http, monkeypatch):
    with Seat(http, "missing").live() as live:
        assert live.ending() == ("no-table", 4404)
    with new_table(http).live() as live:
        live.socket.send('{"ping": NaN}')
        assert live.ending() == ("bad-request", 4422)
    monkeypatch.setattr("keybone.server.sockets.GREETING_WITHIN", 0.01)
    with new_table(http).socket() as link:
        assert Live(link).ending() == ("bad-request", 4422)


def test_each_limit_refuses_in_words():
    limits = {"tables": 2, "guesses": 2, "reactions": 1, "sockets": 3, "table_sockets": 1}
    with threaded_server(**limits) as server, client_of(server) as http:
        ann, other = new_table(http), new_table(http)
        code = ann.post("/invite").json()["code"]
        assert all(http.get(f"/api/codes/{code}").is_success for _ in range(5))
        assert [http.get("/api/codes/X").status_code for _ in range(2)] == [404, 404]
        ann.do("react", reaction="laugh").raise_for_status()
        for what, reply in {
            "tables": http.post("/api/tables", json=TABLE),
            "guesses": http.get(f"/api/codes/{code}"),
            "reactions": ann.do("react", reaction="laugh"),
        }.items():
            assert error_of(reply) == (429, "too-many")
            assert reply.json()["params"] == {
                "what": what,
                "retry": int(reply.headers["Retry-After"]),
            }

        spectator = Seat(http, ann.table)
        with spectator.live():
            with spectator.live() as one_too_many:
                assert one_too_many.ending() == ("too-many", 4429)
            with ann.live() as player, other.live(), Seat(http, other.table).socket() as fourth:
                assert "view" in player.first
                assert Live(fourth).ending() == ("too-many", 4429)
        wait_for(lambda: server.app.services.meters.open_sockets == 0)


def test_the_name_limit_holds_wherever_a_name_is_given():
    with threaded_server(name=3) as server, client_of(server) as http:
        ann = new_table(http)
        for reply in (
            http.post("/api/tables", json=TABLE | {"name": "Anne"}),
            ann.post("/join", name="Anne"),
            ann.post("/requests", name="Anne", seat=1),
            ann.do("rename", name="Anne"),
        ):
            assert (error_of(reply), reply.json()["params"]) == ((422, "bad-name"), {"limit": 3})


@pytest.mark.parametrize(("proxies", "last"), [((), 429), (("127.0.0.1",), 404)])
def test_only_a_trusted_proxy_can_say_who_the_client_is(proxies, last):
    with threaded_server(proxies=proxies, requests=1) as server, client_of(server) as http:
        forwarded = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]
        replies = [http.get("/api/x", headers={"X-Forwarded-For": each}) for each in forwarded]
        assert [reply.status_code for reply in replies] == [404, 429, last]


def test_an_allowance_is_earned_back_evenly():
    now = [0]
    allowance = Allowance("tables", 6, 60, lambda: now[0])
    for _ in range(6):
        allowance.spend("a")
    allowance.spend("b")
    now[0] = 3
    with pytest.raises(Refused, match="try again in 7 s"):
        allowance.spend("a")
    now[0] = 10
    allowance.spend("a")


def test_one_ipv6_subscriber_is_one_client():
    hosts = ["2001:db8::1", "2001:db8::2:3", "2001:db8:1::1", "::ffff:192.0.2.1"]
    found = [address_of({"client": (host, 1)}) for host in hosts]
    assert found == ["2001:db8::", "2001:db8::", "2001:db8:1::", "192.0.2.1"]


def test_a_client_that_stops_reading_slows_nobody_and_is_dropped(server, http):
    seats = full_table(http)
    room = server.registry.rooms[seats[0].table]
    with ExitStack() as stack:
        deaf = stack.enter_context(socket.socket())
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET {seats[0].path}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b"101" in deaf.recv(1024)
        deaf.sendall(b'\x81\x8e\0\0\0\0{"token":null}')
        wait_for(lambda: room.listeners)
        live = stack.enter_context(seats[0].live())
        for sent in range(1000):
            if seats[0].do("rename", name=str(sent)).json()["watchers"] == 0:
                break
        else:
            pytest.fail("the server is still holding messages for it")
        assert step(seats)["version"] == 2
        heard = {message["view"]["seats"][0]["name"] for message in live.so_far()}
        assert heard == set(map(str, range(sent + 1)))


@pytest.mark.parametrize(("staying", "collections"), [(0, 6), (3000, 2)])
def test_closed_sockets_are_collected_less_often_in_a_crowd(monkeypatch, staying, collections):
    meters, collected = Meters(Limits()), []
    monkeypatch.setattr("gc.collect", lambda: collected.append(1))
    with ExitStack() as crowd:
        for client in range(staying):
            crowd.enter_context(meters.socket(str(client)))
        for _ in range(6000):
            with meters.socket("a phone"):
                pass
        assert len(collected) == collections

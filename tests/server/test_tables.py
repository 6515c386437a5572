"""The routes of a table, through a real socket."""

import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import keybone
from keybone.tables.view_types import TableView
from tests.matches import EVERY_GAME, shortened
from tests.server.clients import Seat, error_of, finish_hand, full_table, new_table, step
from tests.servers import PATIENCE, wait_for
from tests.tables.parties import A_GOES_OUT

DOCS = Path(__file__).parents[2] / "docs/reference"


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_a_match_against_bots_ends_and_its_record_agrees(http, rules):
    house = shortened(rules).house
    me = new_table(http, "me" + " regular" * (rules.seats - 1), rules.game, rules=house)
    with me.live() as live:
        view, versions = live.first["view"], set()
        while not view["over"]:
            if view["legal"] and view["version"] not in versions:
                move = {"id": str(view["version"]), "version": view["version"]}
                me.post("/moves", **move, move=view["legal"][-1]).raise_for_status()
            versions.add(view["version"])
            view = live.receive()["view"]
    assert set(TypeAdapter(TableView).validate_python(view)) == set(view)
    record = keybone.record.loads(me.get("/record").text)
    assert (list(record.match.score), record.players[0]) == (view["score"], "Ann")
    assert [hand["pips"] for hand in me.get("/hands").json()["hands"]] == [
        list(hand.result.pips) for hand in record.match.hands
    ]


def test_the_view_draws_both_arms(server, http):
    server.deals.add(A_GOES_OUT)
    seats = full_table(http)
    for seat, move in zip(seats * 2, ["6-6", "6-3R", "3-3", "6-1", "0-3"], strict=False):
        view = seat.move(move).raise_for_status().json()
    assert view["line"] == {"pose": "6-6", "left": ["6-1"], "right": ["6-3", "3-3", "3-0"]}
    assert (view["ends"], view["turn"], view["awaiting"]) == ([1, 0], 1, [1])
    assert [seat["tiles"] for seat in view["seats"]] == [5, 6, 6, 6]
    assert view["hand"] == ["0-0", "4-3", "5-3", "6-0", "6-2"]


def test_a_moves_checks_run_in_order(server, http):
    server.deals.add(A_GOES_OUT)
    ann, ben, *_ = full_table(http)
    pose = {"id": "x", "version": ann.view()["version"], "move": "6-6"}
    after = ann.post("/moves", **pose).json()
    now = {"version": after["version"]}
    stranger = new_table(http).token
    for sender, changes, refusal in [
        (Seat(http, ann.table), {}, (401, "bad-token")),
        (Seat(http, ann.table, stranger), {}, (401, "bad-token")),
        (ann, {"move": "nonsense"}, (409, "id-reused")),
        (ben, {"move": "nonsense"}, (409, "stale-version")),
        (ben, {"version": 10**30, "move": "6-3"}, (409, "stale-version")),
        (ann, {**now, "id": "y", "move": "6-3"}, (422, "not-your-turn")),
        (ben, {**now, "move": "nonsense"}, (422, "not-a-move")),
        (ben, {**now, "move": "6-1"}, (422, "tile-not-held")),
        (ben, {**now, "move": "pass"}, (422, "must-play")),
        (ben, {**now, "move": "ready"}, (422, "not-a-move")),
    ]:
        assert error_of(sender.post("/moves", **pose | changes)) == refusal
    again = ann.post("/moves", **pose).raise_for_status().json()
    assert again | {"now": 0} == after | {"now": 0}
    assert ben.post("/moves", **pose | now | {"move": "6-3"}).status_code == 200


def test_ready_is_accepted_at_any_version_of_its_pause(http):
    seats = full_table(http)
    version = finish_hand(seats)["version"]
    assert seats[0].post("/moves", id="r", version=version - 1, move="ready").status_code == 409
    for seat in seats:
        assert seat.view()["legal"] == ["ready"]
        view = seat.post("/moves", id="r", version=version, move="ready").raise_for_status().json()
        assert "ready" not in view["legal"]
    assert view["hand_number"] == 2
    finish_hand(seats)
    assert seats[0].post("/moves", id="late", version=version, move="ready").status_code == 409


def test_reactions_options_and_presence_leave_a_move_fresh(server, http):
    server.deals.add(A_GOES_OUT)
    ann, ben, cal, _ = full_table(http)
    move = ann.next_move()
    with cal.live() as live:
        ben.do("react", reaction="hurry").raise_for_status()
        assert live.receive()["reaction"] == {"seat": 1, "reaction": "hurry"}
        assert error_of(ben.do("react", reaction="I hold the 6-3")) == (422, "bad-request")
        ben.do("set", pace="slow", help=True)
        view = ben.do("rename", name="Benji").json()
        assert (view["pace"], view["help"], view["seats"][1]["name"]) == ("slow", True, "Benji")
    assert ann.post("/moves", **move).status_code == 200


def test_help_is_on_by_default_only_for_one_person(http):
    assert new_table(http, "me regular regular regular").view()["help"]
    assert not new_table(http).view()["help"]


def test_the_lobby_commands(http):
    ann = new_table(http, hold=True)
    ben = ann.guest(name="Ben", seat=3)
    with ann.live():
        assert ben.do("sit", seat=2).json()["seat"] == 2
        assert error_of(ben.do("start")) == (403, "not-host")
        for seat in (1, 3):
            ann.do("fill", seat=seat, **{"with": "beginner"}).raise_for_status()
        assert ann.do("swap", seat=0, other=1).json()["seat"] == 1
        assert ann.do("start").json()["phase"] == "play"
    assert error_of(ann.post("/join")) == (409, "table-full")
    assert ben.do("leave").json()["hand"] == []
    assert error_of(ben.get()) == (401, "bad-token")


def test_giving_a_seat_away_revokes_its_token_and_socket(server, http):
    server.deals.add(A_GOES_OUT)
    ann, ben, *_ = full_table(http)
    with ann.live() as old, ben.live():
        assert error_of(ann.post("/requests", seat=0)) == (409, "not-away")
        server.clock.skip(60)
        old.view_where(lambda view: view["seats"][0]["away"])
        eve, fay = (ann.guest("/requests", name="Eve", seat=seat) for seat in (0, 2))
        first, second = ben.view()["requests"]
        with fay.live() as declined:
            ben.do("decline", request=second["id"])
            assert declined.ending() == ("bad-token", 4401)
        ben.do("admit", request=first["id"]).raise_for_status()
        assert old.ending() == ("bad-token", 4401)
    assert error_of(ann.get()) == (401, "bad-token")
    assert (eve.view()["hand"], eve.view()["request"]) == ([], {"seat": 0, "accepted": True})


def test_a_watch_link_cannot_act_or_learn_the_tables_id(http):
    ann = new_table(http)
    watcher = ann.watcher()
    with watcher.live() as live:
        assert live.first["view"]["watchers"] == 1
    invite = watcher.post("/invite")
    assert (invite.json()["table"], invite.json()["code"]) == (None, None)
    for response in (invite, watcher.get(), http.get(f"/w/{watcher.table}")):
        assert response.is_success and ann.table not in response.text
    assert error_of(watcher.post("/join")) == (403, "watch-only")
    assert error_of(watcher.post("/requests", seat=1)) == (403, "watch-only")
    assert error_of(Seat(http, watcher.table, ann.token).get()) == (401, "bad-token")


def test_an_invite_has_a_link_a_code_and_a_picture(server, http):
    ann = new_table(http)
    invite = ann.post("/invite").json()
    assert (invite["table"]["url"], invite["table"]["local"]) == (
        f"{server.url}/t/{ann.table}",
        True,
    )
    assert invite["table"]["qr"].startswith("data:image/svg+xml")
    assert http.get(f"/api/codes/{invite['code'].lower()}").json() == {"table": ann.table}
    path = f"/t/{ann.table}#seat={ann.token}"
    for host, site in ("192.168.1.9:81", "192.168.1.9:81"), ("192.168.1.9:80", "192.168.1.9"):
        link = http.post("/api/links", json={"path": path}, headers={"Host": host}).json()
        assert (link["url"], link["local"]) == (f"http://{site}{path}", False)
    assert error_of(http.post("/api/links", json={"path": "@elsewhere.example"}))[0] == 422


def test_a_join_that_is_sent_again_takes_one_seat(http):
    ann = new_table(http, "me open", "cut-throat")
    for _ in range(2):
        assert ann.post("/join", token="b" * 22).json() == {"seat": 1, "token": "b" * 22}
    for _ in range(2):
        assert ann.post("/requests", seat=1, token="c" * 22).status_code == 202
    assert len(ann.view()["requests"]) == 1
    assert error_of(ann.post("/join", token="short")) == (422, "bad-request")


def test_a_table_that_is_asked_for_again_is_made_once(http):
    first, again = (new_table(http, token="d" * 22) for _ in range(2))
    assert (again.table, again.token, again.view()["seq"]) == (first.table, "d" * 22, 1)
    assert new_table(http, game="chiva", token="d" * 22).table != first.table
    assert new_table(http, token="e" * 22).table != first.table


def test_a_command_that_is_sent_again_is_carried_out_once(http):
    ann, *_ = full_table(http, hold=True)
    swap = {"id": "one", "seating": ann.view()["seating"], "seat": 1, "other": 2}
    for _ in range(2):
        seats = ann.do("swap", **swap).json()["seats"]
        assert [seat["name"] for seat in seats] == ["Ann", "Cal", "Ben", "Dee"]
    assert error_of(ann.do("swap", **swap | {"id": "two"})) == (409, "stale-seating")
    assert error_of(ann.do("set", id="one", pace="slow")) == (409, "id-reused")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "start", "with": "regular"},
        {"do": "fill", "seat": 1, "with": "regular"},
        {"do": "swap", "seat": 1, "other": 2},
        {"do": "sit", "seat": 2},
        {"do": "leave"},
    ],
    ids=lambda command: command["do"],
)
def test_a_command_from_a_stale_screen_changes_nothing(http, command):
    ann = new_table(http, hold=True)
    seen = ann.view()
    after = ann.guest(name="Ben").view()
    late = ann.post("/commands", **command, seating=seen["seating"])
    assert (error_of(late), ann.view()["seq"]) == ((409, "stale-seating"), after["seq"])
    late = ann.post("/commands", **command, version=seen["version"] + 1)
    assert error_of(late) == (409, "stale-version")
    assert ann.post("/commands", **command, seating=after["seating"], version=0).is_success


def test_no_seat_is_given_to_an_asker_who_has_gone(http):
    ann = new_table(http, "me regular", "cut-throat")
    eve = ann.guest("/requests", name="Eve", seat=1)
    with eve.live() as live:
        [request] = live.first["view"]["requests"]
        assert request["connected"]
    wait_for(lambda: not ann.view()["requests"][0]["connected"])
    assert error_of(ann.do("admit", request=request["id"])) == (409, "asker-gone")
    with eve.live():
        assert ann.do("admit", request=request["id"]).json()["seats"][1]["name"] == "Eve"


def test_an_old_socket_that_closes_late_leaves_its_player_connected(server, http):
    ann, *_ = seats = full_table(http)
    room = server.registry.rooms[ann.table]
    with ann.live() as old, ann.live() as new:
        old.socket.close()
        wait_for(lambda: len(room.listeners) == 1)
        step(seats)
        assert [message["view"]["seats"][0]["away"] for message in new.so_far()] == [False]
    wait_for(lambda: ann.view()["seats"][0]["away"])


def test_the_bot_client_in_the_docs_finishes_a_match(server, http):
    host = new_table(http, "me open regular regular", rules=["no-reset", "target=2"])
    client = subprocess.Popen(
        [sys.executable, DOCS / "bot_client.py", f"{server.url}/t/{host.table}"],
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        wait_for(lambda: host.view()["phase"] != "lobby")
        host.do("leave")
        said, _ = client.communicate(timeout=PATIENCE)
    finally:
        client.kill()
    view = Seat(http, host.table).view()
    assert (client.returncode, view["over"]) == (0, True)
    assert str(view["score"]) in said

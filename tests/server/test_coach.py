import itertools
import json

import httpx
import pytest
from pydantic import TypeAdapter

from keybone import Match, Rules, record
from keybone.bots import warmup
from keybone.review.results import Help, Review
from tests.matches import CASES
from tests.servers import threaded_server, wait_for

UNFINISHED = (CASES / "played/partner-unfinished-hand.keybone").read_bytes()
_ids = itertools.count()


@pytest.fixture(scope="module")
def server():
    warmup.finish()
    with threaded_server() as running:
        yield running


@pytest.fixture(scope="module")
def api(server):
    with httpx.Client(base_url=f"{server.url}/api", timeout=90) as api:
        yield api


@pytest.fixture
def position(api):
    return api.post("/review", content=UNFINISHED).json()["hands"][0]["position"]


class Solo:
    """One person among bots."""

    def __init__(self, api, game, **options):
        body = {"game": game, "seats": ["me", *["regular"] * 3], "pace": "instant", **options}
        made = api.post("/tables", json=body).json()
        self.api, self.path = api, f"/tables/{made['table']}"
        self.auth = {"Authorization": f"Bearer {made['token']}"}

    def my_turn(self):
        def view():
            seen = self.api.get(self.path, headers=self.auth).json()
            return seen if seen["legal"] or seen["over"] else None

        return wait_for(view)

    def play_until_hand_ends(self, number):
        while True:
            view = self.my_turn()
            if view["result"] and view["hand_number"] == number:
                return
            move = {"id": str(next(_ids)), "version": view["version"], "move": view["legal"][0]}
            self.api.post(f"{self.path}/moves", json=move, headers=self.auth).raise_for_status()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_faulty_record_comes_back_as_text(api, encoding):
    text = "Game: dominó\r\nPlayer A: Toño"
    assert api.post("/review/text", content=text.encode(encoding)).content == text.encode()


def test_a_picture_is_not_a_record(api):
    for route in ("/review", "/review/text"):
        assert (
            api.post(route, content=b"\x89PNG\r\n\x1a\n" + bytes(9)).json()["error"] == "not-text"
        )


def test_grades_and_help_have_the_shapes_that_are_described(api, position):
    early = {"position": position | {"moves": position["moves"][:5]}, "seat": 0, "hint": True}
    for shape, route, body in (
        (Review, "/review/grades", {"position": position}),
        (Help, "/practice/help", early),
    ):
        reply, described = api.post(route, json=body), TypeAdapter(shape)
        assert (
            described.dump_python(described.validate_json(reply.content), mode="json")
            == reply.json()
        )


def test_a_record_lists_its_finished_hands_only(api):
    listed = api.post("/review", content=UNFINISHED).json()
    assert (listed["count"], len(listed["hands"]), listed["score"]) == (1, 1, [0, 1, 0, 1])


def test_a_long_record_of_results_has_no_positions(api):
    match = Match(Rules("chiva"))
    for _ in range(2000):
        match = match.add_result("tie")
    text = record.dumps(match)
    assert [h["position"] for h in api.post("/review", content=text).json()["hands"]] == [
        None
    ] * 2000
    refused = api.post("/review", content=text + "Pips: x")
    assert (refused.status_code, refused.json()["params"]["line"]) == (422, text.count("\n") + 1)


def test_steps_run_from_the_deal_to_the_result(api, position):
    steps = api.post("/review/steps", json={"position": position}).json()["steps"]
    assert len(steps) == len(position["moves"]) + 1
    assert (steps[0]["racks"], steps[0]["legal"]) == (position["racks"], ["6-6"])
    assert (steps[-1]["phase"], steps[-1]["result"]["pips"]) == ("result", [16, 7, 8, 0])


def test_grades_are_worked_out_once_and_not_for_a_hand_in_play(server, api, position, monkeypatch):
    first = api.post("/review/grades", json={"position": position})
    assert [turn["move"] for turn in first.json()["turns"]] == position["moves"]
    monkeypatch.setattr(server.app.services.coach._long, "most_waiting", 0)
    assert api.post("/review/grades", json={"position": position}).content == first.content
    busy = api.post("/review/grades", json={"position": {**position, "played": 1}})
    assert (busy.status_code, busy.json()["error"]) == (503, "coach-busy")
    in_play = api.post("/review/grades", json={"position": {**position, "moves": ["6-6"]}})
    assert (in_play.status_code, in_play.json()["error"]) == (422, "hand-not-finished")


def test_a_position_keeps_its_premio_and_its_score_through_a_retry(api):
    text = (CASES / "points/quinientos-capicu-and-chuchazo.keybone").read_bytes()
    hand = api.post("/review", content=text).json()["hands"][1]
    position = hand["position"]
    assert (position["played"], position["score"]) == (1, hand["result"]["before"])
    retried = api.post("/practice", json={"position": position, "seat": 0}).json()
    assert (retried["position"], retried["steps"][-1]["result"]) == (position, hand["result"])
    for change in ({"score": [500, 0, 500, 0]}, {"worth": 2}):
        refused = api.post("/review/steps", json={"position": position | change})
        assert (refused.status_code, refused.json()["params"]["field"]) == (422, *change)


def test_a_retry_plays_on_to_the_end(api, position):
    position["moves"] = position["moves"][:2]
    while True:
        reply = api.post("/practice", json={"position": position, "seat": 0}).json()
        position, last = reply["position"], reply["steps"][-1]
        if last["result"]:
            break
        helped = api.post("/practice/help", json={"position": position, "seat": 0, "hint": True})
        assert last["turn"] == 0 and helped.json()["hint"]["move"] in last["legal"]
        position["moves"].append(helped.json()["hint"]["move"])
    assert position["moves"][:2] == ["6-6", "6-0"]


@pytest.mark.parametrize(
    ("change", "more", "code"),
    [
        ({"moves": ["5-5"]}, {}, "tile-not-held"),
        ({"score": [1, 1, 1, 1]}, {}, "bad-request"),
        ({"score": [1, 0, 0, 0]}, {}, "bad-request"),
        ({"score": [6, 0, 6, 0]}, {}, "bad-request"),
        ({"poser": 4}, {}, "bad-request"),
        ({"game": "gallinazo"}, {}, "bad-request"),
        ({"game": "gallinazo", "played": 5, "score": [9, 8, 7, 6]}, {}, "bad-request"),
        ({"game": "gallinazo", "played": 6, "score": [9, 8, 7]}, {}, "bad-request"),
        ({"game": "gallinazo", "played": 6, "score": [9, 8, 7, -1]}, {}, "bad-request"),
        ({"game": "gallinazo", "played": 6, "score": [9, 8, 7, 2**70]}, {}, "bad-request"),
        ({"racks": [[], [], [], []]}, {}, "wrong-tile-count"),
        ({}, {"seat": 4}, "no-such-seat"),
        ({}, {"bot": "ace"}, "unknown-bot"),
    ],
)
def test_an_impossible_position_is_refused(api, position, change, more, code):
    reply = api.post("/practice", json={"position": position | change, "seat": 0, **more})
    assert (reply.status_code, reply.json()["error"]) == (422, code)


def test_a_table_shows_no_hand_in_play_and_no_secret_total(api):
    table = Solo(api, "gallinazo")
    table.my_turn()
    listed = api.get(f"{table.path}/review").json()
    assert (listed["hands"], listed["unfinished"]) == ([], True)
    table.play_until_hand_ends(2)
    listed = api.get(f"{table.path}/review").json()
    [hand] = listed["hands"]
    assert not listed["unfinished"]
    assert (hand["number"], listed["score"], hand["position"]["score"]) == (2, None, None)
    assert (hand["result"]["before"], hand["result"]["score"]) == (None, None)
    steps = api.post("/review/steps", json={"position": hand["position"]}).json()["steps"]
    assert {json.dumps(step["score"]) for step in steps} == {"null"}
    table.play_until_hand_ends(6)
    announced = api.get(f"{table.path}/review").json()
    assert [hand["position"]["score"] for hand in announced["hands"]] == [None] * 6

    table.play_until_hand_ends(7)
    last = api.get(f"{table.path}/review").json()["hands"][-1]["position"]
    for score in (announced["score"], None):
        steps = api.post("/review/steps", json={"position": last | {"score": score}}).json()[
            "steps"
        ]
        assert steps[0]["score"] == steps[-1]["result"]["before"] == score
    assert last["score"] == announced["score"]


def test_help_needs_a_seat_and_the_tables_consent(api):
    on, off = Solo(api, "chiva"), Solo(api, "chiva", help=False)
    view = on.my_turn()
    assert api.get(f"{off.path}/help", headers=off.auth).json()["error"] == "help-off"
    assert api.get(f"{on.path}/help").status_code == 401
    assert api.get(f"{on.path}/help", headers=off.auth).status_code == 401
    assert api.get(f"{on.path}/help", headers=on.auth).json()["hint"] is None
    assert (
        api.get(f"{on.path}/help?hint=true", headers=on.auth).json()["hint"]["move"]
        in view["legal"]
    )
    on.play_until_hand_ends(1)
    assert api.get(f"{on.path}/help", headers=on.auth).status_code == 409

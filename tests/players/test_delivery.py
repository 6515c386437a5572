"""Matches that were played on a device, joining their player's history."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from keybone import GAMES, record
from keybone.bots import warmup
from keybone.coaching import grading
from keybone.ledger.entries import Brief
from keybone.players import delivery
from keybone.store import backup
from keybone.store.streams import encode
from keybone.tables import finishing, snapshot
from tests.players.device import played_on_device
from tests.players.people import Player, without_cookies
from tests.server.clients import Seat, error_of
from tests.servers import threaded_server, wait_for
from tests.sheets import won

DAY = 24 * 3600


def send(player, body):
    # By hand, since httpx would refuse a lone surrogate and NaN.
    headers = player.headers | {"Content-Type": "application/json"}
    return player.http.post("/api/me/matches", content=json.dumps(body), headers=headers)


def deliver(player, **changes):
    """Gives the match as the history lists it."""
    table = send(player, played_on_device(**changes)[0]).raise_for_status().json()["table"]
    return next(past for past in player.matches() if past["table"] == table)


def played_count(player):
    return len(player.matches()), sum(game["played"] for game in player.get("/record")["games"])


@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [*((game, 4, []) for game in GAMES), ("cut-throat", 2, ["boneyard", "target=2"])],
)
def test_a_match_of_any_game_comes_back_as_it_was_played(ann, game, seats, rules):
    body, match = played_on_device(game, seats, rules)
    reply = send(ann, body)
    [past] = ann.matches()
    assert (reply.status_code, reply.json()) == (201, {"table": past["table"], "match": 1})
    assert (past["on_device"], past["seat"], past["score"]) == (True, 1, list(match.score))
    assert past["bots"] == [seat["bot"] for seat in body["seats"]]
    read = record.loads(ann.ask("GET", f"/me/matches/{past['table']}/1/record").text)
    assert (read.match, list(read.players)) == (match, [seat["name"] for seat in body["seats"]])


def test_it_is_a_match_like_any_other(either):
    ann, (body, match) = Player(either, "Ann"), played_on_device()
    body["hands"][1]["hinted"] = True
    table = send(ann, body).json()["table"]
    whole = ann.get(f"/matches/{table}/1")
    assert (whole["on_device"], whole["hinted"]) == (True, [2])
    [expert] = ann.get("/record")["bots"]
    assert expert["together"] == {"played": 1, "wins": int(1 in match.standing.winners)}
    review = ann.at(table).get("/review").json()
    assert (review["on_device"], review["seat"], review["over"]) == (True, 1, True)
    assert [hand["position"]["moves"] for hand in review["hands"]] == [
        hand["moves"] for hand in body["hands"]
    ]
    assert not any(hand["by_bot"] for hand in review["hands"])

    again = ann.at(ann.post(f"/me/matches/{table}/1/again")["table"])
    view = again.view()
    assert (view["phase"], view["seat"], view["seats"][0]["bot"]) == ("play", 1, "expert")
    assert not again.get("/review").json()["on_device"]


def test_the_export_says_which_matches_were_played_on_a_device(ann):
    deliver(ann, ended=time.time() - DAY)
    ann.keep_sheet(won(0))
    files = ann.files()
    listed = json.loads(files.pop("player.json"))["matches"]
    assert [(each["file"], each["on_device"]) for each in listed] == [
        *zip(files, (True, False), strict=True)
    ]


def test_its_events_alone_give_what_was_stored(server, ann):
    table = deliver(ann)["table"]
    streams, run = server.context.streams, asyncio.run
    events, stored = run(streams.all_events(table)), run(streams.load("table", table))
    assert json.loads(encode(finishing.replay(events).snapshot)) == stored.snapshot
    assert stored.snapshot["on_device"] and not stored.events


def test_a_snapshot_or_a_brief_without_the_mark_is_of_an_ordinary_table(server, ann):
    events = asyncio.run(server.context.streams.all_events(deliver(ann)["table"]))
    table, entries = finishing.replay(events)
    brief = json.loads(encode(entries[-1].brief))
    del table["on_device"], brief["on_device"]
    assert not snapshot.restore(table).on_device and not Brief.read(encode(brief)).on_device


def test_a_long_match_holds_up_nobody_elses_progress(monkeypatch):
    graded = []

    async def grade_for_ever(_, table):
        graded.append(table)
        await asyncio.sleep(0)
        return True

    monkeypatch.setattr(grading.Grader, "_grade_a_hand", grade_for_ever)
    with threaded_server() as server, without_cookies(server) as http:
        for player in (Player(http, "Ann"), Player(http, "Ben")):
            table = deliver(player)["table"]
            player.get("/progress")
            wait_for(lambda table=table: graded[-1:] == [table])


def test_it_is_graded_in_the_week_that_it_ended(either):
    warmup.finish()
    ann, ended = Player(either, "Ann"), time.time() - 30 * DAY
    body, _ = played_on_device(ended=ended)
    body["hands"][0]["hinted"] = True
    send(ann, body).raise_for_status()
    wait_for(lambda: not ann.get("/progress")["grading"])
    [week] = ann.get("/progress")["games"][0]["weeks"]
    monday = time.strftime("%F", time.gmtime(ended - time.gmtime(ended).tm_wday * DAY))
    assert (week["week"], week["hinted"], week["hands"]) == (monday, 1, len(body["hands"]) - 1)


def test_nobody_can_sit_at_its_table(http, ann, ben):
    table = deliver(ann)["table"]
    assert ann.get()["tables"] == []
    assert ann.at(table).view()["phase"] == "closed"
    for seat in (ann.at(table), ben.at(table), Seat(http, table)):
        assert error_of(seat.post("/join")) == (409, "wrong-phase")
        assert error_of(seat.post("/requests", seat=0)) == (409, "wrong-phase")
        assert error_of(seat.do("rematch")) == (401, "bad-token")
        assert seat.post("/token", token="t" * 22).json() == {"token": None}
    assert (played_count(ann), played_count(ben)) == ((1, 1), (0, 0))


def test_the_same_id_is_one_match_whoever_sends_it(either):
    ann, ben, heir = (Player(either, name) for name in ("Ann", "Ben", "Annie"))
    body, _ = played_on_device()
    first, again = send(ann, body), send(ann, body | {"ended": 5})
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    refused = send(ben, body)
    assert error_of(refused) == (409, "id-reused") and first.json()["table"] not in refused.text
    assert send(ann.become(heir), body).json() == first.json()
    assert (played_count(heir), played_count(ben)) == ((1, 1), (0, 0))


def test_tabs_that_race_store_it_once(database_url):
    with ExitStack() as stack:
        processes = 2 if database_url.startswith("postgresql") else 1
        servers = [stack.enter_context(threaded_server(database_url)) for _ in range(processes)]
        clients = [stack.enter_context(without_cookies(each)) for each in servers]
        ann, (body, _) = Player(clients[0], "Ann"), played_on_device()
        with ThreadPoolExecutor(6) as pool:
            tabs = [ann.through(clients[tab % processes]) for tab in range(6)]
            statuses = [reply.status_code for reply in pool.map(send, tabs, [body] * 6)]
        assert (sorted(statuses), played_count(ann)) == ([200] * 5 + [201], (1, 1))


@pytest.mark.parametrize(
    ("tie", "error"),
    [
        (lambda connection, *_: connection.exec_driver_sql("FAIL"), (503, "unavailable")),
        (lambda *_: False, (401, "bad-key")),
    ],
    ids=["the database fails", "the player has just gone"],
)
def test_a_match_is_not_stored_without_its_owner(either, monkeypatch, tie, error):
    ann, (body, _) = Player(either, "Ann"), played_on_device()
    with monkeypatch.context() as patch:
        patch.setattr(delivery.claims, "tie", tie)
        assert error_of(send(ann, body)) == error
    assert (send(ann, body).status_code, played_count(ann)) == (201, (1, 1))


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        (["Delroy", "Nan"], ["Delroy", "Nan"]),
        (["Delroy", None], ["Delroy", "Ann"]),
        (["Delroy", "N" * 100_000], ["Delroy", "Ann"]),
        (["Delroy", "a\nb\ud800"], ["Delroy", "Ann"]),
        (["Delroy", "delroy"], ["Delroy (2)", "delroy"]),
        (["\0", "Delroy"], ["Pearl", "Delroy"]),
    ],
    ids=["changed since", "none", "long", "control", "a bot's", "a bot without one"],
)
def test_no_name_costs_the_match(ann, sent, kept):
    body, _ = played_on_device("cut-throat", 2)
    body["seats"] = [seat | {"name": name} for seat, name in zip(body["seats"], sent, strict=True)]
    send(ann, body).raise_for_status()
    assert (ann.matches()[0]["players"], ann.get()["name"]) == (kept, "Ann")


def test_a_match_takes_its_place_by_when_it_ended_unless_the_clock_was_wrong(ann):
    began = int(time.time())
    for days in (2, 300, 1):
        deliver(ann, ended=began - days * DAY)
    assert [(began - past["ended"]) / DAY for past in ann.matches()] == [1, 2, 300]
    for wrong in (0, -1, began + DAY, began * 1000, 1e300, float("nan")):
        assert began <= deliver(ann, ended=wrong)["ended"] <= time.time() + 0.001


def _with_moves(hands, moves):
    return {"hands": [hands[0], hands[1] | {"moves": moves(hands[1]["moves"])}, *hands[2:]]}


@pytest.mark.parametrize(
    ("change", "code", "hand"),
    [
        (lambda hands: {"hands": []}, "match-not-finished", None),
        (lambda hands: {"hands": hands[:-1]}, "match-not-finished", None),
        (lambda hands: {"hands": hands, "rules": ["target=1"]}, "match-over", 2),
        (lambda hands: _with_moves(hands, lambda moves: moves[:-1]), "hand-not-finished", 2),
        (lambda hands: _with_moves(hands, lambda moves: [*moves, "pass"]), "no-hand-in-play", 2),
        (lambda hands: _with_moves(hands, lambda moves: ["pass", *moves]), "must-play", 2),
        (lambda hands: _with_moves(hands, lambda moves: ["\ud800"]), "not-a-move", 2),
        (lambda hands: {"hands": [hands[0] | {"racks": [["6-6"] * 7] * 4}]}, "tile-dealt-twice", 1),
        (lambda hands: {"seats": [{"bot": "expert"}] * 4}, "bad-seats", None),
        (lambda hands: {"seats": [{"bot": None}] * 4}, "bad-seats", None),
        (lambda hands: {"seats": [{"bot": None}, *[{"bot": ""}] * 3]}, "unknown-bot", None),
        (lambda hands: {"game": "chess"}, "unknown-game", None),
        (lambda hands: {"id": "a/b"}, "bad-request", None),
    ],
)
def test_what_is_not_one_whole_legal_match_is_refused_and_uses_up_no_id(ann, change, code, hand):
    body, _ = played_on_device()
    refused = send(ann, body | change(body["hands"]))
    assert (*error_of(refused), refused.json()["params"].get("hand")) == (422, code, hand)
    assert send(ann, body).status_code == 201


def test_it_needs_a_player(http):
    assert error_of(http.post("/api/me/matches", json=played_on_device()[0])) == (401, "bad-key")


def test_a_match_of_hundreds_of_hands_fits_and_counts_as_several_tables():
    body, _ = played_on_device(rules=["target=8"])
    assert len(body["hands"]) > 200
    allowed = 1 + len(body["hands"]) // 100
    with threaded_server(tables=allowed) as server, without_cookies(server) as http:
        ann = Player(http, "Ann")
        assert error_of(send(ann, body | {"hands": body["hands"] * 20})) == (413, "too-large")
        assert [send(ann, body).status_code for _ in range(2)] == [201, 200]
        assert error_of(send(ann, played_on_device()[0])) == (429, "too-many")


def test_it_survives_a_backup_and_goes_when_its_player_is_forgotten(database_url, tmp_path):
    body, _ = played_on_device()
    with threaded_server() as server, without_cookies(server) as http:
        ann = Player(http, "Ann")
        table = send(ann, body).json()["table"]
        before = ann.get(f"/matches/{table}/1"), ann.get("/record")
        backup.back_up(str(server.context.database.url), tmp_path / "copy.db")
    backup.restore(tmp_path / "copy.db", database_url)
    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann = ann.through(http)
        assert send(ann, body).status_code == 200
        assert (ann.get(f"/matches/{table}/1"), ann.get("/record")) == before
        ann.ask("DELETE", "/me").raise_for_status()
        assert error_of(send(Player(http, "Ben"), body)) == (409, "id-reused")
        server.clock.skip(DAY)
        wait_for(lambda: Seat(http, table).get().status_code == 404)

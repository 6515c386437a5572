"""Puzzles and drills as the server keeps them, and the blunders that come back."""

import asyncio
import json
import shutil

import pytest

from keybone.coaching.position import Position
from keybone.coaching.queues import Queues
from keybone.review.results import Reason, Verdict
from keybone.store import backup, engines, migrate, schema
from tests.deploy.ledger import read_rows
from tests.players.device import played_on_device
from tests.players.people import Player, play_alone, sit_together, to_the_end_of, without_cookies
from tests.released.visits import RELEASED
from tests.server.clients import error_of, finish_hand, full_table, step
from tests.servers import threaded_server, wait_for

STAKE = Reason("key-bone", {})
ROUND = {"kind": "round", "id": "r", "at": 5, "level": 2}
ROUND |= {"scores": {"lacks": {"asked": 3, "right": 2}}}


def answer(puzzle, at, right=True):
    return {"kind": "answer", "id": puzzle, "at": at, "move": "6-1", "right": right}


def mended(blunder):
    return {"kind": "mended", "id": blunder["id"], "at": 9}


def send(player, *entries):
    return player.ask("POST", "/me/practice", player=player.get()["player"], entries=entries)


def entries(player):
    return player.get("/practice")["entries"]


def blunders(player):
    reply = wait_for(lambda: not (now := player.get("/practice?hurry=true"))["grading"] and now)
    return reply["blunders"]


def places(player):
    """The hand, step and move of each blunder."""
    found = ((each["position"], each["move"]) for each in blunders(player))
    return sorted((at["played"], len(at["moves"]), move) for at, move in found)


def choices(seat, number):
    """The same for each choice that the table's review shows a seat to have made."""
    return [
        (hand["number"] - 1, step, move.rstrip("LR"))
        for hand in seat.get("/review").json()["hands"]
        for step, (match, move) in enumerate(
            zip(Position(**hand["position"]).steps(), hand["position"]["moves"], strict=False)
        )
        if match.turn == number and len(match.legal_moves()) > 1
    ]


@pytest.fixture
def harsh(monkeypatch):
    """A quick coach, to whom every choice is a blunder until the test says otherwise."""

    class Appraisal:
        grade = "blunder"

        def __init__(self, view):
            pass

        def verdict(self, move):
            return Verdict(
                str(move._replace(arm=None)), 30, self.grade, 25, 1, [], None, stake=STAKE
            )

    monkeypatch.setattr("keybone.review.appraisal.Appraisal", Appraisal)
    monkeypatch.setattr(Queues, "when_idle", lambda _, *job: asyncio.to_thread(*job))
    return Appraisal


def test_the_earliest_of_each_name_stands_through_repeats_and_a_merge(either, monkeypatch):
    ann, ben, twin = (Player(either) for _ in range(3))
    early, late = answer("a", 10, right=False), answer("a", 20)
    for player, sent in ((ann, [[early], [late], [early]]), (ben, [[late], [early, late]])):
        for batch in sent:
            assert send(player, *batch, ROUND).status_code == 204
        assert entries(player) == [early, ROUND]
    assert (ann.get("/practice?have=15")["entries"], entries(twin)) == (None, [])
    assert ann.get("/practice?have=10")["entries"] == [early, ROUND]

    monkeypatch.setattr("keybone.players.practice.MOST_ENTRIES", 4)
    send(ann, answer("b", 40))
    send(twin, late, answer("b", 30), answer("c", 1), answer("d", 50))
    whole = [early, answer("b", 30), answer("c", 1), ROUND]
    assert entries(twin.become(ann)) == whole
    assert error_of(send(ann, answer("c", 0), answer("e", 1))) == (409, "practice-full")
    assert send(ann, ROUND).status_code == 204
    assert json.loads(ann.files()["player.json"])["practice"] == whole


def test_what_is_another_players_or_malformed_is_refused(ann, ben):
    theirs = ann.ask("POST", "/me/practice", player=ben.get()["player"], entries=[ROUND])
    assert error_of(theirs) == (409, "other-player")
    for faulty in (
        [ROUND | {"kind": "blunder"}],
        [ROUND | {"scores": {"lacks": {"asked": 1, "right": 2}}}],
        [answer("a" * 41, 1)],
        [answer("a", -1)],
        [ROUND] * 51,
    ):
        assert error_of(send(ann, *faulty)) == (422, "bad-request")
    assert error_of(send(ann, *[ROUND] * 500)) == (413, "too-large")
    assert entries(ann) == entries(ben) == []


def test_a_blunder_is_its_makers_from_the_hands_end_until_solved(database_url, harsh):
    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann, ben, cal = (Player(http) for _ in range(3))
        seats = full_table(http, "cut-throat", 3)
        for player, seat in zip((ann, ben), seats, strict=False):
            player.post("/me/adopt", tables=[{"id": seat.table, "token": seat.token}])
        finish_hand(seats)
        for _ in range(12):
            view = step(seats)
        assert view["hand_number"] == 2 and not view["result"]
        assert places(ann) == choices(seats[0], 0) != []
        # His hand was graded while his seat was nobody's.
        cal.post("/me/adopt", tables=[{"id": seats[2].table, "token": seats[2].token}])
        assert places(cal) == choices(seats[0], 2) != []

        first, *rest = blunders(ann)
        assert first["stake"] == {"code": "key-bone", "params": {}}
        send(ann, mended(first))
        ann = ann.become(Player(http))
        assert blunders(ann) == json.loads(ann.files()["player.json"])["blunders"] == rest

        harsh.grade = "mistake"
        others = blunders(ben) + blunders(cal)
        finish_hand(seats)
        assert blunders(ann) == rest
        ann.ask("DELETE", "/me").raise_for_status()
    left = read_rows(database_url, [schema.blunders, schema.practice])
    assert {row.id for row in left["blunders"]} == {each["id"] for each in others}
    assert left["practice"] == []


def test_a_move_that_the_timer_made_is_no_blunder(server, ann, ben, harsh):
    seats = sit_together(ann, ben, timer=20)
    while len((view := seats[seats[0].view()["awaiting"][0]].view())["legal"]) < 2:
        step(seats)
    with seats[0].live(additional_headers=ann.headers) as live:
        server.clock.skip(21)
        live.view_where(lambda later: later["version"] > view["version"])
    finish_hand(seats)
    [missed] = seats[0].get("/review").json()["hands"][0]["by_bot"]
    made = choices(seats[0], view["seat"])
    assert made[0][1] == missed and places((ann, ben)[view["seat"]]) == made[1:] != []


def test_gallinazos_blunders_wait_for_its_totals_in_each_match(ann, harsh):
    seat = ann.open("me random random random", "gallinazo", [])
    for hand in (1, 5):
        assert play_alone(seat, to_the_end_of(hand))["score"] is None
        assert blunders(ann) == []
    assert play_alone(seat, to_the_end_of(6))["score"]
    assert places(ann) == choices(seat, 0)
    assert {each["position"]["score"] for each in blunders(ann)} == {None}
    play_alone(seat)
    first_match = blunders(ann)
    seat.do("rematch").raise_for_status()
    play_alone(seat, to_the_end_of(1))
    assert blunders(ann) == first_match


def test_a_match_from_a_device_brings_its_latest_blunders(ann, harsh, monkeypatch):
    monkeypatch.setattr("keybone.players.blunders.MOST_BLUNDERS", 2)
    ann.post("/me/matches", **played_on_device()[0])
    first, second = blunders(ann)
    assert Position(**first["position"]).match().turn == 1
    send(ann, mended(first))
    assert blunders(ann)[0] == second and len(blunders(ann)) == 2


def test_an_upgraded_database_takes_practice_and_a_backup_keeps_it(database_url, tmp_path, harsh):
    old = shutil.copy(RELEASED / "1.0.0" / "database.sqlite", tmp_path / "old.db")
    engine = engines.writing_engine(engines.parse_url(f"sqlite:///{old}"))
    with engine.begin() as connection:
        migrate.migrate(connection, "0002")
        connection.execute(schema.players.insert(), {"id": "p", "colour": 1, "created_at": 0})
    engine.dispose()
    backup.restore(old, database_url)
    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann = Player(http)
        send(ann, ROUND)
        ann.post("/me/matches", **played_on_device()[0])
        assert blunders(ann)
        backup.back_up(database_url, tmp_path / "copy.db")
    tables = [schema.players, schema.practice, schema.blunders]
    copy = read_rows(f"sqlite:///{tmp_path}/copy.db", tables)
    assert copy == read_rows(database_url, tables) and all(copy.values())
    assert len(copy["players"]) == 2

"""Downloading everything, being forgotten, and what backups and upgrades carry."""

import json
import shutil

from keybone import record
from keybone.store import backup
from tests.players.people import Player, finish_match, play_alone, sit_together, without_cookies
from tests.released.visits import RELEASED
from tests.server.clients import Seat, error_of, finish_hand, step
from tests.servers import SkippingClock, threaded_server, wait_for
from tests.sheets import hand, won
from tests.tournaments.desk import Desk, out


def records_of(player):
    return [record.loads(text) for name, text in player.files().items() if ".keybone" in name]


def test_the_download_has_every_finished_hand_and_none_in_play(ann, ben):
    seats = sit_together(ann, ben)
    end = finish_match(seats)
    for seat in seats:
        seat.do("rematch")
    finish_hand(seats)
    while not step(seats)["moves"] or seats[0].view()["result"]:
        pass
    ann.keep_sheet(won(0) * 6, won(1), [])
    found = [(len(read.match.hands), read.match.hand) for read in records_of(ann)]
    assert found == [(end["hand_number"], None), (1, None), (6, None), (1, None)]
    assert len(records_of(ben)) == 2
    assert json.loads(ann.files()["player.json"])["record"] == ann.get("/record")


def test_the_download_has_the_tournaments_that_the_player_keeps(http, ann, ben):
    def kept(player):
        files = player.files()
        listed = json.loads(files["player.json"])["tournaments"]
        return {each["name"]: json.loads(files[each["file"]]) | {"now": 0} for each in listed}

    desk = Desk.new(http, headers=ann.headers)
    desk.pair(1)
    desk.do("penalise", entrant=1, points=10, reason="Señas")
    sheet = desk.sheet(1, 1)
    sheet.write(out(0, 100), out(0, 100))
    whole = sheet.whole()
    ben.say_name(whole["watch"], whole["matches"][0]["players"][0])
    assert (kept(ann), records_of(ann)) == ({"Saturday": desk.view() | {"now": 0}}, [])
    assert (kept(ben), len(records_of(ben))) == ({}, 1)

    ben.post("/me/adopt", tournaments=[{"id": desk.id, "token": desk.token}])
    ann.ask("DELETE", "/me").raise_for_status()
    assert kept(ben) == {"Saturday": desk.view() | {"now": 0}}


def test_nothing_of_a_player_shows_a_secret_total(ann):
    seat = ann.open("me random random random", "gallinazo", [])
    play_alone(seat, lambda view: view["result"] and view["hand_number"] == 5)
    sheet, _ = ann.keep_sheet([hand("out", 1, [5, 0, 9, 7])] * 5, game="gallinazo")
    ann.say_name(sheet, "Ann")
    assert (records_of(ann), ann.matches(), ann.get()["tables"][0]["score"]) == ([], [], None)
    view = play_alone(seat, lambda view: view["result"] and view["hand_number"] == 6)
    assert [list(read.match.score) for read in records_of(ann)] == [view["score"]]


def test_forgetting_leaves_a_friends_history_whole_and_deletes_what_was_played_alone(database_url):
    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann, ben = Player(http, "Ann"), Player(http, "Ben")
        seats, alone = sit_together(ann, ben), ann.open("me random")
        finish_match(seats)
        seats[1].do("leave")
        _, watch = ann.keep_sheet(won(0))
        link = ann.post("/me/link")["url"].partition("=")[2]
        before = ben.matches(), ben.get("/record"), records_of(ben)

        assert ann.ask("DELETE", "/me").status_code == 204
        assert error_of(ann.ask("GET", "/me")) == error_of(seats[0].get()) == (401, "bad-key")
        assert http.post("/api/device/check", json={"secret": link}).status_code == 404
        server.clock.skip(24 * 3600)
        wait_for(lambda: Seat(http, alone.table).get().status_code == 404)
        before[1]["friends"][0]["colour"] = None
        assert (ben.matches(), ben.get("/record"), records_of(ben)) == before
        assert http.get(f"/api/sheets/{watch}").status_code == 200


def test_a_backup_carries_players_from_either_database_to_the_other(
    database_url, postgres, tmp_path
):
    def everything(player):
        return [player.get(tail) for tail in ("", "/matches", "/record")], records_of(player)

    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann, ben = Player(http, "Ann"), Player(http, "Ben")
        seats = sit_together(ann, ben)
        finish_match(seats)
        ben.post(f"/me/matches/{seats[0].table}/1/again")
        ann.say_name(ann.keep_sheet(won(0) * 6)[0], "Ann")
        link = ann.post("/me/link")["url"].partition("=")[2]
        before = everything(ann)
        backup.back_up(database_url, tmp_path / "copy.db")
    other = (
        postgres.new_database() if database_url.startswith("sqlite") else f"sqlite:///{tmp_path}/b"
    )
    backup.restore(tmp_path / "copy.db", other)
    with threaded_server(other) as server, without_cookies(server) as http:
        key = http.post("/api/device/arrivals", json={"secret": link}).json()["key"]
        assert everything(ann.through(http)) == everything(Player(http, key=key)) == before
        assert len(before[0][1]["matches"]) == 2 and before[0][0]["invitations"]


def test_a_released_databases_matches_are_carried_over(database_url, tmp_path):
    kept = json.loads((RELEASED / "1.0.0/expected.json").read_text())
    file = shutil.copy(RELEASED / "1.0.0/database.sqlite", tmp_path / "keybone.db")
    if database_url.startswith("postgresql"):
        backup.restore(file, database_url)
    clock = SkippingClock(frozen=True)
    with threaded_server(database_url, clock=clock) as server, without_cookies(server) as http:
        ann = Player(http, "Ann")
        tables = [
            {"id": each["id"], "token": each["tokens"][0]} for each in kept["tables"].values()
        ]
        sheets = [{"id": each["id"], "token": each["token"]} for each in kept["sheets"]]
        ann.post("/me/adopt", tables=tables, sheets=sheets)
        me = ann.get()
        assert (len(me["tables"]), len(me["sheets"])) == (9, 4)
        found = {past["game"]: (past["players"], past["winners"]) for past in ann.matches()}
        assert found == {
            "gallinazo": (["Ann", "Cheo", "Tita", "Papo"], [1, 2]),
            "cut-throat": (["Ann", "Ben"], [1]),
        }
        assert [friend["against"]["losses"] for friend in ann.get("/record")["friends"]] == [1]
        left = kept["tables"]["a table that everybody has left"]["id"]
        assert http.get(f"/api/tables/{left}/hands").json()["players"][0] == "Ann"

"""A sheet's match that ends at time, and a sheet that stands for a tournament's table."""

import pytest

from keybone import record
from keybone.rooms.room import SNAPSHOT_EVERY
from tests.players.people import Player, without_cookies
from tests.server.clients import error_of
from tests.servers import threaded_server
from tests.sheets import NAMES, Scorer, TournamentTable, at_time, hand, won, write


@pytest.fixture
def scorer(server):
    return Scorer(server.url)


def ending(scorer):
    view = scorer.watched()
    return view["at_time"], view["winners"], view["tally"][0]["loves_given"]


def test_a_level_match_is_refused_and_a_lead_wins_until_that_is_taken_back(scorer):
    scorer.start("partner", ["no-reset"], won(0, 1))
    assert error_of(scorer.enter(at_time(2))) == (422, "level-at-time")
    scorer.enter(write(3, won(1)) | {"at_time": True})
    assert ending(scorer) == (True, [1, 3], 0)
    scorer.enter(at_time(3, False))
    assert ending(scorer) == (False, [], 0)
    *_, ended, resumed = scorer.whole()["checksums"]
    assert ended != resumed


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        (write(1, won(1, 1, 1), erase=3), (True, [1, 3], 0)),
        (write(1, won(1, 1), erase=3), (False, [], 0)),
        (write(6, won(0)), (False, [0, 2], 1)),
        (write(1, [], erase=5), (False, [], 0)),
    ],
    ids=["other leader", "level", "target", "no hands"],
)
def test_a_correction_decides_the_ending_afresh(scorer, correction, expected):
    scorer.start("partner", ["no-reset"], won(0, 0, 0, 0, 0))
    scorer.enter(at_time(5))
    assert ending(scorer) == (True, [0, 2], 0)
    scorer.enter(correction).raise_for_status()
    assert ending(scorer) == expected


def test_secret_totals_are_shown_only_while_it_is_ended(scorer):
    scorer.start("gallinazo", hands=[hand("out", 0, [0, 9, 20, 5]), hand("out", 1, [9, 0, 3, 6])])
    scorer.enter(at_time(2))
    assert (scorer.watched()["score"], len(scorer.watched()["hands"])) == ([9, 9, 23, 11], 2)
    scorer.enter(at_time(2, False))
    assert (scorer.watched()["score"], len(scorer.watched()["hands"])) == (None, 1)


def test_it_reaches_a_player_s_page_and_comes_back_from_the_record(server, scorer):
    scorer.start("chiva", hands=won(0, 2))
    with without_cookies(server) as http:
        ann = Player(http)
        ann.say_name(scorer.watch, "Ann")
        scorer.enter(at_time(2))
        [past] = ann.matches()
        assert (past["score"], past["winners"], past["six_love"]) == ([2, 0, 2, 0], [0, 2], False)
        text = ann.ask("GET", f"/me/matches/{scorer.watch}/1/record").text
        assert record.loads(text).match.over
        read = http.post("/api/sheets/import", content=text * 2).json()
        assert read["at_time"] and read["later"] == scorer.whole()["matches"]
        scorer.enter(at_time(2, False))
        assert ann.matches() == []


def test_a_table_s_sheet_scores_only_its_match(server):
    table = TournamentTable(server.url)
    scorer = table.scan()
    for entry in (
        {"do": "next-match", "players": NAMES},
        {"do": "drop-match"},
        {"do": "rename", "match": 1, "players": NAMES},
        {"do": "names", "names": [NAMES]},
    ):
        assert error_of(scorer.enter(entry)) == (409, "one-match-only")
    replacing = {"token": "x" * 48, "replace": True}
    reply = scorer.request("POST", f"{scorer.path}/token", json=replacing)
    assert error_of(reply) == (409, "one-match-only")
    fixture = {"tournament": table.watch, "name": "Copa", "round": 1, "table": 1}
    assert scorer.whole()["fixture"] == fixture
    assert "fixture" not in scorer.watched()


def test_a_closed_sheet_outlives_a_restart_and_takes_what_waited_once_it_is_open(tmp_path):
    database = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(database) as server:
        table = TournamentTable(server.url)
        scorer = table.scan()
        first = write(1, won(0)) | {"id": "first", "version": 0}
        scorer.enter(first)
        for _ in range(SNAPSHOT_EVERY):
            scorer.enter(at_time(1))
        table.enter([3, 1])
        before = scorer.whole()
    with threaded_server(database, port=server.port):
        assert scorer.whole() == before
        assert (before["closed"], before["matches"][0]["at_time"]) == (True, True)
        late = write(2, won(0)) | {"id": "late", "version": scorer.version}
        assert error_of(scorer.enter(late)) == (409, "sheet-closed")
        assert scorer.enter(first).status_code == 200
        table.enter(None)
        assert scorer.enter(late).status_code == 200
        assert scorer.watched()["closed"] is False

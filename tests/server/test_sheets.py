"""The scorekeeper's routes, against real servers."""

import json
import re
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from websockets.sync.client import connect

from keybone.rooms.room import SNAPSHOT_EVERY
from keybone.sheets import sheet as sheets
from keybone.sheets.records import record_of
from tests.matches import CASES
from tests.server.clients import error_of
from tests.servers import threaded_server, wait_for
from tests.sheets import NAMES, Scorer, hand, total, won, write


@pytest.fixture
def scorer(server):
    return Scorer(server.url)


@contextmanager
def watching(url, key, token=None):
    """Gives a function that waits for the next view."""
    with connect(f"{url.replace('http', 'ws')}/api/sheets/{key}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": token}))
        yield lambda: json.loads(socket.recv(60))["view"]


def test_an_entry_counts_once_however_often_it_is_sent(scorer):
    scorer.start()
    entry = write(1, won(0)) | {"id": "first", "version": 0}
    with ThreadPoolExecutor(4) as pool:
        assert {reply.status_code for reply in pool.map(scorer.enter, [entry] * 4)} == {200}
    scorer.enter(write(2, won(2)))
    assert scorer.enter(entry).json()["version"] == 2
    assert error_of(scorer.enter(entry | {"hands": won(1)})) == (409, "id-reused")
    assert error_of(scorer.enter(entry | {"id": "other"})) == (409, "stale-version")
    assert scorer.whole()["matches"] == [{"players": NAMES, "hands": won(0, 2)}]


def test_starting_again_changes_nothing_and_needs_the_same_token(scorer):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: scorer.start().json(), range(4)))
    assert replies == [{"version": 0, "watch": scorer.watch}] * 4
    scorer.enter(write(1, won(0)))
    assert scorer.start("chiva").json()["version"] == 1
    stranger = copy(scorer)
    stranger.token = "x" * 32
    assert error_of(stranger.start()) == (401, "bad-token")
    assert (scorer.watched()["game"], scorer.watched()["score"]) == ("partner", [1, 0, 1, 0])


def test_a_short_id_or_token_starts_nothing(scorer):
    short = copy(scorer)
    short.token = "secret"
    assert error_of(short.start()) == (401, "bad-token")
    assert scorer.whole()["error"] == "no-sheet"
    scorer.path = "/api/sheets/" + "a" * 16
    assert error_of(scorer.start()) == (422, "bad-request")


def test_only_the_token_with_the_sheets_own_id_can_write(scorer):
    scorer.start()
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert error_of(scorer.enter(write(1, won(0)), headers=headers)) == (401, "bad-token")
    watcher = copy(scorer)
    watcher.path = f"/api/sheets/{scorer.watch}"
    assert error_of(watcher.enter(write(1, won(0)))) == (403, "watch-only")
    assert scorer.id not in json.dumps(scorer.watched())
    assert scorer.watched()["count"] == 0


def test_a_correction_is_scored_again_and_never_drops_later_hands_by_itself(scorer):
    scorer.start(rules=["target=3"], hands=won(0, 0, 1, 1, 1))
    assert scorer.watched()["score"] == [0, 2, 0, 2]
    scorer.enter(write(1, won(1), erase=1))
    assert [line["reset"] for line in scorer.watched()["hands"]] == [False, True] + [False] * 3
    assert scorer.watched()["winners"] == [1, 3]
    early = scorer.enter(write(2, won(1), erase=1))
    assert (*error_of(early), early.json()["params"]) == (422, "match-over", {"hands": 3})
    assert scorer.watched()["count"] == 5
    scorer.enter(write(2, won(1, 1), erase=4))
    assert (scorer.watched()["count"], scorer.watched()["score"]) == (3, [0, 3, 0, 3])


def test_a_sheet_of_totals_is_kept_as_written_and_a_missed_hand_moves_the_premios(scorer):
    hands = [total("out", 0, 42), total("either-end", 3, 31), hand("blocked", 1, [5, 14, 9, 10])]
    scorer.start("quinientos", hands=hands)
    assert scorer.whole()["matches"][0]["hands"] == hands
    spelt = (
        '[[["Ann","Béa","Cal","Dee"],[["out",0,42],["either-end",3,31],["blocked",1,[5,14,9,10]]]]]'
    )
    assert scorer.whole()["checksums"] == [zlib.crc32(spelt.encode())]
    assert scorer.watched()["score"] == [180, 206, 180, 206]
    scorer.enter(write(1, [hand("tie")]))
    assert [(line["sum"], line["score"][:2]) for line in scorer.watched()["hands"]] == [
        (None, [0, 0]),
        ({"pips": 42, "premio": 75, "bonus": 0}, [117, 0]),
        ({"pips": 31, "premio": 50, "bonus": 100}, [117, 181]),
        ({"pips": 38, "premio": 0, "bonus": 0}, [155, 181]),
    ]
    refused = scorer.enter(write(5, [total("out", 0, 154)]))
    assert error_of(refused) == (422, "impossible-points")
    assert refused.json()["params"] == {"match": 1, "hand": 5, "field": "points", "most": 153}


def test_a_sheet_of_totals_has_a_record_that_imports_to_the_same_hands(scorer):
    hands = [
        total("chuchazo", 2, 22),
        hand("tie"),
        total("won", 1, 62),
        hand("out", 0, [0, 4, 5, 6]),
    ]
    scorer.start("quinientos", ["opponents-only"], hands)
    [match] = sheets.from_contents(scorer.whole() | {"scorer": ""}).matches
    read = scorer.request("POST", "/api/sheets/import", content=record_of(match)).json()
    assert (read["rules"], read["hands"]) == (["opponents-only"], hands)


def test_an_entry_is_known_again_by_the_fields_that_it_had_before_there_were_totals(
    scorer, monkeypatch
):
    entries, enter = [], sheets.enter
    monkeypatch.setattr(sheets, "enter", lambda *given: entries.append(given[2]) or enter(*given))
    scorer.start()
    scorer.enter(write(1, won(0)))
    assert entries == [{"type": "write", "match": 1, "number": 1, "erase": 0, "hands": won(0)}]


def test_the_tally_follows_people_from_seat_to_seat(scorer):
    scorer.start(rules=["no-reset"], hands=won(*[0] * 6))
    scorer.enter({"do": "next-match", "players": ["Ann", "Cal", "Béa", "Eve"]})
    scorer.enter(write(1, won(0, *[1] * 6), match=2))
    scorer.enter({"do": "rename", "match": 2, "players": ["Anne", "Cal", "Béa", "Eve"]})
    assert [list(row.values()) for row in scorer.watched()["tally"]] == [
        ["Anne", 1, 1, 1, 0],
        ["Béa", 0, 2, 0, 1],
        ["Cal", 2, 0, 1, 0],
        ["Dee", 0, 1, 0, 1],
        ["Eve", 1, 0, 0, 0],
    ]
    taken = {"do": "rename", "match": 2, "players": ["Dee", "Cal", "Béa", "Eve"]}
    assert error_of(scorer.enter(taken)) == (422, "name-twice")


def test_new_names_for_every_match_can_make_two_players_one(scorer):
    scorer.start(hands=won(0) * 6, players=["Anne", *NAMES[1:]])
    scorer.enter({"do": "next-match", "players": NAMES})
    scorer.enter(write(1, won(0) * 6, match=2))
    scorer.enter({"do": "names", "names": [NAMES, NAMES]})
    wins = {row["name"]: row["wins"] for row in scorer.watched()["tally"]}
    assert wins == {"Ann": 2, "Béa": 0, "Cal": 2, "Dee": 0}


def test_an_entry_made_on_other_hands_is_stale_though_its_version_is_right(scorer):
    twin = Scorer(scorer.url)
    for each, seat in ((scorer, 0), (twin, 2)):
        each.start()
        each.enter(write(1, won(seat)))
    (start, ours), (same_start, theirs) = (each.whole()["checksums"] for each in (scorer, twin))
    assert start == same_start
    entry = write(2, won(0))
    assert error_of(scorer.enter(entry | {"checksum": theirs})) == (409, "stale-version")
    assert scorer.enter(entry | {"checksum": ours}).status_code == 200
    assert "checksum" not in json.dumps(scorer.watched())


@pytest.mark.parametrize(
    ("later", "code", "line"),
    [
        ("Game: chiva\nHand 1\nResult: E won", "not-a-result", 8),
        ("Game: partner", "mixed-rules", 5),
        ("Game: chiva\nRules: no-reset", "mixed-rules", 5),
        ("Game: chiva" + "\nFormat: keybone 1\nGame: chiva" * 99, "sheet-full", None),
    ],
    ids=["fault", "game", "rules", "matches"],
)
def test_a_night_is_refused_at_the_line_of_its_file(scorer, later, code, line):
    night = f"Game: chiva\nFormat: keybone 1\nHand 1\nResult: A won\nFormat: keybone 1\n{later}"
    reply = scorer.request("POST", "/api/sheets/import", content=night)
    assert (*error_of(reply), reply.json()["params"].get("line")) == (422, code, line)


@pytest.mark.parametrize(
    ("entry", "status", "code"),
    [
        (write(2, [hand("blocked", 0, [-1, 2, 3, 4])]), 422, "impossible-count"),
        (write(2, [hand("blocked", 0, [70, 2, 3, 4])]), 422, "impossible-count"),
        (write(2, [hand("blocked", 0, [1.5, 2, 3, 4])]), 422, "bad-request"),
        (write(2, [hand("blocked", 0, [])]), 422, "wrong-count-number"),
        (write(2, [hand("out", 0, [1, 2, 3, 4])]), 422, "out-with-pips"),
        (write(2, [hand("blocked")]), 422, "needs-pips"),
        (write(2, won(4)), 422, "no-such-seat"),
        (write(2, won(-1)), 422, "no-such-seat"),
        (write(3, won(0)), 404, "no-hand"),
        (write(1, [], erase=2), 404, "no-hand"),
        (write(0, won(0)), 422, "bad-request"),
        (write(1, won(0), match=0), 404, "no-match"),
        (write(1, won(0), match=2), 404, "no-match"),
        ({"do": "drop-match"}, 409, "match-in-use"),
        ({"do": "next-match", "players": NAMES[:3]}, 422, "bad-players"),
        ({"do": "next-match", "players": ["Ann", " Ann ", "C", "D"]}, 422, "name-twice"),
        ({"do": "next-match", "players": ["A\nGame: chiva", "B", "C", "D"]}, 422, "bad-name"),
        ({"do": "next-match", "players": ["x" * 21, "B", "C", "D"]}, 422, "bad-name"),
        ({"do": "names", "names": [NAMES, NAMES]}, 422, "bad-players"),
        ({"do": "names", "names": [["Ann", "Ann", "C", "D"]]}, 422, "name-twice"),
        ({"do": "shuffle"}, 422, "bad-request"),
    ],
)
def test_a_bad_entry_is_refused_by_name_and_changes_nothing(scorer, entry, status, code):
    scorer.start(hands=won(0))
    before = scorer.whole()
    assert error_of(scorer.enter(entry)) == (status, code)
    assert scorer.whole() == before


@pytest.mark.parametrize(
    ("opening", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"rules": ["open-scores"]}, "rule-not-for-game"),
        ({"players": NAMES[:2]}, "wrong-seat-count"),
        ({"hands": won(0) * 7}, "match-over"),
        ({"game": "gallinazo", "hands": won(0)}, "needs-out-or-block"),
        ({"hands": won(0, 1) * 1001}, "sheet-full"),
    ],
)
def test_a_bad_sheet_is_not_started(scorer, opening, code):
    assert error_of(scorer.start(**opening)) == (422, code)
    assert scorer.whole()["error"] == "no-sheet"


def test_a_full_sheet_takes_corrections_but_no_more_hands(scorer):
    scorer.start(hands=won(0, 1) * (sheets.MAX_HANDS // 2))
    assert error_of(scorer.enter(write(sheets.MAX_HANDS + 1, won(0)))) == (422, "sheet-full")
    rewrite = write(1, won(1, 0) * (sheets.MAX_HANDS // 2), erase=sheets.MAX_HANDS)
    statuses = [scorer.enter(rewrite).status_code for _ in range(10)]
    assert statuses == [200] * 9 + [422]


def test_watchers_learn_nothing_of_the_earlier_hands_until_the_totals_are_announced(server):
    """Two sheets that differ only in their first hands look the same until the sixth is scored."""
    later = [hand("blocked", seat % 4, [9, 9, 12, 20]) for seat in range(4)]
    received = []
    for first in ([0, 10, 20, 30], [0, 33, 4, 5]):
        scorer = Scorer(server.url)
        scorer.start("gallinazo", hands=[hand("out", 0, first), hand("out", 1, [1, 0, 2, 3])])
        with watching(server.url, scorer.watch) as next_view:
            views = [next_view()]
            for number, each in enumerate(later, 3):
                scorer.enter(write(number, [each]))
                by_own_id = scorer.request("GET", scorer.path, headers={}).json()
                views.append([next_view(), scorer.watched(), by_own_id])
        received.append(views)
    assert received[0][:-1] == received[1][:-1]
    assert [view["score"] for view in received[0][-1]] == [[64, 73, 106, 173]] * 3
    scorer.enter(write(6, [], erase=1))
    assert (scorer.watched()["score"], len(scorer.watched()["hands"])) == (None, 1)


def test_open_scores_hides_nothing(scorer):
    scorer.start("gallinazo", ["open-scores"], [hand("out", 0, [0, 1, 2, 3])] * 2)
    assert (scorer.watched()["score"], len(scorer.watched()["hands"])) == ([0, 2, 4, 6], 2)


def test_a_sheet_and_its_used_ids_outlive_the_server(database_url):
    first = write(1, won(0)) | {"id": "first", "version": 0}
    with threaded_server(database_url) as server:
        scorer = Scorer(server.url)
        scorer.start()
        scorer.enter(first)
        for number in range(SNAPSHOT_EVERY):
            scorer.enter(write(1, won(number % 4), erase=number % 2))
        scorer.enter({"do": "next-match", "players": NAMES[::-1]})
        before = scorer.whole(), scorer.watched()
    with threaded_server(database_url) as server:
        scorer.url = server.url
        assert scorer.enter(first).status_code == 200
        assert (scorer.whole(), scorer.watched()) == before


def test_two_processes_keep_one_sheet(postgres):
    url = postgres.new_database()
    with threaded_server(url) as one, threaded_server(url) as two, ThreadPoolExecutor(2) as pool:
        both = [Scorer(one.url)]
        both.append(copy(both[0]))
        both[1].url = two.url
        assert len(set(pool.map(lambda each: each.start().json()["watch"], both))) == 1
        with watching(two.url, both[0].watch) as next_view:
            for number in range(1, 6):
                entries = [write(number, won(seat)) | {"version": number - 1} for seat in (0, 2)]
                replies = pool.map(Scorer.enter, both, entries)
                assert sorted(reply.status_code for reply in replies) == [200, 409]
            last = write(6, won(0)) | {"id": "last", "version": 5}
            assert [each.enter(last).json()["version"] for each in both] == [6, 6]
            wait_for(lambda: next_view()["score"] == [6, 0, 6, 0])
        assert both[0].whole() == both[1].whole()


def test_only_a_sheet_that_never_had_a_hand_expires():
    with threaded_server() as server:
        blank, used, imported = (Scorer(server.url) for _ in range(3))
        blank.start()
        used.start()
        used.enter(write(1, won(0)))
        used.enter(write(1, [], erase=1))
        imported.start(hands=won(0))
        server.clock.skip(15 * 24 * 3600)
        wait_for(lambda: blank.whole().get("error") == "no-sheet")
        assert (used.whole()["version"], imported.watched()["count"]) == (2, 1)


def test_new_sheets_count_against_the_limit_on_tables():
    with threaded_server(tables=1) as server:
        scorer = Scorer(server.url)
        assert [scorer.start().status_code for _ in range(2)] == [200, 200]
        assert error_of(Scorer(server.url).start()) == (429, "too-many")


def test_every_record_case_imports_to_its_score_or_is_refused_at_its_line(scorer):
    for path in sorted(CASES.glob("*/*.keybone")):
        expected = json.loads(path.with_suffix(".json").read_text())
        reply = scorer.request("POST", "/api/sheets/import", content=path.read_bytes())
        read = reply.json()
        if path.parent.name == "refused":
            assert (reply.status_code, read["params"]["line"]) == (422, expected["line"]), path
            continue
        assert read["deals"] == (b"play:" in path.read_bytes().replace(b"\0", b"").lower()), path
        assert read["unfinished"] == ("unfinished" in path.name), path
        sheet = Scorer(scorer.url)
        sheet.start(read["game"], read["rules"], read["hands"], read["players"])
        for key in ("players", "score", "winners", "losers"):
            assert sheet.watched()[key] == expected[key], path


@pytest.mark.parametrize(("method", "tail"), [("PUT", ""), ("POST", "/entries")])
def test_no_body_gives_a_server_error_on_a_real_sheet(server, method, tail):
    schema = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    operation, errors = schema[f"/api/sheets/{{sheet}}{tail}"][method], set()

    @settings(max_examples=40, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy())
    def send(case):
        scorer = Scorer(server.url)
        if tail:
            scorer.start(hands=won(0))
        case.body |= {"version": 0} if tail else {"game": "cut-throat", "rules": []}
        case.path_parameters["sheet"] = scorer.id
        reply = case.call(headers={"Authorization": f"Bearer {scorer.token}"})
        errors.add(reply.json().get("error"))
        case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])

    send()
    assert len(errors - {"bad-request"}) > 1


def test_the_manuals_example_starts_a_sheet_whose_view_it_describes(scorer):
    manual = (Path(__file__).parents[2] / "docs/reference/http-sheets.md").read_text("utf-8")
    example = json.loads(re.search(r"```json(.*?)```", manual, re.DOTALL)[1])
    scorer.watch = scorer.request("PUT", scorer.path, json=example).json()["watch"]
    view = scorer.watched()
    assert view["score"] == [3, 0, 3, 0]
    fields = [*view, *view["hands"][0], *view["tally"][0]]
    assert [name for name in fields if not re.search(f'[`"]{name}[`"]', manual)] == []

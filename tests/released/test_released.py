"""What each release stored must open, whole, in every later version.

`python -m scripts.keep_release` adds a release's folder. Nothing in one is ever edited.
"""

import json
from contextlib import ExitStack
from importlib.metadata import version

import pytest

from keybone import Rules, record
from tests import sheets
from tests.cli.conftest import keybone  # noqa: F401
from tests.released.kept import as_in, each_release_with, read_json
from tests.released.visits import RELEASES, Visit, client
from tests.servers import threaded_server

# Wrong answers of a release that have since been put right: by its version, and then its table.
CORRECTED_TALLIES = {
    "1.0.0": {  # a match to two is no six-love
        "Cut Throat for two in a rematch, with a tile to draw": {
            "loves_given": [0, 0],
            "loves_taken": [0, 0],
        }
    }
}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    kept = read_json(release / "expected.json")
    for about, tally in CORRECTED_TALLIES.get(release.name, {}).items():
        for view in kept["tables"][about]["answers"]["views"]:
            view["tally"] |= tally
    return kept


def test_there_is_a_set_for_the_first_release_and_none_from_the_future():
    def number(text):
        return tuple(map(int, text.split(".")[:3]))

    kept = [number(folder.name) for folder in RELEASES]
    assert min(kept) == (1, 0, 0)
    assert max(kept) <= number(version("keybone"))


def test_tables_show_what_they_did_and_play_on(server, expected):
    with client(server.url) as http:
        visits = []
        for about, kept in expected["tables"].items():
            visit = Visit(http, kept["id"], kept["tokens"])
            if (again := kept["last_move"]) and again["token"] in visit.tokens.values():
                visit.post("/moves", again["body"], again["token"])
            assert as_in(kept["answers"], visit.answers()) == kept["answers"], about
            assert http.get(f"/api/codes/{kept['code']}").json()["table"] == kept["id"]
            assert Visit(http, kept["watch"]).view()["seq"] == visit.view()["seq"]
            visits.append(visit)
        for visit in visits:
            if visit.view()["phase"] != "closed":
                play_on(visit, server)


def play_on(visit, server):
    """Through the end of a hand, and into one that this version has dealt."""
    before = visit.view()
    if before["phase"] == "lobby":
        visit.filled().command(before["host"], do="start")
    visit.command(before["host"], do="set", pace="instant", timer=0)
    with ExitStack() as stack:
        for token in visit.tokens.values():
            stack.enter_context(visit.following(token))
        hand = before["match"], before["hand_number"]
        visit.play_until(
            lambda view: (view["match"], view["hand_number"]) > hand and len(view["moves"]) > 4,
            # On PostgreSQL a bot's move is left for a while to the process that last wrote.
            while_waiting=lambda: server.clock.skip(1),
        )
    if text := visit.record():
        assert list(record.loads(text).match.score) == visit.view()["score"]


def test_score_sheets_show_what_they_did_and_take_another_hand(server, expected):
    for kept in expected["sheets"]:
        scorer, whole = sheets.Scorer(server.url), kept["whole"]
        scorer.path, scorer.token = f"/api/sheets/{kept['id']}", kept["token"]
        scorer.watch = kept["watch"]
        assert scorer.enter(kept["last_entry"]).json()["version"] == whole["version"]
        assert as_in(whole, scorer.whole()) == whole
        assert as_in(kept["watched"], scorer.watched()) == kept["watched"]

        *_, match = whole["matches"]
        seats = Rules(whole["game"], len(match["players"]), whole["rules"]).seats
        hand = sheets.hand("out", 0, list(range(0, 4 * seats, 4)))
        entry = sheets.write(len(match["hands"]) + 1, [hand], match=len(whole["matches"]))
        assert scorer.enter(entry).json()["version"] == whole["version"] + 1
        assert scorer.whole()["matches"][-1]["hands"][-1] == hand


def test_records_replay_as_they_did(release, expected, keybone):  # noqa: F811
    assert {file.name for file in release.glob("*.keybone")} == set(expected["records"])
    for name, summary in expected["records"].items():
        run = keybone("replay", release / name, "--json")
        assert as_in(summary, json.loads(run.out)) == summary


@each_release_with("night.txt")
def test_a_night_of_several_matches_imports_as_it_did(release):
    night, kept = (release / "night.txt").read_bytes(), read_json(release / "night.json")
    with threaded_server() as server, client(server.url) as http:
        assert as_in(kept, http.post("/api/sheets/import", content=night).json()) == kept

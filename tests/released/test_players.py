"""A release's players must be known by their keys, cookies and links, with all that was theirs."""

from zipfile import ZipFile

import pytest

from keybone import record
from tests.players.people import Player
from tests.released import histories
from tests.released.kept import as_in, each_release_with, read_json

pytestmark = each_release_with("players.json")


@pytest.fixture
def kept(release):
    return read_json(release / "players.json")


@pytest.fixture
def first(http, kept):
    """The player whose passes, delivered match and export were kept."""
    return Player(http, key=kept["players"][0]["key"])


def test_players_are_shown_what_they_were_and_their_keys_open_their_places(http, kept, first):
    again = first.ask("POST", "/me/matches", **kept["delivered"]["body"])
    assert (again.status_code, again.json()["table"]) == (200, kept["delivered"]["reply"]["table"])
    for each in kept["players"]:
        player, answers = Player(http, key=each["key"]), each["answers"]
        assert as_in(answers, histories.answers(player)) == answers
        for table in answers[""]["tables"]:
            assert player.at(table["table"]).view()["seat"] == table["seat"]
        for sheet in answers[""]["sheets"]:
            assert player.ask("GET", f"/sheets/{sheet['sheet']}").json()["matches"]
        for tournament in answers[""]["tournaments"]:
            assert player.ask("GET", f"/tournaments/{tournament['tournament']}").json()["desk"]


def test_cookies_and_passes_bring_their_players_and_ended_keys_do_not(http, kept, first):
    cookie, device = kept["cookie"]["sent"], kept["cookie"]["device"]
    assert as_in(device, histories.device(http, cookie)) == device
    arrived = [Player(http).post("/device/arrivals", secret=each)["key"] for each in kept["passes"]]
    for key in (kept["merged_key"], *arrived):
        assert Player(http, key=key).get()["player"] == first.get()["player"]
    for key in kept["ended_keys"]:
        now = histories.device(http, f"keybone-player={key}")
        assert (now["me"], now["ended"]) == (None, True)


def test_totals_counted_afresh_are_those_that_were_stored(http, kept, first):
    """A merge counts them again, from the stored matches and grades."""
    now = histories.answers(first.become(Player(http)))
    for tail in ("/matches", "/record", "/progress"):
        then = kept["players"][0]["answers"][tail]
        assert as_in(then, now[tail]) == then


def test_an_export_has_the_files_that_it_had_and_the_same_matches(release, first):
    with ZipFile(release / "export.zip") as archive:
        then = {name: archive.read(name) for name in archive.namelist()}
    now = first.files()
    assert now.keys() >= then.keys()
    for name in (name for name in then if name.endswith(".keybone")):
        assert record.loads(then[name]).match == record.loads(now[name]).match, name

"""`keybone join`, at tables on a real server."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest

from keybone import Match, record
from keybone.remote.table import _address_in
from tests.cli.conftest import keybone  # noqa: F401
from tests.server.clients import Seat, client_of, new_table
from tests.servers import threaded_server, wait_for

TOKEN = "a-token-that-is-long-enough"


class Noting:
    def __init__(self):
        self.chosen, self.signalled, self.watched = [], [], []
        self.watch = self.watched.append

    def choose(self, view):
        self.chosen.append(view)
        return view.legal[-1]

    def wants_pose(self, view):
        self.signalled.append(view)
        return True


@pytest.fixture
def bot(monkeypatch):
    bot = Noting()
    monkeypatch.setitem(sys.modules, "mybot", SimpleNamespace(Noting=lambda: bot))
    monkeypatch.setattr(sys, "path", list(sys.path))
    return bot


def link(host):
    return f"{host.http.base_url}/t/{host.table}"


def play_on(host, until):
    """The host makes first legal moves, and waits out any outage."""

    def step():
        with suppress(httpx.TransportError, httpx.HTTPStatusError):
            view = host.view()
            if view["legal"] and not until(view):
                host.post(
                    "/moves",
                    id=str(view["version"]),
                    version=view["version"],
                    move=view["legal"][0],
                )
            return until(view) and view

    return wait_for(step, "the play to get there")


def every_view(host, seat):
    """What the library gives that seat at each step of the match."""
    whole = record.loads(host.get("/record").text).match
    match = Match(whole.rules)
    for scored in whole.hands:
        match = match.deal_tiles(*scored.hand.deal)
        yield match.view(seat)
        for turn in scored.hand.moves:
            match = match.play(turn.move)
            yield match.view(seat)


@pytest.mark.parametrize(
    ("game", "rules", "seats"),
    [
        ("partner", ["target=3", "no-reset"], "me regular open regular"),
        ("cut-throat", ["target=2", "no-reset", "boneyard"], "me open"),
        ("gallinazo", [], "me open regular regular"),
        ("quinientos", ["target=200"], "me open regular regular"),
    ],
)
def test_the_bot_is_given_the_librarys_own_views(keybone, http, bot, game, rules, seats):  # noqa: F811
    host, seat = new_table(http, seats, game, rules=rules), seats.split().index("open")
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(keybone, "join", link(host), "--bot", "mybot:Noting")
        shown = play_on(host, lambda view: view["phase"] != "lobby")["seats"][seat]
        assert (shown["name"], shown["program"]) == ("Noting", True)
        play_on(host, lambda view: view["over"])
        run = joined.result()
    assert (run.code, run.err) == (0, "") and "won the match" in run.out
    views = list(every_view(host, seat))
    assert bot.chosen == [view for view in views if view.legal]
    assert bot.watched == [view for view in views if view.racks]
    assert all(view in views for view in bot.signalled)
    assert any(view.drawn for view in bot.chosen) == ("boneyard" in rules)
    assert host.view()["seats"][seat]["replaces"] == "Noting"


def test_it_signals_to_a_partner_with_the_pose(keybone, server, http, bot):  # noqa: F811
    host = new_table(http, "me random open random", rules=["target=20", "no-reset"])
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(keybone, "join", link(host), "--bot", "mybot:Noting")
        play_on(host, lambda view: "handover" in view["legal"])
        wait_for(lambda: host.view()["seats"][2]["signal"] == "let-me-pose")
        bot.choose = lambda view: 1 / 0
        play_on(host, lambda view: not view["seats"][2]["program"])
    assert "mybot:Noting failed: ZeroDivisionError" in joined.result().err
    assert len(bot.signalled) == 1


def test_it_waits_out_a_restart_and_plays_to_the_end(keybone, bot, tmp_path):  # noqa: F811
    database = f"sqlite:///{tmp_path}/keybone.db"
    with ThreadPoolExecutor() as pool:
        with threaded_server(database) as server, client_of(server) as http:
            host = new_table(http, "me open", "cut-throat", rules=["target=2", "no-reset"])
            joined = pool.submit(keybone, "join", link(host), "--bot", "mybot:Noting")
            play_on(host, lambda view: len(view["moves"]) > 6)
        with threaded_server(database, port=server.port) as server, client_of(server) as http:
            host = host.through(http)
            play_on(host, lambda view: view["over"])
            run = joined.result()
            assert bot.chosen == [view for view in every_view(host, 1) if view.legal]
    assert run.code == 0
    assert "trying again" in run.err and "back at the table" in run.err


@pytest.mark.parametrize("move", ["0-7", "handover", None])
def test_an_illegal_move_is_named_and_the_table_goes_on(keybone, http, bot, move):  # noqa: F811
    host, bot.choose = new_table(http, "me open", "cut-throat"), lambda view: move
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(keybone, "join", link(host), "--bot", "mybot:Noting", "--name", "Bo")
        assert play_on(host, lambda view: view["result"])["seats"][1]["replaces"] == "Bo"
    assert joined.result().code == 2
    assert "mybot:Noting chose an illegal move" in joined.result().err


@pytest.mark.parametrize("phase", ["play", "over"])
def test_once_play_has_begun_it_asks_for_its_old_seat(keybone, http, bot, phase):  # noqa: F811
    host = new_table(http, "me regular open", "cut-throat", rules=["target=2", "no-reset"])
    leaver = Seat(http, host.table, host.post("/join", name="Noting", token=TOKEN).json()["token"])
    leaver.do("leave").raise_for_status()
    play_on(host, lambda view: view["phase"] == phase and view["turn"] in (0, None))
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(keybone, "join", link(host), "--bot", "mybot:Noting")
        [request] = wait_for(lambda: host.view()["requests"])
        shown = host.do("admit", request=request["id"]).json()["seats"][2]
        assert (shown["name"], shown["program"]) == ("Noting", True)
        if phase == "over":
            host.do("rematch").raise_for_status()
            wait_for(lambda: host.view()["match"] == 2)
        play_on(host, lambda view: view["over"])
        run = joined.result()
    assert run.code == 0 and "asked for seat C" in run.out and run.out.count("won the match") == 1
    later = [view for view in every_view(host, 2) if view.legal]
    assert bot.chosen == [view for view in later if phase == "over" or view.hand_number > 1]


def test_it_says_so_if_it_is_turned_away(keybone, http):  # noqa: F811
    host = new_table(http, "me regular", "cut-throat")
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(keybone, "join", link(host), "--bot", "regular")
        [request] = wait_for(lambda: host.view()["requests"])
        host.do("decline", request=request["id"]).raise_for_status()
    assert joined.result().code == 2 and "turned the bot away" in joined.result().err


@pytest.mark.skipif(sys.platform == "win32", reason="there `terminate` cannot be caught")
def test_being_told_to_stop_gives_up_the_seat(http):
    host = new_table(http)
    command = [sys.executable, "-m", "keybone", "join", link(host), "--bot", "regular"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as joined:
        assert b"has seat B" in joined.stdout.readline()
        joined.terminate()
    assert host.view()["seats"][1]["kind"] == "open"


def test_bad_input_gets_one_plain_line_and_takes_no_seat(keybone, server, http):  # noqa: F811
    host, full = new_table(http), new_table(http, "me regular", "cut-throat", hold=True)
    with threaded_server() as stopped:
        pass
    for arguments, cause in [
        ([server.url], "not a table's link"),
        (["http://[/t/abc"], "not a table's link"),
        ([f"{server.url}/t/absent"], "no such table"),
        ([f"{server.url}/w/{host.watcher().table}"], "can only watch"),
        ([f"{server.url}/else/t/{host.table}"], "cannot reach"),
        ([f"{stopped.url}/t/{host.table}"], "cannot reach"),
        ([link(full)], "every seat at this table is taken"),
        ([link(host), "--seat", "A"], "taken"),
        ([link(host), "--seat", "E"], "no seat"),
        ([link(host), "--name", "x" * 21], "20"),
        ([link(host), "--bot", "master"], "no bot"),
        ([link(host), "--bot", "mybot.py:Mine"], "without its .py, as in mybot:Mine"),
        ([link(host), "--bot", "math:pi"], "pi must be a class"),
    ]:
        run = keybone("join", "--bot", "regular", *arguments)
        assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
        assert cause in run.err
    assert [seat["kind"] for seat in Seat(http, host.table).view()["seats"]][1:] == ["open"] * 3


def test_a_link_may_have_a_path_a_password_and_a_tail():
    url, headers = _address_in(" https://ann:a%40b@example.org/dominoes/t/abc?x=1#seat=s\n")
    assert url == "https://example.org/dominoes/api/tables/abc"
    assert headers == {"Authorization": "Basic YW5uOmFAYg=="}

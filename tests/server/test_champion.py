"""The champion's moves for a table on a device."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from keybone import Match, Rules, bots
from keybone.bots import warmup
from keybone.bots.watching import REMEMBERED
from keybone.coaching.position import Position, hand_in
from keybone.tables import bot_pool
from tests.engine.hands import played_at_random
from tests.server.clients import client_of, error_of
from tests.servers import PATIENCE, threaded_server, wait_for

FREE_POSE = Match(Rules("partner"), poser=1).deal(random.Random(3))
POSED = FREE_POSE.play(FREE_POSE.legal_moves()[0])
ROUTES = ("move", "signal")


@pytest.fixture(autouse=True, scope="module")
def compiled():
    warmup.finish()


def sent(match):
    return Position.of(*hand_in(match)).model_dump()


def ask(http, route, match=FREE_POSE, **more):
    return http.post(f"/api/practice/{route}", json={"position": sent(match), **more})


class Puppet:
    """Takes every bot's place, and notes what it was asked."""

    def __init__(self, monkeypatch, think=lambda: None):
        self.levels, self.views, self._think = [], [], think
        monkeypatch.setattr(bots, "load", lambda level, effort: self.levels.append(level) or self)

    def choose(self, view):
        self.wants_pose(view)
        return view.legal[0]

    def wants_pose(self, view):
        self.views.append(view)
        self._think()
        return True


def test_the_champion_plays_a_whole_hand(http):
    match = FREE_POSE
    assert ask(http, "signal").json()["signal"] in ("let-me-pose", "you-pose")
    while match.hand:
        match = match.play(ask(http, "move", match).json()["move"])
    assert error_of(ask(http, "move", match)) == (409, "no-hand-in-play")


def test_it_is_shown_only_its_own_seats_view(http, monkeypatch):
    puppet = Puppet(monkeypatch)
    assert ask(http, "move").json() == {"move": str(FREE_POSE.legal_moves()[0])}
    assert ask(http, "signal").json() == {"signal": "let-me-pose"}
    assert puppet.views == [FREE_POSE.view(1), FREE_POSE.view(3)]
    assert puppet.levels == ["champion"] * 2


@pytest.mark.parametrize("route", ROUTES)
def test_it_watches_the_earlier_hands_that_are_sent(http, monkeypatch, route):
    puppet, ended = Puppet(monkeypatch), played_at_random(FREE_POSE, random.Random(1))[-1]
    puppet.watch = puppet.views.append
    ask(http, route, earlier=[sent(ended)]).raise_for_status()
    assert puppet.views[:-1] == [ended.view(None)]
    chiva = played_at_random(Match(Rules("chiva")).deal(random.Random(1)), random.Random(1))[-1]
    for earlier in [sent(POSED)], [sent(chiva)], [sent(ended)] * (REMEMBERED + 1):
        assert error_of(ask(http, route, earlier=earlier))[1] == "bad-request"


def test_it_does_as_its_partner_signals(http, monkeypatch):
    puppet = Puppet(monkeypatch)
    assert ask(http, "move", signal="let-me-pose").json() == {"move": "handover"}
    ask(http, "move", signal="you-pose").raise_for_status()
    assert [view.legal for view in puppet.views] == [FREE_POSE.legal_moves()[:-1]]
    for refused in (ask(http, "move", POSED, signal="let-me-pose"), ask(http, "signal", POSED)):
        assert error_of(refused) == (409, "no-signal")


@pytest.mark.parametrize("route", ROUTES)
def test_no_other_bot_answers_while_it_compiles_or_when_it_fails(http, monkeypatch, route):
    puppet = Puppet(monkeypatch, lambda: 1 / 0)
    assert error_of(ask(http, route)) == (503, "engine-failed")
    monkeypatch.setattr(warmup, "ready", lambda: False)
    assert error_of(ask(http, route)) == (503, "coach-warming")
    monkeypatch.setattr(warmup, "failed", lambda: True)
    assert error_of(ask(http, route)) == (503, "engine-failed")
    assert puppet.levels == ["champion"]


def test_nor_when_it_overruns_and_its_thread_is_then_avoided(monkeypatch):
    released = threading.Event()
    puppet = Puppet(monkeypatch, lambda: released.wait(PATIENCE))
    monkeypatch.setattr(bot_pool, "PATIENCE", 0.2)
    monkeypatch.setattr(bot_pool, "cores", lambda: 2)
    with threaded_server() as server, client_of(server) as http:
        refusals = [error_of(ask(http, route)) for route in ROUTES]
        released.set()
        assert (refusals, puppet.levels) == ([(503, "coach-busy")] * 2, ["champion"])
        wait_for(lambda: ask(http, "move").is_success)


def test_it_joins_no_queue_in_which_a_live_table_would_wait_behind_it(monkeypatch):
    released = threading.Event()
    puppet = Puppet(monkeypatch, lambda: released.wait(PATIENCE))
    monkeypatch.setattr(bot_pool, "PATIENCE", PATIENCE)
    monkeypatch.setattr(bot_pool, "cores", lambda: 2)
    with threaded_server() as server, client_of(server) as http, ThreadPoolExecutor() as pool:
        first = pool.submit(ask, http, "move")
        wait_for(lambda: puppet.views)
        second = ask(http, "move")
        released.set()
        assert (first.result().status_code, error_of(second)) == (200, (503, "coach-busy"))


def test_its_allowance_bounds_a_flood_and_leaves_enough_for_a_hint(monkeypatch):
    Puppet(monkeypatch)
    with threaded_server(requests=80, bot_moves=4) as server, client_of(server) as http:
        assert all(ask(http, route).is_success for route in ROUTES * 2)
        assert [ask(http, route).json()["params"]["what"] for route in ROUTES] == ["bot-moves"] * 2
        assert ask(http, "help", seat=1).is_success

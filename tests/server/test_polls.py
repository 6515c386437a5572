"""Following a room by long polling, on one server and across two."""

from contextlib import ExitStack

import psycopg
import pytest
from prometheus_client import generate_latest

from keybone.rooms.listener import BACKLOG
from keybone.rooms.poller import HOLD, LINGER, LINGER_AFTER_HANG_UP
from keybone.tables.absence import IDLE
from tests.server.clients import Seat, client_of, error_of, full_table, new_table, step
from tests.server.polling import Polling, reactions_in
from tests.servers import SkippingClock, threaded_server, wait_for
from tests.sheets import Scorer, won, write


def still_server(*db, **options):
    return threaded_server(*db, **{"clock": SkippingClock(frozen=True), **options})


@pytest.fixture(scope="module")
def server():
    with still_server() as running:
        yield running


def connected(seat):
    return [each["connected"] for each in seat.view()["seats"]]


def test_a_seat_and_a_spectator_get_exactly_what_their_sockets_get(http):
    seats = full_table(http)
    for seat in (seats[1], seats[0].watcher()):
        with seat.live() as live:
            polling = Polling(seat)
            live.so_far()
            heard = []
            for reaction in ("laugh", "laugh", "ouch"):
                step(seats)
                seats[0].do("react", reaction=reaction)
                with seats[2].live():
                    pass
                wait_for(lambda: not connected(seats[0])[2])
                heard += polling.poll()
            assert heard == live.so_far()
            assert reactions_in(heard) == ["laugh", "laugh", "ouch"]


def test_a_poll_is_held_until_there_is_news_or_its_time_is_up(server, http):
    seats = full_table(http)
    polling = Polling(seats[1])
    with polling.held(server) as reply:
        step(seats)
        [message] = polling.take(reply.result())
    assert len(message["view"]["moves"]) == 1
    with polling.held(server) as reply:
        server.clock.skip(HOLD)
        assert polling.take(reply.result()) == []
    [message] = polling.poll(wait=False)
    assert message["view"] == seats[1].view()


def test_a_poller_is_present_between_polls_and_leaves_when_it_stops(server, http):
    ann, ben, *_ = full_table(http)
    polling, _ = Polling(ben), Polling(ann.watcher())
    assert polling.first["view"]["seats"][1]["connected"]
    assert ann.view()["watchers"] == 1
    for _ in range(3):
        server.clock.skip(LINGER - 1)
        assert connected(ann)[1]
        polling.poll(wait=False)
    assert ann.view()["watchers"] == 0
    server.clock.skip(LINGER)
    wait_for(lambda: not connected(ann)[1])
    assert polling.poll(wait=False)[-1]["view"]["seats"][1]["connected"]


def test_one_who_hangs_up_leaves_sooner(server, http):
    ann, ben, *_ = full_table(http)
    Polling(ben).hang_up(server)
    assert connected(ann)[1]
    server.clock.skip(LINGER_AFTER_HANG_UP)
    wait_for(lambda: not connected(ann)[1])


def test_a_newcomer_who_polls_can_be_admitted_and_the_old_token_is_refused(server, http):
    seats = full_table(http)
    ann, ben, *_ = seats
    old = Polling(ben)
    server.clock.skip(LINGER)
    wait_for(lambda: not connected(ann)[1])
    eve = Polling(ann.guest("/requests", name="Eve", seat=1))
    [request] = ann.view()["requests"]
    assert request["connected"]
    ann.do("admit", request=request["id"]).raise_for_status()
    assert eve.poll()[-1]["view"]["request"] == {"seat": 1, "accepted": True}
    assert error_of(old.ask()) == (401, "bad-token")


def test_a_held_poll_ends_with_its_token(server, http):
    _, ben, *_ = full_table(http)
    with Polling(ben).held(server) as reply:
        ben.do("leave")
        assert error_of(reply.result()) == (401, "bad-token")


def test_a_lost_reply_loses_no_reaction_and_repeats_none(http):
    seats = full_table(http)
    polling = Polling(seats[1])
    seats[0].do("react", reaction="thanks")
    assert reactions_in(polling.poll()) == ["thanks"]
    seats[0].do("react", reaction="laugh")
    step(seats)
    polling.ask()
    seats[0].do("react", reaction="ouch")
    polling.ask()
    messages = polling.poll()
    assert reactions_in(messages) == ["laugh", "ouch"]
    assert messages[-1]["view"] == seats[1].view()
    step(seats)
    polling.ask()
    assert polling.poll() == [{"view": seats[1].view()}]


def test_a_new_poller_is_not_told_old_reactions(http):
    ann, ben, *_ = full_table(http)
    ann.do("react", reaction="laugh")
    polling = Polling(ben)
    polling.ask(wait=False)
    assert reactions_in([polling.first, *polling.poll(wait=False)]) == []


def test_a_later_poll_takes_the_place_of_one_that_is_held(server, http):
    seats = full_table(http)
    polling = Polling(seats[1])
    with polling.held(server) as abandoned:
        polling.poll(wait=False)
        assert abandoned.result().json()["messages"] == []
    with polling.held(server) as reply:
        server.clock.skip(LINGER)
        step(seats)
        assert len(polling.take(reply.result())) == 1


def test_a_poller_that_falls_behind_holds_no_more_than_a_socket_and_gets_the_latest(http):
    ann = new_table(http)
    polling = Polling(ann.watcher())
    for number in range(BACKLOG + 2):
        ann.do("rename", name=str(number))
    assert polling.poll() == [{"view": polling.seat.view()}]


def test_another_clients_cursor_gives_nothing_of_theirs(http):
    seats = full_table(http)
    bens, spy = Polling(seats[1]), Polling(seats[0].watcher())
    step(seats)
    spy.cursor = bens.cursor
    assert [message["view"]["hand"] for message in spy.poll()] == [[]]
    assert all(message["view"]["hand"] for message in bens.poll())
    assert seats[1].token not in bens.cursor


def test_bad_polls_are_refused(http):
    ann, sheet = new_table(http), Scorer(str(http.base_url))
    sheet.start()
    assert error_of(Seat(http, "nothing").post("/poll")) == (404, "no-table")
    assert error_of(http.post(f"/api/sheets/{ann.table}/poll", json={})) == (404, "no-sheet")
    for seat in (Seat(http, ann.table, "wrong"), Seat(http, ann.watcher().table, ann.token)):
        assert error_of(seat.post("/poll")) == (401, "bad-token")
    for cursor in ("", "x y", Polling(ann).cursor + ".abcdef" * 99):
        assert error_of(ann.post("/poll", cursor=cursor)) == (409, "stale-cursor")
    for path in (f"{ann.path}/poll", f"{sheet.path}/poll"):
        for body in (b"", b"[]", b"\xff", b'{"wait": 1}', b'{"cursor": 1}', b'{"token": null}'):
            assert error_of(http.post(path, content=body)) == (422, "bad-request")
        assert error_of(http.post(path, json={"cursor": "x" * 20_000})) == (413, "too-large")
        foreign = http.post(path, json={}, headers={"Origin": "https://elsewhere.example"})
        assert error_of(foreign) == (403, "bad-origin")


def test_a_sheet_is_followed_by_its_watch_id(server, http):
    scorer = Scorer(server.url)
    scorer.start()
    watcher = Seat(http, scorer.watch)
    watcher.path = f"/api/sheets/{scorer.watch}"
    first = watcher.post("/poll").json()
    assert first["messages"] == [{"view": scorer.watched()}]
    scorer.enter(write(1, won(0)))
    [message] = watcher.post("/poll", cursor=first["cursor"]).json()["messages"]
    assert message["view"]["score"] == [1, 0, 1, 0]


def test_pollers_count_as_sockets_until_they_leave_and_are_not_timed():
    with still_server(table_sockets=2, sockets=3) as server, client_of(server) as http:
        ann, ben, *_ = full_table(http)
        watcher, services = ann.watcher(), server.app.services
        with watcher.live():
            Polling(watcher).poll(wait=False)
            assert error_of(watcher.post("/poll")) == (429, "too-many")
            Polling(ann)
            assert error_of(ben.post("/poll")) == (429, "too-many")
        server.clock.skip(LINGER)
        wait_for(lambda: services.meters.open_sockets == 0)
        assert server.registry.rooms[ann.table].listeners == []
        metrics = generate_latest(services.metrics.registry).decode()
        assert 'keybone_polls_total{status="200"} 3' in metrics
        assert "/poll" not in metrics


def test_a_held_poll_is_ended_as_the_server_stops_and_its_cursor_outlives_a_restart(tmp_path):
    database = f"sqlite:///{tmp_path}/keybone.db"
    with still_server(database) as server, client_of(server) as http:
        seats = full_table(http)
        polling = Polling(seats[1])
        with polling.held(server) as reply:
            loop = server.registry.rooms[seats[0].table].listeners[0]._waiter.get_loop()
            loop.call_soon_threadsafe(server.app.services.refuse_waiting)
            assert error_of(reply.result()) == (503, "stopping")
    with still_server(database) as server, client_of(server) as http:
        step([seat.through(http) for seat in seats])
        [message] = polling.poll(through=http)
        assert len(message["view"]["moves"]) == 1
        assert message["view"]["seats"][1]["connected"]


def test_a_cursor_from_beyond_a_restored_backup_is_stale(http):
    polling = Polling(new_table(http))
    poller, replies, seq, rest = polling.cursor.split(".", 3)
    polling.cursor = f"{poller}.{replies}.{int(seq) + 1}.{rest}"
    assert error_of(polling.ask()) == (409, "stale-cursor")


LISTENING = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN %'"""


class Two:
    """Two servers on one PostgreSQL, with a client of each."""

    def __init__(self, url, stack):
        self.clock = SkippingClock(frozen=True)
        self.servers = [stack.enter_context(still_server(url, clock=self.clock)) for _ in "ab"]
        self.clients = [stack.enter_context(client_of(server)) for server in self.servers]
        with psycopg.connect(url, autocommit=True) as sql:
            wait_for(lambda: sql.execute(LISTENING).fetchone() == (2,), "both to listen")

    def agree(self, seat, wanted):
        wait_for(lambda: all(wanted(seat.through(http).view()) for http in self.clients))


@pytest.fixture(scope="module")
def two(postgres):
    with ExitStack() as stack:
        yield Two(postgres.new_database(), stack)


def test_a_poller_that_goes_between_servers_hears_each_reaction_once_and_in_order(two):
    seats = full_table(two.clients[0])
    polling, heard, said = Polling(seats[1]), [], ["laugh", "laugh", "ouch", "thanks"] * 3
    two.agree(seats[0], lambda view: view["seats"][1]["connected"])
    for turn, reaction in enumerate(said):
        seats[0].through(two.clients[turn // 3 % 2]).do("react", reaction=reaction)
        step(seats)
        if turn % 4 == 0:
            polling.ask(through=two.clients[0])
        while len(reactions_in(heard)) <= turn:
            heard += polling.poll(through=two.clients[len(heard) % 2])
    for http in two.clients:
        heard += polling.poll(wait=False, through=http)
    assert reactions_in(heard) == said
    order = [message["view"]["seq"] for message in heard]
    assert order == sorted(order)
    assert heard[-1]["view"] == seats[1].through(two.clients[1]).view()


def test_a_spectator_on_both_servers_counts_once_and_each_holds_its_poll(two):
    ann = new_table(two.clients[0])
    polling = Polling(ann.watcher())
    two.agree(ann, lambda view: view["watchers"] == 1)
    for side, name in ((1, "Ana"), (0, "Anna"), (1, "Annie")):
        with polling.held(two.servers[side], two.clients[side]) as reply:
            ann.do("rename", name=name)
            assert [m["view"]["watchers"] for m in polling.take(reply.result())] == [1]
    two.clock.skip(LINGER)
    two.agree(ann, lambda view: view["watchers"] == 0)


def test_going_between_servers_does_not_bring_an_idle_person_back(two):
    seats = full_table(two.clients[0])
    late = seats[0].view()["turn"]
    other = seats[late - 1]
    with other.live():
        polling = Polling(seats[late])
        for _ in range(round(IDLE / (LINGER - 1))):
            two.clock.skip(LINGER - 1)
            polling.poll(wait=False)
        wait_for(lambda: other.do("stand-in", seat=late).is_success)
        two.agree(other, lambda view: view["seats"][late]["connected"])
        view = polling.poll(wait=False, through=two.clients[1])[-1]["view"]
        assert view["seats"][late]["stand_in"]
        assert not Polling(seats[late]).first["view"]["seats"][late]["stand_in"]

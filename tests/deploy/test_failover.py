"""Two processes on one PostgreSQL behind nginx, and each of them lost in turn."""

import re
from contextlib import ExitStack

import httpx
import pytest

from keybone import record
from tests.deploy.crashes import TIMER
from tests.deploy.crowd import TABLES, Crowd
from tests.deploy.ledger import check_promises, check_whole
from tests.deploy.nginx import nginx
from tests.postgres import postgres_cluster
from tests.servers import ServerProcess, free_port

GOING_TO_RESTART = 1012


class Process(ServerProcess):
    def __init__(self, database_url):
        self._metrics = free_port()
        super().__init__(
            database_url, "--trusted-proxy", "127.0.0.1", "--metrics", str(self._metrics)
        )

    @property
    def sockets(self):
        metrics = httpx.get(f"http://127.0.0.1:{self._metrics}", trust_env=False, verify=False)
        return float(re.search(r"^keybone_sockets (\S+)", metrics.text, re.MULTILINE)[1])


@pytest.fixture
def cluster():
    """Of its own, since it is going to crash."""
    with postgres_cluster() as cluster:
        yield cluster


def seat_split_between(processes, crowd, tables):
    """Each table's people connect while nothing else is sent, so nginx deals them out in turn."""
    crowd.may_play = False
    for players in tables:
        before = [process.sockets for process in processes]
        crowd.arrive(players)
        assert all(process.sockets > had for process, had in zip(processes, before, strict=True))
    crowd.may_play = True


def refused_moves(player):
    return player.statuses["moves", 503]


def test_every_match_ends_though_a_process_dies_and_then_the_database(cluster):
    database = cluster.new_database()
    first, second = processes = Process(database), Process(database)
    with ExitStack() as stack:
        for process in processes:  # together, so that both try to migrate
            process.launch()
            stack.callback(process.stop)
        for process in processes:
            process.wait_until_up()
        proxy = stack.enter_context(nginx(first.port, second.port))
        crowd = stack.enter_context(Crowd(proxy.url, proxy.tls))
        crowd.thinking = 0.3

        tables = [crowd.table(*table) for table in TABLES if "open" in table[2]]
        tables.append(crowd.table("cut-throat", ["target=1"], ["me", "regular", "open"], "fast"))
        timed = crowd.table("cut-throat", ["target=1"], ["me", "open"], "instant", TIMER)
        seat_split_between(processes, crowd, [*tables, timed])
        crowd.wait_for_play()

        # Whichever process stores a table's last move runs its timer: that is the one to kill.
        dozer, other = timed
        other.sends_to = first.url
        moves = len(other.acknowledged)
        crowd.wait_for(lambda: len(other.acknowledged) > moves + 1, "moves on the first process")
        dozer.dozing = True
        crowd.wait_for(lambda: dozer.dozed_at, "a turn to sit out")
        first.kill()
        other.sends_to = ""
        crowd.wait_for(lambda: not dozer.dozing, "the other process to run the timer")
        crowd.wait_for_play()

        first.start()
        crowd.wait_for_play()
        before = [sum(map(refused_moves, players)) for players in tables]
        cluster.stop("immediate")
        crowd.wait_for(
            lambda: (
                sum(refused_moves(player) for each in tables for player in each) > sum(before) + 10
            ),
            "moves to be refused",
        )
        for process in processes:
            assert crowd.http.get(f"{process.url}/api/health").status_code == 503
        cluster.start()
        crowd.wait_for_play()

        # The second has had every socket since the first was killed.
        closes = [player.closes for player in crowd.players]
        assert second.sockets == len(crowd.players), closes
        assert second.stop() == 0
        crowd.wait_for(lambda: first.sockets == len(crowd.players), "everyone to come over")
        assert all(GOING_TO_RESTART in codes for codes in closes), closes
        crowd.finish()
        for player, *_ in tables:
            kept = record.loads(crowd.http.get(f"/api/tables/{player.table}/record").text).match
            assert kept.over
            assert list(kept.score) == player.view["score"]
        logs = proxy.logs + first.log + second.log

    stories = check_whole(database)
    assert check_promises(stories, crowd.players) == 0
    assert all(story.table.match.over for story in stories.values())
    [waited] = stories.pop(dozer.table).by_timer
    assert waited >= TIMER
    assert not any(story.by_timer for story in stories.values())
    assert "Traceback" not in logs, logs
    assert not any(player.table in logs or player.token in logs for player in crowd.players)

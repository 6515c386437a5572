"""`keybone serve` as a real process."""

import asyncio
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from keybone.bots import warmup
from keybone.coaching.queues import MOST_WAITING
from keybone.server import network
from keybone.server.settings import parse_public_url
from tests.matches import CASES
from tests.server.clients import client_of, close_code, error_of, full_table, step
from tests.servers import PATIENCE, ServerProcess, free_port, wait_for

RECORD = CASES / "played/partner-unfinished-hand.keybone"


def test_it_serves_measures_stops_cleanly_and_goes_on_where_it_was(tmp_path, keybone):
    url, metrics = f"sqlite:///{tmp_path}/k.db", free_port()
    variables = {"KEYBONE_METRICS": str(metrics), "KEYBONE_LIMIT": "tables=1 guesses=5"}
    with ServerProcess(url, env=os.environ | variables) as server, client_of(server) as http:
        seats = full_table(http)
        before = step(seats)
        assert (
            http.post(
                "/api/tables", json={"game": "chiva", "seats": ["me", *["open"] * 3]}
            ).status_code
            == 429
        )
        measured = httpx.get(f"http://127.0.0.1:{metrics}", trust_env=False).text
        assert "keybone_rooms 1.0" in measured and "keybone_changes_total 5.0" in measured
        assert http.get("/metrics").status_code == 404

        second = keybone("serve", "--no-browser", "--port", "0", "--db", url)
        assert second.code == 2 and "another Keybone server is using" in second.err

        with seats[0].live() as live:
            assert server.stop() == 0
            assert close_code(live.socket) == 1012
        assert sorted(file.name for file in tmp_path.glob("k.db*")) == ["k.db", "k.db.lock"]
        assert (tmp_path / "k.db").stat().st_mode & 0o077 == 0
        server.start()
        assert step(seats)["version"] == before["version"] + 1
    assert "Traceback" not in server.log and seats[0].table not in server.log


def test_ctrl_c_refuses_a_waiting_grade_and_does_not_wait_for_it(tmp_path):
    warmup.finish()
    url = f"sqlite:///{tmp_path}/k.db"
    with ServerProcess(url, "--limit=requests=9999999") as server, client_of(server) as http:
        [hand] = http.post("/api/review", content=RECORD.read_bytes()).json()["hands"]

        def grade(played):  # a new hand each time, or the answer would be remembered
            position = hand["position"] | {"played": played}
            return http.post("/api/review/grades", json={"position": position})

        wait_for(lambda: grade(0).status_code == 200, "the engine")
        # With the workers frozen, the one reply that can come is that the queue is full.
        workers = children_of(server.process.pid)
        try:
            for worker in workers:
                os.kill(worker, signal.SIGSTOP)
            with ThreadPoolExecutor(MOST_WAITING + 1) as crowd:
                asked = [crowd.submit(grade, n + 1) for n in range(MOST_WAITING + 1)]
                replies = (error_of(each.result()) for each in as_completed(asked))
                assert next(replies) == (503, "coach-busy")
                server.process.send_signal(signal.SIGINT)
                assert set(replies) == {(503, "stopping")}
            assert server.process.wait(PATIENCE) == 0
        finally:
            left = [worker for worker in workers if Path(f"/proc/{worker}").exists()]
            for worker in left:
                os.kill(worker, signal.SIGKILL)
    assert not left and "ERROR" not in server.log and "Traceback" not in server.log


def children_of(pid):
    files = list(Path(f"/proc/{pid}/task").glob("*/children"))
    if not files:
        pytest.skip("Only Linux lists a process's children in /proc.")
    return [int(child) for file in files for child in file.read_text().split()]


def test_a_busy_port_is_named_and_no_database_is_made(tmp_path, keybone):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = keybone(
            "serve", "--no-browser", "--port", port, "--db", f"sqlite:///{tmp_path}/k.db"
        )
    assert done.code == 2 and f"port {port} is already in use" in done.err
    assert list(tmp_path.glob("k.db*")) == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--db sqlite:////proc/keybone.db", "cannot use the database /proc/keybone.db"),
        ("--db redis://127.0.0.1", "must be given as sqlite:///FILE"),
        ("--port 70000", "65535"),
        ("--public-url dominoes.example", "looks like https://dominoes.example"),
        ("--public-url https://a.example/play?now", "or https://example.org/dominoes"),
        ("--public-url https://a.example/../play", "or https://example.org/dominoes"),
        ("--allow-host https://a.example", "looks like dominoes.example or *.example"),
        ("--port tcp://127.0.0.1:80", "a port is a number"),
        ("--limit chairs=5", "there is no limit 'chairs'"),
        ("--limit tables=0", "needs a whole number above 0"),
        ("--trusted-proxy everyone", "a trusted proxy is an address"),
        ("--metrics many", "cannot serve metrics on 'many'"),
    ],
)
def test_a_bad_flag_gets_one_plain_line_and_changes_nothing(tmp_path, keybone, flags, cause):
    done = keybone(
        "serve", "--no-browser", "--port", "0", "--db", f"sqlite:///{tmp_path}/k.db", *flags.split()
    )
    assert done.code == 2
    assert cause in done.err and done.err.count("\n") == 1
    assert list(tmp_path.glob("k.db*")) == []


def test_the_public_url_is_written_as_a_browser_writes_it():
    assert parse_public_url("HTTPS://Dominó.Example:443/") == "https://xn--domin-4ta.example"
    assert parse_public_url("http://[::1]:8066") == "http://[::1]:8066"
    assert (
        parse_public_url("https://a.example/Play/dominó/") == "https://a.example/Play/domin%C3%B3"
    )


class Unbound(socket.socket):
    """Passes for a listening socket at an address, and listens nowhere."""

    def __init__(self, address, **_):
        super().__init__()
        self.address = address

    def getsockname(self):
        return self.address


def test_lan_prints_the_wifi_address_and_puts_it_in_invitations(tmp_path, keybone, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.1.1", "wlan0": "192.168.1.9"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "create_server", Unbound)
    monkeypatch.setattr("keybone.bots.warmup.start", lambda: None)
    links = []

    async def invite(app):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            reply = await client.post("http://localhost/api/links", json={"path": "/"})
        links.append(reply.json())

    def run(server, listener):
        assert listener.address == ("0.0.0.0", 8066)
        asyncio.run(invite(server.config.app))

    monkeypatch.setattr("keybone.server.running.run", run)
    done = keybone("serve", "--lan", "--no-browser", "--db", f"sqlite:///{tmp_path}/k.db")
    [link] = links
    assert link["url"] == "http://192.168.1.9:8066/" and not link["local"]
    assert f"open {link['url'][:-1]} or scan" in done.out
    assert done.out.count("\n") > 12  # the QR code

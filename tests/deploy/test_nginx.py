"""deploy/nginx.conf, run for real."""

import json
import ssl
import sys
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from keybone.server.settings import Limits
from tests.deploy.nginx import nginx
from tests.servers import PLAIN_HOST, free_port, threaded_server, wait_for
from tests.sheets import Scorer

NEW_TABLE = {"game": "partner", "seats": ["me", "open", "open", "open"]}


@pytest.fixture(scope="module")
def proxy():
    port = free_port()
    with nginx(port) as proxy:
        proxy.upstream = port
        yield proxy


@pytest.fixture
def server(proxy):
    options = {"proxies": ["127.0.0.1"], "public_url": proxy.url, "guesses": 2}
    with threaded_server(port=proxy.upstream, **options) as server:
        yield server


def client(proxy, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=proxy.tls, local_address=address)
    return httpx.Client(base_url=proxy.url, transport=transport, timeout=60, trust_env=False)


@pytest.fixture
def http(proxy):
    with client(proxy) as http:
        yield http


def open_socket(proxy, table, origin=None):
    address = f"wss{proxy.url[5:]}/api/tables/{table}/live"
    return connect(address, ssl=proxy.tls, origin=origin or proxy.url, proxy=None)


def test_pages_requests_and_sockets_pass_over_tls(proxy, server, http):
    page = http.get("/")
    assert "script-src 'self'" in page.headers["content-security-policy"]
    assert "max-age" in page.headers["strict-transport-security"]
    made = http.post("/api/tables", json=NEW_TABLE, headers={"Origin": proxy.url}).json()
    path = f"/api/tables/{made['table']}"
    assert http.post(f"{path}/invite").json()["table"]["url"] == f"{proxy.url}/t/{made['table']}"
    with open_socket(proxy, made["table"]) as socket:
        socket.send(json.dumps({"token": made["token"]}))
        assert json.loads(socket.recv(60))["view"]["seat"] == 0
        http.post(f"{path}/join", json={"name": "Béa"})
        assert json.loads(socket.recv(60))["view"]["seats"][1]["name"] == "Béa"


def test_the_host_and_origin_checks_still_work(proxy, server, http):
    assert http.get("/api/codes/K7MQ2X", headers={"Host": "other.test"}).status_code == 400
    with pytest.raises(InvalidStatus, match="403"), open_socket(proxy, "any", "https://other.test"):
        pass


def test_plain_http_is_sent_to_https(proxy, http):
    reply = http.get(f"http://127.0.0.1:{proxy.plain_port}/t/abc?x=1", headers={"Host": PLAIN_HOST})
    assert (reply.status_code, reply.headers["location"]) == (
        301,
        f"https://{PLAIN_HOST}/t/abc?x=1",
    )


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_old_phones_and_new_can_connect(proxy, server, version):
    tls = ssl.create_default_context(cafile=proxy.folder / "fullchain.pem")
    tls.minimum_version = tls.maximum_version = version
    assert httpx.get(f"{proxy.url}/api/health", verify=tls, trust_env=False).status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_limits_count_each_real_client_whatever_it_claims(proxy, server):
    def guess(http, claim):
        return http.get("/api/codes/K7MQ2X", headers={"X-Forwarded-For": claim}).status_code

    with client(proxy, "127.0.0.2") as one, client(proxy, "127.0.0.3") as other:
        assert [guess(one, f"127.0.1.{n}") for n in range(3)] == [404, 404, 429]
        assert guess(other, "127.0.0.2") == 404


def test_the_largest_body_passes_and_a_larger_is_refused_in_the_apis_words(proxy, server, http):
    limits = Limits()
    most = max(limits.body, limits.sheet_body, limits.record_body)
    assert http.post("/api/tables", content=bytes(most)).json()["params"] == {"limit": limits.body}
    reply = http.post("/api/tables", content=bytes(most + 1))
    assert (reply.status_code, reply.headers["content-type"]) == (413, "application/json")
    assert (reply.json()["error"], reply.json()["params"]) == ("too-large", {"limit": most})


def test_with_no_process_running_the_api_says_to_try_again(http):
    reply = http.post("/api/tables/abc/moves", json={})
    assert (reply.status_code, reply.json()["error"]) == (503, "unavailable")


def test_a_process_that_is_back_takes_every_socket_at_once():
    ports = free_port(), free_port()
    with nginx(*ports) as proxy, client(proxy) as http, ExitStack() as stack:
        assert http.get("/api/health").status_code == 503
        server = stack.enter_context(threaded_server(port=ports[0], public_url=proxy.url))
        made = httpx.post(f"{server.url}/api/tables", json=NEW_TABLE, trust_env=False).json()
        for _ in range(4):
            socket = stack.enter_context(open_socket(proxy, made["table"]))
            socket.send(json.dumps({"token": None}))
            assert "view" in json.loads(socket.recv())


def test_no_log_holds_an_id_a_code_or_a_token(proxy, http):
    with threaded_server(port=proxy.upstream) as server:
        made = http.post("/api/tables", json=NEW_TABLE).json()
        table, token = made["table"], made["token"]
        invite = http.post(f"/api/tables/{table}/invite").json()
        code, watch = invite["code"], invite["watch"]["url"].rpartition("/")[2]
        (scorer := Scorer(server.url)).start()
        paths = [f"/t/{table}", f"/w/{watch}", f"/j/{code}", f"/review/t/{table}/1", f"/{table}"]
        paths += [f"/api/tables/{table}", f"/api/tables/{table}/record", f"/api/codes/{code}"]
        paths += [scorer.path, f"/score/{scorer.id}", f"/?from={table}", f"/static/{table}"]
        headers = {"Referer": f"{proxy.url}/t/{table}", "Authorization": f"Bearer {token}"}
        for path in paths:
            http.get(path, headers=headers)
        with open_socket(proxy, table) as socket:
            socket.send(json.dumps({"token": token}))
            socket.recv(60)
    # With the server gone, nginx has errors to report.
    for path in paths:
        assert http.get(path, headers=headers).status_code in (502, 503)
        http.get(f"http://127.0.0.1:{proxy.plain_port}{path}", headers=headers)
    http.post(f"/api/tables/{table}/entries")
    wait_for(lambda: "POST /api/tables/-/entries 503" in proxy.logs, "the last request's line")

    assert "GET /api/tables/-/live 101" in proxy.logs
    assert f'"127.0.0.1:{proxy.upstream}" "502"' in proxy.logs
    for secret in (table, token, code, watch, scorer.id):
        assert secret not in proxy.logs

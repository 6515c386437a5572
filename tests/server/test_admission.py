"""Who is let in and who is told what. tests/deploy/test_proxies.py has the cases in nginx."""

import re

import pytest
from starlette.requests import HTTPConnection

from keybone.game import KeyboneError
from keybone.server import hosts, preview_texts, refusal_page
from keybone.server.admission import SparingLog
from keybone.server.settings import Settings
from tests.server.clients import client_of, error_of, new_table
from tests.servers import threaded_server

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
PUBLIC = "https://a.test:8443/dominoes"


def request(host, port=8066, **headers):
    sent = [(name.replace("_", "-").encode(), text.encode()) for name, text in headers.items()]
    scope = {"type": "http", "scheme": "http", "server": ("127.0.0.1", port)}
    return HTTPConnection(scope | {"headers": [(b"host", host.encode()), *sent]})


@pytest.mark.parametrize(
    ("host", "origin", "more", "public", "ours"),
    [
        ("a.test:443", "https://a.test", {}, None, True),
        ("a.test:80", "https://a.test", {}, None, True),
        ("[::1]", "http://[::1]:8080", {}, None, True),
        ("a.test", "https://a.test:8443", {"sec_fetch_site": "same-origin"}, None, True),
        ("a.test", "https://a.test:8443", {"port": 80, "x_forwarded_for": "::1"}, None, True),
        ("127.0.0.1:8066", "https://a.test:8443", {}, PUBLIC, True),
        # Another port of the same machine, wherever that can be told.
        ("a.test:8443", "https://a.test:9000", {}, None, False),
        ("a.test:8443", "https://a.test", {}, None, False),
        ("a.test:443", "https://a.test:9000", {}, None, False),
        ("a.test", "https://a.test:9000", {}, PUBLIC, False),
        ("a.test", "https://a.test", {"sec_fetch_site": "same-site"}, PUBLIC, False),
        ("a.test", "https://a.test:9000", {"sec_fetch_site": "same-site"}, None, False),
        ("a.test", "http://a.test:9000", {"port": 80}, None, False),
        # Another site, or no site at all.
        ("127.0.0.1:8066", "https://a.test", {"sec_fetch_site": "same-origin"}, None, False),
        ("a.test", "https://b.a.test", {}, None, False),
        ("a.test", "https://a.test/page", {}, None, False),
        ("a.test", "ftp://a.test", {}, None, False),
        ("", "null", {}, None, False),
    ],
)
def test_a_page_is_ours_or_another_sites(host, origin, more, public, ours):
    assert hosts.is_own_page(Settings(public), request(host, origin=origin, **more)) == ours


@pytest.mark.parametrize(
    ("host", "site"),
    [
        ("a.test:443", "https://a.test"),
        ("a.test:80", "http://a.test"),
        ("a.test:8080", "http://a.test:8080"),
    ],
)
def test_a_link_leaves_out_a_usual_port(host, site):
    assert hosts.site_url(Settings(), request(host)) == site


@pytest.mark.parametrize(
    ("host", "public", "sockets"),
    [
        ("a.test:8066", None, "ws://a.test:8066 wss://a.test:8066"),
        ("a.test:443", None, "ws://a.test wss://a.test"),
        ("a.test", None, "ws://a.test:* wss://a.test:*"),
        ("a.test", PUBLIC, "wss://a.test:8443 ws://a.test wss://a.test"),
        ("127.0.0.1:1", PUBLIC, "wss://a.test:8443 ws://127.0.0.1:1 wss://127.0.0.1:1"),
        ("[::1]:8066", None, ""),
        ("a.test; script-src *", None, ""),
    ],
)
def test_the_policy_names_the_socket_and_nothing_else(host, public, sockets):
    assert hosts.socket_origins(Settings(public), host) == sockets.split()


def test_a_name_to_allow_is_kept_as_a_browser_sends_it():
    given = ["A.Example:8443", "*.Dominó.example", "::1"]
    kept = ["a.example", "*.xn--domin-4ta.example", "::1"]
    assert [hosts.parse_allowed(name) for name in given] == kept


@pytest.mark.parametrize("name", ["*", "*.", "a.*.example", "*example", ".example", "a,b", "a/b"])
def test_a_malformed_name_to_allow_is_an_error(name):
    with pytest.raises(KeyboneError, match=r"looks like dominoes\.example or \*\.example"):
        hosts.parse_allowed(name)


def test_a_token_travels_in_either_header_and_a_proxys_password_is_not_one(http):
    ann = new_table(http)

    def seat(**headers):
        reply = http.get(ann.path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        return reply.json()["seat"] if reply.is_success else error_of(reply)

    assert seat(keybone_token=ann.token) == 0
    assert seat(keybone_token=ann.token, authorization="Bearer of-the-proxy") == 0
    assert seat(authorization="Basic YTpi") is None
    assert seat(authorization=ann.token) == (401, "bad-token")
    described = http.get("/api/openapi.json").json()
    assert described["components"]["securitySchemes"]["token-header"]["name"] == "Keybone-Token"
    moves = described["paths"]["/api/tables/{table}/moves"]["post"]
    schemes = ("token", "token-header", "player", "player-cookie")
    assert moves["security"] == [{scheme: []} for scheme in schemes]


@pytest.mark.parametrize(
    ("headers", "status", "words"),
    [
        ({"Host": "other.test:81"}, 400, "again with <code>--allow-host other.test</code>"),
        ({"Host": "other.test", "Accept-Language": "es-PR"}, 400, "no conoce esta dirección"),
        ({"Host": "<b>{name}; script-src *"}, 400, "&lt;b&gt;{name}"),
        ({"Origin": "https://<b>", "Accept-Language": "es"}, 403, "vino de https://&lt;b&gt;"),
    ],
)
def test_a_person_gets_a_page_and_a_program_gets_json(http, headers, status, words):
    page = http.get("/t/any", headers=headers | BROWSER)
    assert (page.status_code, page.headers["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert words in page.text and "--public-url" in page.text and "<b>" not in page.text
    assert "script-src" not in page.headers["Content-Security-Policy"]
    assert error_of(http.get("/t/any", headers=headers))[0] == status
    assert error_of(http.get("/api/tables/any", headers=headers | BROWSER))[0] == status


def test_a_refusal_can_be_read_in_every_language():
    assert refusal_page.TEXTS.keys() == preview_texts.TEXTS.keys()
    assert len({frozenset(texts) for texts in refusal_page.TEXTS.values()}) == 1


def test_the_log_names_a_refused_site_once_and_quotes_nothing_else(caplog):
    with threaded_server() as server, client_of(server) as http:
        ann = new_table(http)
        for origin in ("https://other.test", f"https://other.test/t/{ann.table}", "a\tb") * 2:
            http.get(ann.path, headers={"Origin": origin})
        http.get(ann.path, headers={"Host": f"other.test/t/{ann.table}"})
    assert len(caplog.messages) == 3 and "https://other.test;" in caplog.messages[0]
    assert not re.search(rf"{ann.table}|\t", "".join(caplog.messages))


def test_a_flood_of_refusals_leaves_a_few_lines_a_minute(caplog):
    now = [0]
    log = SparingLog(lambda: now[0])
    for now[0] in range(120):
        log.warn(str(now[0]))
    assert caplog.messages == [str(n) for n in (*range(10), *range(60, 70))]

"""Keys, the cookie, and the passes that bring a player to another device."""

import json

import pytest

from keybone.rooms.refusals import busy
from tests.players.people import Player, finish_match, sit_together, without_cookies
from tests.server.clients import client_of, error_of, new_table
from tests.servers import threaded_server


@pytest.fixture
def phone(server):
    """A client that keeps its cookies."""
    with client_of(server) as client:
        yield client


def add(phone, name, **options):
    return phone.post("/api/players", json={"name": name}, **options)


def present(phone):
    device = phone.get("/api/device").json()
    return [each["name"] for each in filter(None, [device["me"], *device["others"]])]


def check(http, secret):
    return http.post("/api/device/check", json={"secret": secret})


def secret_in(link):
    return link["url"].partition("/device#pass=")[2]


def test_a_key_stands_for_its_player_and_a_wrong_one_for_nobody(http):
    made = http.post("/api/players", json={"name": "  Ann\u200b "})
    assert made.status_code == 201
    me = Player(http, key=made.json()["key"]).get()
    assert (me["player"], me["name"], me["tables"]) == (made.json()["player"], "Ann", [])
    for tail in ("", "/matches", "/record", "/progress", "/export"):
        assert error_of(http.get(f"/api/me{tail}")) == (401, "bad-key")
        assert error_of(Player(http, key="wrong").ask("GET", f"/me{tail}")) == (401, "bad-key")
    assert error_of(http.post("/api/players", json={"name": "x" * 21})) == (422, "bad-name")


def test_a_name_and_a_colour_can_be_changed_one_at_a_time(ann):
    assert ann.ask("PATCH", "/me", colour=7).json()["name"] == "Ann"
    assert ann.ask("PATCH", "/me", name="Annie").json()["colour"] == 7
    assert error_of(ann.ask("PATCH", "/me", colour=8)) == (422, "bad-request")
    seat = ann.open().view()["seats"][0]
    assert (seat["name"], seat["colour"]) == ("Annie", 7)


def test_the_cookie_is_hidden_from_scripts_lasts_long_and_is_renewed(phone):
    for reply in (add(phone, "Ann"), phone.get("/api/device"), phone.get("/api/me")):
        _, *attributes = reply.headers["set-cookie"].split("; ")
        assert attributes == ["HttpOnly", f"Max-Age={400 * 86400}", "Path=/", "SameSite=lax"]


def test_the_cookie_is_secure_where_the_site_is_and_only_there():
    with threaded_server(public_url="https://dominoes.example") as site, client_of(site) as http:
        assert "Secure" not in add(http, "Ann").headers["set-cookie"]
        public = add(http, "Ann", headers={"Host": "dominoes.example"})
        assert "Secure" in public.headers["set-cookie"]


def test_a_dead_cookie_does_not_stop_play(phone):
    phone.cookies.set("keybone-player", "x" * 32)
    assert new_table(phone).view()["seat"] == 0
    assert phone.get("/api/device").json() == {"me": None, "others": [], "ended": False}


@pytest.mark.parametrize("how", [("POST", "/me/link"), ("DELETE", "/me")], ids=str)
def test_a_device_is_told_once_that_it_was_signed_out_or_forgotten(phone, ann, how):
    phone.post("/api/device/arrivals", json={"secret": ann.post("/me/code")["code"]})
    ann.ask(*how, sign_out=True).raise_for_status()
    told = [phone.get("/api/device").json() for _ in range(2)]
    assert [(each["me"], each["ended"]) for each in told] == [(None, True), (None, False)]


def test_two_servers_on_one_machine_keep_each_others_keys(phone):
    with threaded_server() as second, client_of(second) as other:
        other.cookies = phone.cookies.jar
        add(phone, "Ann")
        add(other, "Ben")
        assert (present(phone), present(other)) == (["Ann"], ["Ben"])
        phone.delete("/api/me")
        assert (present(phone), present(other)) == ([], ["Ben"])


def test_people_on_one_phone_switch_and_leave(phone, server):
    first, second = add(phone, "Ann").json(), add(phone, "Ben").json()
    table = new_table(phone, name=None).table
    assert present(phone) == ["Ben", "Ann"]
    phone.put("/api/device", json={"player": first["player"]})
    assert present(phone) == ["Ann", "Ben"]
    assert phone.get(f"/api/tables/{table}").json()["seat"] is None
    assert error_of(phone.put("/api/device", json={"player": "other"})) == (404, "no-player")
    phone.delete("/api/device")
    assert present(phone) == ["Ben"]
    assert phone.get(f"/api/tables/{table}").json()["seat"] == 0
    assert Player(phone, key=first["key"]).ask("GET", "/me").status_code == 401
    assert Player(phone, key=second["key"]).get()["name"] == "Ben"
    replies = [add(phone, "Cal", headers={"Origin": server.url}) for _ in range(6)]
    assert [reply.status_code for reply in replies] == [201] * 5 + [409]
    device = phone.get("/api/device").json()
    assert len({each["colour"] for each in (device["me"], *device["others"])}) == 6


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        # A proxy has dropped the port, so the gate cannot tell this page from our own.
        {"Origin": "http://dominoes.test:3000", "Host": "dominoes.test"},
    ],
    ids=json.dumps,
)
def test_another_sites_request_cannot_act_with_the_cookie(http, ann, headers):
    table, headers = ann.open().table, headers | {"Cookie": f"keybone-player={ann.key}"}
    for method, path in (("DELETE", "/me"), ("POST", "/me/code"), ("GET", "/me")):
        assert http.request(method, f"/api{path}", headers=headers).status_code in (401, 403)
    assert http.get(f"/api/tables/{table}", headers=headers).json().get("seat") is None
    assert "set-cookie" not in add(http, "Eve", headers=headers).headers
    assert ann.get()["name"] == "Ann"


def test_our_own_page_can_behind_a_proxy_that_drops_the_port(http, ann):
    headers = {"Origin": "http://dominoes.test:3000", "Host": "dominoes.test", "Prefer": "no-401"}
    headers["Cookie"] = f"keybone-player={ann.key}"
    assert http.post("/api/me/code", headers=headers).status_code == 200


def test_a_code_works_once_however_it_is_typed(phone, ann):
    made = ann.post("/me/code")
    typed = f" {made['code'][:4].lower()}-{made['code'][4:]} "
    assert secret_in(made["link"]) == made["code"]
    assert check(phone, typed).json()["name"] == "Ann"
    phone.post("/api/device/arrivals", json={"secret": typed}).raise_for_status()
    assert present(phone) == ["Ann"]
    for secret in (typed, "", "AAAAAAAA", "\0", ann.key):
        refusal = phone.post("/api/device/arrivals", json={"secret": secret})
        assert error_of(refusal) == (404, "no-pass")


def test_a_code_lapses_and_a_new_one_ends_the_last(server, http, ann):
    first, second = (ann.post("/me/code")["code"] for _ in range(2))
    server.clock.skip(590)
    assert [check(http, code).status_code for code in (first, second)] == [404, 200]
    server.clock.skip(10)
    assert error_of(check(http, second)) == (404, "no-pass")


def test_guessing_is_limited_even_for_a_right_guess():
    with threaded_server(guesses=3) as server, without_cookies(server) as http:
        code = Player(http).post("/me/code")["code"]
        tries = [code] * 5 + ["AAAAAAAA"] * 3 + [code]
        assert [check(http, each).status_code for each in tries] == [200] * 5 + [404] * 3 + [429]


def test_a_pass_that_cannot_be_drawn_ends_nothing(http, ann, monkeypatch):
    async def refuse(*_):
        raise busy()

    other_device = Player(http).become(ann)
    passes = secret_in(ann.post("/me/link")), ann.post("/me/code")["code"]
    monkeypatch.setattr("keybone.server.routes.me.link_to", refuse)
    for refused in ann.ask("POST", "/me/link", sign_out=True), ann.ask("POST", "/me/code"):
        assert error_of(refused) == (503, "busy")
    assert [check(http, secret).status_code for secret in passes] == [200, 200]
    assert other_device.get()["name"] == "Ann"


def test_a_link_works_until_it_is_replaced_and_is_no_key(http, ann):
    assert not ann.get()["has_link"]
    leaked = secret_in(ann.post("/me/link"))
    arrivals = [http.post("/api/device/arrivals", json={"secret": leaked}) for _ in range(2)]
    assert Player(http, key=leaked).ask("GET", "/me").status_code == 401
    fresh = secret_in(ann.post("/me/link"))
    assert [check(http, secret).status_code for secret in (leaked, fresh)] == [404, 200]
    assert all(Player(http, key=each.json()["key"]).get()["has_link"] for each in arrivals)


def test_an_arrival_is_merged_with_the_devices_player_or_stays_beside_them(phone, ann, ben):
    old = Player(phone, key=add(phone, "Old phone").json()["key"])
    finish_match(sit_together(old, ben))
    phone.post("/api/device/arrivals", json={"secret": ann.post("/me/code")["code"]})
    assert present(phone) == ["Ann"]
    assert [past["players"] for past in ann.matches()] == [["Old phone", "Ben"]]
    assert old.get()["player"] == ann.get()["player"]
    assert [friend["name"] for friend in ben.get("/record")["friends"]] == ["Ann"]

    code = ben.post("/me/code")["code"]
    phone.post("/api/device/arrivals", json={"secret": code, "merge": False})
    assert present(phone) == ["Ben", "Ann"]


def test_no_key_or_pass_is_stored(tmp_path):
    with threaded_server(f"sqlite:///{tmp_path}/k.db") as server, client_of(server) as http:
        ann = Player(http, "Ann")
        secrets = [ann.key, ann.post("/me/code")["code"], secret_in(ann.post("/me/link"))]
        player = ann.get()["player"]
    stored = (tmp_path / "k.db").read_bytes()
    assert player.encode() in stored
    assert not any(secret.encode() in stored for secret in secrets)

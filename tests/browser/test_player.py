"""A cookie remembers a player: through wiped storage, on other devices, and beside others."""

import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.players import button, open_menu, shared_link, sit_down, start_match
from tests.browser.sheet_page import SheetPage
from tests.browser.test_polling import NO_SOCKETS
from tests.browser.test_proxies import KNOWS_PASSWORD
from tests.deploy.nginx import proxied
from tests.server.clients import Seat, client_of, new_table, step
from tests.servers import PLAIN_HOST, threaded_server, wait_for
from tests.sheets import Scorer, won

NO_PASS = "That code or link does not work"
MY_CHAIR = ".chair.mine"
_CALL = """([method, path, body]) => fetch(path, {
    method,
    body: body && JSON.stringify(body),
    headers: {"Content-Type": "application/json", Prefer: "no-401"},
}).then((reply) => reply.json())"""
_STORE_AS_RELEASED = """([tables, kept]) => new Promise((resolve) => {
    localStorage["keybone.tables"] = JSON.stringify(tables);
    localStorage["keybone.settings"] = JSON.stringify({name: "Ann"});
    const request = indexedDB.open("keybone", 1);
    request.onupgradeneeded = () =>
        request.result.createObjectStore("sheets", {keyPath: "id"}).put(kept);
    request.onsuccess = () => resolve(request.result.close());
})"""


def call(page, method, path, body=None):
    return page.evaluate(_CALL, [method, path, body])


def me_on(page):
    return call(page, "GET", "/api/device")["me"]


def player(visit, site, name, **options):
    """A device that has this player, on a page that is not yet the app."""
    page = visit(f"{site}/api/health", **options)
    call(page, "POST", f"{site}/api/players", {"name": name})
    return page


def lobby_of(page, site, name):
    """Makes a table through the page's cookie alone, and gives its address."""
    body = {"game": "partner", "seats": ["me", "open", "open", "open"], "name": name}
    return f"{site}/t/{call(page, 'POST', f'{site}/api/tables', body)['table']}"


def wipe_all_but_cookies(page, site):
    page.goto(f"{site}/api/health")
    kinds = "local_storage,indexeddb,cache_storage,service_workers"
    clearing = {"origin": page.evaluate("location.origin"), "storageTypes": kinds}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    page.evaluate("sessionStorage.clear()")
    assert (
        page.evaluate("async () => localStorage.length + (await indexedDB.databases()).length") == 0
    )


def code_from(page, site):
    page.goto(f"{site}/device")
    button(page, "Get a code").click()
    return page.inner_text(".device-code b")


def enter_code(page, code):
    page.get_by_label("Code or private link").fill(code)
    button(page, "Continue").click()


def replace_link(page):
    button(page, "Replace the link").click()
    button(page, "Replace").click()


def test_a_match_a_seat_and_a_sheet_outlive_a_wipe_and_a_restart_and_move_by_code(tmp_path, visit):
    db = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(db) as server, client_of(server) as http:
        site = server.url
        ben = new_table(http, "me open", "cut-throat", rules=["target=1"], name="Ben")
        table = f"{site}/t/{ben.table}"
        ann = visit(table)
        expect(button(ann, "Sit down")).to_be_visible()
        assert ann.context.cookies() == [], "looking makes no player"
        ann.get_by_label("Your name").fill("Ann")
        button(ann, "Sit down").click()
        ann.locator(".rack").wait_for()
        saved = ann.evaluate("JSON.parse(localStorage['keybone.tables'])")[ben.table]
        seats = [ben, Seat(http, ben.table, saved["token"])]
        while ben.view()["phase"] != "over":
            step(seats)
        ann.locator("[data-over]").wait_for()
        ann.goto(f"{site}/score")
        sheet = SheetPage(ann)
        sheet.start("Chiva")
        sheet.wins(1, "Ann")
        sheet.expect_saved()
        wipe_all_but_cookies(ann, site)

    with threaded_server(db, port=server.port):
        ann.goto(f"{site}/me")
        expect(ann.locator("a[href*='/me/match/']")).to_contain_text("Ben")
        ann.goto(table)
        button(ann, "Menu").click()
        expect(button(ann, "Other device")).to_be_visible()
        ann.goto(f"{site}/new/partner?friends")
        expect(ann.get_by_label("Your name")).to_have_value("Ann")
        ann.goto(f"{site}/score")
        ann.locator(".sheet-past a").click()
        sheet.wins(2, "Ann")
        sheet.expect_saved()
        written = ann.url

        ann.clock.install()
        code = code_from(ann, site)
        assert_accessible(ann)
        second = visit(f"{site}/device")
        enter_code(second, "2222-2222")
        expect(second.get_by_role("alert")).to_contain_text(NO_PASS)
        expect(second.get_by_label("Code or private link")).to_have_value("2222-2222")
        enter_code(second, code.lower().replace(" ", " - "))
        expect(second.get_by_role("dialog")).to_contain_text("Ann")
        button(second, "Yes, play here").click()
        second.wait_for_url(f"{site}/")
        second.goto(written)
        SheetPage(second).expect_score(2, 0)
        second.goto(f"{site}/device#pass={code.replace(' ', '')}")
        expect(second.get_by_role("dialog")).to_contain_text(NO_PASS)

        ann.clock.fast_forward("10:01")
        expect(ann.get_by_role("dialog")).to_contain_text("This code has run out")


def test_released_storage_is_adopted_and_two_people_share_the_phone(visit, server, site):
    with client_of(server) as http:
        seat = new_table(http, name="Ann")
    scorer = Scorer(site)
    scorer.start(hands=won(0))
    whole = scorer.whole()
    kept = {"id": scorer.id, "token": scorer.token, "watch": scorer.watch, "edition": 1}
    kept |= {"sheet": {key: whole[key] for key in ("game", "rules", "matches", "version")}}
    kept |= {
        "changed": 0,
        "opening": None,
        "waiting": [],
        "undo": [],
        "theirs": None,
        "refusal": None,
    }
    page = visit(f"{site}/api/health")
    page.evaluate(_STORE_AS_RELEASED, [{seat.table: {"token": seat.token, "seen": 0}}, kept])
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(site)
    wait_for(lambda: (me_on(page) or {}).get("sheets"))
    ann = me_on(page)
    assert (ann["name"], [each["table"] for each in ann["tables"]]) == ("Ann", [seat.table])
    assert not [url for url in asked if "/static/sheet/" in url]

    tab = page.context.new_page()
    tab.goto(f"{site}/t/{seat.table}")
    expect(tab.locator(MY_CHAIR)).to_contain_text("Ann")
    page.goto(f"{site}/device")
    button(page, "Add somebody").click()
    page.get_by_label("Their name").fill("ann")
    button(page, "Add and switch").click()
    expect(page.get_by_role("dialog")).to_contain_text("Somebody on this device has that name")
    page.get_by_label("Their name").fill("Ben")
    button(page, "Add and switch").click()
    expect(tab.get_by_label("Your name")).to_have_value("Ben")
    expect(tab.locator(MY_CHAIR)).to_have_count(0)
    ben = me_on(page)
    assert (ben["name"], ben["tables"], ben["sheets"]) == ("Ben", [], [])
    assert sum(url.endswith("/adopt") for url in asked) == 1
    sit_down(tab, "Benny")
    assert me_on(page)["name"] == "Benny"

    button(page, "Switch: Ann").click()
    expect(tab.locator(MY_CHAIR)).to_contain_text("Ann")
    assert_accessible(page)
    button(page, "Take me off").click()
    expect(page.get_by_role("dialog")).to_contain_text("no way back")
    button(page, "Take off").click()
    expect(tab.locator(MY_CHAIR)).to_contain_text("Benny")
    assert seat.token not in page.evaluate("JSON.stringify(localStorage)")


def test_two_players_with_no_name_are_told_apart_by_where_they_come_from(visit, site):
    phone, laptop = player(visit, site, None), player(visit, site, None)
    laptop.goto(f"{site}/device#pass={call(phone, 'POST', '/api/me/code')['code']}")
    expect(laptop.locator("dialog .device-person b")).to_have_text(
        ["Whoever made the code or link", "Whoever has played here"]
    )
    expect(laptop.get_by_role("dialog")).to_contain_text("both are you")


def test_a_link_asks_before_it_merges_and_can_sign_other_devices_out(visit, site):
    phone, laptop = player(visit, site, "Ann"), player(visit, site, "Annie")
    table = lobby_of(laptop, site, "Annie")
    phone.goto(f"{site}/device")
    button(phone, "Private link").click()
    button(phone, "Make the link").click()
    link = shared_link(phone, "Private link")
    laptop.goto(link)
    expect(laptop.get_by_role("dialog")).to_contain_text("Then do not merge")
    assert laptop.url == f"{site}/device" and me_on(laptop)["name"] == "Annie"
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Both are me").click()
    laptop.wait_for_url(f"{site}/")
    laptop.goto(table)
    expect(laptop.locator(MY_CHAIR)).to_be_visible()

    button(phone, "Close").click()
    button(phone, "Private link").click()
    phone.get_by_role("switch", name="Sign out my other devices").check()
    button(phone, "Replace the link").click()
    assert shared_link(phone, "Private link") != link
    expect(button(laptop, "Sit down")).to_be_visible()
    phone.goto(table)
    expect(phone.locator(MY_CHAIR)).to_be_visible()
    laptop.goto(site)
    expect(laptop.locator(".notice")).to_contain_text("Ann was signed out")
    assert "Ann" not in laptop.evaluate("JSON.stringify(localStorage)")
    laptop.goto(link)
    expect(laptop.get_by_role("dialog")).to_contain_text(NO_PASS)
    assert me_on(laptop) is None


def test_a_sheets_link_is_replaced_and_only_the_players_own_devices_go_on(visit, site):
    sheet, scorer = SheetPage.holding(visit, site)
    phone = sheet.page
    wait_for(lambda: (me_on(phone) or {}).get("sheets"))
    friend = SheetPage.joining(visit, scorer)
    cookies = {"cookies": phone.context.cookies(), "origins": []}
    laptop = SheetPage(visit(phone.url, storage_state=cookies))
    laptop.expect_saved()
    laptop.page.context.set_offline(True)
    laptop.wins(1, "Ann")

    sheet.tap("Share and more")
    sheet.tap("Use another phone")
    replace_link(phone)
    expect(phone.get_by_text("This is the new link")).to_be_visible()
    link = shared_link(phone, "Use another phone")
    assert scorer.token not in link and scorer.whole()["error"] == "bad-token"
    laptop.page.context.set_offline(False)
    laptop.expect_saved()
    sheet.expect_score(1, 0)
    expect(friend.page.get_by_role("alert")).to_contain_text("link has been replaced")
    friend.page.goto(link)
    friend.expect_score(1, 0)

    page = laptop.page
    page.get_by_role("link", name="Back").click()
    page.context.set_offline(True)
    page.get_by_role("button", name="Remove:").click()
    laptop.tap("Remove")
    expect(page.locator(".sheet-past")).to_have_count(0)
    page.context.set_offline(False)
    wait_for(lambda: me_on(phone)["sheets"] == [])


def test_with_cookies_dropped_play_goes_on_and_a_seats_link_outlives_a_lost_reply(visit, site):
    page = visit(site)
    made, refused = [], []

    def without_the_cookie(route):
        made.append(httpx.post(route.request.url, json={}, trust_env=False).json())
        route.fulfill(status=201, json=made[-1])

    def lose_a_replacement(route):
        if not route.request.post_data_json.get("replace"):
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route("**/api/players", without_the_cookie)
    page.on("response", lambda reply: reply.status >= 400 and refused.append(reply.url))
    start_match(page, "partner")
    page.locator(".rack").wait_for()
    page.goto(site)
    start_match(page, "chiva")
    page.locator(".rack").wait_for()
    assert len(made) == 1 and page.context.cookies() == []

    open_menu(page, "Other device")
    old = shared_link(page, "Private link to your seat").partition("#seat=")[2]
    page.route("**/token", lose_a_replacement)
    replace_link(page)
    expect(page.get_by_role("alert")).to_contain_text("The old link may still work")
    view = page.url.replace("/t/", "/api/tables/")
    assert httpx.get(view, headers={"Keybone-Token": old}, trust_env=False).status_code == 401
    page.unroute("**/token")
    button(page, "Replace").click()
    expect(page.get_by_text("This is the new link")).to_be_visible()
    assert old not in shared_link(page, "Private link to your seat")
    page.reload()
    expect(page.locator(".rack button").first).to_be_visible()
    assert refused == []


@contextmanager
def another_site():
    """An empty page on another port. Cookies know no ports, so the browser sends ours from it."""

    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Empty) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{other.server_port}"
        finally:
            other.shutdown()


def test_a_page_of_another_site_cannot_act_with_the_cookie(browser, site):
    attempts = """async (site) => {
        const ask = (path, options) => fetch(site + path, {credentials: "include", ...options})
            .then((reply) => reply.text(), () => "");
        return Promise.all([
            ask("/api/device"),
            ask("/api/me", {method: "DELETE", headers: {Prefer: "no-401"}}),
            ask("/api/me/link", {method: "POST", mode: "no-cors", body: new Blob(["{}"])}),
            ask("/api/players", {method: "POST", mode: "no-cors", body: new Blob(["{}"])}),
        ]);
    }"""
    with browser.new_page() as page, another_site() as other:
        page.goto(f"{site}/api/health")
        call(page, "POST", "/api/players", {"name": "Ann"})
        before = call(page, "GET", "/api/device")
        page.goto(other)
        assert page.evaluate(attempts, site) == [""] * 4
        page.goto(f"{site}/api/health")
        assert call(page, "GET", "/api/device") == before and before["me"]["name"] == "Ann"


def test_under_a_path_behind_a_password_and_by_polling_a_seat_comes_back(visit):
    with proxied(PLAIN_HOST, path="/dominoes", public=True, password=True) as server:
        site = server.site
        phone = player(visit, site, "Ann", **KNOWS_PASSWORD)
        phone.add_init_script(NO_SOCKETS % "refuse")
        table = lobby_of(phone, site, "Ann")
        laptop = visit(f"{site}/device", **KNOWS_PASSWORD)
        enter_code(laptop, code_from(phone, site))
        expect(phone.locator(".qr")).to_be_visible()
        button(laptop, "Yes, play here").click()
        laptop.wait_for_url(f"{site}/")
        for page in (phone, laptop):
            page.goto(table)
            expect(page.locator(MY_CHAIR)).to_contain_text("Ann")

        button(laptop, "Other device").click()
        with phone.expect_response(re.compile("/token$")):
            replace_link(laptop)
        expect(phone.locator(MY_CHAIR)).to_contain_text("Ann")
        expect(phone.locator(".notice")).to_have_count(0)

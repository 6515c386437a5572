"""What only a browser shows of a site behind somebody else's nginx."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.players import button, shared_link, sit_down
from tests.browser.sheet_page import SheetPage
from tests.deploy.nginx import LOGIN, proxied
from tests.server.clients import client_of, new_table
from tests.servers import PLAIN_HOST, wait_for

KNOWS_PASSWORD = {"http_credentials": dict(zip(("username", "password"), LOGIN, strict=True))}
# A second policy takes away 'self', which before iOS 16 does not cover a socket.
_OPENS_WITHOUT_SELF = """([policy, address]) => new Promise((resolve) => {
  const content = policy.match(/connect-src [^;]*/)[0].replace("'self'", "");
  const meta = document.createElement("meta");
  document.head.append(Object.assign(meta, { httpEquiv: "Content-Security-Policy", content }));
  const socket = new WebSocket(address);
  socket.onopen = socket.onerror = (event) => resolve(event.type === "open");
})"""


def make_table(page):
    page.get_by_role("link", name="Friends").first.click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Make the table").click()


def strays(page, site):
    """The page's links and files that are outside the site."""
    addresses = page.locator("a, link, script").evaluate_all("all => all.map(e => e.href ?? e.src)")
    return [each for each in addresses if not each.startswith(f"{site}/")]


@pytest.mark.parametrize(
    "how",
    [{"host": "$host"}, {"path": "/dominoes", "public": True, "password": True}],
    ids=["no port in Host", "a path and a password"],
)
def test_two_friends_meet_at_a_table(visit, how):
    with proxied(PLAIN_HOST, **how) as server:
        ann = visit(server.site, **KNOWS_PASSWORD)
        make_table(ann)
        link = shared_link(ann, "Link to play")
        assert link == ann.url and link.startswith(f"{server.site}/t/")
        expect(ann.locator(".code")).to_contain_text(server.site.removeprefix("http://"))
        ben = visit(link, **KNOWS_PASSWORD)
        sit_down(ben, "Ben")
        expect(ann.locator(".chair", has_text="Ben")).to_be_visible()
        assert strays(ann, server.site) == []

        policy = ben.goto(f"{server.site}/rules").headers["content-security-policy"]
        socket = "ws" + link[4:].replace("/t/", "/api/tables/") + "/live"
        assert ben.evaluate(_OPENS_WITHOUT_SELF, [policy, socket])


def test_under_a_path_it_installs_and_keeps_score_offline_and_the_direct_address_works(visit):
    # With nginx's default Host, the server cannot tell the two ways in apart.
    with proxied(host=None, path="/dominoes", public=True, password=True) as server:
        direct = visit(f"{server.url}/rules/chiva")
        direct.get_by_role("link", name="Back").click()
        direct.locator(".game").first.wait_for()
        assert strays(direct, server.url) == []

        page = visit(f"{server.site}/score", worker=True, **KNOWS_PASSWORD)
        wait_for(lambda: page.evaluate("navigator.serviceWorker.controller?.state") == "activated")
        sheet = SheetPage(page)
        sheet.start("Partner")
        sheet.wins(1, "Ann")
        sheet.expect_saved()
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == f"{server.site}/"
    page.reload()
    sheet.wins(2, "Cal")
    sheet.expect_score(2, 0)
    assert strays(page, server.site) == []


def test_a_password_is_not_forgotten_over_a_stale_link_to_a_seat(visit):
    with proxied(password=True) as server, client_of(server) as http:
        # Given in the address, it is given once. Playwright would answer each time it is asked.
        site = server.site.replace("//", "//{}:{}@".format(*LOGIN))
        page = visit(f"{site}/t/{new_table(http).table}#seat=stale")
        wait_for(lambda: page.evaluate("location.hash") == "")
        sit_down(page, "Ben")


def test_a_password_that_is_asked_for_again_costs_no_seat(site, visit):
    page = visit(site)
    make_table(page)
    address = shared_link(page, "Link to play")
    page.goto(site)
    page.route("**/commands", lambda route: route.fulfill(status=401, body="<h1>401</h1>"))
    button(page, "Remove: Partner").click()
    button(page, "Remove").click()
    expect(page.locator(".notice")).to_be_visible()
    page.goto(address)
    expect(page.locator(".chair.mine")).to_contain_text("Ann")


def test_a_proxy_that_hides_the_host_gets_a_page_that_names_the_flag(visit, caplog):
    with proxied(PLAIN_HOST, host=None) as server:
        page = visit(server.site)
        make_table(page)
        expect(page.get_by_role("main")).to_contain_text(f"--public-url {server.site}")
    assert f"from a page at {server.site};" in caplog.text


def test_an_unknown_name_gets_a_page_that_names_the_flag(visit):
    with proxied(host="other.test") as server:
        page = visit(server.site, language="es")
        expect(page.get_by_role("main")).to_contain_text(re.compile("inícialo.*--allow-host other"))
        assert_accessible(page)

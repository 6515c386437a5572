"""A request that is late, repeated or never answered does only what its sender saw and meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import button, glimpse, seat, sit_down
from tests.browser.taps import MIDDLE, tap_twice
from tests.browser.test_me import become
from tests.players.device import played_on_device
from tests.server.clients import client_of
from tests.servers import wait_for


@pytest.fixture
def ann(site, visit):
    """A host in her lobby."""
    page = visit(f"{site}/new/partner?friends")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Make the table").click()
    expect(seat(page, 0)).to_contain_text("Ann")
    return page


def hold(page, pattern):
    """Keeps such requests from the server, in the list that it gives."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def first_of(held, page):
    wait_for(lambda: page.title() and held, "the request")  # a call lets Playwright hear of it
    return held[0]


def test_a_double_tap_on_make_my_partner_swaps_once(ann, visit):
    ben = visit(ann.url)
    sit_down(ben, "Ben")
    seat(ann, 1).click()
    point = button(ann, "Make my partner").evaluate(MIDDLE)
    tap_twice(ann, point, "thumb", lambda: None)
    expect(seat(ann, 2)).to_contain_text("Ben")
    expect(ann.locator("dialog")).to_have_count(0)
    button(ann, "Start now, with bots").click()
    ann.locator(".rack").wait_for()
    expect(seat(ann, 2)).to_contain_text("Ben")


def test_a_late_start_with_bots_throws_no_friend_out(ann, visit):
    held = hold(ann, "**/commands")
    button(ann, "Start now, with bots").click()
    start = first_of(held, ann)
    ben = visit(ann.url)
    sit_down(ben, "Ben")
    with glimpse(ann, ".notice", "The seats have just changed. Have another look."):
        start.continue_()
    ann.unroute("**/commands")
    expect(ann.locator(".chair.open")).to_have_count(2)
    button(ann, "Start now, with bots").click()
    expect(ben.locator(".rack button")).not_to_have_count(0)


def test_a_seats_buttons_go_when_a_friend_takes_it(ann, visit):
    seat(ann, 1).click()
    expect(button(ann, "Sit here")).to_be_visible()
    sit_down(visit(ann.url), "Ben")
    expect(ann.get_by_role("alert")).to_contain_text("The seats have just changed")
    expect(ann.get_by_role("button", name="Beginner")).to_have_count(0)


@pytest.mark.parametrize("arrives", ["before", "after"])
def test_a_join_with_no_reply_and_a_reload_leave_no_ghost(ann, visit, arrives):
    ben = visit(ann.url)
    held = hold(ben, "**/join")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").click()
    request = first_of(held, ben).request

    def deliver():
        assert ben.request.post(request.url, data=request.post_data_json).ok
        expect(seat(ann, 1)).to_contain_text("Ben")

    if arrives == "before":
        deliver()
    ben.reload()
    if arrives == "after":
        button(ben, "Sit down").wait_for()
        deliver()
    expect(ben.locator(".chair.mine")).to_contain_text("Ben")
    expect(ann.locator(".chair.open")).to_have_count(2)


def test_a_table_made_with_no_reply_is_the_one_that_a_second_try_opens(site, visit):
    page, made = visit(site), []

    def lose_reply(route):
        made.append(route.fetch().json()["table"])
        route.abort()

    page.route("**/api/tables", lose_reply, times=1)
    page.get_by_role("button", name="Play Partner").click()
    page.wait_for_url("**/play/*")
    page.goto(site)
    page.get_by_role("button", name="Play Partner").click()
    expect(page).to_have_url(f"{site}/t/{made[0]}")
    page.goto(site)
    page.get_by_role("button", name="Play Partner").click()
    page.locator(".rack").wait_for()
    assert made[0] not in page.url


def test_a_record_that_opens_late_does_not_fetch_its_reader_back(site, visit):
    page = visit(f"{site}/review")
    held = hold(page, "**/api/review")
    button(page, "Use an example").click()
    button(page, "Review it").click()
    upload = first_of(held, page)
    page.get_by_role("link", name="Back").click()
    page.locator(".home").wait_for()
    upload.continue_()
    wait_for(lambda: "partner" in page.evaluate("localStorage['keybone.records'] ?? ''"))
    assert page.evaluate("location.pathname") == "/"


def test_a_rematch_that_is_made_late_does_not_fetch_its_player_back(server, visit):
    page = visit(f"{server.url}/rules")
    with client_of(server) as http:
        http.post("/api/players", json={"name": "Ann"})
        http.post("/api/me/matches", json=played_on_device()[0]).raise_for_status()
        become(page, http)
    page.goto(f"{server.url}/me")
    page.get_by_role("link", name="On the device").click()
    held = hold(page, "**/again")
    button(page, "Play again").click()
    again = first_of(held, page)
    page.go_back()
    reply = again.fetch()
    again.fulfill(response=reply)
    wait_for(lambda: reply.json()["token"] in page.evaluate("localStorage['keybone.tables'] ?? ''"))
    assert page.evaluate("location.pathname") == "/me"

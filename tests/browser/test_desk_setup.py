"""Setting a tournament up, and who holds its desk."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.browser.desk_page import DeskPage, private_link
from tests.browser.players import button, shared_link
from tests.servers import PLAIN_HOST
from tests.tournaments.desk import Desk

PASTED = (
    "Saturday at the club:\n\n1. Ann & Ben\n2. Cal y Dee\n3. Eve, ann\n4. Gus\n5. <b>Ivy & Jo\n"
)


@pytest.fixture
def http(site):
    with httpx.Client(base_url=site) as client:
        yield client


def test_a_pasted_roster_is_mended_in_place_and_makes_one_tournament(visit, site, http):
    page = visit(site, DESKTOP)
    desk = DeskPage(page)
    page.get_by_role("link", name="Run a tournament").click()
    page.get_by_role("link", name="New tournament").click()
    button(page, "Open the desk").click()
    expect(page.get_by_label("Tournament’s name")).to_be_focused()
    page.get_by_role("radio", name="Knockout").check()
    expect(page.get_by_text("The order is the seeding")).to_be_visible()
    page.get_by_role("radio", name="Cut Throat").check()
    expect(page.get_by_role("group", name="Format").get_by_role("radio")).to_have_count(1)
    page.get_by_role("radio", name="Chiva").check()
    page.get_by_role("radio", name="Swiss").check()
    desk.roster.fill(PASTED)
    page.get_by_label("Rounds", exact=True).fill("9")

    page.reload()
    page.go_back()
    page.get_by_role("link", name="New tournament").click()
    expect(page.locator(".desk-reading li").last).to_have_text("<b>Ivy and Jo")
    expect(page.get_by_role("alert")).to_contain_text("The most is 5")
    expect(page.get_by_text("“Gus”: A pair needs two names")).to_be_visible()
    assert_accessible(page)
    page.get_by_text("“Eve and ann”: ann is already in “Ann and Ben”").click()
    page.keyboard.type("3. Eve, Fay")
    desk.roster.fill(desk.roster.input_value().replace("Gus", "Gus & Hal"))
    button(page, "Open the desk").click()
    expect(page.get_by_label("Rounds", exact=True)).to_be_focused()
    page.keyboard.type("2")

    made = []

    def lose_the_first_reply(route):
        reply = route.fetch()
        made.append(reply.json()["tournament"])
        route.abort() if len(made) == 1 else route.fulfill(response=reply)

    page.route("**/api/tournaments", lose_the_first_reply)
    button(page, "Open the desk").dblclick()
    expect(desk.step).to_contain_text("Entrants: 5")
    assert made == [page.url.rsplit("/", 1)[1]] * 2
    view = http.get(f"/api/tournaments/{made[0]}").json()
    assert (view["name"], view["game"], view["length"]) == ("Saturday at the club", "chiva", 2)
    assert (view["rules"], view["entrants"][2]["names"]) == (["no-reset"], ["Eve", "Fay"])

    page.goto(f"{site}/me")
    expect(page.get_by_role("link", name="Saturday at the club")).to_contain_text("Not yet begun")
    page.goto(f"{site}/tournament")
    button(page, "Remove: Saturday at the club").click()
    button(page, "Remove").click()
    expect(page.locator(".desk-how")).to_be_visible()
    page.goto(f"{site}/tournament/{made[0]}")
    expect(page.get_by_role("link", name="Follow the tournament")).to_be_visible()


def test_a_helper_holds_the_desk_until_its_link_is_replaced(visit, site, http):
    made, plain = Desk.new(http), site.replace("127.0.0.1", PLAIN_HOST)
    old, address = private_link(plain, made), f"{plain}/tournament/{made.id}"
    secretary, helper = DeskPage(visit(old)), DeskPage(visit(plain))
    with helper.page.expect_response("**/api/me/adopt"):
        helper.page.goto(old)
    assert helper.page.url == address
    helper.page.evaluate("localStorage.clear()")
    helper.page.reload()
    expect(helper.step).to_be_visible()

    code = secretary.tv_code().replace(" ", "")
    assert http.get(f"/api/codes/{code}").json()["tournament"] == made.view()["watch"]
    secretary.tab("Share")
    button(secretary.page, "Show the private link").click()
    button(secretary.page, "Replace the link").click()
    button(secretary.page, "Replace").click()
    expect(secretary.page.get_by_text("This is the new link")).to_be_visible()
    new = shared_link(secretary.page, "The desk’s private link")
    expect(helper.page.get_by_text("This private link no longer works")).to_be_visible()

    secretary.page.goto(old)
    secretary.pair()
    helper.page.goto(new)
    helper.announce()
    assert helper.page.url == address

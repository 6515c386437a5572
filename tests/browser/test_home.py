"""The home page: what its first screen holds, and what it knows of the player."""

import uuid
from itertools import product

import pytest
from playwright.sync_api import expect

from keybone import GAMES, Rules
from tests.browser.axe import assert_accessible
from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE
from tests.browser.fit import SET_LARGE, SETTLE, cut_short
from tests.browser.players import button, start_match
from tests.browser.scenes import LONGEST_NAMES, find

ONE_HAND = Rules("cut-throat", seats=2, house=["target=1", "no-reset"])
STEADY = ".masthead button, .offer .button, .game, .ways > *"
FIRST_SCREEN = f"{STEADY}, .own-page, .unfinished :is(a, button), .invited button"
BOXES = "all => all.map((part) => part.getBoundingClientRect().toJSON())"
MISPLACED = """all => all.filter((part) => {
    const { x, y, width, height, right, bottom } = part.getBoundingClientRect();
    const corners = [[x + 8, y + 8], [right - 8, bottom - 8]];
    return Math.min(width, height) < 43.9 || right > innerWidth || bottom > innerHeight
        || corners.some((corner) => !part.contains(document.elementFromPoint(...corner)));
}).map((part) => part.outerHTML)"""
# Rows for more games, with long names, on an island that has two already.
MORE_ROWS = """for (const name of ["more-1", "more-2"].slice(0, 6 - Object.keys(VARIANTS).length))
    VARIANTS[name] = { ...VARIANTS.chiva, name };"""
MORE_TEXTS = "".join(
    f'"game.more-{n}": "Quinientos", "game.more-{n}.line": "Two against two.",' for n in (1, 2)
)
# Somewhere to start, while a test prepares the browser.
BLANK = "/static/icons/icon.svg"
OWN_PAGE = {"Prefer": "no-401"}


@pytest.fixture
def after_a_match(site, stage, visit):
    """A finished match, whose client is Ann's, and a browser that knows Ben by the cookie alone."""
    table = stage(ONE_HAND).play(find(ONE_HAND, lambda match: match.over))
    table.http.headers.update(OWN_PAGE)
    ben = visit(site + BLANK)

    def post_as_ben(path, body):
        assert ben.request.post(site + path, data=body, headers=OWN_PAGE).ok

    for post, name, token in zip(
        (table.post, post_as_ben), table.names, table.tokens, strict=False
    ):
        post("/api/players", {"name": name})
        post("/api/me/adopt", {"tables": [{"id": table.id, "token": token}], "sheets": []})
    return table, ben


def play_again(table):
    return table.post(f"/api/me/matches/{table.id}/1/again", {"token": uuid.uuid4().hex})["table"]


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def rewrite(page, address, change):
    def answer(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=change(reply.text()))

    page.route(address, answer)


def test_the_first_screen_holds_everything_and_the_servers_reply_moves_nothing(site, visit):
    seats = [{"name": name, "bot": None} for name in LONGEST_NAMES]
    table = {"seat": 0, "game": "cut-throat", "phase": "play", "hand": 9, "score": [3, 0, 1, 2]}
    invitation = {"game": "cut-throat", "seat": 1, "host": LONGEST_NAMES[1]}
    me = {"player": "p", "name": LONGEST_NAMES[0], "colour": 1, "has_link": False, "sheets": []}
    me["tables"] = [{**table, "table": name, "seats": seats, "at": 1} for name in "abcd"]
    me["invitations"] = [{**invitation, "table": name} for name in "ef"]

    page, held = visit(site + BLANK), []
    page.route("**/api/device", lambda route: held.append(route))
    rewrite(page, "**/game/variants.js", lambda text: text + MORE_ROWS)
    rewrite(page, "**/text/*/app.js", lambda text: text.replace("{\n", "{" + MORE_TEXTS, 1))
    with page.expect_request("**/api/device"):
        page.goto(site)
    expect(page.locator(".game")).to_have_count(max(6, len(GAMES)))
    before = page.locator(STEADY).evaluate_all(BOXES)
    for route in held:
        route.fulfill(json={"me": me, "others": []})
    page.route("**/api/device", lambda route: route.fulfill(json={"me": me, "others": []}))
    page.locator(".invited").wait_for()
    assert page.locator(STEADY).evaluate_all(BOXES) == before
    assert_accessible(page)

    for language, island in (("en", "Jamaica"), ("es", "Puerto Rico")):
        if language == "es":
            button(page, "Español").click()
        expect(page.locator(".island").first).to_have_accessible_name(island)
        for size, large in product((PHONE, LANDSCAPE, DESKTOP), (False, True)):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.evaluate(SET_LARGE, large)
            page.evaluate(SETTLE)
            faults = page.locator(FIRST_SCREEN).evaluate_all(MISPLACED) + cut_short(page)
            assert not faults, (language, size, large)


def test_a_match_and_its_game_outlast_a_lost_signal_and_a_wipe(site, visit):
    page = visit(site, language="es")
    expect(button(page, "Jugar Quinientos Bots: Aficionado")).to_be_visible()
    expect(page.get_by_role("link", name="¿Ya has jugado?")).to_have_attribute("href", "/device")
    start_match(page, "gallinazo")
    page.locator(".rack").wait_for()

    def expect_the_match():
        page.goto(f"{site}/?anew")
        expect(page.get_by_role("link", name="Seguir: Gallinazo")).to_be_visible()
        expect(page.get_by_role("button", name="Jugar Gallinazo")).to_be_visible()

    page.route("**/api/**", lambda route: route.abort())
    expect_the_match()
    page.unroute("**/api/**")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    expect_the_match()
    expect(page.get_by_role("link", name="Tu página")).to_have_attribute("href", "/me")

    button(page, "Quitar: Gallinazo").click()
    with page.expect_response("**/commands") as left:
        button(page, "Quitar").click()
    assert left.value.ok
    expect(page.locator(".unfinished")).to_have_count(0)


def test_a_finished_match_a_rematch_and_invitations_show_without_a_reload(site, after_a_match):
    table, ben = after_a_match
    ben.clock.install()
    ben.goto(site)
    finished = ben.get_by_role("link", name="Finished: Cut Throat")
    expect(finished).to_have_attribute("href", f"/t/{table.id}")

    invitation = ben.get_by_role("button", name="Ann wants to play Cut Throat again")
    again = play_again(table)
    ben.clock.fast_forward(15_000)
    invitation.click()
    expect(ben.locator(".rack button")).to_have_count(14)
    expect(ben).to_have_url(f"{site}/t/{again}")

    ben.go_back()
    expect(finished).to_be_visible()
    for seat in (0, 1):
        table.command(seat, "rematch")
    come_back(ben)
    expect(ben.get_by_role("link", name="Continue Cut Throat")).to_have_count(2)
    expect(invitation).to_have_count(0)


def test_an_invitation_can_be_dismissed_and_a_players_code_is_known_in_join(site, after_a_match):
    table, ben = after_a_match
    play_again(table)
    ben.goto(site)
    button(ben, "Dismiss the invitation").click()
    expect(ben.locator(".invited")).to_have_count(0)
    assert ben.request.get(f"{site}/api/device").json()["me"]["invitations"] == []

    code = table.post("/api/me/code", None)["code"]
    button(ben, "Join").click()
    ben.get_by_label("The table’s code").fill(f"{code[:4]} {code[4:]}".lower())
    with ben.expect_request("**/api/device/check") as asked:
        ben.keyboard.press("Enter")
    assert asked.value.post_data_json == {"secret": code}

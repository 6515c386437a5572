"""A second tap, a held key or Back acts on nothing that the player did not mean."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.players import button, open_menu, open_options, start_match, tile
from tests.browser.scenes import find
from tests.browser.taps import MIDDLE, tap_twice
from tests.browser.test_playing import A_TO_PLAY, DEAL, PARTNER, after, played

# Where a button lies depends on the screen, so the test moves it over a tile.
PUT_AT = """(e, [x, y]) => Object.assign(e.style, {
    position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`,
    width: "40px", height: "40px", zIndex: 9,
})"""


@pytest.fixture
def to_play(stage, visit):
    table = stage(PARTNER).play(after(A_TO_PLAY))
    page = visit(table.link(0))
    tile(page, "5-1").wait_for()
    return page, table


@pytest.mark.parametrize("pointer", ["thumb", "mouse"])
@pytest.mark.parametrize(("path", "name"), [("/", "Play Partner"), ("/new/partner", "Deal")])
def test_a_double_tap_that_starts_a_match_lays_no_tile(server, visit, pointer, path, name):
    def start(page):
        server.deals.add([rack.split() for rack in DEAL], [])
        page.goto(server.url + path)
        return page.get_by_role("button", name=name)

    page = visit(server.url)
    start(page).click()
    point = tile(page, "6-6").evaluate(MIDDLE)
    start(page).evaluate(PUT_AT, point)
    tap_twice(page, point, pointer, tile(page, "6-6").wait_for)
    button(page, "Menu").click()
    expect(page.locator(".rack button")).to_have_count(7)


@pytest.mark.parametrize("pointer", ["thumb", "mouse"])
def test_a_double_tap_that_closes_a_dialog_lays_no_tile(to_play, pointer):
    page, table = to_play
    point = tile(page, "5-1").evaluate(MIDDLE)
    open_menu(page, "Leave the table")
    button(page, "Cancel").hover()
    button(page, "Cancel").evaluate(PUT_AT, point)
    tap_twice(page, point, pointer, lambda: expect(page.locator("dialog")).to_have_count(0))
    tile(page, "2-0").focus()
    page.keyboard.press("Shift")
    page.keyboard.press("Enter")
    assert played(table, 5)[4:] == ["2-0"]


def test_a_held_enter_does_not_skip_a_result(stage, visit):
    def one_move_left(match):
        return (
            match.turn == 0
            and len(match.view(0).hand) == len(match.legal_moves()) == 1
            and match.legal_moves()[0].kind == "lay"
        )

    table = stage(PARTNER).play(find(PARTNER, one_move_left))
    page = visit(table.link(0), DESKTOP)
    page.locator(".rack .playable").focus()
    page.keyboard.down("Enter")
    expect(page.locator("[data-move=ready]")).to_be_focused()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    button(page, "Menu").click()
    expect(page.locator("[data-move=ready]")).to_have_count(1)
    assert not table.view()["seats"][0]["ready"]


def test_escape_leaves_the_focus_on_the_tile_that_was_lifted(to_play):
    page, _ = to_play
    tile(page, "5-2").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".place").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".place")).to_have_count(0)
    expect(tile(page, "5-2")).to_be_focused()


def test_selecting_text_past_a_dialogs_edge_leaves_it_open(site, visit):
    page = visit(site)
    button(page, "Join").click()
    page.locator("dialog input").fill("ABC")
    page.locator("dialog input").hover()
    page.mouse.down()
    page.mouse.move(5, 5, steps=3)
    page.mouse.up()
    page.locator("dialog input").fill("ABCD")
    page.mouse.click(5, 5)
    expect(page.locator("dialog")).to_have_count(0)


def test_back_closes_a_dialog_and_then_leaves_the_page(site, visit):
    page = visit(site)
    start_match(page, "chiva")
    open_menu(page, "Settings")
    page.locator("dialog .switch").first.wait_for()
    address = page.url
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page).to_have_url(address)
    page.go_back()
    expect(page.get_by_role("link", name="Continue Chiva")).to_be_visible()


@pytest.mark.parametrize("how", ["escape", "reload"])
def test_a_dialog_that_has_closed_costs_no_extra_back(site, visit, how):
    page = visit(site)
    open_options(page, "chiva")
    button(page, "Rules").click()
    page.locator("dialog .guide").wait_for()
    page.keyboard.press("Escape") if how == "escape" else page.reload()
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "Deal").wait_for()
    page.go_back()
    expect(page).to_have_url(f"{site}/")

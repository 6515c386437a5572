"""Getting around: every page is accessible, the back button works, and dead ends say what to do."""

import struct

import pytest
from playwright.sync_api import expect

from keybone import GAMES, Rules
from tests.browser.axe import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.browser.players import button, glimpse, open_menu, open_options, start_match
from tests.browser.scenes import ending, find


def test_the_pages_around_the_table_are_accessible(site, visit):
    page = visit(f"{site}/new/cut-throat")
    page.locator(".setup").wait_for()
    for summary in page.locator("summary").all():
        summary.click()
    assert_accessible(page)
    page.get_by_role("radio", name="Friends").check()
    button(page, "Make the table").click()
    page.locator(".code").wait_for()
    assert_accessible(page)
    guest = visit(page.url, language="es")
    button(guest, "Sentarme").wait_for()
    assert_accessible(guest)
    for path, landmark in (("/", ".unfinished"), ("/rules/chiva", ".guide"), ("/x", ".problem")):
        page.goto(site + path)
        page.locator(landmark).wait_for()
        assert_accessible(page)


def test_the_table_and_its_dialogs_are_accessible(stage, visit):
    rules = Rules("partner")

    def after_a_pass(match):
        moves = match.view(0).moves
        return match.turn == 0 and len(match.hands) == 1 and moves and moves[-1].move.kind == "pass"

    page = visit(stage(rules, timer=600).play(find(rules, after_a_pass, 2)).link(0))
    page.locator(".pass-mark").first.wait_for()
    assert_accessible(page)
    for opener in ("Plays of this hand", "Menu"):
        button(page, opener).click()
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(button(page, opener)).to_be_focused()
    for item, content in (("Settings", ".switch"), ("Score sheet", ".hands")):
        open_menu(page, item)
        page.locator(content).first.wait_for()
        assert_accessible(page)
        page.keyboard.press("Escape")

    page = visit(stage(rules).play(find(rules, ending("lowest-count"))).link(0), DESKTOP)
    page.locator(".result").wait_for()
    assert_accessible(page)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_game_has_its_rules_with_pictures_and_words(site, visit, language):
    page = visit(f"{site}/rules/partner", language=language)
    aims = set()
    for game in GAMES:
        page.locator(f'a[href="/rules/{game}"]').click()
        expect(page.locator("[aria-current]")).to_have_attribute("href", f"/rules/{game}")
        aims.add(page.locator(".lead").inner_text())
        assert page.locator("figure .tile").count() > 5
        assert page.locator("dt").count() > 10
    assert len(aims) == len(GAMES)


def test_the_back_button_and_the_list_of_unfinished_matches(site, visit):
    page = visit(site)
    open_options(page, "chiva")
    button(page, "Deal").click()
    page.locator(".rack").wait_for()
    button(page, "Rules").click()
    expect(page.locator("dialog")).to_contain_text("4 to nothing")
    address = page.url
    button(page, "Close").click()
    page.go_back()
    page.get_by_role("link", name="Continue Chiva").click()
    expect(page).to_have_url(address)
    page.go_back()
    button(page, "Remove: Chiva").click()
    button(page, "Remove").click()
    expect(page.locator(".unfinished")).to_have_count(0)
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("This table has closed")


def test_a_table_can_be_left(stage, visit):
    table = stage(Rules("partner")).sit()
    page = visit(table.link(1))
    open_menu(page, "Leave the table")
    button(page, "Leave").click()
    expect(page.locator(".game")).to_have_count(len(GAMES))
    expect(page.locator(".unfinished, .notice")).to_have_count(0)
    assert table.view()["seats"][1]["kind"] == "bot"


def test_dead_ends_say_what_is_wrong_and_lead_home(site, visit):
    page = visit(site)
    for path, heading in {
        "/nowhere": "No such page",
        "/new/chess": "No such page",
        "/t/AAAAAAAAAAAAAAAA": "No such table",
    }.items():
        page.goto(site + path)
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.get_by_role("link", name="Home").click()
    page.locator(".game").first.wait_for()
    page.context.set_offline(True)
    unreachable = "The server cannot be reached. Check your connection and try again."
    with glimpse(page, ".notice", unreachable):
        start_match(page, "chiva")
    open_options(page, "chiva")
    expect(page.get_by_role("heading", level=1)).to_have_text("No connection")


def test_the_language_is_switched_and_kept(site, visit):
    page = visit(site, language="la")  # no catalogue is likely to be in Latin
    expect(page.locator("h1")).to_have_attribute("translate", "no")
    button(page, "Español").click()
    expect(page.get_by_text("Dominó del Caribe")).to_be_visible()
    page.reload()
    expect(page.locator(".masthead button[lang]:not([lang=es])")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_it_has_the_icons_to_install_and_a_picture_for_chats(site, visit):
    page = visit(site)

    def size_of(address):
        return "{}x{}".format(*struct.unpack(">II", page.request.get(address).body()[16:24]))

    manifest = page.request.get(site + page.get_attribute("[rel=manifest]", "href")).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert size_of(site + icon["src"]) == icon["sizes"]
    assert size_of(page.get_attribute("[property='og:image']", "content")) == "1200x630"


def test_a_shortened_match_is_not_offered_as_a_six_love(site, visit):
    page = visit(f"{site}/new/partner")
    length = page.get_by_role("group", name="Match")
    expect(length).to_contain_text("Six-loveThe real thing.")
    page.get_by_text("House rules").click()
    button(page, "Fewer").click()
    expect(length).to_contain_text("5 to nothingThe score goes back to zero")

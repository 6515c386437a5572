"""What a newcomer to the puzzles meets: a small screen, stray taps, midnight and the filters."""

import time
from datetime import UTC, datetime

from playwright.sync_api import expect

from keybone import Rules
from tests.browser.players import button, play_until, tile, with_settings
from tests.browser.taps import MIDDLE
from tests.browser.test_puzzles import (
    BEST,
    MOVES,
    PARTNER,
    WORST,
    answer,
    decision,
    lay,
    puzzle,
    ship,
    tile_of,
)

# The move whose tile fits one end only, so that one tap lays it.
(ONE_TAP,) = (move for move in MOVES if move[::-1] not in set(MOVES) - {move})


def test_a_tap_does_nothing_for_a_moment_after_a_table_appears(site, visit):
    page = visit(f"{site}/rules", **with_settings(site, pace="instant"))
    ship(page, *(puzzle(name, PARTNER) for name in "abcd"))
    page.goto(f"{site}/puzzles")
    session = page.context.new_cdp_session(page)

    def tap_after(control, shown, target):
        """The second tap is stamped 0.6 s after the first, however busy the machine is."""
        before = time.time()
        control.click()
        shown()
        x, y = target.evaluate(MIDDLE)
        page.evaluate("thumb.hasty = true, thumb.late = 0")
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", {**click, "timestamp": before + 0.6})
        page.evaluate("thumb.hasty = false, thumb.late = 1000")

    def link(name):
        return page.get_by_role("link", name=name, exact=True)

    def lays_nothing(control, moves_on=True):
        url = page.url

        def shown():
            if moves_on:
                expect(page).not_to_have_url(url)
            expect(page.locator(".rack .playable")).to_have_count(2)

        tap_after(control, shown, tile(page, tile_of(ONE_TAP)))
        expect(answer(page)).to_have_count(0)

    lays_nothing(link("Next puzzle"))
    lays_nothing(link("Skip"))
    lay(page, ONE_TAP)
    lays_nothing(link("Next"))
    lay(page, WORST)
    lays_nothing(button(page, "Try again"), moves_on=False)

    lay(page, WORST)
    retry = page.locator(".retry")
    tap_after(button(page, "Play it out"), retry.wait_for, retry.get_by_title("Back"))
    play_until(page, ".result")
    expect(page.locator(".retry-note")).to_have_text(
        "One deal proves little, whichever way it goes."
    )
    url = page.url
    tap_after(button(page, "To the puzzle"), answer(page).wait_for, link("Next"))
    expect(answer(page)).to_be_visible()
    assert page.url == url


def test_a_phone_shows_both_values_and_that_there_is_more_but_no_margin_of_nothing(site, visit):
    page = visit(f"{site}/rules")
    made = puzzle("a", PARTNER)
    made["options"][2]["margin"] = 0
    ship(page, made)
    page.goto(f"{site}/puzzles/a")
    lay(page, WORST)
    expect(page.get_by_text("70% to win, against 30% for yours")).to_be_in_viewport(ratio=1)
    expect(button(page, "More")).to_be_in_viewport(ratio=0.9)
    figures = page.locator(".worths li p")
    assert ["±" in each or "give" in each for each in figures.all_inner_texts()] == [1, 1, 0]


def test_an_answer_after_midnight_tells_of_the_streak_and_tomorrows_is_kept(site, visit):
    page = visit(f"{site}/rules", timezone_id="UTC")
    ship(page, puzzle("a", PARTNER))
    page.clock.set_fixed_time(datetime(2024, 3, 10, 23, 58, tzinfo=UTC))
    page.goto(f"{site}/puzzles/daily")
    expect(page.locator(".rack")).to_be_visible()
    page.clock.set_fixed_time(datetime(2024, 3, 11, 0, 1, tzinfo=UTC))
    lay(page, BEST)
    expect(answer(page)).to_contain_text("That starts a streak.")

    page.goto(f"{site}/puzzles/daily/2024-03-12")
    expect(page.locator(".puzzle-question small")).to_contain_text("Tomorrow’s daily, 12 Mar")
    lay(page, BEST)
    expect(answer(page)).to_contain_text("Your first answer is kept")


def test_a_theme_is_dropped_when_a_game_without_it_is_chosen(site, visit):
    page = visit(f"{site}/rules")
    ship(page, puzzle("a", PARTNER), puzzle("b", decision(Rules("chiva")), theme="block"))
    page.goto(f"{site}/puzzles")
    theme = page.get_by_label("Theme")
    theme.select_option("block")
    page.get_by_label("Game", exact=True).select_option("partner")
    expect(theme.locator("option")).to_have_text(["All themes", "The count"])
    expect(theme).to_have_value("")
    expect(page.locator(".puzzles-solved")).to_contain_text("Solved: 0 of 1")

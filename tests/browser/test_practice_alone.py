"""A hand that is tried again counts toward no match, so its result speaks of none."""

import pytest
from playwright.sync_api import expect

from keybone import Rules
from tests.browser.coaching import SLIP_MATCH, SLIP_MOVE
from tests.browser.players import play_until, tile, with_settings
from tests.browser.scenes import find


def retry_link(site, hand, fields):
    deal = ".".join("".join(f"{a}{b}" for a, b in rack) for rack in hand.deal.racks)
    play = ".".join(str(move).replace("-", "") for _, move in hand.moves)
    return f"{site}/review/hand/again#game={hand.rules.game}&deal={deal}&play={play}&{fields}"


@pytest.mark.parametrize("score", ["5.0.5.0", "0.5.0.5"], ids=["six-love", "bruk"])
def test_a_retry_at_five_love_neither_wins_the_match_nor_breaks_it(site, visit, score):
    link = retry_link(site, SLIP_MATCH.last.hand, f"hand=6&score={score}&move={SLIP_MOVE}")
    page = visit(link, **with_settings(site, pace="instant"))
    page.get_by_label("The bots’ level").select_option("beginner")
    tile(page, "6-0").click()
    play_until(page, ".result")
    expect(page.locator(".result h2")).to_have_text("We win the hand")
    expect(page.locator(".result .why")).not_to_contain_text("5")
    expect(page.locator(".result .why")).not_to_contain_text("match")
    expect(page.locator(".moment")).to_have_count(0)


def test_a_retry_of_gallinazo_seals_no_totals(site, visit):
    [hand] = find(Rules("gallinazo"), lambda match: match.last)
    page = visit(retry_link(site, hand, "hand=7"), **with_settings(site, pace="instant"))
    page.get_by_label("The bots’ level").select_option("beginner")
    play_until(page, ".result")
    expect(page.locator(".result")).not_to_contain_text("sealed")

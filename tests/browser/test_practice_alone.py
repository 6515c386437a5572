"""A hand that is tried again counts toward no match, so its result speaks of none."""

import re

import pytest
from playwright.sync_api import expect

from keybone.game import positions
from tests.browser.coaching import SLIP_MATCH, SLIP_MOVE
from tests.browser.players import play_until, tile, with_settings
from tests.matches import EVERY_GAME, combined, random_steps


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


@pytest.mark.parametrize("base", EVERY_GAME, ids=str)
def test_a_retry_of_a_matchs_last_hand_seals_nothing_and_wins_nothing(site, visit, stage, base):
    rules = combined(base, ["target=N"] if base.target else [], 1)
    *_, match = random_steps(rules, 0, 1000)
    table = stage(rules).play([scored.hand for scored in match.hands])
    steps = positions(match.last.before, match.last.hand)
    move = max(step for step, at in enumerate(steps, 1) if len(at.legal_moves()) > 1)
    link = f"{site}/review/t/{table.id}/{len(match.hands)}/again#move={move}"
    page = visit(link, **with_settings(site, pace="instant"))
    page.get_by_label("The bots’ level").select_option("beginner")
    play_until(page, ".result")
    expect(page.locator(".score")).to_be_hidden()
    assert not re.search("match|seal|totals|round|love", page.locator("main").inner_text(), re.I)

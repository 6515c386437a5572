"""Names and a record's header, as the pages show them and pass them on."""

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import paste
from tests.browser.players import button, seat, shared_link
from tests.matches import CASES
from tests.names import FAMILY, PINK_HEART

HEADER = f"""Poser: B
Date: 14 March 2026
Table: <b>7</b>
Player A: Ann
Player B: \u200eAnn\u200f
Player C: {FAMILY * 20}
Player D: {PINK_HEART * 20}"""
FREE = (CASES / "reported/first-hand-free-pose.keybone").read_text()
RECORD = "Peña del domingo " * 30 + "\n" + FREE.replace("Poser: B", HEADER)


@pytest.mark.parametrize("game", ["partner", "gallinazo"])
def test_a_header_and_two_anns_reach_a_stranger_by_a_link(site, visit, game):
    page = visit(f"{site}/review")
    paste(page, RECORD.replace("partner", game))
    expect(page.locator(".record-title")).to_contain_text("Date: 14 March 2026 · Table: <b>7</b>")
    page.get_by_role("link", name="Hand 1.").click()
    button(page, "To the deal").click()
    expect(page.locator(".opening")).to_have_text("Ann (2) has the first pose.")
    button(page, "Link to this move").click()

    stranger = visit(shared_link(page, "Link to this move"), language="es")
    expect(stranger.locator(".record-title")).to_contain_text("Fecha: 14 March 2026 · Mesa: <b>7")
    expect(stranger.locator(".opening")).to_have_text("Ann (2) tiene la primera salida.")
    expect(seat(stranger, 2)).to_contain_text(FAMILY)


@pytest.mark.parametrize(
    ("language", "poser", "winners"),
    [
        ("en", "write “Poser: B” above the first hand", "won by A and C"),
        ("es", "escribe «Poser: B» antes de la primera mano", "fue para A y C"),
    ],
)
def test_a_fault_says_what_would_mend_it(site, visit, language, poser, winners):
    page = visit(f"{site}/review", language=language)
    for text, said in (FREE.replace("Poser: B", ""), poser), (FREE + "Result: B won", winners):
        page.locator("textarea").fill(text)
        page.locator("form .primary").press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(said)


def test_a_typed_name_is_refused_for_its_cause_and_a_second_ann_is_numbered(site, visit):
    host = visit(f"{site}/new/partner?friends")
    for typed, cause in ("x" * 21, "up to 20 characters"), ("A\u202enn", "control character"):
        host.get_by_label("Your name").fill(typed)
        host.locator("[type=submit]").press("Enter")
        expect(host.get_by_role("alert")).to_contain_text(cause)
        expect(host.get_by_label("Your name")).to_be_focused()
    host.get_by_label("Your name").fill("Ann")
    host.keyboard.press("Enter")
    host.wait_for_url("**/t/*")
    for typed, shown in ("\u2068ann\u2069", "ann (2)"), (FAMILY * 3, FAMILY * 3):
        guest = visit(host.url)
        guest.get_by_label("Your name").fill(typed)
        guest.keyboard.press("Enter")
        expect(host.locator("main")).to_contain_text(shown)

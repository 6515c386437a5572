"""Opening records and links, good and bad."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.coaching import SLIP, paste
from tests.browser.players import button
from tests.servers import PLAIN_HOST

BAD_MOVE = SLIP.replace("pass 2-1", "pass 3-1")
SELECTED = "box => box.value.slice(box.selectionStart, box.selectionEnd)"


def upload(page, data):
    file = {"name": "night.keybone", "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize(
    ("language", "place", "cause"),
    [
        ("en", "Line 13, hand 1", "3-1 fits neither end. It was D’s turn"),
        ("es", "Línea 13, mano 1", "El 3-1 no pega por ninguna punta. Le tocaba a D"),
    ],
    ids=["en", "es"],
)
def test_a_faulty_paste_shows_its_line_and_cause_and_is_kept(site, visit, language, place, cause):
    page = visit(f"{site}/review", language=language)
    paste(page, BAD_MOVE)
    fault = page.get_by_role("alert")
    expect(fault.get_by_role("heading")).to_have_text(place)
    expect(fault).to_contain_text(cause)
    fault.get_by_role("button").click()
    assert page.locator("textarea").evaluate(SELECTED) == BAD_MOVE.splitlines()[12]
    assert_accessible(page)
    page.reload()
    expect(page.locator("textarea")).to_have_value(BAD_MOVE)


def test_a_faulty_file_goes_into_the_box_but_never_over_typed_text(site, visit):
    page = visit(f"{site}/review")
    upload(page, b"#" * (4 * 1024 * 1024 + 1))
    expect(page.get_by_role("alert")).to_contain_text("larger than 4 MiB")
    faulty = BAD_MOVE.replace("Ben", "Béa")
    upload(page, faulty.encode("utf-16"))
    expect(page.get_by_role("alert")).to_contain_text("Line 13")
    expect(page.locator("textarea")).to_have_value(faulty)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.reload()
    upload(page, faulty.encode())
    expect(page.get_by_role("alert").get_by_role("button")).to_be_visible()
    upload(page, "Game: <b>dominó</b>".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("There is no game “<b>dominó</b>”")
    expect(page.get_by_role("alert")).to_contain_text("In the file")
    expect(page.locator("textarea")).to_have_value(faulty)


def test_a_record_outlives_a_reload_and_its_hands_open_on_any_device(site, visit):
    page = visit(f"{site.replace('127.0.0.1', PLAIN_HOST)}/review")
    text = "<i>Friday</i>\n" + SLIP.replace("Ben", "Béa & co") + "Hand 2\nResult: B won\n"
    upload(page, text.encode())
    expect(page.locator(".record-title")).to_have_text("<i>Friday</i>")
    summary = page.url
    page.reload()

    page.get_by_role("link", name="Hand 2.").click()
    expect(page.locator("main")).to_contain_text("has no moves to review")
    page.get_by_role("link", name="The whole match").click()
    page.get_by_role("link", name="Hand 1.").click()
    button(page, "To the deal").click()
    stranger = visit(page.url)
    expect(stranger.locator(".decision h2")).to_contain_text("Béa & co played")
    stranger.goto(summary)
    expect(stranger.get_by_role("heading", level=1)).to_have_text("No such record")

    page.goto(summary.partition("/r/")[0])
    upload(page, text.encode())
    page.wait_for_url(summary)
    page.go_back()
    button(page, "Remove <i>Friday</i>").click()
    expect(page.locator(".earlier")).to_have_count(0)
    page.goto(summary)
    expect(page.get_by_role("heading", level=1)).to_have_text("No such record")


def test_a_damaged_link_says_so_and_an_unfinished_hand_stays_shut(site, visit):
    page = visit(f"{site}/review")
    button(page, "Review it").click()
    expect(page.locator(".notice")).to_contain_text("Paste a record first")
    button(page, "Use an example").click()
    button(page, "Review it").click()
    link = page.get_by_role("link", name="Hand 3.").get_attribute("href")
    whole = f"{site}/review/hand#{link.partition('#')[2]}"
    cut_short = whole.partition(".pass")[0]
    for damaged in (cut_short, whole.replace("hand=3", "hand=x"), f"{site}/review/hand#deal=1"):
        page.goto(f"{whole}&move=999&seat=7")
        expect(page.get_by_role("heading", level=1)).to_have_text("Hand 3End of the hand")
        page.goto(damaged)
        expect(page.get_by_role("heading", level=1)).to_have_text("This link is damaged")

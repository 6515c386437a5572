"""Keeping the score of a game that counts the pips left, by tapping on a phone."""

import csv
import io
import re

from playwright.sync_api import expect

from keybone import record
from tests.browser.sheet_page import SheetPage
from tests.matches import CASES
from tests.servers import wait_for
from tests.sheets import total, write

ENDINGS = {"either-end": "Capicú", "chuchazo": "Chuchazo", "won": "Blocked"}


def case(name):
    return record.loads((CASES / f"points/{name}.keybone").read_bytes()).match


def by_total(sheet, result):
    sheet.tap(sheet.names[result.seat])
    sheet.key_total(result.sum.pips)
    if result.ending in ENDINGS:
        sheet.choose(ENDINGS[result.ending])
    sheet.tap("Save")


def test_a_match_by_totals_goes_on_with_no_signal_and_a_correction_reworks_its_premios(visit, site):
    match = case("quinientos-capicu-and-chuchazo-totals")
    sheet = SheetPage(visit(f"{site}/score"))
    page = sheet.page
    sheet.start("Quinientos")
    expect(sheet.story).to_contain_text("Premio: 100")
    sheet.expect_saved()
    page.context.set_offline(True)
    # The first hand is missed, so the next two are paid its premio and the second's.
    for number, scored in enumerate(match.hands[1:3], 1):
        by_total(sheet, scored.result)
        sheet.expect_hands(number)
    expect(sheet.story).to_contain_text("9 + 75 premio = 84. Dee poses. Premio: 50")
    sheet.follow("Hands")
    sheet.tap("Add a missed hand")
    sheet.button("Fewer").click(click_count=2)
    sheet.follow("Enter hand 1")
    sheet.choose("Blocked")
    sheet.choose("Dee")
    sheet.key_total(62)
    expect(sheet.message).to_have_text(
        "62 points Blocked, and Béa and Dee won it. The premio of 100 is lost."
    )
    sheet.tap("Save")
    expect(page.locator("a.sheet-line").first).to_contain_text("9 + 50 premio")
    page.go_back()
    sheet.expect_score(0, 228)
    expect(sheet.status).to_contain_text("3 waiting to send")

    page.context.set_offline(False)
    for number, scored in enumerate(match.hands[3:], 4):
        by_total(sheet, scored.result)
        sheet.expect_hands(number)
    expect(sheet.story).to_contain_text("Last hand: 18 + 100 capicú = 118.")
    assert record.loads(sheet.export("Export .keybone")).match == match
    rows = list(csv.reader(io.StringIO(sheet.export("Export CSV").decode("utf-8-sig"))))
    assert [[row[2], *row[-3:]] for row in (*rows[:3], rows[-1])] == [
        ["Ending", "Pips counted", "Premio", "Bonus"],
        ["Blocked", "62", "0", "0"],
        ["Went out", "32", "75", "0"],
        ["Capicú", "18", "0", "100"],
    ]
    sheet.expect_saved()
    assert sheet.on_server(site).watched()["score"] == list(match.score)


def test_a_match_by_counts_reaches_its_target_and_a_watcher_sees_the_columns(visit, site):
    match = case("doscientos-exactly-200-counts")
    sheet, scorer = SheetPage.holding(visit, site, "doscientos", match.rules.house)
    for number, scored in enumerate(match.hands, 1):
        result = scored.result
        blocked = result.ending == "blocked"
        sheet.tap("Blocked" if blocked else sheet.names[result.seat])
        if number == 1:
            expect(sheet.page.get_by_role("radio", name="Capicú")).to_have_count(0)
            sheet.tap("Each count")
        sheet.key_in(
            *(pips for seat, pips in enumerate(result.pips) if blocked or seat != result.seat)
        )
        if blocked:
            sheet.choose(sheet.names[result.seat])
        sheet.tap("Save")
        sheet.expect_hands(number)
    sheet.expect_saved()
    lines = scorer.watched()["hands"]
    assert [tuple(line["score"]) for line in lines] == [each.after.score for each in match.hands]
    sheet.page.goto(f"{site}/score/w/{scorer.watch}")
    expect(sheet.story).to_contain_text("Match over")
    running = [each.after.score[seat] for each in match.hands for seat in each.result.winners[:1]]
    expect(sheet.page.locator(".sheet-row b")).to_have_text([str(n) for n in reversed(running)])


def test_an_impossible_total_stays_through_a_reload_and_another_phones_hand(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "quinientos", ["opponents-only"])
    field = sheet.page.get_by_role("textbox", name="Pips left in the two losers’ racks")
    sheet.tap("Cal")
    sheet.tap("Save")
    expect(sheet.message).to_have_text("Enter the pips that are left.")
    sheet.key_total(231)
    sheet.choose("Capicú")
    sheet.tap("Save")
    sheet.page.reload()
    expect(sheet.message).to_contain_text("Enter 1 to 118")
    expect(field).to_have_value("231")
    expect(field).to_have_attribute("aria-invalid", "true")
    sheet.tap("Tap the tiles")
    for tile in (0, 1):
        sheet.press(sheet.page.locator(".tile-picker button").nth(tile))
    expect(sheet.message).to_contain_text("23 + 100 premio + 100 capicú = 223")

    scorer.enter(write(1, [total("out", 1, 17)]))
    wait_for(lambda: sheet.kept(scorer.id)["sheet"]["version"] == 1)
    sheet.tap("Save")
    sheet.expect_versions(Now=["Béa went out. Pips: 17"])
    sheet.tap("Go on here")
    expect(sheet.message).to_contain_text("23 + 75 premio + 100 capicú = 198")
    sheet.tap("Save")
    sheet.expect_score(198, 117)


def test_a_slip_is_kept_or_questioned_and_a_missed_hand_says_that_it_ends_the_match(visit, site):
    names = ["Ann", "Abuela Milagros", "Cal", "Ñeco"]
    hands = [total("out", 0, 90), total("won", 1, 44), total("out", 0, 9), total("won", 0, 9)]
    sheet, _ = SheetPage.holding(visit, site, "quinientos", hands=hands, players=names)
    page = sheet.page
    page.set_viewport_size({"width": 360, "height": 640})
    rows = page.locator(".sheet-row")
    expect(rows.nth(1).locator("div").first).to_have_text("+59 total 249", use_inner_text=True)
    expect(rows.nth(3)).to_be_in_viewport(ratio=1)
    sheet.tap("Cal")
    sheet.key_total(31)
    page.go_back()
    sheet.tap("Cal")
    expect(page.get_by_role("textbox")).to_have_value("31")
    page.go_back()

    sheet.follow("Hands")
    for name in names:
        heading = page.locator(".is-heading").get_by_text(name)
        expect(heading).to_have_css("font-size", re.compile(r"^12\b"))
    sheet.tap("Add a missed hand")
    sheet.button("Fewer").click(click_count=2)
    sheet.follow("Enter hand 3")
    sheet.choose("Ann")
    sheet.choose("Capicú")
    sheet.key_total(120)
    sheet.tap("Save")
    expect(sheet.dialog).to_contain_text("Is 120 only the pips?")
    sheet.tap("Yes, save")
    expect(sheet.dialog).to_contain_text("Ann and Cal win 503")
    sheet.tap("End the match")
    expect(page.get_by_role("heading", name="Match over")).to_be_visible()

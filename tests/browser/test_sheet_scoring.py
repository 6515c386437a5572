"""Keeping score by tapping, on a phone."""

import csv
import io
import json
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

from keybone import record
from tests.browser.sheet_page import SheetPage
from tests.browser.taps import in_haste
from tests.matches import CASES
from tests.sheets import hand, won

SWITCHES = {"key-bone": "Key bone", "either-end": "Either end"}


def tap_in(sheet, rules, result):
    """One hand, in the fewest taps that say all that its score depends on."""
    name = result.seat is not None and sheet.names[result.seat]
    if rules.game == "gallinazo":
        sheet.tap(name)
        if result.ending == "blocked":
            sheet.choose("Blocked")
        out = None if result.ending == "blocked" else result.seat
        sheet.key_in(*(pips for seat, pips in enumerate(result.pips) if seat != out))
        sheet.tap("Save")
    elif result.ending == "blocked":
        sheet.tap("Count a block")
        sheet.key_in(*result.pips)
        if name:
            sheet.choose(name)
        elif "which of them poses" in sheet.message.inner_text():
            sheet.tap("Save")  # asked who blocked, which the case does not say
        sheet.tap("Save")
    else:
        if result.reason in SWITCHES:
            sheet.tap(SWITCHES[result.reason])
        sheet.tap(name or "Tie")


@pytest.mark.parametrize("path", sorted(CASES.glob("scored/*.keybone")), ids=lambda path: path.stem)
def test_a_scored_case_tapped_in_ends_with_its_score_and_exports_the_same(visit, site, path):
    case, expected = (
        record.loads(path.read_bytes()),
        json.loads(path.with_suffix(".json").read_text()),
    )
    rules = case.match.rules
    sheet = SheetPage(visit(site), case.players)
    sheet.page.locator("a[href='/score']").click()
    sheet.pick(rules.variant.title)
    if rules.seats != 4:
        sheet.choose(str(rules.seats))
    sheet.fill_names()
    sheet.page.get_by_text("House rules").click()
    for rule in rules.house:
        if rule in SWITCHES:
            sheet.press(sheet.page.get_by_role("switch", name=f"{SWITCHES[rule]} Worth"))
        else:
            sheet.button("Fewer").click(click_count=6 - rules.target)
    sheet.tap("Start")
    for number, scored in enumerate(case.match.hands, 1):
        tap_in(sheet, rules, scored.result)
        sheet.expect_hands(number)

    sheet.expect_score(*expected["score"][: len(rules.sides)])
    exported = record.loads(sheet.export("Export .keybone"))
    assert (exported.match.rules, list(exported.players)) == (rules, expected["players"])
    assert [each.after for each in exported.match.hands] == [
        each.after for each in case.match.hands
    ]
    assert list(exported.match.score) == expected["score"]
    sheet.expect_saved()
    assert sheet.on_server(site).watched()["score"] == expected["score"]


def test_gallinazo_keeps_its_totals_through_a_reload_and_from_the_watch_link(visit, site):
    sheet = SheetPage(visit(f"{site}/score"))
    sheet.start("Gallinazo")
    sheet.tap("Watch link")
    link = sheet.page.get_by_role("textbox", name="Watch link").input_value()
    sheet.tap("Close")
    watcher, received = visit(f"{site}/api/health"), []
    watcher.on("websocket", lambda socket: socket.on("framereceived", lambda m: received.append(m)))
    watcher.on("request", lambda request: "/api/" in request.url and received.append(request.url))
    watcher.goto(link)
    expect(watcher.locator(".sheet-meta")).to_contain_text("Hand 1 of 7")

    def ann_goes_out(number):
        sheet.tap("Ann")
        sheet.key_in(4, 6, 9)
        sheet.tap("Save")
        sheet.expect_hands(number)
        expect(watcher.locator(".sheet-meta")).to_contain_text(f"Hand {number + 1} of 7")

    for number in range(1, 6):
        ann_goes_out(number)
    sheet.page.reload()
    expect(sheet.status).to_contain_text("Hand 6 of 7")
    sheet.expect_score(*["Secret"] * 4)
    messages = [json.loads(each) for each in received if each != f"{site}/api/device"]
    views = [message["view"] for message in messages if "view" in message]
    assert {view["count"] for view in views} == set(range(6))
    for view in views:
        assert view["score"] is None
        assert [(line["before"], line["score"]) for line in view["hands"]] in ([], [(None, None)])
    expect(watcher.get_by_role("button")).to_have_count(3)  # hands, own name and settings

    sheet.stop_time()
    sheet.tap("Peek at the totals")
    sheet.expect_score(0, 20, 30, 45)
    sheet.page.clock.resume()
    sheet.page.clock.fast_forward(10_000)
    sheet.expect_score(*["Secret"] * 4)
    ann_goes_out(6)
    for page in (sheet.page, watcher):
        expect(page.locator(".sheet-story")).to_contain_text("The totals are out!")
        expect(page.locator(".sheet-side-score")).to_have_text(["0", "24", "36", "54"])
    sheet.tap("Béa")
    sheet.choose("Blocked")
    sheet.key_in(9, 9, 3, 1)
    expect(sheet.message).to_contain_text("9 × 4 = 36")
    sheet.tap("Save")
    expect(watcher.locator(".sheet-story")).to_contain_text("Béa buys the round")


def test_enter_and_then_save_count_once_and_one_undo_takes_it_back(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, hands=won(0))
    sheet.stop_time()
    for once_saved in (False, True):
        sheet.tap("Count a block")
        save = sheet.button("Save").bounding_box()
        with in_haste(sheet.page):
            sheet.count(0).press_sequentially("30\n9\n7\n24\n")
            if once_saved:
                sheet.expect_hands(2)
            # By place, since the tap lands on whatever is there by then.
            sheet.page.mouse.click(save["x"] + save["width"] / 2, save["y"] + save["height"] / 2)
        sheet.expect_score(2, 0)
        sheet.tap("Undo hand 2")
        sheet.expect_score(1, 0)
    sheet.tap("Count a block")
    sheet.count(0).press_sequentially("30\n9\n7\n24")
    sheet.button("Save").evaluate("(save) => { save.form.requestSubmit(); save.click(); }")
    sheet.expect_hands(2)
    sheet.expect_saved()
    assert (scorer.watched()["version"], scorer.watched()["count"]) == (5, 2)


def test_a_double_tap_counts_once_and_says_so_but_any_other_quick_tap_counts(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, rules=["key-bone", "no-reset"])
    sheet.stop_time()
    with in_haste(sheet.page):
        sheet.button("Ann").dblclick()
        sheet.expect_score(1, 0)
        sheet.button("Ann").click()
        expect(sheet.page.locator(".notice")).to_have_text("Two quick taps count as one.")
        sheet.button("Key bone").click()
        expect(sheet.page.locator(".notice")).to_have_count(0)
        sheet.button("Dee").click()
        sheet.expect_score(1, 2)
        sheet.button("Ann").click()
        sheet.expect_score(2, 2)

        # The second half would land on the keypad.
        sheet.button("Tie").click()
        sheet.expect_hands(4)
        box = sheet.button("Count a block").bounding_box()
        sheet.page.mouse.click(box["x"] + 9, box["y"] + 9)
        expect(sheet.count(0)).to_be_focused()
        sheet.page.mouse.click(box["x"] + 11, box["y"] + 11)
        sheet.button("1").dblclick()
        expect(sheet.count(0)).to_have_value("11")
    sheet.tap("Back")
    sheet.expect_saved()
    assert scorer.whole()["matches"][0]["hands"] == [*won(0), hand("key", 3), *won(0), hand("tie")]


def test_a_bad_count_is_refused_beside_its_field_and_stays_as_typed(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "gallinazo")
    sheet.tap("Ann")
    sheet.count(2).fill("60")
    sheet.count(3).fill("60")
    whole = "Béa’s count must be a whole number from 0 to 69."
    for typed, why in [*((bad, whole) for bad in ("-3", "2.5", "70", "1e1")), ("", "missing")]:
        sheet.count(1).fill(typed)
        sheet.tap("Save")
        expect(sheet.message).to_contain_text(why)
        expect(sheet.page.locator("[aria-invalid=true]")).to_have_value(typed)
        expect(sheet.count(1)).to_have_accessible_description(sheet.message.inner_text())
        expect(sheet.count(1)).to_be_focused()
    sheet.count(1).fill("60")
    sheet.tap("Save")
    expect(sheet.message).to_contain_text("more than the 168 pips")
    sheet.count(0).fill("4")
    sheet.tap("Save")
    expect(sheet.message).to_contain_text("Ann went out, so has no pips")
    expect(sheet.page.locator("[aria-invalid=true]")).to_have_value("4")
    expect(sheet.count(3)).to_have_value("60")
    assert scorer.watched()["version"] == 0


def test_tapping_the_tiles_left_adds_them_up(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "chiva")
    sheet.tap("Count a block")
    sheet.tap("Tap the tiles")
    racks = [["double six", "five-two"], ["double blank"], ["four-one"], ["six-five", "three-two"]]
    for seat, rack in enumerate(racks):
        sheet.press(sheet.count(seat))
        for tile in rack:
            sheet.tap(tile)
    expect(sheet.button("double six")).to_be_disabled()
    sheet.tap("three-two")
    sheet.tap("Save")
    expect(sheet.story).to_contain_text("Béa and Dee have the lower total, 11 to 24. Béa poses.")
    sheet.expect_saved()
    assert scorer.whole()["matches"][0]["hands"] == [hand("blocked", None, [19, 0, 5, 11])]


def test_it_says_who_poses_what_the_hand_is_worth_and_why_the_score_was_reset(visit, site):
    sheet, _ = SheetPage.holding(visit, site, rules=["one-all-play-two", "tie-plays-two"])
    for name, words in [
        ("Cal", "Cal won the hand. Cal poses, or hands over to Ann. Worth one."),
        ("Dee", "so 1\u2060–\u20600 goes back to zero. Double six poses. Worth two: one all."),
        ("Ann", "Ann poses, or hands over to Cal. Worth one."),
        ("Tie", "A tie. The score stands. Double six poses. Worth two after the tie."),
    ]:
        sheet.tap(name)
        expect(sheet.story).to_contain_text(words)
    sheet.expect_score(2, 0)


def test_a_correction_rescores_and_asks_before_it_ends_the_match_sooner(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "chiva", hands=won(0, 0, 0, 1, 1, 1))
    sheet.follow("Hands")
    sheet.follow("Hand 4 ")
    sheet.choose("Cal")
    sheet.tap("Save")
    dialog = sheet.page.get_by_role("dialog")
    expect(dialog).to_contain_text(
        "Ann and Cal win at hand 4. The present hands 5 to 6 would be removed."
    )
    sheet.tap("Cancel")
    assert scorer.watched()["version"] == 0
    sheet.tap("Save")
    sheet.tap("Remove 2 hands")
    expect(sheet.page.locator("a.sheet-line")).to_have_count(4)
    sheet.tap("Back")
    expect(sheet.story).to_contain_text("Chiva! Ann and Cal win 4\u2060–\u20600.")
    sheet.tap("Undo correction")
    sheet.expect_score(0, 2)

    sheet.follow("Hands")
    sheet.follow("Hand 4 ")
    sheet.tap("Delete this hand")
    expect(sheet.page.locator("a.sheet-line").nth(1)).to_contain_text("Chiva broken!")
    sheet.page.go_back()
    sheet.expect_score(0, 1)
    sheet.expect_saved()
    assert scorer.whole()["matches"][0]["hands"] == won(0, 0, 0, 1, 1)


def test_a_night_of_matches_with_its_tally_card_and_spreadsheet(visit, site):
    names = ["=1+1", "José", '<b>"x";@y', "Zoë"]
    sheet, _ = SheetPage.holding(visit, site, hands=won(0) * 6, players=names)
    sheet.tap("Result card")
    with sheet.page.expect_download() as download:
        sheet.tap("Save picture")
    picture = Path(download.value.path()).read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1080, 1080))
    sheet.tap("Close")
    sheet.tap("Next match")
    sheet.tap("Swap partners")
    sheet.tap("Start")
    expect(sheet.page.locator(".sheet-side-names")).to_have_text(["=1+1 Zoë", f"{names[2]} José"])
    for number in range(1, 7):
        sheet.wins(number, "Zoë")
    rows = sheet.page.locator(".sheet-tally tbody tr")
    tally = ["=1+1 2 0 2 0", f"{names[2]} 1 1 1 1", "Zoë 1 1 1 1", "José 0 2 0 2"]
    expect(rows).to_have_text(tally, use_inner_text=True)

    data = sheet.export("Export CSV")
    assert data.startswith(b"\xef\xbb\xbf")
    table = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert [row["Score A"] for row in table] == [*"123456"] * 2
    players = [table[0][f"Player {seat}"] for seat in "ABCD"]
    assert players == ["'=1+1", "José", '<b>"x";\'@y', "Zoë"]

    sheet.tap("Share and more")
    sheet.follow("Edit names")
    sheet.page.get_by_role("combobox", name="Player A").fill("Ann")
    sheet.tap("Save")
    expect(rows.first).to_have_text("Ann 2 0 2 0", use_inner_text=True)
    sheet.follow("Back")
    expect(sheet.page.locator(".sheet-past")).to_contain_text("Ann and Zoë 6")
    sheet.press(sheet.page.get_by_role("button", name="Remove"))
    sheet.tap("Remove")
    expect(sheet.page.locator(".sheet-past")).to_have_count(0)


def test_importing_a_record_says_what_is_wrong_or_left_out(visit, site):
    sheet = SheetPage(visit(f"{site}/score"))
    picker = sheet.page.locator("input[type=file]")
    picker.set_input_files(CASES / "refused/out-with-pips-left.keybone")
    line = json.loads((CASES / "refused/out-with-pips-left.json").read_text())["line"]
    expect(sheet.page.get_by_role("alert")).to_contain_text(f"Line {line}")

    path = CASES / "played/partner-unfinished-hand.keybone"
    picker.set_input_files(path)
    expect(sheet.page.get_by_role("dialog")).to_contain_text("The last hand is unfinished")
    sheet.names = ["Ann", "Ann", "x" * 21, "Dee"]
    sheet.fill_names()
    sheet.tap("Import")
    expect(sheet.page.get_by_role("alert")).to_contain_text(["Ann is taken", "up to 20"])
    sheet.names = ["Ann", "Ann B", "", "Dee"]
    sheet.fill_names()
    sheet.tap("Import")
    sheet.expect_saved()
    view = sheet.on_server(site).watched()
    assert view["players"] == ["Ann", "Ann B", "C", "Dee"]
    assert view["score"] == json.loads(path.with_suffix(".json").read_text())["score"]

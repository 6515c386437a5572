"""No form acts on a sheet that its scorer has not seen, and no slip loses a hand."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.sheet_page import SheetPage
from tests.servers import threaded_server, wait_for
from tests.sheets import NAMES, hand, won, write

SIX_LOVE = won(0) * 6
NEXT_MATCH = {"do": "next-match", "players": NAMES}


def matches_of(scorer):
    return [match["hands"] for match in scorer.whole()["matches"]]


def expect_stored(scorer, *matches):
    wait_for(lambda: matches_of(scorer) == list(matches))


def hear(sheet, scorer, *entries):
    """Another phone makes these entries, and the page gets them."""
    for entry in entries:
        scorer.enter(entry).raise_for_status()
    wait_for(lambda: sheet.kept(scorer.id)["sheet"]["version"] == scorer.version)


def test_next_match_notices_that_another_phone_has_started_it(visit, site):
    sheet, other = SheetPage.holding(visit, site, hands=SIX_LOVE)
    sheet.tap("Next match")
    hear(sheet, other, NEXT_MATCH, write(1, won(1, 3), match=2))
    sheet.tap("Start")
    sheet.expect_versions(Now=["Match 2", "Béa and Dee 2", "Hand 2: Dee won"])
    sheet.tap("Close")
    sheet.tap("Start")
    sheet.tap("Cancel this and see the sheet")
    sheet.expect_score(0, 2)
    assert matches_of(other) == [SIX_LOVE, won(1, 3)]


def test_a_correction_follows_its_hand_through_a_reload_and_a_deletion(visit, site):
    sheet, other = SheetPage.holding(visit, site, rules=["no-reset"], hands=won(0, 1, 2))
    sheet.follow("Hands")
    sheet.follow("Hand 2 ")
    sheet.choose("Dee")
    hear(sheet, other, write(1, [], erase=1))
    sheet.page.reload()
    sheet.tap("Delete this hand")
    sheet.expect_versions(Before=["Hand 1: Ann won"])
    sheet.tap("Go on here")
    expect(sheet.page.get_by_role("heading", name="Correct hand 1")).to_be_visible()
    sheet.tap("Save")
    expect_stored(other, won(3, 2))


def test_new_names_keep_what_another_phone_changed_meanwhile(visit, site):
    sheet, other = SheetPage.holding(visit, site)
    sheet.tap("Share and more")
    sheet.follow("Edit names")
    sheet.page.get_by_role("combobox", name="Player A").fill("Anna")
    hear(sheet, other, {"do": "rename", "match": 1, "players": [*NAMES[:3], "Deb"]})
    sheet.tap("Save")
    sheet.expect_versions(Before=["Béa and Dee"], Now=["Béa and Deb"])
    sheet.tap("Go on here")
    sheet.tap("Save")
    wait_for(lambda: other.watched()["players"] == ["Anna", "Béa", "Cal", "Deb"])


def test_remove_notices_a_hand_from_another_tab(visit, site):
    one, _ = SheetPage.holding(visit, site)
    two = SheetPage(one.page.context.new_page())
    two.page.goto(f"{site}/score")
    two.press(two.page.get_by_role("button", name="Remove"))
    one.wins(1, "Cal")
    two.expect_versions(Now=["Hand 1: Cal won"])
    two.tap("Go on here")
    two.tap("Remove")
    expect(two.page.locator(".sheet-past")).to_have_count(0)


@pytest.mark.parametrize("theirs", [won(1), won(1, 3)], ids=["same version", "later version"])
def test_after_a_restore_a_phone_with_other_hands_gets_a_choice(visit, tmp_path, theirs):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    with threaded_server(f"sqlite:///{live}") as server:
        sheet, other = SheetPage.holding(visit, server.url, rules=["no-reset"], hands=won(0))
    shutil.copy(live, backup)
    with threaded_server(f"sqlite:///{live}", port=server.port):
        sheet.wins(2, "Cal")
        sheet.expect_saved()
        sheet.page.context.set_offline(True)
    with threaded_server(f"sqlite:///{backup}", port=server.port):
        for number, each in enumerate(theirs, 2):
            other.enter(write(number, [each]))
        sheet.page.context.set_offline(False)
        expect(sheet.status).to_contain_text("Needs a choice")
        sheet.expect_versions(There=["Hand 2: Béa won"], Here=["Hand 2: Cal won"])
        sheet.tap("Add my hand after theirs")
        expect_stored(other, [*won(0), *theirs, *won(2)])


def test_hands_are_added_after_an_undo_and_then_undone_one_at_a_time(visit, site):
    sheet, other = SheetPage.holding(visit, site, rules=["no-reset"], hands=won(0))
    sheet.expect_saved()
    sheet.page.context.set_offline(True)
    sheet.wins(2, "Ann")
    sheet.tap("Undo hand 2")
    sheet.expect_hands(1)
    sheet.wins(2, "Cal")
    sheet.wins(3, "Dee")
    other.enter(write(2, won(1)))
    sheet.page.context.set_offline(False)
    sheet.tap("Add my 2 hands after theirs")
    expect_stored(other, won(0, 1, 2, 3))
    sheet.tap("Undo hand 4")
    expect_stored(other, won(0, 1, 2))
    expect(sheet.button("Undo hand 3")).to_be_visible()


def test_the_card_shows_an_earlier_difference_and_asks_before_it_drops_a_hand(visit, site):
    sheet, other = SheetPage.holding(visit, site, rules=["no-reset"], hands=won(0, 0, 0))
    sheet.expect_saved()
    sheet.page.context.set_offline(True)
    sheet.wins(4, "Dee")
    other.enter(write(1, won(1), erase=1))
    other.enter(write(4, won(3)))
    sheet.page.context.set_offline(False)
    sheet.expect_versions(
        There=["Ann and Cal 2 · Béa and Dee 2", "Hand 1: Béa won"],
        Here=["Ann and Cal 3 · Béa and Dee 1", "Hand 1: Ann won"],
    )
    sheet.tap("Use mine")
    expect(sheet.dialog).to_contain_text("That drops a hand")
    other.enter(write(5, won(1)))
    expect(sheet.dialog).to_have_count(0)
    sheet.tap("Use mine")
    expect(sheet.dialog).to_contain_text("Hand 5: Béa won")
    assert matches_of(other) == [won(1, 0, 0, 3, 1)]
    sheet.tap("Drop 2 hands")
    expect_stored(other, won(0, 0, 0, 3))


def test_gallinazo_counts_start_at_the_first_box_and_outlive_a_reload(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "gallinazo")
    sheet.tap("Ann")
    sheet.choose("Blocked")
    sheet.key_in(9, 12)
    sheet.page.reload()
    sheet.key_in(20, 15)
    sheet.tap("Save")
    expect_stored(scorer, [hand("blocked", 0, [9, 12, 20, 15])])
    sheet.expect_hands(1)
    sheet.page.go_forward()
    expect(sheet.count(1)).to_have_value("")


@pytest.mark.parametrize("game", ["chiva", "partner"])
def test_it_asks_who_blocked_when_the_pose_depends_on_it(visit, site, game):
    level = hand("blocked", None, [5, 20, 5, 20])
    sheet, scorer = SheetPage.holding(visit, site, game, hands=[level])
    expect(sheet.story).to_contain_text("Ann or Cal poses")
    expect(sheet.page.locator(".is-poser")).to_have_count(0)
    sheet.follow("Who blocked?")
    sheet.choose("Dee")
    sheet.tap("Save")
    expect(sheet.story).to_contain_text("Ann poses")

    sheet.tap("Count a block")
    sheet.key_in(5, 20, 5, 20)
    expect(sheet.message).to_contain_text("which of them poses, choose who laid the last tile")
    sheet.tap("Save")
    expect(sheet.message).to_contain_text("If nobody knows, tap Save again")
    sheet.choose("Béa")
    sheet.tap("Save")
    expect(sheet.story).to_contain_text("Cal poses")

    # This one wipes the score, so the double six poses whoever blocked.
    sheet.tap("Count a block")
    sheet.key_in(20, 5, 20, 5)
    sheet.tap("Save")
    expect(sheet.story).to_contain_text("Double six poses")
    last = hand("blocked", None, [20, 5, 20, 5])
    expect_stored(scorer, [level | {"seat": 3}, level | {"seat": 1}, last])


def test_a_hand_of_a_finished_match_goes_with_a_warning_and_can_be_put_back(visit, site):
    first = won(0, 2, 0, 0, 0, 0)
    sheet, other = SheetPage.holding(visit, site, hands=first)
    hear(sheet, other, NEXT_MATCH)
    sheet.follow("Hands")
    sheet.tap("Earlier match")
    sheet.follow("Hand 2 ")
    sheet.tap("Delete this hand")
    expect(sheet.dialog).to_contain_text("leave the tally, and Ann and Cal would lose their win")
    sheet.tap("Delete the hand")
    expect_stored(other, won(0) * 5, [])
    expect(sheet.page.locator(".sheet-tally")).to_have_count(0)

    # After this there is nothing for Undo to take back.
    other.version = other.whole()["version"]
    hear(sheet, other, write(1, won(1), match=2))
    sheet.press(sheet.page.get_by_text("Removed hands (1)"))
    sheet.tap("Put back")
    sheet.tap("End the match")
    expect_stored(other, first, won(1))
    expect(sheet.page.get_by_text("Removed hands")).to_have_count(0)


def test_a_missed_hand_goes_in_its_place(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, hands=won(0, 0))
    sheet.follow("Hands")
    sheet.tap("Add a missed hand")
    sheet.tap("Fewer")
    sheet.follow("Enter hand 2")
    sheet.choose("Dee")
    sheet.tap("Save")
    expect_stored(scorer, won(0, 3, 0))
    sheet.tap("Back")
    sheet.tap("Undo hand 2")
    expect_stored(scorer, won(0, 0))


def test_a_night_exported_before_its_removal_comes_back_whole_and_anne_becomes_ann(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, hands=SIX_LOVE, players=["Anne", *NAMES[1:]])
    hear(sheet, scorer, NEXT_MATCH, write(1, SIX_LOVE, match=2), NEXT_MATCH)
    sheet.follow("Back")
    sheet.press(sheet.page.get_by_role("button", name="Remove"))
    with sheet.page.expect_download() as download:
        sheet.tap("Export .keybone")
    sheet.tap("Remove")
    expect(sheet.page.locator(".sheet-past")).to_have_count(0)
    sheet.page.locator("input[type=file]").set_input_files(Path(download.value.path()))
    expect(sheet.dialog).to_contain_text("3 matches · 12 hands")
    sheet.tap("Import")
    sheet.expect_saved()
    again = sheet.on_server(site)
    assert again.whole()["matches"] == scorer.whole()["matches"]

    sheet.tap("Share and more")
    sheet.follow("Edit names")
    anne = sheet.page.get_by_role("combobox", name="Played as Anne")
    anne.fill("Cal")
    sheet.tap("Save")
    expect(anne).to_have_accessible_description(
        "The name Cal is taken in the same match. Add an initial."
    )
    anne.fill("Ann")
    sheet.tap("Save")
    expect(sheet.dialog).to_contain_text("Anne and Ann become one player, Ann")
    sheet.tap("Merge")
    wait_for(lambda: [row["wins"] for row in again.watched()["tally"]] == [2, 0, 2, 0])
    sheet.tap("Undo names")
    wait_for(lambda: again.whole()["matches"] == scorer.whole()["matches"])

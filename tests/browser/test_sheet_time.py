"""Ending at time, and the sheet that a tournament table's QR code opens."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.sheet_page import SheetPage
from tests.servers import PLAIN_HOST, threaded_server, wait_for
from tests.sheets import TournamentTable, hand, won


def scan(visit, table, host="127.0.0.1"):
    sheet = SheetPage(visit(table.link.replace("127.0.0.1", host)))
    sheet.expect_hands(0)
    return sheet


def note(sheet):
    return sheet.page.locator(".sheet-standing > .note")


def test_with_no_signal_a_lead_ends_at_time_and_a_correction_can_level_it(visit, site):
    sheet, scorer = SheetPage.holding(visit, site, "partner", ["no-reset"], won(0, 1))
    sheet.page.context.set_offline(True)
    sheet.tap("Share and more")
    sheet.tap("End at time")
    expect(sheet.dialog).to_contain_text("play one more hand")
    sheet.tap("Back to the sheet")
    sheet.wins(3, "Cal")
    sheet.tap("Share and more")
    sheet.tap("End at time")
    sheet.tap("End the match")
    expect(sheet.story).to_contain_text(re.compile("Ended at time.*Ann and Cal win 2"))
    last_row = sheet.export("Export CSV").decode().splitlines()[-1]
    assert last_row.startswith('1,,"Ended at time",,"Ann and Cal",0,"Ann",,0,2,"Béa",,0,1')

    sheet.follow("Hands")
    sheet.follow("Cal won the hand")
    sheet.tap("Delete this hand")
    expect(sheet.dialog).to_contain_text("The lead would be level")
    sheet.tap("Delete the hand")
    expect(sheet.page.get_by_role("link", name="Béa won the hand")).to_be_visible()
    sheet.tap("Back")
    sheet.tap("Undo deletion")
    expect(sheet.story).to_contain_text("Ended at time")
    sheet.page.context.set_offline(False)
    sheet.expect_saved()
    assert scorer.watched()["at_time"]
    sheet.tap("Undo ending")
    expect(sheet.button("Ann")).to_be_visible()


def test_the_offer_tells_nothing_of_secret_totals(visit, site):
    sheet, _ = SheetPage.holding(visit, site, "gallinazo", hands=[hand("out", 3, [17, 9, 20, 0])])
    sheet.tap("Share and more")
    sheet.tap("End at time")
    expect(sheet.dialog).to_contain_text("The totals will be announced")
    assert not re.search(r"\d|Dee|Cal", sheet.dialog.inner_text())
    sheet.tap("End the match")
    sheet.expect_score(17, 9, 20, 0)


def test_a_table_s_result_says_where_it_has_got_to(visit, site):
    table = TournamentTable(site)
    sheet = scan(visit, table, PLAIN_HOST)
    expect(sheet.page.get_by_role("heading", level=1)).to_have_text("Round 1 · Table 1")
    sheet.tap("Share and more")
    expect(sheet.dialog).to_contain_text("End at time")
    expect(sheet.dialog).not_to_contain_text(re.compile("Next match|Edit names"))
    sheet.tap("Close")
    sheet.page.context.set_offline(True)
    sheet.wins(1, table.scan().watched()["players"][0])
    sheet.tap("End at time")
    sheet.tap("End the match")
    expect(note(sheet)).to_contain_text("still on this phone")
    sheet.page.context.set_offline(False)
    expect(note(sheet)).to_contain_text("waiting for the desk’s approval")
    sheet.follow("Hands")
    sheet.follow("won the hand")
    sheet.tap("Delete this hand")
    expect(sheet.dialog).to_contain_text("This changes the result")
    expect(sheet.dialog).not_to_contain_text("tally")
    sheet.page.goto(table.link.replace("127.0.0.1", PLAIN_HOST))
    table.enter([1, 0], approve=True)
    expect(note(sheet)).to_contain_text("Approved.")
    expect(sheet.button("Undo")).to_be_disabled()
    assert_accessible(sheet.page)
    table.enter([1, 4])
    expect(note(sheet)).to_contain_text("It entered a different result")
    expect(note(sheet)).not_to_contain_text("Approved")


def test_hands_that_a_closed_sheet_turned_away_are_shown_and_go_in_if_it_reopens(visit, site):
    table = TournamentTable(site)
    sheet, other, scorer = scan(visit, table), scan(visit, table), table.scan()
    first, second, *_ = scorer.watched()["players"]
    sheet.wins(1, first)
    other.expect_score(1, 0)
    sheet.page.context.set_offline(True)
    sheet.wins(2, second)
    other.tap("Count a block")
    table.enter([6, 2])
    expect(note(other)).to_contain_text("The desk has closed this sheet")
    expect(other.button("Save")).to_have_count(0)

    sheet.page.context.set_offline(False)
    expect(note(sheet)).to_contain_text("The desk has closed this sheet")
    sheet.expect_versions(Here=[f"Hand 2: {second} won"])
    assert_accessible(sheet.page)
    table.enter(None)
    sheet.expect_saved()
    assert scorer.watched()["score"] == [1, 1, 1, 1]

    sheet.page.context.set_offline(True)
    sheet.wins(3, first)
    sheet.tap("End at time")
    sheet.tap("End the match")
    table.enter([2, 1])
    sheet.page.context.set_offline(False)
    expect(note(sheet)).to_contain_text("Approved.")
    expect(sheet.page.get_by_text("Not all sent")).to_have_count(0)


def test_a_code_waits_for_a_signal_once_and_says_when_it_is_of_no_use(visit, site):
    table = TournamentTable(site)
    page = visit(f"{table.link}0")
    expect(page.locator("main")).to_contain_text("This code opens no match")
    page.route("**/api/**", lambda route: route.abort())
    page.goto(table.link)
    expect(page.locator("main")).to_contain_text("There is no signal")
    page.unroute("**/api/**")
    sheet = SheetPage(page)
    sheet.expect_hands(0)
    page.route("**/api/**", lambda route: route.abort())
    page.goto(table.link)
    sheet.expect_hands(0)

    done = TournamentTable(site)
    done.enter([6, 0])
    page.unroute("**/api/**")
    page.goto(done.link)
    expect(page.locator("main")).to_contain_text("already has this match’s result")


def test_a_server_that_has_lost_the_sheet_makes_it_again_for_the_tournament(visit, tmp_path):
    backup, live = tmp_path / "backup", tmp_path / "live"
    backup.mkdir()
    with threaded_server(f"sqlite:///{backup}/keybone.db") as server:
        table = TournamentTable(server.url)
    shutil.copytree(backup, live)
    with threaded_server(f"sqlite:///{live}/keybone.db", port=server.port):
        sheet = scan(visit, table)
        first = table.scan().watched()["players"][0]
    sheet.wins(1, first)
    with threaded_server(f"sqlite:///{backup}/keybone.db", port=server.port):
        wait_for(lambda: (table.live() or {}).get("score") == [1, 0], "the hand to reach the desk")

"""The desk on the day, with another helper working through the API."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.desk_page import DeskPage, private_link
from tests.browser.players import button
from tests.servers import threaded_server
from tests.tournaments.desk import Desk, out


@pytest.fixture
def open_desk(visit, site):
    """Gives a new tournament's desk twice: in the page, and through the API."""

    def open_desk(*args, **options):
        other = Desk.new(http, *args, **options)
        return DeskPage(visit(private_link(site, other))), other

    with httpx.Client(base_url=site) as http:
        yield open_desk


def name(side):
    return f"A{side[0]} and B{side[0]}"


def test_a_draft_warns_of_a_repeat_and_a_round_is_timed_and_taken_back(open_desk):
    desk, other = open_desk(4, minutes=30)
    page = desk.page
    other.play(1)
    desk.step.get_by_text("Every result is in").wait_for()
    desk.pair()
    winner, loser = other.tables(1)[0]["sides"]
    rival = next(side for side in other.tables(2)[0]["sides"] if side != winner)
    button(page, name(rival)).click()
    button(page, name(loser)).click()
    expect(desk.dialog).to_contain_text("in round 1")
    button(page, "Swap anyway").click()
    expect(page.locator(".desk-repeat")).to_have_count(2)
    assert sorted(other.tables(2)[0]["sides"]) == sorted([winner, loser])
    button(page, "Draw again").click()
    expect(page.locator(".desk-repeat")).to_have_count(0)
    desk.announce()

    for kind in ("pairings", "slips"):
        button(page, "More for this round").click()
        page.get_by_role("link", name=f"Print {kind}").click()
        expect(page.locator(".printout")).to_contain_text(f"A{winner[0]}")
        page.go_back()
    desk.tab("Standings")
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".printout tbody tr")).to_have_count(4)
    page.go_back()
    desk.tab("Rounds")

    button(page, "More for this round").click()
    button(page, "+5 min").click()
    expect(page.get_by_role("timer")).to_have_text("35:00")
    button(page, "Start the clock").click()
    expect(desk.step).to_contain_text("Waiting for tables 1 and 2")
    button(page, "Take back").click()
    button(page, "Take it back").click()
    expect(button(page, "Pair round 2")).to_be_visible()


def test_results_come_from_a_sheet_from_paper_and_by_walkover(open_desk):
    desk, other = open_desk(6, rounds=1)
    page = desk.page
    other.pair(1)
    other.sheet(1, 1).write(out(0, 100), out(1, 30), out(0, 114))
    expect(desk.step).to_contain_text("Table 1 has finished")
    assert_accessible(page)
    desk.approve(1)

    desk.type_score(2, 150, 150)
    fields = desk.dialog.get_by_role("textbox")
    expect(fields.last).to_have_accessible_description(
        "The lead is level. They must play one more hand."
    )
    fields.first.fill("2000")
    button(page, "Save").click()
    expect(fields.first).to_be_focused()
    expect(desk.dialog.get_by_role("alert")).to_contain_text("no score here can be more than")
    page.reload()
    expect(fields.first).to_have_value("2000")
    page.keyboard.type("200\n\n")
    expect(desk.dialog).to_be_hidden()

    button(page, "Enter score: Table 3").click()
    page.get_by_text("Someone did not come").click()
    desk.dialog.get_by_role("switch").first.check()
    button(page, "Save").click()
    winners = page.locator(".desk-winners h2")
    expect(winners).to_have_text(name(other.tables(1)[0]["sides"][0]))
    results = [(table["score"], table["absent"]) for table in other.tables(1)]
    assert results == [([214, 30], []), ([200, 150], []), ([0, 0], [0])]


def test_what_another_helper_entered_is_shown_before_it_is_replaced(open_desk):
    desk, other = open_desk(4)
    page = desk.page

    def get_there_first(route):
        other.put(1, 1, score=[60, 200])
        route.continue_()

    page.route("**/tables/1", get_there_first, times=1)
    other.pair(1)
    desk.type_score(1, 200)
    page.keyboard.type("7")
    other.put(1, 2, score=[200, 0])
    expect(desk.table(2)).to_have_attribute("data-stage", "done")
    page.keyboard.type("5")
    page.keyboard.press("Enter")
    expect(desk.dialog.locator(".desk-score b")).to_have_text(["60", "200", "200", "75"])
    button(page, "Go on with mine").click()
    button(page, "See what changes").click()
    expect(desk.dialog).to_contain_text("Wins: 0 → 1")
    assert other.tables(1)[0]["score"] == [60, 200]
    button(page, "Save the correction").click()
    expect(desk.table(1).locator("b")).to_have_text(["200", "75"])
    expect(page.get_by_role("searchbox")).to_be_focused()

    desk.type_score(2)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    desk.type_score(2)
    button(page, "Take the result away").click()
    button(page, "Save the correction").click()
    expect(desk.dialog).to_be_hidden()
    assert other.tables(1)[1]["score"] is None
    desk.enter(2, 130, 222)
    assert [table["score"] for table in other.tables(1)] == [[200, 75], [130, 222]]


def test_a_score_is_not_saved_onto_a_round_that_was_taken_back(open_desk):
    desk, other = open_desk(4)
    other.pair(1)
    desk.type_score(1, 200)
    desk.page.keyboard.type("75")
    other.do("unpair")
    expect(desk.dialog).to_contain_text("This round has been taken back")
    expect(desk.dialog.locator(".desk-score b")).to_have_text(["200", "75"])


def test_a_knockout_asks_before_changing_who_went_through(open_desk):
    desk, other = open_desk(4, format="knockout", rounds=None)
    other.play(1)
    other.pair(2)
    final, (winner, loser) = other.tables(2), other.tables(1)[0]["sides"]
    desk.show_round(1)
    changes = desk.correct(1, 90, 200)
    assert f"Should have gone through: {name(loser)}" in changes
    assert f"should not have: {name(winner)}" in changes
    assert (other.tables(1)[0]["score"], other.tables(2)) == ([90, 200], final)
    note = desk.page.locator(".desk-upset")
    desk.show_round(2)
    expect(note).to_contain_text(f"should not have: {name(winner)}")
    other.put(1, 1, score=[200, 90], confirm=True)
    expect(note).to_be_hidden()


def test_entrants_come_late_are_renamed_penalised_and_withdrawn(open_desk):
    desk, other = open_desk(4)
    page = desk.page
    desk.tab("Entrants")
    button(page, "Late entry").click()
    page.keyboard.type("José\n")
    page.keyboard.type("b2\n")
    expect(page.get_by_label("Partner’s name")).to_have_attribute("aria-invalid", "true")
    page.keyboard.type("Zoe\n")
    expect(desk.dialog).to_be_hidden()
    page.get_by_role("searchbox").fill("jose")
    page.keyboard.press("Enter")
    button(page, "Rename").click()
    page.keyboard.type("Pepe")
    other.do("rename", entrant=4, names=["José", "Zoila"])
    expect(desk.dialog).to_contain_text("just changed this to “José and Zoila”")
    button(page, "Save").click()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    button(page, "Give a penalty").click()
    page.route("**/commands", lose_the_reply, times=3)
    page.get_by_label("Reason").fill("Signals")
    page.get_by_label("Points").fill("25")
    page.keyboard.press("Enter")
    expect(desk.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    button(page, "Give the penalty").click()
    button(page, "Withdraw").click()
    expect(button(page, "Bring back")).to_be_visible()
    view = other.view()
    assert view["entrants"][4] == {"names": ["Pepe", "Zoe"], "withdrawn": True}
    assert [(each["points"], each["reason"]) for each in view["penalties"]] == [(25, "Signals")]
    button(page, "Take back").click()
    expect(page.get_by_text("Signals")).to_be_hidden()


def test_options_send_only_what_was_changed(open_desk):
    desk, other = open_desk(4)
    page = desk.page
    desk.tab("Options")
    page.get_by_label("Rounds", exact=True).fill("9")
    other.do("set", name="Sunday")
    expect(page.get_by_label("Tournament’s name")).to_have_value("Sunday")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("The most is 3")
    page.keyboard.type("2\n")
    expect(page.get_by_text("2 rounds in all")).to_be_visible()
    assert other.view()["name"] == "Sunday"


def test_a_lost_connection_is_shown_and_what_was_typed_outlives_a_restart(visit, tmp_path):
    db = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(db) as first, httpx.Client(base_url=first.url) as http:
        other = Desk.new(http)
        other.pair(1)
        desk = DeskPage(visit(private_link(first.url, other)))
        desk.type_score(1, 200)
    expect(desk.page.get_by_text("Connection lost")).to_be_visible()
    with threaded_server(db, port=httpx.URL(first.url).port):
        desk.page.keyboard.type("75\n")
        expect(desk.table(1).locator("b")).to_have_text(["200", "75"])

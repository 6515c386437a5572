"""A whole Saturday, on plain http: the secretary's laptop, a table's phone and the TV."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.desk_page import DeskPage
from tests.browser.players import button
from tests.browser.sheet_page import SheetPage
from tests.servers import PLAIN_HOST

ROSTER = """*Saturday's pairs*

1. Ann & Ben
2) Ana y Luis
3 - Cal, Dee
4. Eva / Fay
5. Gus and Hal
"""


def test_three_rounds_with_an_odd_field(visit, site):
    site = site.replace("127.0.0.1", PLAIN_HOST)
    desk = DeskPage(visit(f"{site}/tournament/new", DESKTOP))
    tournament = desk.set_up("Saturday", ROSTER, "Chiva", rounds=3, minutes=30)

    def view():
        script = "async (path) => (await fetch(path)).json()"
        return desk.page.evaluate(script, f"/api/tournaments/{tournament}")

    def names_at(number, table):
        shown = view()
        sides = shown["rounds"][number - 1]["tables"][table - 1]["sides"]
        return [shown["entrants"][entrant]["names"][0] for [entrant] in sides]

    tv = visit(f"{site}/tv", (1280, 720))
    tv.get_by_label("The tournament’s code").fill(desk.tv_code())
    button(tv, "Show the tournament").click()
    first_table = tv.get_by_role("group", name="Table 1")

    def expect_tv(table, *score):
        pattern = ".*".join(f"{name}.*{points}" for name, points in zip(table, score, strict=True))
        expect(first_table).to_contain_text(re.compile(pattern))

    desk.pair()
    expect(first_table).to_have_count(0)
    desk.announce()
    one, other = names_at(1, 1)

    # Table 1 keeps its own score, and loses its signal for the last hands.
    sheet = SheetPage(visit(desk.table_link(1)))
    sheet.expect_hands(0)
    sheet.wins(1, one)
    expect_tv([one, other], 1, 0)
    sheet.page.context.set_offline(True)
    for number, winner in enumerate([other, one, one, one], 2):
        sheet.wins(number, winner)
    expect(sheet.page.locator("main")).to_contain_text("still on this phone")
    expect(desk.table(1)).to_have_attribute("data-stage", "playing")
    sheet.page.context.set_offline(False)
    desk.approve(1)
    expect(sheet.page.locator("main")).to_contain_text("Approved.")
    expect_tv([one, other], 4, 1)

    desk.enter(2, 2, 4)
    desk.pair()
    desk.announce()
    desk.enter(1, 4, 3)
    expect_tv(names_at(2, 1), 4, 3)

    # Table 2's slip for round 1 was typed the wrong way round.
    announced = view()["rounds"][1]
    desk.show_round(1)
    assert names_at(1, 2)[0] in desk.correct(2, 4, 2)
    assert view()["rounds"][1] == announced
    desk.show_round(2)
    desk.enter(2, 0, 4)

    desk.pair()
    desk.announce()
    desk.enter(1, 4, 0)
    desk.enter(2, 4, 1)

    end = view()
    assert end["over"]
    assert len({bye for each in end["rounds"] for bye in each["byes"]}) == 3
    assert end["rounds"][0]["tables"][1]["score"] == [4, 2]
    ranked = [end["entrants"][row["entrant"]]["names"][0] for row in end["standings"]]
    expect(tv.get_by_role("listitem").first).to_contain_text(f"First place{ranked[0]}")
    expect(tv.get_by_role("rowheader")).to_contain_text(ranked)

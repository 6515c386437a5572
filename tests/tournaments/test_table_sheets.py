"""A table's score sheet, and what passes between it and the desk."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from keybone.store.errors import Unavailable
from keybone.tournaments import table_sheets
from tests.server.clients import error_of
from tests.tournaments.desk import Desk, out, scan

WON = (out(0, 100), out(1, 30), out(2, 114))


@pytest.fixture
def desk(http):
    desk = Desk.new(http)
    desk.pair(1)
    return desk


@pytest.mark.parametrize(
    ("options", "seating"),
    [
        ({}, lambda sides: [f"{name}{side[0]}" for name in "AB" for side in sides]),
        (
            {"format": "rotating", "each": 1},
            lambda sides: [f"A{s[n]}" for n in (0, 1) for s in sides],
        ),
        ({"game": "cut-throat", "seats": 3, "each": 1}, lambda sides: [f"A{s[0]}" for s in sides]),
    ],
)
def test_a_tables_code_opens_one_sheet_with_partners_opposite(http, options, seating):
    desk = Desk.new(http, 8, **options)
    desk.pair(1)
    link = desk.link(1, 2)
    with ThreadPoolExecutor(3) as pool:
        assert len({reply.text for reply in pool.map(lambda _: scan(http, link), range(3))}) == 1
    whole = desk.sheet(1, 2).whole()
    assert whole["matches"][0]["players"] == seating(desk.tables(1)[1]["sides"])
    assert whole["rules"] == desk.view()["rules"]


def test_a_code_opens_no_other_table_and_none_once_its_round_is_taken_back(http, desk):
    link, sheet = desk.link(1, 1), desk.sheet(1, 1)
    for other in (link.replace("/1/1#", "/1/2#"), link.replace("/1/1#", "/2/1#"), link + "é"):
        assert error_of(scan(http, other)) == (401, "bad-token")
    assert error_of(Desk(http, desk.id, link.partition("=")[2]).pair(1)) == (401, "bad-token")
    assert link.partition("=")[2] not in json.dumps([desk.view(), desk.public()])

    desk.do("unpair")
    desk.pair(1)
    assert error_of(scan(http, link)) == (401, "bad-token")
    assert error_of(sheet.write(*WON)) == (409, "sheet-closed")
    assert desk.tables(1)[0]["live"] is None
    assert desk.sheet(1, 1).write(*WON).is_success


def test_a_finished_sheet_waits_for_approval_and_is_then_closed(http, desk):
    sheet = desk.sheet(1, 1)
    with desk.follow() as live:
        sheet.write(WON[0])
        table = live.receive()["view"]["rounds"][0]["tables"][0]
    assert table["live"] == {"hands": 1, "score": [100, 0], "over": False}
    assert error_of(desk.put(1, 1, score=[100, 0], approve=True)) == (409, "stale-result")

    sheet.write(*WON[1:])
    table = desk.tables(1)[0]
    assert (table["score"], table["live"]) == (None, {"hands": 3, "score": [214, 30], "over": True})
    sheet.write(out(1, 40), number=2, erase=1)
    assert error_of(desk.put(1, 1, score=[214, 30], approve=True)) == (409, "stale-result")
    assert desk.put(1, 1, score=[214, 40], approve=True).is_success
    assert error_of(sheet.write(out(1, 50), number=2, erase=1)) == (409, "sheet-closed")

    desk.put(1, 1, score=None)
    assert sheet.write(out(1, 50), number=2, erase=1).is_success


def test_a_result_from_paper_leaves_no_sheet_to_open(http, desk):
    link = desk.link(1, 1)
    desk.put(1, 1, score=[200, 10])
    assert error_of(scan(http, link)) == (409, "sheet-closed")


def test_a_failure_between_the_two_commits_is_mended_by_the_next_request(desk, monkeypatch):
    async def fail(*_):
        raise Unavailable

    sheet = desk.sheet(1, 1)
    entry = {"id": "e", "version": 0, "do": "write", "match": 1, "number": 1, "hands": WON}
    with monkeypatch.context() as patch:
        patch.setattr(table_sheets, "after_entry", fail)
        lost = desk.http.post(f"{sheet.path}/entries", json=entry, headers=sheet.headers)
    assert (lost.status_code, desk.tables(1)[0]["live"]["hands"]) == (503, 0)
    desk.http.post(f"{sheet.path}/entries", json=entry, headers=sheet.headers)
    assert desk.tables(1)[0]["live"]["over"]

    with monkeypatch.context() as patch:
        patch.setattr(table_sheets, "before_entry", fail)
        assert desk.put(1, 1, score=[214, 30], approve=True).status_code == 503
    assert error_of(sheet.write(out(1, 40), number=2, erase=1)) == (409, "sheet-closed")


def test_gallinazos_totals_stay_secret_from_the_desk_and_the_hall(http):
    def views_after(pips):
        desk = Desk.new(http, each=1, game="gallinazo")
        desk.pair(1)
        sheet = desk.sheet(1, 1)
        sheet.write(*[{"ending": "out", "seat": 0, "pips": pips}] * 5).raise_for_status()
        secret = [view["rounds"][0]["tables"][0]["live"] for view in (desk.view(), desk.public())]
        assert {row["scored"] for row in desk.public()["standings"]} == {0}
        sheet.write({"ending": "out", "seat": 0, "pips": pips})
        return secret, desk.tables(1)[0]["live"]["score"]

    secret = [{"hands": 5, "score": None, "over": False}] * 2
    assert views_after([0, 5, 6, 7]) == (secret, [0, 30, 36, 42])

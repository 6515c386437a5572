"""The fullest tables on four screens, in Spanish, with the longest names: all of it must fit."""

import pytest
from playwright.sync_api import expect

from keybone import Match, Rules
from tests.browser.fit import assert_fits
from tests.browser.players import tile
from tests.browser.scenes import LONGEST_NAMES, ending, find, one_armed

# Chains of the whole set that come out tallest on a phone.
TALL_FOR_TWO = (
    "2-5 5-5 5-1 1-1 1-4 4-5 5-3 3-3 3-4 4-0 0-0 0-2 2-3 3-0 "
    "0-5 5-6 6-0 0-1 1-3 3-6 6-4 4-4 4-2 2-2 2-1 1-6 6-6 6-2"
)
TALL_FOR_FOUR = (
    "3-2 2-2 2-0 0-0 0-5 5-2 2-1 1-3 3-6 6-2 2-4 4-5 5-5 5-1 "
    "1-0 0-6 6-6 6-4 4-4 4-3 3-5 5-6 6-1 1-1 1-4 4-0 0-3 3-3"
)


@pytest.fixture
def show(stage, visit):
    """Opens a seat's page on these hands."""

    def show(rules, hands, seat):
        table = stage(rules, LONGEST_NAMES).play(hands)
        page = visit(table.link(seat), language="es")
        page.locator(".felt").wait_for()
        return page, table

    return show


@pytest.mark.parametrize(("chain", "seats"), [(TALL_FOR_TWO, 2), (TALL_FOR_FOUR, 4)], ids=[2, 4])
def test_the_longest_line_and_its_result(show, chain, seats):
    last = 28 - seats
    page, table = show(*one_armed(chain, seats, last), 0)
    expect(page.locator(".laid")).to_have_count(last)
    expect(page.locator(".open-end")).to_have_count(2)
    assert_fits(page)
    table.move(0, table.view(0)["legal"][0])
    expect(page.locator(".result")).to_be_visible()
    assert_fits(page)


def test_the_choice_of_end_on_a_long_line(show):
    def either_end(match):
        tiles = [move.tile for move in match.legal_moves()]
        laid = 28 - sum(match.view(None).counts)
        return laid >= 21 and len(set(tiles)) < len(tiles)

    rules = Rules("partner")
    hands = find(rules, either_end)
    tiles = [str(move.tile) for move in hands[0].legal]
    page, _ = show(rules, hands, hands[0].turn)
    tile(page, max(tiles, key=tiles.count)).click()
    expect(page.locator(".place")).to_have_count(2)
    assert_fits(page)


def test_fourteen_tiles_in_the_rack(show):
    rules = Rules("cut-throat", 2)
    hands = find(rules, lambda match: len(match.view(None).moves) == 1)
    page, _ = show(rules, hands, hands[0].turn)
    expect(page.locator(".rack button")).to_have_count(14)
    assert_fits(page)


def test_the_largest_rack_that_drawing_gives(show):
    rules = Rules("cut-throat", 2, ["boneyard"])
    sixes = [f"6-{pips}" for pips in range(7)]
    others = [str(tile) for tile in rules.tiles if 6 not in tile]
    match = Match(rules).deal_tiles([sixes, others[:7]], others[7:]).play("6-6")
    for _ in range(14):
        match = match.play("draw")
    for seat in (0, 1):
        page, _ = show(rules, [match.hand], seat)
        expect(page.locator(".rack button")).to_have_count(21 if seat else 6)
        assert_fits(page)


@pytest.mark.parametrize(
    ("rules", "wanted", "hands"),
    [
        (Rules("chiva", house=["target=1"]), ending("lower-total"), 1),
        (Rules("partner", house=["tie-plays-two"]), ending("tied-count"), 1),
        (Rules("cut-throat", 3), lambda match: match.last and match.last.result.reset, 3),
        (Rules("gallinazo"), lambda match: match.over and ending("fourfold")(match), 7),
    ],
    ids=["chiva", "tie", "bruk", "round"],
)
def test_the_wordiest_results(show, rules, wanted, hands):
    page, _ = show(rules, find(rules, wanted, hands), 1)
    expect(page.locator(".result")).to_be_visible()
    assert_fits(page)


def test_the_choice_of_who_poses(show):
    rules = Rules("partner")
    hands = find(rules, lambda match: "handover" in map(str, match.legal_moves()), 2)
    for seat in (hands[1].turn, (hands[1].turn + 2) % 4):
        page, _ = show(rules, hands, seat)
        expect(page.locator(".handover, .signals")).to_be_visible()
        assert_fits(page)

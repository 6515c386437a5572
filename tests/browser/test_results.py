"""What the table says when a hand ends."""

import re

import pytest
from playwright.sync_api import expect

from keybone import Match, Rules
from tests.browser.chromium import PHONE
from tests.browser.fit import faults
from tests.browser.players import button, seat
from tests.browser.scenes import NAMES, ending, find


def won_by_a(reason):
    return lambda match: ending(reason)(match) and match.last.result.winning_player == 0


def after_hand(number):
    return lambda match: match.turn is None and len(match.hands) == number


@pytest.fixture
def result(stage, visit):
    """`result(rules, wanted, hands)` gives Ann's page at that result, and the result itself."""

    def result(rules, wanted, hands=1, language="en"):
        table = stage(rules).play(find(rules, wanted, hands))
        page = visit(table.link(0), language=language)
        page.locator(".result").wait_for()
        return page, table.view()["result"]

    return result


def said(page):
    text = " | ".join(page.locator(".result :is(h2, .why)").all_inner_texts())
    return text.replace("\u2060", "").replace("\u00a0", " ")


def test_a_block_turns_up_every_rack_and_names_the_lowest_count(result):
    page, end = result(Rules("partner"), won_by_a("lowest-count"))
    lowest = end["pips"][0]
    assert said(page) == (
        f"We win the hand | Blocked. You have the lowest count, {lowest}. You and Cal lead 1-0."
    )
    expect(page.locator(".face-up .tile")).to_have_count(sum(map(len, end["racks"])))
    counts = [f"Count: {pips}" for pips in (*end["pips"][1:], lowest)]
    expect(page.locator(".count")).to_have_text(counts)
    expect(page.locator(".laid")).to_have_count(28 - sum(map(len, end["racks"])))
    expect(page.locator(".score")).to_contain_text("on love")


def test_chiva_gives_both_totals(result):
    page, end = result(Rules("chiva"), won_by_a("lower-total"), language="es")
    a, b, c, d = end["pips"]
    assert f"Tranque. Tú y Cal suman menos, {a + c} contra {b + d}." in said(page)


def test_a_key_bone_is_worth_two(result):
    page, _ = result(Rules("partner", house=["key-bone"]), won_by_a("key-bone"))
    assert said(page) == (
        "Key bone! | You went out on the key bone, which is worth two. You and Cal lead 2-0."
    )


def test_a_bruk_says_why_the_score_went_back(result):
    rules = Rules("partner", house=["one-all-play-two"])
    page, _ = result(rules, lambda match: match.last and match.last.result.reset, 2)
    assert said(page).startswith("Bruk! | ")
    assert said(page).endswith(
        "Now both sides have won a hand, so 1-0 goes back to zero. The next hand is worth two."
    )


def test_six_love_ends_the_match_and_goes_on_the_tally(result):
    page, _ = result(Rules("partner"), lambda match: match.score == (6, 0, 6, 0), 6)
    assert re.fullmatch(r"Six-love! \| .* You and Cal win the match 6-0\.", said(page))
    page.locator(".score-holder").click()
    expect(page.locator(".hands thead").first.locator(".fitted")).to_have_text(
        ["You", "Cal", "Ben", "Dee"]
    )
    expect(page.get_by_role("row", name="Six-loves given").get_by_role("cell")).to_have_text(
        ["1", "1", "0", "0"]
    )
    expect(page.locator(".hands a")).to_have_count(6)


@pytest.mark.parametrize(("target", "title", "given"), [(1, "Our match!", 0), (5, "Chiva!", 1)])
def test_only_a_full_match_is_a_chiva(result, target, title, given):
    rules = Rules("chiva", house=[f"target={target}"])
    page, _ = result(rules, lambda match: match.score == (target, 0, target, 0), target)
    expect(page.locator(".result h2")).to_have_text(title)
    page.locator(".score-holder").click()
    row = page.get_by_role("row", name="Chivas given")
    expect(row.get_by_role("cell")).to_have_text([str(given), str(given), "0", "0"])


def test_a_match_stays_with_those_who_played_it_when_a_seat_changes_hands(stage, visit):
    rules = Rules("chiva", house=["target=1"])
    [hand] = find(rules, lambda match: match.over and match.last.result.winning_player == 1)
    table = stage(rules).play([hand])
    table.replace(1, "Eve")
    page = visit(table.link(1))
    expect(page.locator(".result h2")).to_have_text("Ben and Dee\u2019s match")
    assert "You" not in said(page)
    expect(page.locator(".score")).to_contain_text("Ben and Dee")
    expect(seat(page, 1).locator(".tag .fitted")).to_have_text(["Ben", "Now: You"])
    expect(page.locator("[aria-live]", has_text="Counts:")).to_contain_text("Ben and Dee win")

    table.play_on(hand)
    expect(page.locator(".result h2")).to_have_text("Our match!")
    page.locator(".score-holder").click()
    wins = page.get_by_role("row", name="Matches won").get_by_role("cell")
    expect(wins).to_have_text(["1", "2", "0", "0"])
    expect(page.locator(".departed")).to_have_text("Ben played here earlier. Matches won: 1")
    sides = page.locator(".hands:has(a) thead .fitted")
    expect(sides).to_have_text(["Us", "Them"])
    button(page, "Earlier match").click()
    expect(sides).to_have_text(["Ben and Dee", "Ann and Cal"])
    review = page.get_by_role("link", name="Review the match")
    expect(review).to_have_attribute("href", f"/review/t/{table.id}?match=1")
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert "Eve" not in download.value.path().read_text(encoding="utf-8")


def test_a_fourfold_block_shows_its_sum_and_no_total(result):
    page, end = result(Rules("gallinazo"), lambda m: after_hand(2)(m) and ending("fourfold")(m), 2)
    count = end["pips"][end["seat"]]
    assert said(page).startswith("Fourfold! | ")
    assert f": {count} \u00d7 4 = {4 * count}." in said(page)
    expect(page.locator(".score")).to_contain_text("Hand 2 of 7")
    expect(page.locator(".score")).to_contain_text("Totals sealed")
    page.locator(".score-holder").click()
    expect(page.locator(".hands tbody tr")).to_have_count(1)
    expect(button(page, "Download the record")).to_have_count(0)


@pytest.mark.parametrize("hand", [6, 7])
def test_gallinazo_announces_its_totals_and_then_who_buys(result, hand):
    page, end = result(Rules("gallinazo"), after_hand(hand), hand)
    expect(page.locator(".score-side > b")).to_have_text([str(total) for total in end["score"]])
    highest = end["score"].index(max(end["score"]))
    buys = f"{NAMES[highest]} buys the round" if highest else "You buy the round"
    expect(page.locator(".result h2")).to_have_text("The totals are out" if hand == 6 else buys)


def test_a_capicu_shows_its_sum_and_the_next_hand_its_premio(stage, visit):
    rules = Rules("quinientos")
    hands = find(rules, won_by_a("capicu"))
    table = stage(rules).play(hands)
    page = visit(table.link(0), language="es")
    pips = sum(table.view()["result"]["pips"])
    total = pips + 200
    expect(page.locator(".sum")).to_have_text(f"{pips} + 100 premio + 100 capicú = {total}")
    assert said(page) == (
        "¡Capicú! | Dominaste por las dos puntas. "
        f"Tú y Cal van {total}-0, a {500 - total} de ganar."
    )
    expect(page.locator("[aria-live]", has_text="Cuentas:")).to_contain_text("100 capicú")
    expect(page.locator(".score-side > b")).to_have_text([str(total), "0"])
    expect(page.locator(".score :is(.run, em, .worth)")).to_have_count(0)

    for who in range(4):
        table.move(who, "ready")
    expect(page.locator(".score-caption")).to_contain_text("A 500 · Mano 2 Premio 75")
    page.locator(".score-holder").click()
    expect(page.locator(".hands td")).to_have_text(
        [str(total), "0", f"{total} {pips} + 100 premio + 100 capicú", "\u2013"]
    )


def test_a_tranque_that_ends_the_match_keeps_its_name_and_fits(result):
    rules = Rules("quinientos", house=["opponents-only", "target=50"])
    page, end = result(rules, lambda match: match.over and won_by_a("lower-total")(match))
    a, b, c, d = end["pips"]
    assert said(page) == (
        f"Tranque! Our match! | You and Cal win the block, {a + c} against {b + d}. "
        "Only the losers\u2019 counts are added. The premio of 100 is lost. "
        f"That wins the match, {b + d}-0."
    )
    expect(page.locator(".sum")).to_have_text(f"{b} + {d} = {b + d} points")
    expect(page.locator(".count.spared")).to_have_text([f"Count: {c}", f"Count: {a}"])
    assert not faults(page, PHONE, 20)


def test_the_caption_says_worth_two_of_the_double_hand_alone(stage, visit):
    rules = Rules("partner", house=["one-all-play-two"])
    hands = find(rules, lambda match: match.turn is not None and match.view(0).worth == 2, 3)
    table = stage(rules).play(hands[:-1])
    table.queue(hands[-1])
    page = visit(table.link(0))
    expect(page.locator(".result")).to_contain_text("The next hand is worth two.")
    expect(page.locator(".score-caption")).to_have_text("Partner · Hand 2")
    for who in range(4):
        table.move(who, "ready")
    expect(page.locator(".score-caption")).to_have_text("Worth two · Hand 3")


@pytest.mark.parametrize(
    ("mine", "theirs", "told"),
    [
        ("3-3", "2-2", ["You have the highest double dealt", "Ann has the highest double dealt"]),
        ("3-3", "5-3", ["You have the highest double dealt", "or else the heaviest tile"]),
        ("6-5", "5-3", ["Nobody has a double", "or else the heaviest tile"]),
    ],
)
def test_with_a_boneyard_each_seat_is_told_what_it_knows_of_the_pose(
    stage, visit, mine, theirs, told
):
    rules = Rules("cut-throat", 2, ["boneyard"])
    racks = [f"{mine} 6-4 1-0 2-0 3-0 4-0 5-0".split(), f"{theirs} 2-1 3-1 4-1 5-1 6-1 3-2".split()]
    rest = [
        f"{a}-{b}" for a in range(7) for b in range(a + 1) if f"{a}-{b}" not in racks[0] + racks[1]
    ]
    table = stage(rules).play([Match(rules).deal_tiles(racks, rest).hand])
    for at, words in enumerate(told):
        expect(visit(table.link(at)).locator(".opening")).to_contain_text(words)

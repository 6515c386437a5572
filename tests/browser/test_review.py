"""From a finished hand to its review, a retry and the match's summary."""

import random
import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from keybone import Rules, record
from keybone.bots import warmup
from tests.browser.axe import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.browser.coaching import (
    SLIP_MATCH,
    SLIP_MOVE,
    assert_fits,
    expect_words,
    paste,
)
from tests.browser.fit import cut_short
from tests.browser.players import button, play_until, seat, shared_link, tile, with_settings
from tests.browser.scenes import LONGEST_NAMES, find, hands_of, one_armed
from tests.browser.test_fit import TALL_FOR_FOUR
from tests.matches import CASES
from tests.servers import wait_for

GRADES = "**/api/review/grades"
BONEYARD = Rules("cut-throat", 2, ["boneyard"])
SPILLING = """() => [...document.querySelectorAll("html, main :not(.unseen)")]
    .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent)"""


@pytest.fixture(scope="module", autouse=True)
def engine():
    warmup.finish()


@pytest.fixture
def slipped(stage):
    return stage(SLIP_MATCH.rules).play([SLIP_MATCH.last.hand])


def graded(page, selector):
    """The first review also starts the coach's process."""
    page.locator(selector).first.wait_for(timeout=120_000)


def test_each_hand_is_reviewed_as_its_own_players(visit, stage):
    rules = Rules("partner")
    first, second = find(rules, lambda match: match.turn is None and len(match.hands) == 2, 2)
    table = stage(rules, help=True)
    table.queue(first)
    table.sit()
    for step, (mover, move) in enumerate(first.moves):
        if step == [who for who, _ in first.moves].index(1):
            headers = {"Keybone-Token": table.tokens[1]}
            wait_for(
                lambda h=headers: table.http.get(f"{table.api}/help?hint=1", headers=h).is_success
            )
        table.move(mover, move)
    table.replace(1, "Eve")
    table.play_on(second)
    page = visit(table.link(1))
    page.locator(".score-holder").click()
    expect(page.locator(".hands .hinted")).to_have_attribute("aria-label", "Hint taken: Ben")
    page.get_by_role("link", name="Review the match").click()
    graded(page, ".player-table tr:has-text('Ben') td:first-of-type:not(:text-is('0'))")
    expect(page.locator(".progress")).to_have_count(0)
    expect(page.locator(".player-table tbody th")).to_have_text(["Ann", "You", "Ben", "Cal", "Dee"])
    expect(page.get_by_role("radio", name="You and Dee")).to_be_checked()
    expect(page.locator(".headline")).to_contain_text("of 1")
    expect(page.locator(".costly li", has_text="Hand 1")).to_have_count(0)
    page.get_by_role("radio", name="Ann and Cal").check()
    expect(page.locator(".headline")).to_contain_text("of 2")

    page.get_by_role("link", name="Hint taken: Ben").click()
    expect(page.locator(".decision")).to_contain_text("Hint taken: Ben")
    expect(seat(page, 1)).to_contain_text("Ben")
    expect(page.locator(".replay")).not_to_contain_text(re.compile("You|Eve"))
    button(page, "Link to this move").click()
    assert "b=Ben" in shared_link(page, "Link to this move")


def test_from_a_lost_hand_to_its_blunder_and_a_retry_played_out(site, visit, slipped):
    page = visit(slipped.link(2), **with_settings(site, pace="instant"))
    page.get_by_role("link", name="Review").click()
    graded(page, ".costly")
    expect(page.locator(".decision")).to_contain_text("Ben and Dee won")
    expect(page.locator(".hindsight")).to_contain_text(f"move {SLIP_MOVE}, which was yours")
    assert_accessible(page)

    page.locator(".costly button").first.click()
    decision = page.locator(".decision")
    expect_words(decision.locator("h2"), "You played 5-1")
    expect(decision.locator(".grade")).to_contain_text("Blunder")
    expect_words(decision, "6-0 was better")
    expect(decision.locator(".worths li")).to_have_text([re.compile(r"\d+%\s*±\d")] * 2)
    expect(decision.locator(".worths").get_by_text("±").first).to_be_visible()
    expect(decision).not_to_contain_text("would win")
    expect(page.locator(".hindsight")).to_contain_text(
        "Before this move, you and Ann would win. After it, Ben and Dee would win."
    )
    expect(page.locator(".chart .slip")).not_to_have_count(0)
    assert_accessible(page)

    before = slipped.view(2)
    page.get_by_role("link", name="Try it again").click()
    button(page, "Hint and help").click()
    expect(tile(page, "6-0")).to_contain_class("marked")
    assert_accessible(page)
    tile(page, "6-0").click()
    play_until(page, ".result")
    expect(page.locator(".result h2")).to_have_text("We win the hand")
    expect(page.locator(".retry-note")).to_have_text("The real hand was lost.")
    button(page, "Once more").click()
    tile(page, "5-1").click()
    expect(page.locator(".result h2")).to_have_text("They win the hand")
    button(page, "To the review").click()
    expect_words(decision.locator("h2"), "You played 5-1")
    after = slipped.view(2)
    assert all(after[field] == before[field] for field in ("seq", "score", "moves"))


def test_stepping_by_keys_and_buttons_from_any_seat_with_a_link_to_each_move(site, visit, slipped):
    page = visit(f"{site}/review/t/{slipped.id}/1#move=1", DESKTOP)
    graded(page, ".chart")
    face_up = page.locator(".face-up .tile")
    expect(face_up).to_have_count(7)
    expect(page.locator(".decision")).to_contain_text("no choice, so there is no grade")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "4"):
        page.keyboard.press(key)
    expect(page.locator(".laid")).to_have_count(2)
    expect(seat(page, 3)).to_contain_class("bottom")
    expect(seat(page, 3).locator(".marked")).to_have_attribute("aria-label", "five-four")
    expect_words(page.get_by_role("log"), "3. Dee played 5-4")
    page.keyboard.press("f")
    expect(face_up).to_have_count(26)
    button(page, "Next move").click()
    page.reload()
    expect(face_up).to_have_count(25)

    page.get_by_label("Whose tiles to show").select_option(label="Ben’s view")
    page.get_by_role("button", name="9. Ben:").click()
    button(page, "Link to this move").click()
    link = shared_link(page, "Link to this move")
    assert slipped.id not in link, "whoever has a table's id may ask for a seat at it"
    stranger = visit(link)
    expect_words(stranger.locator(".decision h2"), "Ben played 6-2")
    expect(stranger.locator(".laid")).to_have_count(7)
    expect(stranger.locator(".face-up .tile")).to_have_count(5)


def test_a_long_record_is_reviewed_only_as_asked_and_can_be_stopped(site, visit):
    page = visit(f"{site}/review", language="es")
    asked = []
    page.route(GRADES, lambda route: asked.append(route))

    def request(number):
        while len(asked) < number:
            page.evaluate("new Promise(requestAnimationFrame)")
        return asked[number - 1]

    *_, last_hand = islice(hands_of(Rules("cut-throat", house=["target=20"]), 1), 13)
    paste(page, record.dumps(last_hand[-1]))
    start = button(page, "Repasar las 13 manos")
    expect(start).to_be_visible()
    assert not asked
    start.click()
    busy = {"error": "coach-busy", "params": {}, "message": ""}
    request(1).fulfill(status=503, json=busy)
    expect(page.locator(".progress")).to_contain_text("atendiendo a otros")
    request(2).continue_()
    graded(page, ".accounts")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "1")

    third = request(3)
    button(page, "Parar").click()
    third.continue_()
    assert_accessible(page)
    assert len(asked) == 3
    button(page, "Seguir").click()
    assert request(4).request.post_data_json["position"]["played"] == 2
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "2")
    expect(page.locator(".headline")).to_contain_text(re.compile(r"de 13 en total, y \d de 2 "))

    # From one of its hands, the reader comes back to the summary as they left it.
    page.get_by_role("radio").last.check()
    page.get_by_role("link", name="Mano 2.").click()
    page.locator(".chart").wait_for()
    page.go_back()
    expect(page.get_by_role("radio").last).to_be_checked()
    expect(page.get_by_role("link", name="Mano 2.")).to_be_in_viewport()
    request(4).continue_()
    assert request(5).request.post_data_json["position"]["played"] == 3
    request(5).abort()


def test_a_secret_gallinazo_total_is_never_shown(site, visit, stage):
    rules = Rules("gallinazo")
    table = stage(rules).play(find(rules, lambda match: match.standing.hands == 2, 2))
    page = visit(f"{site}/review/t/{table.id}")
    graded(page, ".accounts")
    expect(page.locator(".summary")).to_contain_text("only the latest hand can be reviewed")
    expect(page.locator(".hand-number")).to_have_text(["2"])
    latest = table.view()["result"]["points"][0]
    expect(page.locator(".headline")).to_contain_text(f"the one hand reviewed: {latest}")
    expect(page.locator(".links small").last).to_contain_text(f"Ann: {latest} points")
    page.goto(f"{site}/review/t/{table.id}/1")
    expect(page.locator("main")).to_contain_text("only the latest hand can be reviewed")

    text = (CASES / "played/gallinazo-every-block.keybone").read_text("utf-8")
    page.goto(f"{site}/review")
    paste(page, text.partition("Hand 3")[0])
    expect(page.locator(".summary")).to_contain_text("not added up yet")
    expect(page.locator(".accounts, .options b")).to_have_count(0)


def test_a_summary_counts_every_win_and_names_the_hands_that_it_leaves_out(site, visit):
    match = SLIP_MATCH
    for _ in range(4):
        match = match.add_result("won", 1)
    page = visit(f"{site}/review")
    paste(page, record.dumps(match.deal(random.Random(0))))
    graded(page, ".accounts")
    page.get_by_role("radio").last.check()
    won = "Hands won: 5 of 5 in all, and 1 of the 1 reviewed"
    expect(page.locator(".headline")).to_have_text(won)
    expect(page.locator(".summary")).to_contain_text("4 hands have only a result")
    expect(page.locator(".summary")).to_contain_text("Hand 6 is not finished")
    assert_accessible(page)


def test_a_summary_gives_the_longest_names_whole(site, visit, stage):
    rules = Rules("chiva")
    table = stage(rules, LONGEST_NAMES).play(find(rules, lambda match: match.last))
    page = visit(f"{site}/review/t/{table.id}", language="es", **with_settings(site, large=True))
    graded(page, ".accounts")
    assert page.evaluate(SPILLING) + cut_short(page) == []


@pytest.mark.parametrize(
    "scene",
    [
        lambda: one_armed(TALL_FOR_FOUR, 4, 25),
        lambda: (BONEYARD, find(BONEYARD, lambda match: match.last)),
    ],
    ids=["longest-line", "boneyard"],
)
def test_a_replay_and_its_retry_fit_every_screen(site, visit, stage, scene):
    rules, hands = scene()
    table = stage(rules, LONGEST_NAMES).play(hands)
    page = visit(f"{site}/review/t/{table.id}/1#tiles=all", language="es")
    graded(page, ".chart")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".open-end")).to_have_count(2)
    assert_fits(page, ".replay > .bar > *, .step-bar > *, .decision h2")
    page.goto(page.url.replace("#", "/again#"))
    button(page, "Consejo y ayuda").click()
    graded(page, ".worths")
    assert_fits(page, ".help-panel, .retry-note")


@pytest.mark.parametrize(
    ("rules", "wanted", "real"),
    [
        (Rules("partner"), "handover", "En la mano de verdad"),
        (BONEYARD, "draw", "En la mano de verdad"),
        (Rules("gallinazo"), "pass", "Puntos esta vez"),
    ],
    ids=["handover", "boneyard", "gallinazo"],
)
def test_a_retry_can_be_played_out_in_any_game(site, visit, stage, rules, wanted, real):
    def ended_with_it(match):
        return match.turn is None and wanted in (str(move) for _, move in match.last.hand.moves)

    hands = find(rules, ended_with_it, 2)
    table = stage(rules).play(hands)
    address = f"{site}/review/t/{table.id}/{len(hands)}/again"
    page = visit(address, language="es", **with_settings(site, pace="instant"))
    page.get_by_label("Nivel de los bots").select_option("beginner")
    if wanted == "handover":
        expect(page.locator(".retry-note")).to_contain_text("cedió la salida aquí")
        page.locator(".handover").click()
    play_until(page, ".result")
    expect(page.locator(".retry-note")).to_contain_text(real)
    expect(page.locator(".seat-status", has_text="Novato")).not_to_have_count(0)


def test_a_hand_for_points_is_reviewed_from_a_link_and_tried_again_with_a_hint(site, visit):
    text = (CASES / "points/quinientos-capicu-and-chuchazo.keybone").read_text().split("Hand 3")[0]
    second = record.loads(text).match.hands[1]
    page = visit(f"{site}/review")
    paste(page, text)
    graded(page, ".accounts")
    expect(page.locator(".headline")).to_contain_text(re.compile(r"\d+ for, \d+ against"))
    page.get_by_role("link", name="Hand 2.").click()
    # As drawn, since a browser may hold a space that it does not show.
    told = re.compile(r"went out\. 32\s\+\s75\spremio\s=\s107\. For ")
    expect(page.locator(".decision > p").first).to_have_text(told, use_inner_text=True)
    button(page, "Link to this move").click()

    page = visit(shared_link(page, "Link to this move"))
    graded(page, ".chart")
    ticks = [re.compile(r"\+\d+0"), "0", re.compile(r"−\d+0"), "Deal", "Result"]
    expect(page.locator(".chart text")).to_have_text(ticks)
    page.get_by_role("button", name=f"{len(second.hand.moves)}. ").click()
    # The points hold the second hand's premio, which only the link can have told.
    expect(page.locator(".hindsight")).to_contain_text(f"with {max(second.result.points)} points")

    page.locator(".move-list button:has(.grade)").first.click()
    page.get_by_role("link", name="Try it again").click()
    button(page, "Hint and help").click()
    expect(page.locator(".worths")).to_contain_text("for (+) or against (−)")
    expect(page.locator(".worths li").first).to_contain_text(re.compile(r"[+−]\d+\s*±\d"))
    assert_accessible(page)

"""Whole matches against bots, from the home page."""

import re

import pytest
from playwright.sync_api import expect

import keybone
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.players import OVER, button, play_until, start_match, with_settings

SIXES_FIRST = [
    "6-6 6-5 6-4 6-3 6-2 6-1 6-0",
    "5-5 5-4 5-3 5-2 5-1 5-0 4-4",
    "4-3 4-2 4-1 4-0 3-3 3-2 3-1",
    "3-0 2-2 2-1 2-0 1-1 1-0 0-0",
]


def downloaded_match(page):
    page.locator(".score-holder").click()
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert download.value.suggested_filename.endswith(".keybone")
    return keybone.record.loads(download.value.path().read_bytes()).match


@pytest.mark.parametrize(
    ("game", "seats", "boneyard"),
    [
        ("partner", 4, False),
        ("cut-throat", 4, False),
        ("cut-throat", 3, False),
        ("cut-throat", 2, False),
        ("cut-throat", 2, True),
        ("chiva", 4, False),
        ("gallinazo", 4, False),
        ("quinientos", 4, False),
        ("doscientos", 4, False),
    ],
)
def test_a_match_is_played_to_its_end_by_clicking(site, visit, game, seats, boneyard):
    page = visit(f"{site}/new/{game}", DESKTOP if seats == 3 else PHONE)
    house = ["boneyard"] * boneyard
    if game == "cut-throat":
        page.get_by_role("radio", name=str(seats), exact=True).check()
    if game in ("quinientos", "doscientos"):
        target = 150 if game == "quinientos" else 50
        house += [f"target={target}"]
        page.get_by_label("Or any from 50 to 1000").fill(str(target))
    elif game != "gallinazo":
        house += ["no-reset", "target=2"]
        page.get_by_role("radio", name="First to").check()
        page.locator("summary", has_text="House rules").click()
        for _ in range(2 if game == "chiva" else 4):
            button(page, "Fewer").click()
    if boneyard:
        page.get_by_role("switch", name="Boneyard").check()
    page.get_by_role("radio", name="Instant").check()
    button(page, "Deal").click()
    play_until(page)

    shown = page.locator(".score-side > b").all_inner_texts()
    match = downloaded_match(page)
    assert match.over
    assert match.rules == keybone.Rules(game, seats, house)
    assert [int(points) for points in shown] == list(match.score[: len(shown)])


def test_the_first_tile_is_down_in_two_taps(server, visit):
    server.deals.add(SIXES_FIRST)
    page = visit(server.url)
    page.get_by_role("button", name="Play Partner").click()
    page.locator(".rack .playable").click()
    expect(page.locator(".laid")).not_to_have_count(0)


def test_partner_and_opponents_have_levels_of_their_own(site, visit):
    page = visit(f"{site}/new/partner")
    for who, level in (("Your partner", "Beginner"), ("Your opponents", "Random")):
        fold = page.locator("details", has_text=who)
        fold.locator("summary").click()
        expect(fold.get_by_role("radio")).to_have_count(5)
        fold.get_by_role("radio", name=level).check()
    with page.expect_request("**/api/tables") as request:
        button(page, "Deal").click()
    assert request.value.post_data_json["seats"] == ["me", "random", "beginner", "random"]

    page.locator(".rack").wait_for()
    page.goto(site)
    expect(page.locator(".offer")).to_contain_text("Random bots")


def test_a_match_is_finished_by_keyboard_and_ear(site, visit):
    page = visit(f"{site}/new/chiva", DESKTOP, **with_settings(site, pace="instant"))

    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"the Tab key never reaches {selector}")

    page.locator(".setup").wait_for()
    page.evaluate("""() => {
        window.heard = [];
        const hear = (changes) => changes.flatMap((change) => [...change.addedNodes])
            .forEach((node) => heard.push(node.textContent));
        new MutationObserver(hear).observe(document.getElementById("spoken"), {childList: true});
    }""")
    tab_to("fieldset:nth-of-type(2) input")
    page.keyboard.press("ArrowDown")
    tab_to("[type=submit]")
    page.keyboard.press("Enter")
    # The focus goes by itself to whatever there is to do.
    focused = ":focus:is(.place, .stuck, .playable, [data-move=ready])"
    while page.wait_for_selector(f"{focused}, {OVER}") and not page.locator(OVER).count():
        page.keyboard.press("Enter")

    heard = page.evaluate("heard")
    match = downloaded_match(page)
    moves = sum(len(scored.hand.moves) for scored in match.hands)
    assert sum(bool(re.match(r"\w+ (posed|played|passed)", said)) for said in heard) == moves
    assert sum("You hold" in said for said in heard) == len(match.hands)
    assert sum("Counts:" in said for said in heard) == len(match.hands)
    assert any(re.match(r"Your turn\. The ends are \w+ and \w+\. You can play", s) for s in heard)
    assert "win the match" in heard[-1]


@pytest.mark.parametrize("game", ["chiva", "gallinazo"])
def test_a_spanish_speaker_in_large_mode_meets_no_english(site, visit, game):
    page = visit(site, language="es-PR", **with_settings(site, pace="instant"))
    button(page, "Ajustes").click()
    page.get_by_role("switch", name="Modo grande").check()
    button(page, "Cerrar").click()
    words = set()

    def read(page):
        text = page.evaluate("""() => [document.title, document.body.textContent,
            ...[...document.querySelectorAll("[aria-label]")].map((e) => e.ariaLabel)].join(" ")""")
        words.update(re.findall(r"\w+", text.lower()))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]

    read(page)
    start_match(page, game)
    play_until(page, ".result", read)
    for opener in (".score-holder", "[aria-label=Menú]", "[aria-label=Reglas]"):
        page.locator(opener).click()
        page.locator("dialog :is(.hands, .menu, .guide)").wait_for()
        read(page)
        page.keyboard.press("Escape")

    assert {"toca", "mano", "fichas"} <= words
    english = "the you your and turn hand tile tiles pass play score of to is with next partner"
    assert not words & set(english.split())
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"

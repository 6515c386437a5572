"""The guided first hand, and learner's help at a live table."""

import pytest
from playwright.sync_api import expect

from keybone import Match
from keybone.bots import warmup
from tests.browser.axe import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.coaching import SLIP_MATCH, SLIP_MOVE, assert_fits, expect_words
from tests.browser.players import ACTIONS, button, step, tile, with_settings
from tests.browser.scenes import LONGEST_NAMES, one_armed
from tests.browser.test_fit import TALL_FOR_FOUR, TALL_FOR_TWO

LESSONS = [
    *("welcome", "pose", "round", "watch", "match", "race", "must", "their-pass", "your-pass"),
    *("closing", "which-end", "block", "count", "score"),
]
# Takes every choice that the page would offer, against the server's bots, noting each lesson.
EVERY_WAY = """async () => {
    const { api } = await import("/static/lib/api.js");
    const { DEAL, HELD, lessonFor } = await import("/static/learn/lessons.js");
    async function* ways(position, shown) {
        const body = { position, seat: 0, bot: "beginner" };
        const reply = await api("POST", "/api/practice", { body });
        for (const frame of reply.steps) {
            const view = { ...frame, legal: frame.turn === 0 ? frame.legal : [] };
            let lesson;
            do {
                lesson = lessonFor(view, Object.keys(shown));
                shown[lesson] ??= frame;
            } while (HELD.includes(lesson));
        }
        const { legal, result } = reply.steps.at(-1);
        if (result) yield shown;
        for (const move of legal) {
            const moves = [...reply.position.moves, move];
            yield* ways({ ...reply.position, moves }, { ...shown });
        }
    }
    const found = [];
    for await (const way of ways(DEAL, {})) found.push(way);
    return found;
}"""


def test_whatever_the_learner_chooses_each_lesson_comes_and_is_true(site, visit):
    page = visit(f"{site}/learn")
    ways = page.evaluate(EVERY_WAY)
    assert len(ways) == 4
    for shown in ways:
        assert list(shown) == LESSONS
        assert (shown["pose"]["turn"], shown["pose"]["legal"]) == (0, ["6-6"])
        assert 0 in shown["match"]["ends"]
        assert len(shown["match"]["legal"]) > 1
        assert shown["their-pass"]["moves"][-1] == [3, "pass"]
        assert shown["your-pass"]["legal"] == ["pass"]
        assert shown["your-pass"]["ends"] == shown["their-pass"]["ends"]
        assert len(set(shown["your-pass"]["ends"])) == 2
        assert shown["which-end"]["legal"] == ["6-5", "5-6"]
        end = shown["block"]
        left, right = end["ends"]
        assert left == right
        assert not any(str(left) in held for rack in end["racks"] for held in rack)
        assert (end["result"]["reason"], end["result"]["winning_player"]) == ("lowest-count", 2)
        assert end["score"] == [1, 0, 1, 0]


def follow_the_guide(page, at_each):
    """Does as each lesson says, with double taps that must skip none, and gives their names."""
    seen = []
    while True:
        page.locator(", ".join((*ACTIONS, ".go-on", ".result"))).first.wait_for()
        lesson = page.locator(".lesson").get_attribute("data-lesson")
        if lesson not in seen:
            seen.append(lesson)
            at_each(lesson)
        if lesson == "score":
            return seen
        if page.locator(".go-on").count():
            page.locator(".go-on").dblclick()
        else:
            step(page)


def test_the_guided_hand_can_be_followed_to_its_review(site, visit):
    page = visit(site, **with_settings(site, pace="instant"))
    page.get_by_role("link", name="Learn to play").click()
    said = {}

    def read(lesson):
        said[lesson] = page.locator(".lesson p").inner_text()
        if lesson in ("welcome", "your-pass", "score"):
            assert_accessible(page)

    # One lesson is shown only while the bots play.
    assert follow_the_guide(page, read) == [name for name in LESSONS if name != "watch"]
    assert "Dee has no 1 and no 0" in said["their-pass"]
    assert "Cal has 3" in said["count"]
    page.get_by_role("link", name="Review it").click()
    expect(page.locator(".decision h2")).to_have_text("Learner and Cal won")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".lesson")).to_have_attribute("data-lesson", "score")
    page.get_by_role("link", name="Practise").click()
    expect(page.get_by_role("link", name="Reading drills")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Leave").click()
    page.get_by_role("link", name="Learn to play").click()
    expect(page.locator(".lesson")).to_have_attribute("data-lesson", "welcome")


def test_the_guide_fits_every_screen_in_spanish_and_leads_to_a_match(site, visit):
    page = visit(f"{site}/learn", language="es", **with_settings(site, pace="instant"))

    def measure(lesson):
        if lesson in ("welcome", "which-end", "count"):
            assert_fits(page, ".lesson")
            page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})

    follow_the_guide(page, measure)
    button(page, "Jugar una partida").click()
    page.wait_for_url("**/t/*")
    expect(page.locator(".seat-status").get_by_text("Novato").first).to_be_visible()


@pytest.fixture
def before_the_slip(stage):
    warmup.finish()
    hand = SLIP_MATCH.last.hand
    match = Match(hand.rules).deal_tiles(hand.deal.racks)
    for _, move in hand.moves[: SLIP_MOVE - 2]:
        match = match.play(move)
    return stage(hand.rules).play([match.hand])


def show(page, tab):
    page.get_by_role("radio", name=tab).check()
    return page.locator(".help-body")


def test_help_reads_the_table_and_hints_once_it_is_switched_on(visit, before_the_slip):
    table = before_the_slip
    page = visit(table.link(2))
    expect(tile(page, "6-0")).to_be_visible()
    bulb = button(page, "Hint and help")
    expect(bulb).to_have_count(0)
    table.command(0, "set", help=True)
    bulb.click()
    expect(page.locator(".help-body")).to_contain_text("on your turn")

    expect(show(page, "Suits").locator("tbody td")).to_have_text([*"1200011", *"1103000"])
    clues = show(page, "Clues").locator("li")
    expect(clues.filter(has_text="Hard end")).to_contain_text(["five, and it is yours", "six"])
    expect(clues.filter(has_text="Ben")).to_have_count(0)
    table.move(1, "pass")
    expect(clues.filter(has_text="Ben")).to_have_text("Ben passed on fives and sixes.")
    expect(show(page, "Who has").get_by_role("list", name="Dee")).to_contain_text("%")
    expect(page.locator(".rack .marked")).to_have_count(0)

    expect_words(show(page, "Hint"), "Play 6-0.")
    expect(tile(page, "6-0")).to_contain_class("marked")
    assert_accessible(page)
    bulb.click()
    expect(page.locator(".help-panel, .rack .marked")).to_have_count(0)


def test_help_says_so_when_the_hand_ended_before_its_question_came(visit, before_the_slip):
    before_the_slip.command(0, "set", help=True)
    page = visit(before_the_slip.link(2))
    ended = {"error": "no-hand-in-play", "params": {}, "message": ""}
    page.route("**/help?*", lambda route: route.fulfill(status=409, json=ended))
    button(page, "Hint and help").click()
    expect(show(page, "Who has")).to_contain_text("This hand has just ended")


@pytest.mark.parametrize(("chain", "seats"), [(TALL_FOR_TWO, 2), (TALL_FOR_FOUR, 4)], ids=[2, 4])
def test_the_help_panel_leaves_the_longest_line_its_room(visit, stage, chain, seats):
    warmup.finish()
    rules, hands = one_armed(chain, seats, 28 - seats)
    page = visit(stage(rules, LONGEST_NAMES, help=True).play(hands).link(0), language="es")
    button(page, "Consejo y ayuda").click()
    expect(page.locator(".help-body b").first).to_be_in_viewport(ratio=1)
    expect(show(page, "Quién").locator("li").first).to_be_visible()
    assert_fits(page, ".help-panel")

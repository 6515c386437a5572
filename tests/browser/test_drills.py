"""A round of reading drills in the browser. Their answers are checked in unit/drills.test.js."""

from playwright.sync_api import expect

from keybone.cli.site import site as write_site
from tests.browser.axe import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.fit import faults
from tests.browser.offline import file_server, wait_for_copy
from tests.browser.players import button, with_stored

SEEDED = "{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"
TO_A_QUESTION = """async () => {
    while (!document.querySelector(".drill-question, .drill-score")) {
        document.querySelector(".drill-action, .result .primary")?.click();
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""
ROUND = """() => JSON.parse(Object.entries(sessionStorage)
    .find(([key]) => key.endsWith(`${history.state.visit}.round`))[1])"""


def at_pace(origin, pace):
    return with_stored(origin, {"drills": {"pace": pace}})


def start(page, level):
    page.get_by_role("link", name="Reading drills").click()
    page.get_by_role("link", name="Level 1").wait_for()
    page.evaluate(SEEDED)
    page.get_by_role("link", name=f"Level {level}").click()
    page.locator(".drill-action").wait_for()


def reply(page, right=True):
    """Answers the open question from the keyboard."""
    asked = page.evaluate(ROUND)["asked"][-1]
    places = [at for at, each in enumerate(asked["options"]) if (each in asked["answer"]) == right]
    chosen = places if right else places[:1]
    question = page.locator(".drill-question h2").inner_text()
    for place in chosen:
        page.locator(".drill-options input").nth(place).press("Space")
    page.keyboard.press("Enter")
    expect(page.locator(".drill-proof h2")).to_have_text("Right." if right else "Not quite.")
    expect(page.locator(".drill-proof header p")).to_have_text(question)
    marks = ["right"] * len(chosen) if right else ["wrong"] + ["missed"] * len(asked["answer"])
    expect(page.locator(".drill-reply dd")).to_have_class(marks)
    expect(button(page, "Continue")).to_be_focused()


def test_a_round_hides_its_answers_proves_them_and_is_recorded_once(site, visit):
    page = visit(site, **at_pace(site, "step"))
    start(page, 3)
    page.evaluate(TO_A_QUESTION)
    question = page.locator(".drill-question h2")
    expect(question).to_be_focused()
    expect(page.locator(".pass-mark, .seat-note, .lit, .face-up")).to_have_count(0)
    expect(button(page, "Plays of this hand")).to_have_count(0)
    asked = question.inner_text()
    page.reload()
    expect(question).to_have_text(asked)
    page.evaluate(SEEDED)
    assert_accessible(page)

    looked_back = False
    for number in range(8):
        reply(page, right=number > 0)
        if not looked_back and button(page, "See that moment").count():
            looked_back = True
            assert not faults(page, PHONE, 20)
            assert_accessible(page)
            laid = page.locator(".laid").count()
            button(page, "See that moment").first.click()
            expect(page.locator(".seat-note")).to_have_count(1)
            expect(page.locator(".laid.last.lit")).to_have_count(1)
            button(page, "Back to now").click()
            expect(page.locator(".laid")).to_have_count(laid)
        page.evaluate(TO_A_QUESTION)
    assert looked_back

    page.reload()
    expect(page.get_by_role("heading", name="7 of 8 right")).to_be_focused()
    button(page, "Go on to level 4").click()
    expect(page.locator(".drill-progress")).to_contain_text("Level 4 · Question 1 of 8")
    page.go_back()
    expect(page.get_by_role("link", name="Level 3")).to_contain_text("Best 7/8")
    expect(page.get_by_role("link", name="Level 4")).to_contain_text("Suggested")
    expect(page.get_by_text("One round: 7 of 8.")).to_be_visible()


def test_offline_on_a_static_site_play_stops_when_unwatched_and_level_5_hides_the_line(
    visit, tmp_path
):
    write_site(str(tmp_path / "club"))
    with file_server(tmp_path) as host:
        page = visit(f"{host.url}/club/", worker=True, **at_pace(host.url, "fast"))
        wait_for_copy(page, networks=())
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    start(page, 5)
    page.locator(".laid").first.wait_for()
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    expect(button(page, "Play on")).to_be_visible()
    laid = page.locator(".laid").count()
    page.go_back()
    page.get_by_role("link", name="Level 5").wait_for()
    page.evaluate("delete document.hidden")
    page.go_forward()
    expect(button(page, "Play on")).to_be_visible()
    expect(page.locator(".laid")).to_have_count(laid)

    page.get_by_label("By step").check()
    page.evaluate(TO_A_QUESTION)
    expect(page.locator(".laid .tile > :visible")).to_have_count(0)
    expect(page.get_by_text("On the line")).to_have_count(0)
    reply(page)
    expect(page.locator(".laid .tile > :visible").first).to_be_attached()

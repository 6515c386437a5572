"""Puzzles in a browser. They are made up here, so that nothing depends on the shipped ones."""

import random
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from keybone import Rules
from keybone.coaching.position import Position, hand_in
from tests.browser.axe import assert_accessible
from tests.browser.chromium import LANDSCAPE, PHONE
from tests.browser.coaching import expect_words
from tests.browser.fit import SETTLE, faults
from tests.browser.players import button, lay_a_tile, play_until, tile, with_settings
from tests.matches import random_steps, redealt
from tests.servers import PLAIN_HOST


def decision(rules, after=0):
    """A turn with three moves, two of them by one tile, after someone else has passed."""
    for seed in range(100):
        for match in random_steps(rules, seed, after + 16):
            if match.turn is None or len(legal := match.legal_moves()) != 3:
                continue
            if len(match.hand.moves) < after:
                continue
            passers = {seat for seat, move in match.hand.moves if not move.tile}
            if passers - {match.turn} and len({tile_of(str(move)) for move in legal}) == 2:
                return match
    raise LookupError(rules)


def tile_of(move):
    return "-".join(sorted(move.split("-"), reverse=True))


def puzzle(name, match, order=1, theme="weight", level=2):
    moves = [str(move) for move in match.legal_moves()][::order]
    params = {"better": moves[0], "worse": moves[1], "pips": 3}
    return {
        "id": name,
        "position": Position.of(*hand_in(match)).model_dump(exclude_defaults=True),
        "measure": "chance",
        "options": [{"move": m, "value": 70 - 20 * n, "margin": 2} for n, m in enumerate(moves)],
        "reason": {"code": "sheds-pips", "params": params},
        "theme": theme,
        "level": level,
    }


PARTNER = decision(Rules("partner", house=["key-bone"]))
MOVES = [str(move) for move in PARTNER.legal_moves()]
BEST, SECOND, WORST = MOVES


def ship(page, *puzzles):
    page.route("**/puzzles/shipped.json", lambda route: route.fulfill(json=puzzles))


def lay(page, move):
    tile(page, tile_of(move)).click()
    if move[::-1] in MOVES and move[::-1] != move:
        page.locator(f'.place[data-move="{move}"]').click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def answer(page):
    return page.locator(".puzzle-answer")


def test_before_an_answer_the_page_tells_nothing_of_hidden_tiles_or_of_the_solution(site, visit):
    other = redealt(PARTNER, PARTNER.turn, random.Random(1))
    assert other.hand.deal != PARTNER.hand.deal
    page, shown = visit(f"{site}/puzzles/own/none"), []
    for twin in (puzzle("a", PARTNER), puzzle("a", other, order=-1, theme="block", level=3)):
        ship(page, twin)
        page.goto(f"{site}/puzzles/a")
        expect(page.locator(".rack .playable")).to_have_count(2)
        steps = []
        for key in ("End", "ArrowLeft", "Home"):
            page.keyboard.press(key)
            page.evaluate(SETTLE)
            steps.append(page.locator("html").inner_html())
        shown.append(steps)
    assert len(set(shown[0])) == 3
    assert shown[0] == shown[1]


def test_a_long_line_stays_legible_above_the_answer(site, visit):
    page = visit(f"{site}/rules")
    ship(page, puzzle("a", decision(Rules("partner"), after=24)))
    page.goto(f"{site}/puzzles/a")
    expect(page.locator(".laid").nth(17)).to_be_visible()
    assert not faults(page, PHONE, 20)
    lay_a_tile(page)
    expect(answer(page).locator(".reason")).to_be_in_viewport(ratio=1)
    assert not faults(page, PHONE, 20)


def test_a_missed_puzzle_is_explained_played_out_and_comes_back(site, visit):
    page = visit(site, **with_settings(site, pace="instant"))
    block = puzzle("a", PARTNER, theme="block")
    # With two moves, neither can be the daily puzzle, which is kept back.
    two = [{**each, "options": each["options"][:2]} for each in (block, puzzle("b", PARTNER))]
    ship(page, *two, puzzle("c", decision(Rules("chiva"))))
    follow(page, "Puzzles")
    page.get_by_label("Game", exact=True).select_option("partner")
    page.get_by_label("Theme").select_option("weight")
    expect(page.locator(".puzzles-solved")).to_have_text("Solved: 0 of 1")
    follow(page, "Next puzzle")
    expect(page).to_have_url(f"{site}/puzzles/b")
    expect(page.locator(".puzzle-question small")).to_have_text("Puzzle · Partner · Key bone")
    lacking = [sorted(numbers) for numbers in PARTNER.view(PARTNER.turn).passed_on]
    del lacking[PARTNER.turn]
    marks = page.locator(".puzzle-passes i")
    expect(marks).to_have_text([str(number) for numbers in lacking for number in numbers])
    assert_accessible(page)

    page.get_by_role("radio", name="posed").check()
    expect(page.locator(".laid")).to_have_count(1)
    expect(page.locator(".rack .playable")).to_have_count(0)
    button(page, "To your turn").click()
    lay(page, SECOND)
    expect(answer(page).locator("h2")).to_have_text("Not the best")
    expect(answer(page).locator("h2")).to_be_focused()
    expect(answer(page).locator(".worths li b:not(.gauge b)")).to_have_text(["70%", "50%"])
    expect(answer(page).locator(".reason")).to_contain_text("3 more pips")
    expect(answer(page)).to_contain_text("The count · Medium")

    # Whoever has seen the answer has not solved it, not even after a reload.
    button(page, "Try again").click()
    page.reload()
    lay(page, BEST)
    expect(answer(page)).to_contain_text(re.compile("That’s the move.*It will come back"))

    page.route("**/*.npz", lambda route: route.abort())
    button(page, "Play it out").click()
    expect(page.locator(".notice")).to_contain_text("Regular bots are playing")
    play_until(page, ".result")
    page.go_back()
    follow(page, "Done")
    follow(page, "The ones you missed")
    lay(page, BEST)
    expect(answer(page)).not_to_contain_text("come back")
    follow(page, "Done")
    expect(page.locator(".puzzles-solved")).to_contain_text("Solved: 1 of 1")
    expect(page.get_by_role("link", name="missed")).to_have_count(0)


def test_the_daily_puzzle_makes_a_streak_and_a_line_that_is_copied_on_plain_http(site, visit):
    site = site.replace("127.0.0.1", PLAIN_HOST)
    page = visit(site, language="es", timezone_id="America/Puerto_Rico")
    ship(page, puzzle("a", PARTNER), puzzle("b", PARTNER, order=-1))

    def late_on(day):
        """By then it is tomorrow in Greenwich."""
        page.clock.set_fixed_time(datetime(2024, 3, day + 1, 2, tzinfo=UTC))

    late_on(10)
    follow(page, "Problema del día")
    expect(page.locator(".rack")).to_be_visible()
    assert not faults(page, LANDSCAPE, 20) + faults(page, PHONE, 20)
    lay(page, BEST)
    expect(answer(page)).to_contain_text("Así empieza una racha")
    late_on(11)
    page.reload()
    lay(page, WORST)
    button(page, "Compartir").click()
    line = page.get_by_role("textbox")
    expect(line).to_have_value(
        "El problema de dominó de Keybone del 11 de marzo. Lo saqué a la primera. "
        f"Van 2 días seguidos. ¿Qué jugarías tú? {site}/puzzles/daily/2024-03-11"
    )
    button(page, "Copiar el texto").click()
    expect(button(page, "Copiado")).to_be_visible()

    # A later visit shows the answer that was given, and a day that was left out cannot be made up.
    late_on(13)
    page.goto(line.input_value().split()[-1])
    expect(answer(page)).to_have_attribute("data-verdict", "best")
    follow(page, "Todos los problemas")
    follow(page, "12 de marzo")
    lay(page, BEST)
    expect(answer(page)).to_contain_text("no cuenta para la racha")
    page.go_back()
    expect(page.locator(".puzzle-streak")).to_have_text("Sin rachaTu mejor racha es de 2.")
    assert_accessible(page)
    page.goto(f"{site}/puzzles/daily/2024-03-15")
    expect(page.get_by_role("heading", level=1)).to_have_text("Todavía no ha salido")


def test_midnight_brings_a_new_puzzle_and_one_that_was_open_still_counts(site, visit):
    page = visit(f"{site}/rules", timezone_id="UTC")
    ship(page, puzzle("a", PARTNER))
    page.clock.install(time=datetime(2024, 3, 10, 23, tzinfo=UTC))
    page.goto(f"{site}/puzzles")
    expect(page.locator(".puzzle-today header")).to_contain_text("10 March")
    page.clock.run_for("00:01")  # on the page's clock, so that its effects have set their timers
    page.clock.fast_forward("01:00:00")
    expect(page.locator(".puzzle-today header")).to_contain_text("11 March")

    follow(page, "What do you play")
    expect(page.locator(".rack")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    lay(page, BEST)
    expect(answer(page)).not_to_contain_text("does not count")
    follow(page, "All puzzles")
    expect(page.locator(".puzzle-streak")).to_contain_text("One day in a row")


def test_a_blunder_of_ones_own_comes_back_until_a_move_as_good_as_the_best_is_found(site, visit):
    blunder = {**puzzle("1f", PARTNER, theme=None), "kind": "blunder", "at": 1, "move": WORST}
    blunder["options"][1]["value"] = 68
    page = visit(f"{site}/rules")
    ship(page, puzzle("a", PARTNER))
    page.goto(f"{site}/puzzles")
    page.evaluate(
        "async (blunder) => (await import('/static/practice/store.js')).keep([blunder])", blunder
    )
    follow(page, "One blunder to put right")
    expect(page.locator(".rack")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("At the table")
    lay(page, WORST)
    expect_words(answer(page), f"At the table, your move was {tile_of(WORST)}")
    follow(page, "Done")
    follow(page, "One blunder to put right")
    lay(page, SECOND)
    page.reload()
    expect(answer(page)).to_have_attribute("data-verdict", "close")
    follow(page, "Done")
    expect(page.locator(".puzzle-today")).to_be_visible()
    expect(page.get_by_role("link", name="From your own hands")).to_have_count(0)

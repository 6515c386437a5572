"""Every screen of the scorekeeper, in Spanish and with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE, SQUARE
from tests.browser.fit import SET_LARGE, SETTLE, cut_short
from tests.browser.sheet_page import SheetPage
from tests.sheets import hand, total, won, write

LONGEST = ["Maximiliana Wojciech", "José Muñoz Rodríguez", "W" * 20, "Dee"]

# Whatever can be tapped without scrolling, if it is off the screen, too small or covered.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].flatMap((target) => {
  const box = target.getBoundingClientRect();
  if (!box.width) return [];
  const { x, y, width, height } = box;
  const inside = Math.min(x, y, innerWidth - box.right, innerHeight - box.bottom) >= 0;
  const onTop = target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return inside && onTop && Math.min(width, height) >= 43.5 ? [] : [target.outerHTML];
})"""
SPILLING = """() => [...document.querySelectorAll(".button, .sheet-side, th, .options span")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)"""


def check(sheet, path, shown, reachable=None):
    page = sheet.page
    page.evaluate("(to) => import('/static/lib/router.js').then((r) => r.navigate(to))", path)
    expect(page.locator(shown).first).to_be_visible()
    for width, height in (DESKTOP, SQUARE, LANDSCAPE, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, (path, width)
        assert page.evaluate(SPILLING) + cut_short(page) == [], (path, width)
        if reachable:
            assert page.evaluate(OUT_OF_REACH, reachable) == [], (path, width)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("game", "rules", "hands"),
    [
        ("partner", ["key-bone", "either-end"], [*won(0, 2), hand("blocked", 1, [9, 2, 9, 9])]),
        ("gallinazo", [], [hand("blocked", 2, [9, 9, 12, 20])] * 2),
    ],
)
def test_a_match_in_play_fits_every_screen_and_is_accessible(visit, site, game, rules, hands):
    sheet, scorer = SheetPage.holding(
        visit, site, game, rules, hands, players=LONGEST, visiting={"language": "es"}
    )
    here = f"/score/s/{scorer.id}"
    check(sheet, here, ".sheet-players", ".sheet-pad :is(a, button)")
    check(sheet, f"{here}/count/2", ".sheet-keypad", "form :is(input, button)")
    sheet.tap("Tocar fichas")
    check(sheet, f"{here}/fix/1/{len(hands)}", ".tile-picker", "form :is(input, button)")
    sheet.tap("Ajustes")
    sheet.press(sheet.page.get_by_role("switch", name="Modo grande"))
    sheet.tap("Cerrar")
    check(sheet, here, ".sheet-players", ".sheet-pad :is(a, button)")
    story, pad = (sheet.page.locator(part).bounding_box() for part in (".sheet-story", "#question"))
    assert story["y"] + story["height"] <= pad["y"], "the buttons cover what just happened"
    check(sheet, f"{here}/hands", "main.page a.sheet-line")
    check(sheet, f"/score/w/{scorer.watch}", ".big-board", ".sheet-side")
    # In Gallinazo this brings out the totals, which have three figures.
    scorer.enter(write(len(hands) + 1, hands * 2))
    expect(sheet.status).to_contain_text(f"Mano {3 * len(hands) + 1}")
    sheet.page.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    sheet.page.evaluate(SETTLE)
    assert sheet.page.evaluate(SPILLING) == []
    assert sheet.page.locator(".sheet-side-score").first.bounding_box()["height"] >= 80


def test_a_match_for_points_fits_every_screen_and_is_accessible(visit, site):
    hands = [*[total("chuchazo", 0, 104)] * 2, hand("blocked", 1, [5, 14, 9, 10])]
    sheet, scorer = SheetPage.holding(
        visit,
        site,
        "quinientos",
        ["target=1000"],
        hands,
        players=LONGEST,
        visiting={"language": "es"},
    )
    here = f"/score/s/{scorer.id}"
    check(sheet, f"{here}/fix/1/3", ".sheet-counts", "form :is(input, button)")
    sheet.page.evaluate(SET_LARGE, True)
    check(sheet, f"{here}/fix/1/1", ".sheet-total", "form :is(input, button)")
    check(sheet, here, ".sheet-players", ".sheet-pad :is(a, button)")
    check(sheet, f"{here}/hands", "main.page a.sheet-line")
    scorer.enter(write(4, hands[:2]))
    check(sheet, f"/score/w/{scorer.watch}", ".big-board .is-winner", ".sheet-side")


def test_the_pages_around_a_match_fit_and_are_accessible(visit, site):
    sheet, scorer = SheetPage.holding(
        visit, site, hands=won(0) * 6, players=LONGEST, visiting={"language": "es"}
    )
    here = f"/score/s/{scorer.id}"
    sheet.page.evaluate(SET_LARGE, True)
    check(sheet, here, ".sheet-tally", ".sheet-pad :is(a, button)")
    for name, part in [
        ("Compartir y más", ".sheet-menu"),
        ("Foto del resultado", ".result-card"),
        ("Enlace para mirar", ".share"),
    ]:
        sheet.tap(name)
        expect(sheet.page.locator(part)).to_be_visible()
        assert_accessible(sheet.page)
        assert sheet.page.evaluate(SPILLING) == []
        sheet.tap("Cerrar")
    check(sheet, f"{here}/next", ".sheet-names")
    check(sheet, "/score/new/cut-throat", "summary")
    check(sheet, "/score", ".sheet-past")

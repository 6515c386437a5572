"""The rules that open at a table are that table's."""

import itertools

import pytest
from playwright.sync_api import expect

from keybone import GAMES, Rules, RulesError
from keybone.game.variants import VARIANTS
from tests.browser.players import button

PROSE = """async (tables) => {
    const { proseOf } = await import("/static/rules/prose.js");
    return tables.map((table) => Object.values(proseOf(table.game, table)).join(" "));
}"""


def tables():
    """Every game and number of seats, with each house rule and each pair of them."""
    for game in GAMES:
        variant = VARIANTS[game]
        offered = [*variant.house, "target=1", "target=3", "target=9", "target=150"]
        houses = [house for size in range(3) for house in itertools.combinations(offered, size)]
        for deal, house in itertools.product(variant.deals, houses):
            try:
                yield Rules(game, deal.seats, house)
            except RulesError:
                continue


def prose_of(page, all_rules):
    page.locator(".guide").wait_for()
    sent = [{"game": r.game, "seats": r.seats, "house": list(r.house)} for r in all_rules]
    return zip(all_rules, page.evaluate(PROSE, sent), strict=True)


def test_each_table_is_told_what_holds_there_and_nothing_else(site, visit):
    for rules, said in prose_of(visit(f"{site}/rules"), list(tables())):
        house, race = set(rules.house), rules.target is not None
        wins, pips = (rules.variant.scoring == kind for kind in ("wins", "pips"))
        resets = wins and rules.target > 1 and "no-reset" not in house
        doubles = house & {"key-bone", "either-end", "one-all-play-two", "tie-plays-two"}
        claims = {
            f"With {rules.seats} players, each takes {rules.dealing.rack}": True,
            "double blank stays out": rules.seats == 3,
            "you draw": "boneyard" in house,
            "double six": "boneyard" not in house,
            "lays it to begin": "sporting" not in house,
            "go back to zero": resets,
            "bruk": resets,
            f"{rules.target} hands": wins and rules.target > 1,
            "to nothing": resets and (rules.seats == 2 or rules.variant.partners),
            "or two": doubles,
            "even partners": "any-tie" in house,
            "secret": not race and "open-scores" not in house,
            "shutout": wins and rules.target >= Rules(rules.game).target,
            "worth one": wins,
            f"first to {rules.target} points": pips,
            "lower total wins": rules.variant.block == "lower-total",
            "all four racks": pips and "opponents-only" not in house,
            "100, 75, 50 and 25": rules.variant.premios,
            "earns 100 more": rules.variant.bonus,
            "add no points": pips and not rules.variant.bonus,
            "spends its premio": rules.variant.premios and "block-premio" not in house,
        }
        assert [claim for claim, true in claims.items() if (claim in said) != bool(true)] == [], (
            rules
        )
        assert said.count("players, each takes") == 1


def test_every_table_has_its_rules_in_spanish(site, visit):
    for rules, said in prose_of(visit(f"{site}/rules", language="es"), list(tables())):
        assert f"Con {rules.seats} jugadores" in said
        assert ("robas" in said) == ("boneyard" in rules.house)


@pytest.mark.parametrize(
    ("rules", "racks", "run"),
    [
        (Rules("cut-throat", 2, ["boneyard", "no-reset"]), ["You", "Opposite"], []),
        (Rules("cut-throat", 3), ["You", "Right", "Left"], ["2-0-0", "2-1-0", "2-1-1 0-0-0"]),
        (
            Rules("chiva", house=["target=2"]),
            ["You", "Opposite", "Right", "Left"],
            ["1-0", "1-1 0-0"],
        ),
    ],
    ids=["boneyard", "three", "short"],
)
def test_the_pictures_show_this_table(stage, visit, rules, racks, run):
    page = visit(stage(rules).sit().link(0))
    button(page, "Rules").click()
    expect(page.locator("dialog .racks small")).to_have_text(racks)
    expect(page.locator("dialog .scores li")).to_have_text(run)

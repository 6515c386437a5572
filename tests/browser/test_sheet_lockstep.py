"""The page's own scorer and sheet, held to the library's and the server's on random sheets."""

import inspect
import json
import random
import re
from collections import Counter
from contextlib import suppress
from itertools import combinations
from typing import get_args

import pytest
from playwright.sync_api import expect

from keybone import KeyboneError, Match, Rules, record
from keybone.game import HOUSE_RULES, reported
from keybone.game.scoring import Reason
from keybone.sheets import sheet as sheets
from keybone.sheets.importing import results_in
from keybone.sheets.view import HANDS_SHOWN, sheet_view
from tests.browser.lockstep import as_data, plain
from tests.browser.sheet_page import SheetPage
from tests.matches import EVERY_GAME
from tests.sheets import (
    NAMES,
    any_hand,
    at_time,
    fault_in,
    good_hand,
    odd_hand,
    random_rules,
    won,
    write,
)


@pytest.fixture
def in_page(visit, site):
    """Maps a JavaScript function over cases. It gets the scorekeeper's exports and one case."""
    page = visit(f"{site}/api/health")
    script = """async (cases) => {
      const names = ["game/rules", "game/scoring", "game/outcome", "sheet/model", "sheet/exports"];
      const modules = await Promise.all(names.map((name) => import(`/static/${name}.js`)));
      const all = Object.assign({}, ...modules);
      return JSON.stringify(JSON.parse(cases).map((each) => (FUNCTION)(all, each)));
    }"""
    return lambda function, cases: json.loads(
        page.evaluate(script.replace("FUNCTION", function), json.dumps(cases))
    )


def test_the_scorer_agrees_with_the_library_on_thousands_of_sheets(in_page):
    rng = random.Random(6)
    cases, expected, seen = [], [], Counter()
    for _ in range(3000):
        match = Match(rules := random_rules(rng))
        hands = [good_hand(rng, rules) for _ in range(rng.randint(0, 16))]
        for hand in hands:
            if not match.over:
                match = match.add_result(**hand)
                seen.update([match.last.result.reason, ("reset", match.last.result.reset)])
        seen["over", match.over] += 1
        cases.append([as_data(rules), hands])
        expected.append([[each.result, each.after] for each in match.hands])
    function = "(js, given) => js.scoreMatch(...given).scored.map((s) => [s.result, s.after])"
    for case, ours, theirs in zip(cases, in_page(function, cases), plain(expected), strict=True):
        assert ours == theirs, case
    assert min(seen[kind] for kind in (*get_args(Reason), ("reset", True), ("over", True))) > 50


def test_the_page_refuses_the_hands_that_the_library_does(in_page):
    rng = random.Random(7)
    hands = [(rules := random_rules(rng), any_hand(rng, rules)) for _ in range(10_000)]
    hands += [(rules := random_rules(rng), odd_hand(rng, rules)) for _ in range(5000)]
    expected = [fault_in(*each) for each in hands]
    cases = [[as_data(rules), hand] for rules, hand in hands]
    found = in_page("(js, given) => js.faultOf(...given)?.code ?? null", cases)
    assert [case for case, a, b in zip(cases, found, expected, strict=True) if a != b] == []
    codes = set(re.findall(r'_fault\("([a-z-]+)"', inspect.getsource(reported)))
    assert set(expected) == {None, *codes} - {"unknown-ending"}


def random_entry(rng, sheet):
    number = rng.choice([len(sheet.matches), rng.randint(1, len(sheet.matches))])
    count, roll = len(sheet.matches[number - 1].hands), rng.random()
    players = rng.sample([*NAMES, "=Eve", "#6", "Hand 2", "a: b, c", '\\"🁫'], sheet.rules.seats)
    if roll < 0.08:
        return {"do": "next-match", "players": players}
    if roll < 0.11:
        return {"do": "drop-match"}
    if roll < 0.15:
        return {"do": "rename", "match": number, "players": players}
    if roll < 0.18:
        return {"do": "names", "names": [rng.sample(players, len(players)) for _ in sheet.matches]}
    if roll < 0.3:
        return at_time(count, roll < 0.27, number)
    hands = [good_hand(rng, sheet.rules)]
    if roll < 0.7 or not count:
        return write(count + 1, hands, match=number)
    return write(rng.randint(1, count), *rng.choice([(hands, 1), ([], 1), (hands, 0)]), number)


def test_entries_undo_tallies_and_exports_agree_with_the_server(in_page):
    rng = random.Random(8)
    cases, expected = [], []
    for _ in range(80):
        rules = random_rules(rng)
        first = [{"players": NAMES[: rules.seats], "hands": []}]
        sheet = sheets.apply(sheets.Sheet(), sheets.open_sheet("", rules.game, rules.house, first))
        for _ in range(30):
            entry, before = random_entry(rng, sheet), sheet
            try:
                event = sheets.enter(sheet, sheet.version, entry | {"type": entry["do"]})
                sheet = sheets.apply(sheet, event)
            except KeyboneError as error:
                if error.code not in ("match-over", "level-at-time"):
                    continue
            cases.append([sheets.contents(before) | {"version": before.version}, entry])
            expected.append(None if sheet is before else sheet)
    function = """(js, [sheet, entry]) => {
      if (entry.do === "write" && js.earlyEnd(sheet, entry)) return null;
      const after = js.apply(sheet, entry);
      if (entry.at_time && !js.boardOf(after, entry).winners.length) return null;
      const undone = js.apply(after, js.inverse(sheet, entry)).matches;
      const record = js.recordOf(after, after.matches.length);
      const night = js.nightOf(after);
      const [board, checksum] = [js.boardOf(after), js.checksumOf(after)];
      return { matches: after.matches, undone, board, record, night, checksum };
    }"""
    assert expected.count(None) > 50
    assert sum(bool(sheet and sheet.matches[-1].at_time) for sheet in expected) > 200
    for case, ours, sheet in zip(cases, in_page(function, cases), expected, strict=True):
        assert (ours is None) == (sheet is None), case
        if sheet:
            board = ours["board"] | {"hands": ours["board"]["hands"][-HANDS_SHOWN:]}
            assert board == plain(sheet_view(sheet)), case
            assert ours["matches"] == plain(sheets.contents(sheet)["matches"]), case
            assert ours["undone"] == plain(case[0]["matches"]), case
            read, latest = record.loads(ours["record"]), sheet.matches[-1]
            assert (read.players, read.match.hands) == (latest.players, tuple(latest.scored)), case
            assert read.match.standing == latest.standing, case
            assert ours["checksum"] == sheet.checksums[-1], case
            night = json.loads(results_in(ours["night"].encode()))
            first = {key: night[key] for key in ("players", "hands", "at_time") if key in night}
            assert [first, *night["later"]] == ours["matches"], case


def test_the_page_offers_the_house_rules_and_deals_that_the_library_takes(in_page):
    def taken(rules, house):
        with suppress(KeyboneError):
            return Rules(rules.game, rules.seats, house)

    def names(target):
        return [name.replace("N", str(3 * target.least if target else 3)) for name in HOUSE_RULES]

    asked = [(r, house) for r in EVERY_GAME for house in combinations(names(r.variant.target), 2)]
    cases = [as_data(rules) | {"house": house} for rules, house in asked]
    function = """(js, rules) =>
      js.fitHouseRules(rules.game, rules.seats, rules.house).length === 2 &&
      [js.dealOf(rules).rack, js.sidesOf(rules.game, rules.seats)]"""
    expected = [(r := taken(*each)) is not None and [r.rack_size, r.sides] for each in asked]
    assert in_page(function, cases) == plain(expected)


@pytest.mark.parametrize(
    ("target", "title"), [(1, "Match over"), (6, "Six-love!"), (7, "Six-love!")]
)
def test_the_headline_calls_a_six_love_what_the_tally_does(visit, site, target, title):
    sheet, scorer = SheetPage.holding(
        visit, site, "partner", [f"target={target}"], won(*[0] * target)
    )
    expect(sheet.story.locator("strong")).to_have_text(title)
    assert scorer.watched()["tally"][0]["loves_given"] == (title == "Six-love!")

"""A game is a row: each row is one that the code can play, and no other code knows its name."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import keybone
from keybone import Match, Rules, record
from keybone.bots import training
from keybone.game import HOUSE_RULES, VARIANTS, every_deal, left_on_love, rules_for, score_hand
from keybone.game.outcome import Outcome
from keybone.game.variants import Dealing, Target
from keybone.review.hand import review_hand
from tests.review.light import light_coach  # noqa: F401

SOURCE = Path(keybone.__file__).parent


@pytest.mark.parametrize("row", VARIANTS.values(), ids=lambda row: row.name)
def test_a_row_combines_only_what_the_code_can_play(row):
    penalties = row.scoring == "penalties"
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", row.name)
    assert penalties == (row.block == "fourfold") == (row.pose == "forced")
    assert penalties == (row.measure == "points") == bool(row.hands) == (row.target is None)
    pips = row.scoring == "pips"
    assert pips == (row.measure == "net")
    assert not pips or (row.block == "lower-total" and not row.shutout)
    assert pips or not (row.premios or row.bonus)
    assert not (penalties and (row.partners or row.shutout))
    assert row.secret_until < (row.hands or 1)
    assert row.partners or (row.block != "lower-total" and row.pose != "handover")
    assert not row.partners or [deal.seats for deal in row.deals] == [4]
    assert not row.target or 2 <= row.target.usual <= row.target.most
    assert set(row.house) <= set(HOUSE_RULES)


@pytest.mark.parametrize("rules", every_deal(), ids=str)
def test_a_deal_fits_the_engine_and_has_a_network(rules):
    deal = rules.dealing
    assert 2 <= deal.seats <= 4 and 2 <= deal.rack <= 14 and 0 <= deal.boneyard <= 14
    assert "6-6" not in deal.left_out
    assert deal.network in {course.name for course in training.COURSES}


def test_only_the_rows_and_the_texts_name_a_game():
    texts = {"server/preview_texts.py"}
    rows = {"game/variants.py", "web/game/variants.js", "web/wire/tournaments.js"}
    hands = {"web/learn/lessons.js", "web/review/example.js"}  # a record must name its game
    # "partner" is also a plain word, so it counts only where a game is compared or chosen.
    plain = "|".join(name for name in VARIANTS if name != "partner")
    named = re.compile(
        rf"""\b({plain})\b["':]|(game\W{{1,6}}|game or |Rules\(|/)["']?partner["']"""
    )
    assert named.search('if rules.game == "partner":') and named.search("chiva: [1, 3]")
    files = {
        path.relative_to(SOURCE).as_posix(): path.read_text("utf-8")
        for path in (*SOURCE.rglob("*.py"), *SOURCE.rglob("*.js"))
    }
    naming = {name for name, code in files.items() if named.search(code)}
    assert {name for name in naming if not name.startswith("web/text/")} - texts - hands == rows


def test_an_unknown_way_of_scoring_is_not_taken_for_another(monkeypatch):
    monkeypatch.setitem(VARIANTS, "odd", replace(VARIANTS["chiva"], name="odd", scoring="odd"))
    with pytest.raises(AssertionError, match="odd"):
        score_hand(Rules("odd"), Match(Rules("odd")).standing, Outcome("won", 0, None))


@pytest.mark.parametrize(
    "deal",
    [
        Dealing(3, 7, "cut-throat-3"),
        Dealing(4, 6, "cut-throat-4"),
        Dealing(4, 6, "cut-throat-4", left_out=("0-0", "1-0", "1-1", "2-0")),
    ],
    ids=str,
)
def test_a_new_row_is_played_recorded_and_reviewed_with_no_other_change(deal, monkeypatch):
    name = f"trial-{deal.seats}-{deal.boneyard}"
    row = replace(VARIANTS["cut-throat"], name=name, deals=(deal,), target=Target(2), house=())
    monkeypatch.setitem(VARIANTS, name, row)
    match, rng = Match(rules_for(name)), random.Random(1)
    bots = [keybone.bots.load(level, seed=1, effort=0.05) for level in keybone.bots.NAMES]
    while not match.over:
        if match.turn is None:
            match = match.deal(rng)
            view = match.view(None)
            assert (view.counts, view.boneyard) == ((deal.rack,) * deal.seats, deal.boneyard)
        match = match.play(rng.choice(bots).choose(match.view(match.turn)))
    assert max(match.score) == 2
    assert left_on_love(match.rules, match.standing)
    assert record.loads(record.dumps(match)).match == match
    assert len(review_hand(match.last.before, match.last.hand).turns) == len(match.last.hand.moves)

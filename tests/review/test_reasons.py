"""Each sentence of the coach, in each language and the terminal, is true of its position."""

from dataclasses import replace

import pytest

from keybone import Rules, record
from keybone.game import laid_tiles, positions
from keybone.review import reasons as coach
from tests.browser.coaching import EXAMPLE, catalogue
from tests.matches import EVERY_GAME
from tests.review.audit.run import VOICES, audit, panels, played_at_random, reasons, reviews
from tests.review.light import light_coach  # noqa: F401
from tests.skipping import slow

CODES = [key[7:] for key in catalogue("en", "coach") if key.startswith("reason.")]
CODES = [code for code in CODES if "#" not in code and "@" not in code]


@pytest.fixture(scope="module")
def sayings():
    hands = (played_at_random(rules, seed) for rules in EVERY_GAME for seed in range(14))
    more = (
        said
        for seed in range(14, 150)
        for said in reasons(played_at_random(Rules("quinientos"), seed))
    )
    rare = [said for said in more if "bonus" in said.props["reason"]["params"]]
    return [said for hand in hands for said in reasons(hand)] + rare


def test_every_reason_is_true_in_every_voice(sayings):
    found = audit(sayings)
    assert found.examples == {}
    assert set(found.read) == {(code, voice) for code in CODES for voice in VOICES}
    assert min(found.read.values()) >= 5


@slow
def test_verdicts_hindsight_hints_and_the_reading_are_true():
    hands = [played_at_random(rules, 0) for rules in EVERY_GAME]
    found = audit(said for hand in hands for said in (*panels(hand, 4), *reviews(hand, 3_000)))
    assert found.examples == {}
    assert found.read["hindsight", "es"] - found.unchecked["hindsight", "es"] > 30


@pytest.mark.parametrize("game", ["quinientos", "doscientos"])
def test_hindsights_points_are_true_and_the_audit_would_see_one_too_many(game):
    def miscounted(said):
        found = said.props["review"]["hindsight"]
        points = [points and points + 1 for points in found["points"]]
        review = said.props["review"] | {"hindsight": found | {"points": points}}
        return replace(said, props=said.props | {"review": review}, terminal=[])

    told = [
        said
        for said in reviews(played_at_random(Rules(game), 1), 10_000)
        if said.kind == "hindsight"
    ]
    found = audit(told)
    assert found.examples == {}
    assert found.read["hindsight", "terminal"] - found.unchecked["hindsight", "terminal"] > 0
    assert {claim for *_, claim in audit(map(miscounted, told)).examples} == {"would_score"}


def test_an_end_belongs_to_whoever_opened_it_last():
    scored = record.loads(EXAMPLE).match.hands[1]
    view = list(positions(scored.before, scored.hand))[18].view(scored.hand.moves[18].seat)
    assert coach._owners(view)[2] == 0


def test_the_audit_catches_an_opener_whose_end_has_gone(monkeypatch):
    def first_openers(view):
        return {tile.second: tile.seat for tile in reversed(laid_tiles(view.moves))}

    monkeypatch.setattr(coach, "_owners", first_openers)
    found = audit(
        said for seed in range(5) for said in reasons(played_at_random(EVERY_GAME[0], seed))
    )
    assert {key[1:] for key in found.examples} == {(v, "opened_the_end") for v in VOICES}


def test_the_audit_catches_any_reason_that_is_given_the_wrong_way_round(sayings):
    def swapped(said):
        reason, at = said.props["reason"], said.context
        moves = {"better": at["worse"], "worse": at["better"]}
        props = {**said.props, "reason": {**reason, "params": reason["params"] | moves}}
        return replace(said, props=props, context=at | moves, terminal=[])

    one_of_each = {said.kind: said for said in sayings}
    found = audit(map(swapped, one_of_each.values()))
    assert {code for code, _ in found.false} == set(CODES)

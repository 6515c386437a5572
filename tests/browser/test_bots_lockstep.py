"""The browser's bots, held to the Python ones. This needs Node.js but no browser."""

import json
import random
from collections import Counter
from dataclasses import asdict, replace
from io import BytesIO
from itertools import cycle
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

from keybone import Rules, bots
from keybone.bots import weights
from keybone.bots.expert import policy_scores
from keybone.engine import bridge
from keybone.engine.stakes import game_at
from keybone.game import HANDOVER, HOUSE_RULES, Standing, premio_after, resume
from tests.bots.first_weights import FIRST_WEIGHTS
from tests.browser.lockstep import as_data
from tests.browser.node import run_node
from tests.matches import EVERY_GAME, combined, optional_rules, redealt
from tests.skipping import slow

LEVELS = ("beginner", "regular", "expert")
DECISIONS = 10_000
# The engine adds in single precision. A wrong fact moves a score by far more than this.
ROUNDING = 1e-3


def in_node(job, cases, folder=weights.SHIPPED):
    driver = Path(__file__).with_name("bots.js")
    return json.loads(run_node(driver, job, folder, text=json.dumps(cases)))


def position(match, seat, levels=LEVELS):
    """What the browser needs to reach this point of the hand by its own rules."""
    racks, boneyard = match.hand.deal
    hand = {
        "racks": [list(map(str, rack)) for rack in racks],
        "boneyard": list(map(str, boneyard)),
        "moves": [str(turn.move) for turn in match.hand.moves],
    }
    start = {"rules": as_data(match.rules), "standing": asdict(match.standing)}
    return start | {"hand": hand, "seat": seat, "levels": levels}


def question(match, legal, levels=LEVELS):
    return position(match, match.turn, levels) | {"legal": list(map(str, legal))}


def any_standing(base, rng):
    """A match between hands, under any house rules and at any score."""
    names = [name for name in optional_rules(base) if rng.random() < 0.35]
    rules = combined(base, names, rng.choice([rng.randint(1, 7), rng.randint(1, 20)]))
    sides = len(rules.sides)
    totals = [rng.randrange(rules.target or 100) for _ in range(sides)]
    racing = rules.variant.scoring == "wins"
    if racing and "no-reset" not in rules.house:
        totals[rng.randrange(sides)] = 0
    score = tuple(totals[seat % sides] for seat in range(rules.seats))
    worth = 2 if racing and rng.random() < 0.2 else 1
    free = rules.variant.pose != "forced" and rng.random() < 0.7
    poser = rng.randrange(rules.seats) if free else None
    return resume(rules, Standing(rng.randrange(7), score, worth, poser))


def turns(seed, games=EVERY_GAME):
    """Each turn of hand after hand, of each game by turns, played partly well and partly not."""
    rng, regular = random.Random(seed), bots.load("regular")
    for base in cycle(games):
        match = any_standing(base, rng).deal(rng)
        while match.hand:
            yield match
            legal, ends = match.legal_moves(), match.hand.ends
            move = (
                regular.choose(match.view(match.turn)) if rng.random() < 0.5 else rng.choice(legal)
            )
            if HANDOVER in legal and rng.random() < 0.4:
                move = HANDOVER
            if move.tile and ends and ends[0] == ends[1]:
                move = move._replace(arm=rng.choice([None, "L", "R"]))
            match = match.play(move)


def decisions(seed, count, games=EVERY_GAME):
    real = (match for match in turns(seed, games) if len(match.legal_moves()) > 1)
    return [next(real) for _ in range(count)]


def kinds_of(view):
    last = view.moves[-1].move.kind if view.moves else "forced" if view.forced_pose else "free"
    house = ("target=N" if "=" in name else name for name in view.rules.house)
    return [view.rules.dealing.network, f"after {last}", *house]


@slow
def test_each_level_chooses_as_the_python_one_does():
    matches = decisions(1, DECISIONS)
    answers = in_node("choose", [question(match, match.legal_moves()) for match in matches])
    theirs, seen, differing = list(map(bots.load, LEVELS)), Counter(), Counter()
    for match, answer in zip(matches, answers, strict=True):
        view = match.view(match.turn)
        scores = policy_scores(view, *bridge.public_line(view)[:2])
        assert np.abs(scores - answer["scores"]).max() < ROUNDING, view
        for level, bot, move in zip(LEVELS, theirs, answer["moves"], strict=True):
            if move != str(bot.choose(view)):
                differing[level] += 1
                ours = scores[list(map(str, view.legal)).index(move)]
                assert level == "expert" and scores.max() - ours < ROUNDING, (level, move, view)
        seen.update(kinds_of(view))
    print({level: f"{DECISIONS - differing[level]} of {DECISIONS}" for level in LEVELS})
    assert differing["expert"] <= 0.005 * DECISIONS
    lasts = (f"after {last}" for last in ("forced", "free", "handover", "lay", "pass", "draw"))
    wanted = (*HOUSE_RULES, *lasts, *(rules.dealing.network for rules in EVERY_GAME))
    assert [kind for kind in wanted if seen[kind] < 10] == []


def test_a_network_from_version_1_0_plays_as_in_python(monkeypatch):
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(FIRST_WEIGHTS))
    matches = decisions(6, 200, [Rules("partner")])
    assert any(HANDOVER in match.legal_moves() for match in matches)
    cases = [question(match, match.legal_moves(), ["expert"]) for match in matches]
    for match, answer in zip(matches, in_node("choose", cases, FIRST_WEIGHTS), strict=True):
        view = match.view(match.turn)
        scores = policy_scores(view, *bridge.public_line(view)[:2])
        assert np.abs(scores - answer["scores"]).max() < ROUNDING, view
        assert answer["moves"] == [str(bots.load("expert").choose(view))]


def test_a_lone_move_is_made_and_random_makes_any_legal_one():
    playing = turns(2)
    matches = [next(playing) for _ in range(600)]
    cases = [question(match, match.legal_moves(), ("random", *LEVELS)) for match in matches]
    places = Counter()
    for case, answer in zip(cases, in_node("choose", cases), strict=True):
        assert set(answer["moves"]) <= set(case["legal"]), case
        if len(case["legal"]) == 2:
            places[case["legal"].index(answer["moves"][0])] += 1
    assert set(places) == {0, 1}
    assert {("pass",), ("draw",)} <= {tuple(case["legal"]) for case in cases}


@pytest.fixture(scope="module")
def free_poses():
    rng = random.Random(3)
    bases = cycle(rules for rules in EVERY_GAME if rules.variant.pose == "handover")
    dealt = (any_standing(next(bases), rng).deal(rng) for _ in range(500))
    return [match for match in dealt if HANDOVER in match.legal_moves()]


def test_a_partner_signals_as_in_python(free_poses):
    asked = [(match, match.turn ^ 2) for match in free_poses]
    expected = [[bots.load(n).wants_pose(m.view(seat)) for n in LEVELS] for m, seat in asked]
    assert in_node("wantsPose", [position(*each) for each in asked]) == expected
    assert all(set(answers) == {True, False} for answers in zip(*expected, strict=True))


def test_a_signal_narrows_the_choice_as_in_python(free_poses):
    cases, expected = [], []
    for match, hand_over in zip(free_poses, cycle([False, False, True])):
        legal = tuple(move for move in match.legal_moves() if (move == HANDOVER) == hand_over)
        view = replace(match.view(match.turn), legal=legal)
        cases.append(question(match, legal))
        expected.append([str(bots.load(level).choose(view)) for level in LEVELS])
    assert [answer["moves"] for answer in in_node("choose", cases)] == expected


def test_the_stakes_are_the_engines_at_any_score():
    rng, cases, expected = random.Random(4), [], []
    for base in EVERY_GAME * 300:
        match = any_standing(base, rng)
        rules, standing = match.rules, match.standing
        told = asdict(standing) | {"premio": premio_after(rules, standing.hands)}
        cases += [told | {"rules": as_data(rules), "seat": seat} for seat in range(rules.seats)]
        expected += game_at(rules, standing)["stakes"][0, : rules.seats].tolist()
    for case, ours, theirs in zip(cases, in_node("stakes", cases), expected, strict=True):
        assert ours == theirs, case


def test_no_move_changes_when_the_hidden_tiles_are_dealt_again():
    rng = random.Random(5)
    pairs = [(match, redealt(match, match.turn, rng, 8)) for match in decisions(5, 1200)[::4]]
    pairs = [(match, other) for match, other in pairs if match.hand.deal != other.hand.deal]
    assert len(pairs) > 200
    answers = in_node("choose", [question(m, m.legal_moves()) for pair in pairs for m in pair])
    assert answers[::2] == answers[1::2]


def loading(file, status=200, level="expert"):
    return {"level": level, "rules": as_data(Rules("partner")), "file": file, "status": status}


def test_a_damaged_network_is_refused_and_a_later_try_may_succeed(tmp_path):
    whole = (weights.SHIPPED / "partner.npz").read_bytes()
    with np.load(weights.SHIPPED / "partner.npz") as stored:
        arrays = dict(stored)
    broken = {"empty": b"", "portal": b"<!doctype html><title>Sign in to the Wi-Fi</title>" * 99}
    for place in range(100, len(whole) - 1000, len(whole) // 20):
        broken[f"cut-{place}"] = whole[:place]
    # Within each array's data, since a zip's headers have bytes that nothing reads.
    for member in ZipFile(BytesIO(whole)).infolist():
        place = member.header_offset + member.compress_size
        broken[f"bit-{place}"] = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
    altered = {
        "fewer-rows": arrays | {"facts": arrays["facts"][1:], "scales": arrays["scales"][1:]},
        "turned": arrays | {"middle": arrays["middle"].reshape(arrays["middle"].shape[::-1])},
        "by-columns": arrays | {"middle": np.asfortranarray(arrays["middle"])},
        "doubles": arrays | {"out": arrays["out"].astype(np.float64)},
        "not-numbers": arrays | {"bias": arrays["bias"] * np.float32("nan")},
        "no-out": {name: array for name, array in arrays.items() if name != "out"},
    }
    for name, data in broken.items():
        (tmp_path / name).write_bytes(data)
    for name, layers in altered.items():
        weights.save(tmp_path / name, **layers)
    weights.save(tmp_path / "whole", **arrays)

    bad = [*map(loading, [None, *broken, *altered]), loading("whole", 503)]
    *refused, first, again = in_node("load", [*bad, loading("whole"), loading(None)], tmp_path)
    for case, answer in zip(bad, refused, strict=True):
        assert answer["fetched"] and answer["refusal"], case
    assert first == {"fetched": True, "refusal": None}
    assert again == {"fetched": False, "refusal": None}


def test_a_download_that_stalls_is_given_up():
    assert in_node("stall", [as_data(Rules("partner"))]) == ["AbortError"]


def test_only_expert_needs_a_signal_and_champion_is_not_on_the_device():
    answers = in_node("load", [loading(None, level=level) for level in bots.NAMES])
    refused = [level for level, each in zip(bots.NAMES, answers, strict=True) if each["refusal"]]
    assert refused == ["expert", "champion"]

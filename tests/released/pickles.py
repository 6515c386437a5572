"""Matches of every kind, pickled by the installed Keybone."""

import pickle
import random

from keybone import Match, Rules, record
from keybone.game import every_deal

RULES = [
    Rules("partner", house=["key-bone", "one-all-play-two"]),
    Rules("cut-throat", 2, ["boneyard", "target=4"]),
    Rules("cut-throat", 3, ["no-reset", "tie-plays-two"]),
    Rules("gallinazo", house=["sporting"]),
    Rules("quinientos", house=["opponents-only", "block-premio"]),
    *every_deal(),
]


def make():
    """Each match is keyed by its record, since a seed repeats only within one version."""
    matches = [match for rules in RULES for match in _stages(rules, random.Random(1))]
    return pickle.dumps({record.dumps(match): match for match in (*matches, *_rarities())})


def step(match, rng):
    return match.deal(rng) if match.turn is None else match.play(rng.choice(match.legal_moves()))


def _rarities():
    """A free pose in the first hand, a hand known only by its total, and an ending at time."""
    yield Match(Rules("partner"), poser=1)
    yield (by_total := Match(Rules("quinientos")).add_result("chuchazo", 1, points=31))
    yield by_total.end_at_time()


def _stages(rules, rng):
    """New; after a result-only hand and a played one; well into a third; and over."""
    match, pips = Match(rules), range(0, 4 * rules.seats, 4)
    yield match
    match = match.add_result("out", 0, pips)
    while len(match.hands) < 2:
        match = step(match, rng)
    yield match
    for _ in range(10):
        match = step(match, rng)
    yield match
    while match.turn is not None:
        match = step(match, rng)
    while not match.over:
        match = match.add_result("out", 0, pips)
    yield match

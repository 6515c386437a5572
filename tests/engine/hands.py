"""Hands in play, for the tests of the engine and the bots."""

import random

from keybone import Match
from keybone.engine.tiles import BY_WEIGHT
from keybone.game import Standing, resume
from tests.matches import with_house_rules


def name_of(rules):
    return "-".join([rules.game, str(rules.seats), *rules.house])


def varied(base, rng):
    """A new deal of this game, with any house rules and any kind of pose."""
    rules = with_house_rules(base, rng)
    if base.variant.pose == "forced" or rng.random() < 0.5:
        return Match(rules).deal(rng)
    poser = rng.randrange(rules.seats)
    lead = min(1, rules.target - 1)
    score = tuple(lead * (seat in rules.side_of(poser)) for seat in range(rules.seats))
    played = rng.randint(1, 4) if rules.variant.premios else 1
    return resume(rules, Standing(played, score, poser=poser)).deal(rng)


def played_at_random(match, rng):
    """Each position of the hand, and last the match after it."""
    steps = [match]
    while steps[-1].turn is not None:
        steps.append(steps[-1].play(rng.choice(steps[-1].legal_moves())))
    return steps


def in_play(base, hands, seed=0):
    rng = random.Random(seed)
    for _ in range(hands):
        yield from played_at_random(varied(base, rng), rng)[:-1]


def tiles_left(match):
    return sum(map(len, match.hand.racks)) + len(match.hand.boneyard)


def tiles_in(mask):
    return tuple(sorted(tile for bit, tile in enumerate(BY_WEIGHT) if int(mask) >> bit & 1))


def position(rules, racks, play, standing=None):
    """A match from typed racks and moves."""
    match = resume(rules, standing) if standing else Match(rules)
    match = match.deal_tiles([rack.split() for rack in racks.split(",")])
    for move in play.split():
        match = match.play(move)
    return match

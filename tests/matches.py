"""Matches to test with: any rules, any point of play, and the same position redealt."""

import random
from pathlib import Path

from hypothesis import strategies as st

from keybone import IllegalMove, Match, Rules
from keybone.game import HOUSE_RULES, every_deal, resume

CASES = Path(__file__).parent / "cases"

EVERY_GAME = every_deal()


def optional_rules(base):
    """The house rules that may be added to these rules without changing their deal."""
    taken = {*base.variant.house, *(["target=N"] if base.variant.target else [])}
    return [name for name, rule in HOUSE_RULES.items() if name in taken and not rule.deal]


def combined(base, names, target):
    """`base` with these house rules too, less any that another of them shuts out.

    `target` counts in steps of the least that the game allows.
    """
    house = [name for name in names if HOUSE_RULES[name].not_with not in names]
    steps = base.variant.target.least if base.variant.target else 1
    added = (name.replace("=N", f"={target * steps}") for name in house)
    return Rules(base.game, base.seats, [*base.house, *added])


def shortened(base):
    """The same deal, under whichever house rules make its match short."""
    return combined(base, {"no-reset", "target=N"} & set(optional_rules(base)), 2)


def with_house_rules(base, rng):
    names = [name for name in optional_rules(base) if rng.random() < 0.35]
    return combined(base, names, rng.randint(1, 8))


@st.composite
def any_rules(draw):
    base = draw(st.sampled_from(EVERY_GAME))
    names = draw(st.sets(st.sampled_from(optional_rules(base))))
    return combined(base, names, draw(st.integers(1, 20)))


def random_steps(rules, seed, steps):
    """The match after each deal and move of random play, arms included."""
    rng, match = random.Random(seed), Match(rules)
    for _ in range(steps):
        if match.over:
            return
        if match.turn is None:
            match = match.deal(rng)
        else:
            move, ends = rng.choice(match.legal_moves()), match.hand.ends
            if move.tile and ends and ends[0] == ends[1]:
                move = move._replace(arm=rng.choice([None, "L", "R"]))
            match = match.play(move)
        yield match


@st.composite
def any_match(draw, most_steps=250):
    rules = draw(any_rules())
    steps = random_steps(rules, draw(st.integers(0, 10**6)), draw(st.integers(0, most_steps)))
    return [Match(rules), *steps][-1]


def replayed(match, racks, boneyard):
    """The hand in play with the same moves on another deal, or None if they do not fit it."""
    other = resume(match.rules, match.standing).deal_tiles(racks, boneyard)
    for seat, move in match.hand.moves:
        if other.turn != seat:
            return None
        try:
            other = other.play(move)
        except IllegalMove:
            return None
    return other if other.turn == match.turn else None


def redealt(match, seat, rng, swaps=30):
    """The hand in play, without its history, after swaps among the tiles hidden from a seat."""
    hidden = match.view(seat).unseen
    best = replayed(match, *match.hand.deal)
    for _ in range(swaps if len(hidden) > 1 else 0):
        a, b = rng.sample(hidden, 2)
        racks, boneyard = best.hand.deal
        *racks, boneyard = ([{a: b, b: a}.get(t, t) for t in ts] for ts in (*racks, boneyard))
        best = replayed(match, racks, boneyard) or best
    return best

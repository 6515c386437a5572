"""The hands that a network trains on: a spread of house rules, scores, poses and company."""

import contextlib
import random

import numpy as np

from keybone.engine import bridge
from keybone.engine.jit import Array
from keybone.engine.policy import HEAVY, LOOSE, SHARP, WILD
from keybone.engine.stakes import game_at
from keybone.game import Match, Rules, RulesError

_POOL = 3000
_HOUSE_CHANCES = {
    "key-bone": 0.2,
    "either-end": 0.12,
    "one-all-play-two": 0.1,
    "tie-plays-two": 0.1,
    "no-reset": 0.2,
    "sporting": 0.1,
    "any-tie": 0.15,
    "opponents-only": 0.2,
    "block-premio": 0.2,
}
# Most hands are pure self-play, which is where partners learn to read each other. The rest have
# strangers at the table, so that the policy does not trust every seat to be a copy of itself.
_WITH_STRANGERS = 0.3
_STYLE_CHANCES = {SHARP: 0.5, LOOSE: 0.3, HEAVY: 0.12, WILD: 0.08}


class Situations:
    def __init__(self, rules: Rules, seed: int) -> None:
        rng = random.Random(seed)
        matches = [some_match(rules, rng) for _ in range(_POOL)]
        self._games = np.concatenate([game_at(m.rules, m.standing) for m in matches])
        self._openings = np.concatenate(
            [bridge.opening(m.rules, m.standing.poser) for m in matches]
        )

    def draw(self, hands: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """The games and openings for `learning.practise`."""
        chosen = rng.integers(_POOL, size=hands)
        openings = self._openings.take(chosen)
        openings["rng_state"] = rng.bit_generator.random_raw(hands)
        styles = rng.choice([*_STYLE_CHANCES], (hands, 4), p=[*_STYLE_CHANCES.values()])
        openings["styles"] = styles * (rng.random((hands, 1)) < _WITH_STRANGERS)
        return self._games.take(chosen), openings


def some_match(rules: Rules, rng: random.Random) -> Match:
    """A match between hands, reached by wins that favour one seat more or less."""
    house = [
        name
        for name, chance in _HOUSE_CHANCES.items()
        if name in rules.variant.house and rng.random() < chance
    ]
    with contextlib.suppress(RulesError):
        rules = Rules(rules.game, rules.seats, [*rules.house, *house])
    match = Match(rules)
    if rules.variant.scoring == "pips":
        return _some_points_match(match, rng)
    if rules.variant.scoring != "wins" or rng.random() < 0.4:
        return match
    assert rules.target is not None
    luck = [rng.random() ** 2 for _ in range(rules.seats)]
    for _ in range(rng.randint(1, 2 * rules.target)):
        after = match.add_result("won", rng.choices(range(rules.seats), luck)[0])
        if after.over:
            break
        match = after
    return match


def _some_points_match(match: Match, rng: random.Random) -> Match:
    """Any hand of a whole match is as likely as another."""
    stages = []
    while not match.over:
        stages.append(match)
        match = match.add_result(
            rng.choice(("out", "won")), rng.randrange(4), points=rng.randint(5, 70)
        )
    return rng.choice(stages)

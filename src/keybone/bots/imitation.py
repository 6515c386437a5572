"""Teaching a network's other heads to foretell players who do not follow the policy."""

import math
import random

import numpy as np

from keybone.bots.entrants import Entrant, enter
from keybone.bots.optimiser import Optimiser
from keybone.bots.situations import some_match
from keybone.engine import bridge
from keybone.engine.jit import Array
from keybone.engine.learning import imitate
from keybone.engine.policy import BY_ODDS, BY_RULE, imitate_loosely, new_network
from keybone.game import Rules

_TEACHERS = {BY_RULE: "regular", BY_ODDS: "playout"}
_HANDS, _STEPS, _CHOICES_A_STEP, _RATE = 4_000, 1_000, 512, 1e-2


def teach_heads(networks: Array, rules: Rules, seed: int, length: float) -> None:
    """The first layer stays as the policy needs it."""
    imitate_loosely(networks)
    gradients, every = new_network()
    for head, teacher in _TEACHERS.items():
        rng = random.Random(f"{seed} {teacher}")
        hands = [_choices(enter(teacher, seed), rules, rng) for _ in range(_part(_HANDS, length))]
        games, positions, moves = map(np.concatenate, zip(*hands, strict=True))
        optimiser = Optimiser(_floats(networks, head), _RATE, _part(_STEPS, length))
        draws = np.random.default_rng([seed, head])
        for _ in range(optimiser.steps):
            every[:] = 0
            some = draws.integers(len(moves), size=_CHOICES_A_STEP)
            imitate(games.take(some), positions.take(some), moves[some], networks, head, gradients)
            optimiser.climb(_floats(gradients, head))


def _part(whole: int, length: float) -> int:
    """A head is small, so a longer run than the usual one would teach it nothing more."""
    return math.ceil(whole * min(length, 1))


def _floats(networks: Array, head: int) -> Array:
    return networks["heads"][0, head : head + 1].view(np.float32)


def _choices(bot: Entrant, rules: Rules, rng: random.Random) -> tuple[Array, Array, Array]:
    """The game, the position and the move at each choice of one hand."""
    match = some_match(rules, rng).deal(rng)
    (games, start), chose = bridge.true_line(match), []
    while match.turn is not None:
        chose.append(len(match.legal_moves()) > 1)
        move = bot.choose(match.view(match.turn)) if chose[-1] else match.legal_moves()[0]
        match = match.play(move)
    line, moves = bridge.line_of(games, start, match.view(None).moves)
    return games.repeat(sum(chose)), line[:-1][chose], moves[chose]

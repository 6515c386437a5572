"""A network in the format that a host's own training writes, and what the bots make of it."""

import os
import random
import shutil
from unittest import mock

from keybone import Match, Rules, record
from keybone.bots import weights
from keybone.bots.expert import policy_scores
from keybone.engine import bridge
from keybone.engine.policy import BY_ODDS, BY_RULE
from tests.released.pickles import step

_GAME = "quinientos"  # whose network is given the most facts


def keep(folder):
    """The shipped networks will be trained again, so a copy stands for this format."""
    shutil.copy(weights.SHIPPED / f"{_GAME}.npz", folder)
    rng, match, choices = random.Random(1), Match(Rules(_GAME)).add_result("out", 1, points=60), []
    while len(match.hands) < 2:
        match = step(match, rng)
        if len(match.legal_moves()) > 1:
            choices.append(record.dumps(match))
    return {text: figures(folder, text) for text in choices}


def figures(folder, text):
    """The policy's score for each move in this position, and a sum from each other head."""
    match = record.loads(text).match
    view = match.view(match.turn)
    with mock.patch.dict(os.environ, KEYBONE_WEIGHTS=str(folder)):
        scores = policy_scores(view, *bridge.public_line(view)[:2])
        heads = weights.network_for(match.rules)["heads"]["out"][0]
    found = dict(zip(map(str, view.legal), scores.tolist(), strict=True))
    return found | {"by rule": float(heads[BY_RULE].sum()), "by odds": float(heads[BY_ODDS].sum())}

"""The policy network alone: no search, and no randomness."""

from dataclasses import replace

import numpy as np

from keybone.bots import weights
from keybone.bots.checks import choices, require_free_pose
from keybone.engine import bridge, policy
from keybone.engine.jit import Array
from keybone.game import HANDOVER, Move, View
from keybone.game.moves import LAY

# A smaller lead in score gains next to nothing on average, and sometimes gives a strong pose away.
HANDOVER_LEAD = 1.25


class Expert:
    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        games, line, _ = bridge.public_line(view)
        handicaps = [HANDOVER_LEAD * (move == HANDOVER) for move in view.legal]
        return view.legal[int(np.argmax(policy_scores(view, games, line) - handicaps))]

    def wants_pose(self, view: View) -> bool:
        return self.choose(as_if_offered(view)) != HANDOVER


def policy_scores(view: View, games: Array, line: Array) -> Array:
    """The network's score for each of `view.legal`."""
    scores = policy.scores_at(games, weights.network_for(view.rules), line, view.hand)
    return scores[bridge.codes_at(line, view.legal)]


def as_if_offered(view: View) -> View:
    """The View that this seat would have if the choice of a free pose were its own."""
    require_free_pose(view)
    legal = (*(LAY[tile] for tile in view.hand), HANDOVER)
    return replace(view, turn=view.seat, opener=view.seat, legal=legal)

"""What the finished hands of a match have shown of how each seat plays."""

import numpy as np

from keybone.bots import weights
from keybone.bots.watching import REMEMBERED
from keybone.engine import bridge
from keybone.engine.jit import Array
from keybone.engine.policy import STYLES
from keybone.engine.stakes import game_of
from keybone.engine.styles import PRIOR, fit_hand
from keybone.engine.tiles import mask_of
from keybone.game import View

# People vary, and a seat can change hands, so no reading is carried whole into the next hand.
_CARRIED = 0.9


class Habits:
    def __init__(self) -> None:
        self._fits: dict[int, Array] = {}

    def watch(self, ended: View) -> None:
        """A hand's number is watched again when a new match begins, and the old one is dropped."""
        number = ended.hand_number
        self._fits = {n: fits for n, fits in self._fits.items() if 0 < number - n < REMEMBERED}
        self._fits[number] = _fits_of(ended)

    def styles(self, view: View) -> Array:
        """Each seat's chance of each style, as this view's hand began."""
        styles = np.tile(PRIOR, (4, 1))
        for number in range(view.hand_number - REMEMBERED, view.hand_number):
            if number in self._fits:
                seen = styles * self._fits[number]
                styles = _CARRIED * seen / seen.sum(axis=1, keepdims=True) + (1 - _CARRIED) * PRIOR
        return styles


def _fits_of(ended: View) -> Array:
    """The chance that each style would have made each seat's choices, now that the racks are shown.

    The view has the score after the hand, so the choices are judged as if at love all.
    """
    assert ended.racks is not None
    games = game_of(ended.rules, (0,) * ended.rules.seats, 1)
    line, moves = bridge.line_of(games, bridge.public_start(ended), ended.moves)
    racks, fits = np.array([mask_of(rack) for rack in ended.racks]), np.ones((4, STYLES))
    fit_hand(games, weights.network_for(ended.rules), line, moves, racks, fits)
    return fits

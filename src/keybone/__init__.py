"""Caribbean dominoes: Partner, Cut Throat, Chiva, Gallinazo, Quinientos and Doscientos.

The public names are those in `__all__` here and in `keybone.record`, `keybone.bots`,
`keybone.coach` and `keybone.rl`. Every other module is private and may change in any release.
"""

from keybone import bots, coach, record
from keybone.game import (
    GAMES,
    DealError,
    IllegalMove,
    KeyboneError,
    Match,
    Move,
    NotationError,
    Result,
    ResultError,
    Rules,
    RulesError,
    Tile,
    View,
)

__all__ = [
    "GAMES",
    "DealError",
    "IllegalMove",
    "KeyboneError",
    "Match",
    "Move",
    "NotationError",
    "Result",
    "ResultError",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "bots",
    "coach",
    "record",
]

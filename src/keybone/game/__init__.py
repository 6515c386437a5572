"""The rules of the four games: standard library only, with no I/O, clock or global randomness.

This package is private. Programs use the names that `keybone` exports.
"""

from keybone.game.deal import Deal, Rack
from keybone.game.errors import (
    DealError,
    IllegalMove,
    KeyboneError,
    NotationError,
    ResultError,
    RulesError,
    quote,
)
from keybone.game.hand import Hand
from keybone.game.line import Ends, Laid, ends_after, laid_tiles, with_ends
from keybone.game.match import Match, ScoredHand, positions, resume
from keybone.game.moves import DRAW, HANDOVER, LAY, PASS, Move, Turn
from keybone.game.outcome import ENDINGS, Ending, Outcome
from keybone.game.rules import GALLINAZO_HANDS, GAME_NAMES, GAMES, HOUSE_RULES, SEAT_LETTERS, Rules
from keybone.game.scoring import Result, Standing, score_hand, totals_secret
from keybone.game.tiles import TILES, Tile, count
from keybone.game.view import View

__all__ = [
    "DRAW",
    "ENDINGS",
    "GALLINAZO_HANDS",
    "GAMES",
    "GAME_NAMES",
    "HANDOVER",
    "HOUSE_RULES",
    "LAY",
    "PASS",
    "SEAT_LETTERS",
    "TILES",
    "Deal",
    "DealError",
    "Ending",
    "Ends",
    "Hand",
    "IllegalMove",
    "KeyboneError",
    "Laid",
    "Match",
    "Move",
    "NotationError",
    "Outcome",
    "Rack",
    "Result",
    "ResultError",
    "Rules",
    "RulesError",
    "ScoredHand",
    "Standing",
    "Tile",
    "Turn",
    "View",
    "count",
    "ends_after",
    "laid_tiles",
    "positions",
    "quote",
    "resume",
    "score_hand",
    "totals_secret",
    "with_ends",
]

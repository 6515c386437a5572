"""The rules of the games: standard library only, with no I/O, clock or global randomness.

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
from keybone.game.line import Ends, ends_after, laid_tiles, with_ends
from keybone.game.match import Match, ScoredHand, on_table, positions, resume
from keybone.game.moves import DRAW, HANDOVER, LAY, PASS, Move, Turn
from keybone.game.outcome import ENDINGS, Ending, Outcome, Total
from keybone.game.rules import SEAT_LETTERS, Rules, every_deal, rules_for
from keybone.game.scoring import Result, Standing, premio_after, score_hand, totals_secret
from keybone.game.tally import Tally, left_on_love
from keybone.game.tiles import TILES, Tile, count
from keybone.game.variants import (
    DEFAULT_GAME,
    GAMES,
    HOUSE_RULES,
    VARIANTS,
    Island,
    Measure,
    titles,
)
from keybone.game.view import View, secrets_of

__all__ = [
    "DEFAULT_GAME",
    "DRAW",
    "ENDINGS",
    "GAMES",
    "HANDOVER",
    "HOUSE_RULES",
    "LAY",
    "PASS",
    "SEAT_LETTERS",
    "TILES",
    "VARIANTS",
    "Deal",
    "DealError",
    "Ending",
    "Ends",
    "Hand",
    "IllegalMove",
    "Island",
    "KeyboneError",
    "Match",
    "Measure",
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
    "Tally",
    "Tile",
    "Total",
    "Turn",
    "View",
    "count",
    "ends_after",
    "every_deal",
    "laid_tiles",
    "left_on_love",
    "on_table",
    "positions",
    "premio_after",
    "quote",
    "resume",
    "rules_for",
    "score_hand",
    "secrets_of",
    "titles",
    "totals_secret",
    "with_ends",
]

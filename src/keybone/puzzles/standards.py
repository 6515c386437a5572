"""What makes a decision a puzzle, and which theme and level it has."""

from keybone import bots
from keybone.game import Move, Rules, View
from keybone.puzzles.puzzle import Theme
from keybone.review.appraisal import Appraisal, mistake_size
from keybone.review.reasons import every_reason
from keybone.review.results import Reason

LEVELS = (1, 2, 3)
_LEAST_CHANCE = 10
_LEAST_MOVES = 3  # or there is nothing to read
_MOST_OPEN_TILES = 14

_THEMES: dict[str, Theme] = {
    "blocks": "block",
    "avoids-block": "block",
    "makes-pass": "pass",
    "keeps-pass-open": "pass",
    "passes-partner": "partner",
    "spares-partner": "partner",
    "kills-double": "double",
    "plays-double": "double",
    "holds-hard-end": "control",
    "covers-opponent": "control",
    "keeps-a-move": "control",
    "long-suit": "control",
    "sheds-pips": "weight",
    "keeps-capicu": "bonus",
    "keeps-chuchazo": "bonus",
}
_SLIGHT = ("covers-opponent", "keeps-a-move", "long-suit", "sheds-pips")


def themes_in(rules: Rules) -> list[Theme]:
    row = rules.variant
    possible = {"partner": row.partners, "weight": row.scoring != "wins", "bonus": row.bonus}
    return [theme for theme in dict.fromkeys(_THEMES.values()) if possible.get(theme, True)]


def theme_of(reason: Reason) -> Theme:
    return _THEMES[reason.code]


def is_worth_asking(view: View) -> bool:
    # Where two players hold every tile, the answer is exact, and a person must be able to count it.
    open_game = view.rules.seats == 2 and not view.boneyard
    if open_game and sum(view.counts) > _MOST_OPEN_TILES:
        return False
    return len(view.legal) > 1 and len(view.hand) > 1 and len(view.moves) >= _LEAST_MOVES


def levels_open(view: View) -> tuple[int, ...]:
    """A third choice makes a decision a level harder."""
    return LEVELS[1:] if len(view.legal) > 2 else LEVELS[:2]


def levels_by_answer(view: View) -> dict[Move, int]:
    """The higher one, if rules of thumb miss the answer."""
    by_rote, (lower, higher) = bots.load("regular").choose(view), levels_open(view)
    return {move: lower if move == by_rote else higher for move in view.legal}


def telling_reasons(view: View) -> dict[tuple[Move, Move], Reason]:
    """The coach's reason for one move over another, unless the other has one as good."""
    reasons = every_reason(view)

    def tells(reason: Reason, against: Reason | None) -> bool:
        # Blocking or not is one fact, which either move can claim.
        if not against or theme_of(reason) == "block":
            return True
        return against.code in _SLIGHT and reason.code not in _SLIGHT

    return {pair: one for pair, one in reasons.items() if tells(one, reasons.get(pair[::-1]))}


def clearance(view: View, appraisal: Appraisal, margins: float = 1) -> float:
    """The best move's least lead, less so many margins of error. A puzzle needs 1 or more.

    It must lead by a mistake for the hand and for the match, and in the chance of taking the hand.
    """
    gaps = (
        (appraisal.gap, mistake_size(view)),
        (appraisal.match_gap, mistake_size(view)),
        (appraisal.chance_gap, _LEAST_CHANCE),
    )
    return min(
        (lead - margins * margin) / least
        for gap, least in gaps
        for lead, margin in map(gap, appraisal.ranked[1:])
    )

"""Finding one puzzle. Each number has hands of its own, so any core can take any number."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from keybone import bots
from keybone.coaching.position import Position, hand_in
from keybone.game import Match, Move, Rules, View, every_deal, rules_for
from keybone.puzzles import standards
from keybone.puzzles.puzzle import Puzzle, Theme, id_of
from keybone.review.appraisal import Appraisal
from keybone.review.reasons import reason_for

# The effort of each look. The first only rules out, since its few deals may agree by chance.
_GLANCE, _LOOKS = 0.015, (0.15, 1.2)
# A confirmation costs more than all the search before it, so it must be this sure to pass.
_MARGINS = 1.2
_PLAYERS = ("regular", "expert")
# The decisions looked through for a theme, before any theme will do. A bonus is rare, and
# only one game asks for it.
_PATIENCE, _PATIENCE_FOR_BONUS = 1000, 8000


class Wanted(NamedTuple):
    rules: Rules
    level: int
    theme: Theme | None

    def pairs_in(self, view: View) -> list[tuple[Move, Move]]:
        """Each answer and runner-up that would make this decision such a puzzle."""
        if self.level not in standards.levels_open(view):
            return []
        pairs = [
            pair
            for pair, reason in standards.telling_reasons(view).items()
            if self.theme in (None, standards.theme_of(reason))
        ]
        levels = standards.levels_by_answer(view) if pairs else {}
        return [pair for pair in pairs if levels[pair[0]] == self.level]


def _share(rules: Rules) -> int:
    """Most puzzles go to a game's usual deal, and fewer to the games that score the pips left."""
    if rules != rules_for(rules.game):
        return 1
    if rules.variant.scoring == "pips" or len(rules.variant.deals) > 1:
        return 2
    return 4


def wanted_for(number: int) -> Wanted:
    """The deals take turns, and within each so do the levels and the themes."""
    turns = [(rules, turn) for rules in every_deal() for turn in range(_share(rules))]
    rounds, place = divmod(number, len(turns))
    rules, turn = sorted(turns, key=lambda each: each[1])[place]
    sets, level = divmod(rounds * _share(rules) + turn, len(standards.LEVELS))
    themes = standards.themes_in(rules)
    return Wanted(rules, standards.LEVELS[level], themes[(sets + level) % len(themes)])


def find(seed: int, number: int, effort: float) -> Puzzle:
    rng, wanted = random.Random(f"puzzle {seed} {number}"), wanted_for(number)
    patience = _PATIENCE_FOR_BONUS if wanted.theme == "bonus" else _PATIENCE
    for seen, (match, view) in enumerate(_decisions(wanted.rules, rng)):
        if seen == patience:
            wanted = wanted._replace(theme=None)
        # A new seed, so that the samples which chose a decision have no say in confirming it.
        if _promises(view, wanted, rng) and (
            puzzle := puzzle_at(match, rng.getrandbits(32), effort)
        ):
            return puzzle
    raise AssertionError("the decisions have no end")


def puzzle_at(match: Match, seed: int, effort: float) -> Puzzle | None:
    """The decision of the seat on turn, judged from its view alone, if it meets the standards."""
    view = match.view(match.turn)
    appraisal = Appraisal(view, effort, seed)
    answer, runner_up, *rest = appraisal.ranked
    reason = standards.telling_reasons(view).get((answer, runner_up))
    if not reason or standards.clearance(view, appraisal) < 1:
        return None
    position, options = Position.of(*hand_in(match)), appraisal.verdict(answer).options
    theme, level = standards.theme_of(reason), standards.levels_by_answer(view)[answer]
    further = tuple(one for move in rest if (one := reason_for(view, answer, move)))
    return Puzzle(
        id_of(position), position, appraisal.measure, options, reason, theme, level, further
    )


def _decisions(rules: Rules, rng: random.Random) -> Iterator[tuple[Match, View]]:
    """From whole matches, so that the scores are those that play brings."""
    while True:
        match = Match(rules)
        players = [bots.load(name) for name in rng.choices(_PLAYERS, k=rules.seats)]
        while not match.over:
            match = match.deal(rng)
            while match.turn is not None:
                view = match.view(match.turn)
                if standards.is_worth_asking(view):
                    yield match, view
                match = match.play(players[match.turn].choose(view))


def _promises(view: View, wanted: Wanted, rng: random.Random) -> bool:
    if not (pairs := wanted.pairs_in(view)):
        return False
    for effort in (_GLANCE, *_LOOKS):
        appraisal = Appraisal(view, effort, rng.getrandbits(32))
        leaders = tuple(appraisal.ranked[:2])
        if leaders not in pairs or standards.clearance(view, appraisal, margins=0) < 1:
            return False
        if effort in _LOOKS and _is_sure(view, appraisal):
            return True
    return False


def _is_sure(view: View, appraisal: Appraisal) -> bool:
    """The lead will hold, and has a reason over each move that may turn out the runner-up."""
    answer, *others = appraisal.ranked
    gaps, reasons = list(map(appraisal.gap, others)), standards.telling_reasons(view)
    reach = sum(gaps[0])
    return standards.clearance(view, appraisal, _MARGINS) >= 1 and all(
        (answer, move) in reasons
        for move, (gap, margin) in zip(others, gaps, strict=True)
        if gap - margin < reach
    )

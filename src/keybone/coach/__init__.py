"""The coach, for programs. The modules inside this package are private."""

from keybone.coach.values import Analysis, Decision, Holders, MoveValue, Review
from keybone.game import SEAT_LETTERS, KeyboneError, Match, Move, View, positions
from keybone.game.arguments import plain, wrong_type
from keybone.review.played import played_hand
from keybone.review.reason_words import reason_text, stake_text
from keybone.review.results import Hint, Verdict

__all__ = ["Analysis", "Decision", "Holders", "MoveValue", "Review", "analyse", "review"]


def analyse(view: View) -> Analysis:
    """What each legal move is worth, and who probably holds what, from a seat's view alone."""
    if not isinstance(view, View):
        raise wrong_type("analyse takes a View, like match.view(match.turn)", view, KeyboneError)
    from keybone.review.help import help_for  # late, because it loads Numba

    found = help_for(view, with_hint=True)
    unseen = {str(tile): tile for tile in view.unseen}
    return Analysis(
        view.rules.variant.measure,
        _values(found.hint) if found.hint else (),
        _reason(found.hint, view) if found.hint else None,
        {unseen[held.tile]: Holders(tuple(held.seats), held.boneyard) for held in found.holders},
    )


def review(match: Match, hand: int | None = None) -> Review:
    """Grade each choice in a finished hand. Hands count from 1, and the default is the latest."""
    if not isinstance(match, Match):
        raise wrong_type("review takes a Match, such as a record's .match", match, KeyboneError)
    number = plain(hand) if hand is not None else max(1, len(match.hands))
    before, played = played_hand(match, number)
    from keybone.review.appraisal import Appraisal  # late, because it loads Numba

    decisions = []
    for step, (seat, move) in zip(positions(before, played), played.moves, strict=False):
        view = step.view(seat)
        if len(view.legal) > 1:
            decisions.append(_decision(seat, view, move, Appraisal(view).verdict(move)))
    return Review(number, match.rules.variant.measure, tuple(decisions))


def _decision(seat: int, view: View, move: Move, verdict: Verdict) -> Decision:
    assert verdict.grade is not None
    return Decision(
        seat=seat,
        view=view,
        move=move._replace(arm=None),
        grade=verdict.grade,
        loss=verdict.loss,
        margin=verdict.margin,
        moves=_values(verdict),
        reason=_reason(verdict, view),
        for_match=verdict.stake is not None,
    )


def _values(said: Hint | Verdict) -> tuple[MoveValue, ...]:
    return tuple(MoveValue(Move.parse(o.move), o.value, o.margin) for o in said.options)


def _reason(said: Hint | Verdict, view: View) -> str | None:
    reason = reason_text(said.reason, view.rules, SEAT_LETTERS) if said.reason else ""
    stake = stake_text(said.stake, SEAT_LETTERS) if said.stake else ""
    return f"{reason} {stake}".strip() or None

"""The review of one finished hand."""

from dataclasses import fields

from keybone.game import Hand, Standing, positions
from keybone.review.appraisal import Appraisal, scale_of
from keybone.review.hindsight import hindsight
from keybone.review.luck_and_play import given_up, luck_and_play
from keybone.review.results import GradedTurn, Review


def review_hand(before: Standing, hand: Hand) -> Review:
    steps = list(positions(before, hand))
    end = steps[-1].last
    assert end is not None
    turns = []
    for step, (seat, move) in enumerate(hand.moves):
        verdict = Appraisal(steps[step].view(seat)).verdict(move)
        said = {field.name: getattr(verdict, field.name) for field in fields(verdict)}
        turns.append(GradedTurn(step=step, seat=seat, **said))
    return Review(
        hand.rules.variant.measure,
        turns,
        hindsight(steps),
        luck_and_play(steps[0], end.result, *given_up(hand.rules, turns)),
        scale_of(steps[0].view(None)),
    )

"""The review of one finished hand."""

from dataclasses import dataclass, fields

from keybone.game import Hand, Standing, positions
from keybone.review.appraisal import Appraisal, Measure, Verdict, measure_of
from keybone.review.hindsight import Hindsight, hindsight
from keybone.review.luck_and_play import Account, accounts


@dataclass(frozen=True, slots=True)
class GradedTurn(Verdict):
    step: int
    """How many moves came before this one."""
    seat: int

    @property
    def clear_loss(self) -> float:
        """A close call costs nothing that can be told from noise."""
        return 0 if self.grade == "close" else self.loss


@dataclass(frozen=True, slots=True)
class Review:
    measure: Measure
    turns: list[GradedTurn]
    hindsight: Hindsight | None
    accounts: list[Account]


def review_hand(before: Standing, hand: Hand) -> Review:
    steps = list(positions(before, hand))
    end = steps[-1].last
    assert end is not None
    turns = []
    for step, (seat, move) in enumerate(hand.moves):
        verdict = Appraisal(steps[step].view(seat)).verdict(move)
        said = {field.name: getattr(verdict, field.name) for field in fields(verdict)}
        turns.append(GradedTurn(step=step, seat=seat, **said))
    lost = [
        round(sum(turn.clear_loss for turn in turns if turn.seat == seat), 1)
        for seat in range(hand.rules.seats)
    ]
    return Review(
        measure_of(hand.rules), turns, hindsight(steps), accounts(steps[0], end.result, lost)
    )

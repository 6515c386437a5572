"""What a finished match counts as, and the count of them between the same players."""

from typing import NamedTuple

from keybone.game.at_time import ended_at_time
from keybone.game.rules import Rules
from keybone.game.scoring import Standing


def _has_six_love(rules: Rules) -> bool:
    """Only a match as long as the game's own can end in one. A shorter one is a plain win."""
    variant = rules.variant
    return bool(variant.shutout and variant.target and (rules.target or 0) >= variant.target.usual)


def left_on_love(rules: Rules, standing: Standing) -> tuple[int, ...]:
    """The seats that took a six-love, or a chiva. Nobody, if the match was not one."""
    if not _has_six_love(rules) or ended_at_time(rules, standing):
        return ()
    return tuple(seat for seat in standing.losers if standing.score[seat] == 0)


class Tally(NamedTuple):
    """Each field has one number a seat."""

    wins: tuple[int, ...]
    losses: tuple[int, ...]
    loves_given: tuple[int, ...]
    loves_taken: tuple[int, ...]

    @classmethod
    def blank(cls, seats: int) -> "Tally":
        return cls(*[(0,) * seats] * 4)

    def after(self, rules: Rules, standing: Standing) -> "Tally":
        """With one more finished match."""
        on_love = left_on_love(rules, standing)
        credited = (standing.winners, standing.losers, standing.winners if on_love else (), on_love)
        return Tally(
            *(
                tuple(count + (seat in seats) for seat, count in enumerate(counts))
                for counts, seats in zip(self, credited, strict=True)
            )
        )

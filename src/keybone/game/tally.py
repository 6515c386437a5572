"""The count of matches between the same players."""

from typing import NamedTuple

from keybone.game import Rules, Standing


def left_on_love(rules: Rules, standing: Standing) -> tuple[int, ...]:
    """The seats that lost a finished match without a win. In Gallinazo, zero is no shame."""
    if rules.target is None:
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

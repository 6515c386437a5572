"""One match on a score sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from keybone.game import Outcome, ResultError, Rules, ScoredHand, Standing, Total, score_hand
from keybone.game.at_time import can_end_at_time, standing_at_time
from keybone.game.scoring import opening


@dataclass(frozen=True, slots=True)
class SheetMatch:
    rules: Rules
    players: tuple[str, ...]
    hands: tuple[Outcome | Total, ...] = ()
    at_time: bool = False
    """Whether time ended it after these hands, which alone would not have."""
    _scored: list[ScoredHand] = field(default_factory=list, compare=False, repr=False)

    @property
    def scored(self) -> Sequence[ScoredHand]:
        """Worked out only when asked for, so that replaying many corrections stays cheap."""
        for outcome in self.hands[len(self._scored) :]:
            before = self._scored[-1].after if self._scored else opening(self.rules)
            if before.over:
                message = f"the match ends at hand {before.hands}; erase the hands after it too"
                raise ResultError("match-over", message, hands=before.hands)
            result, after = score_hand(self.rules, before, outcome)
            self._scored.append(ScoredHand(None, result, before, after))
        return self._scored

    @property
    def standing(self) -> Standing:
        played = self.scored[-1].after if self.hands else opening(self.rules)
        return standing_at_time(self.rules, played) if self.at_time else played

    def written(
        self, number: int, erase: int, hands: Iterable[Outcome | Total], at_time: bool | None
    ) -> "SheetMatch":
        """Unless `at_time` says, an ending at time stays for as long as the new score allows it."""
        at = number - 1
        written = (*self.hands[:at], *hands, *self.hands[at + erase :])
        match = SheetMatch(self.rules, self.players, written, False, self._scored[:at])
        if at_time is None:
            at_time = self.at_time and can_end_at_time(self.rules, match.standing)
        return match.ended_at_time() if at_time else match

    def ended_at_time(self) -> "SheetMatch":
        """It is left alone if its last hand has ended it, and refused if it is level."""
        if self.standing.over:
            return self
        standing_at_time(self.rules, self.standing)
        return replace(self, at_time=True)

"""One hand as a client carries it. It is trusted only as far as it can be played through."""

from pydantic import BaseModel, ConfigDict, Field

from keybone.game import (
    Hand,
    KeyboneError,
    Match,
    Rules,
    Standing,
    count,
    positions,
    resume,
    totals_secret,
)


class Position(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    game: str
    rules: list[str] = Field(default=[], max_length=12)
    played: int = Field(default=0, ge=0, le=1_000_000)
    score: list[int] | None = Field(default=None, max_length=4)
    worth: int = Field(default=1, ge=1, le=2)
    poser: int | None = None
    racks: list[list[str]] = Field(max_length=4)
    boneyard: list[str] = Field(default=[], max_length=28)
    moves: list[str] = Field(default=[], max_length=200)

    @classmethod
    def of(cls, before: Standing, hand: Hand) -> "Position":
        return cls(
            game=hand.rules.game,
            rules=list(hand.rules.house),
            played=before.hands,
            score=list(before.score) if has_score(hand.rules, before) else None,
            worth=before.worth,
            poser=before.poser,
            racks=[list(map(str, rack)) for rack in hand.deal.racks],
            boneyard=list(map(str, hand.deal.boneyard)),
            moves=[str(turn.move) for turn in hand.moves],
        )

    def match(self) -> Match:
        """A match that holds just this hand."""
        rules = Rules(self.game, len(self.racks), self.rules)
        match = resume(rules, self._standing(rules)).deal_tiles(self.racks, self.boneyard)
        for move in self.moves:
            match = match.play(move)
        return match

    def steps(self) -> list[Match]:
        """The match at the deal, and after each move."""
        return list(positions(*hand_in(self.match())))

    def _standing(self, rules: Rules) -> Standing:
        score = tuple(self.score or (0,) * rules.seats)
        standing = Standing(self.played, score, self.worth, self.poser)
        if rules.variant.scoring == "penalties":
            # No hand costs more than the whole set's count, fourfold.
            totals = range(self.played * 4 * count(rules.tiles) + 1)
            faults = {
                "played": self.played not in range(rules.variant.hands or 0),
                "score": (self.score is not None and totals_secret(rules, standing))
                or len(score) != rules.seats
                or not all(total in totals for total in score),
                "worth": self.worth != 1,
                "poser": self.poser not in (None, *range(0 if self.played else rules.seats)),
            }
        else:
            wins = rules.variant.scoring == "wins"
            faults = {
                "score": len(score) != rules.seats
                or not all(total in range(rules.target or 0) for total in score)
                or (rules.partners and score[:2] != score[2:])
                or (wins and all(score) and "no-reset" not in rules.house),
                "worth": not wins and self.worth != 1,
                "poser": self.poser not in (None, *range(rules.seats)),
            }
        for field, faulty in faults.items():
            if faulty:
                cause = f"'{field}': no hand of this game can start like that"
                raise KeyboneError("bad-request", cause, field=field)
        return standing


def has_score(rules: Rules, before: Standing) -> bool:
    """Not while penalty totals are secret, nor where a position came without them."""
    left_out = rules.variant.scoring == "penalties" and before.hands and not any(before.score)
    return not (left_out or totals_secret(rules, before))


def hand_in(match: Match) -> tuple[Standing, Hand]:
    """A position's hand, finished or not, and the standing that it was dealt at."""
    if match.hand:
        return match.standing, match.hand
    assert match.last is not None and match.last.hand is not None
    return match.last.before, match.last.hand

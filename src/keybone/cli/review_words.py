"""A review in plain English."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import ceil

from keybone.game import Measure, Rules
from keybone.game.words import named
from keybone.review.reason_words import reason_text, stake_text
from keybone.review.results import GradedTurn, LuckAndPlay, Review
from keybone.review.summary import Costly, added_up, leaning

_BARS = "▁▂▃▄▅▆▇█"
_LEAN = 8
# When it hurt, was even, and helped.
_CAUSES = {
    "deal": ("Poor tiles", "Average tiles", "Good tiles"),
    "play": ("The weaker play", "Even play", "The better play"),
    "luck": ("Bad luck after the deal", "Ordinary luck after the deal", "Good luck after the deal"),
}
_OWN_PLAY = ("Costly play", "Sound play")
_MEASURES: dict[Measure, str] = {
    "chance": "chance of winning the hand (ties shared)",
    "points": "expected points (low is good)",
    "net": "average points in this hand, for their side (+) or against it (-)",
}


def legend(measure: Measure) -> str:
    return (
        f"Each figure is the mover's {_MEASURES[measure]},\n"
        "judged only on what that seat could see. "
        "A tile's first number is the one that touches the line."
    )


def hand_lines(
    review: Review, rules: Rules, seats: Collection[int], names: Sequence[str]
) -> Iterator[str]:
    unit = "%" if review.measure == "chance" else ""
    sign = "+" if review.measure == "net" else ""
    for turn in review.turns:
        if turn.seat in seats and turn.grade:
            yield f"{turn.step + 1:4}. {names[turn.seat]} {turn.move}: {_grade(turn)}"
            options = (f"{o.move} {o.value:{sign}g}{unit} ±{o.margin:g}" for o in turn.options)
            yield "        " + "   ".join(options)
            if turn.reason:
                yield "        " + reason_text(turn.reason, rules, names)
            if turn.stake:
                yield "        " + stake_text(turn.stake, names)
    for seat in seats:
        values = [turn.value for turn in review.turns if turn.seat == seat]
        if values:
            top = 100 if unit else max(40, *map(abs, values))
            foot = -top if sign else 0
            bars = "".join(_BARS[round(7 * (value - foot) / (top - foot))] for value in values)
            figures = " ".join(f"{value:{sign}z.0f}" for value in values)
            yield f"  {names[seat]}, turn by turn: {bars}  {figures}"
    if review.hindsight:
        yield f"  Hindsight, with all tiles face up: {hindsight_text(review, names)}"
        yield from (f"    {line}" for line in given_away_lines(review, names))


def luck_and_play_lines(
    reviews: Collection[Review], rules: Rules, names: Sequence[str]
) -> Iterator[str]:
    measure, hands = rules.variant.measure, len(reviews)
    yield f"The tiles or the play, over {_counted(hands, 'hand')} reviewed:"
    yield f"    {'hurt':>{_LEAN}}|helped"
    for side, account in enumerate(added_up(reviews)):
        outcomes = [review.accounts[side].outcome for review in reviews]
        yield f"  {named(account.seats, names)} {_outcome(outcomes, measure)}."
        for cause, words in _CAUSES.items():
            lean = leaning(account, cause, measure, (review.scale for review in reviews))
            bar = "█" * ceil(_LEAN * abs(lean))
            hurt, helped = (bar, "") if lean < 0 else ("", bar)
            verdict = _OWN_PLAY if (cause, measure) == ("play", "points") else words
            said = verdict[0 if lean < 0 else 2 if lean else 1]
            figures = _figures(account, cause, measure, hands)
            yield f"    {hurt:>{_LEAN}}|{helped:{_LEAN}} {said}{figures}"


def _outcome(outcomes: Sequence[float], measure: Measure) -> str:
    if measure == "chance":
        return f"won {outcomes.count(100)} of {len(outcomes)}"
    scored = _counted(sum(points for points in outcomes if points > 0), "point")
    if measure == "points":
        return f"scored {scored}"
    against = _whole(-sum(points for points in outcomes if points < 0))
    return f"scored {scored}, and the other side {against}"


def _figures(account: LuckAndPlay, cause: str, measure: Measure, hands: int) -> str:
    """Only figures that mean something alone: a chance that is summed over moves does not."""
    dealt, par = account.par + account.deal, account.par
    match cause, measure:
        case "deal", "chance":
            chance = min(99, max(1, _whole(dealt / hands)))
            return f": about {chance}% to win a hand, where {_whole(par / hands)}% is average"
        case "deal", "points":
            return f": about {_counted(dealt, 'point')} to expect, and {_whole(par)} on average"
        case "deal", "net" if _whole(abs(dealt)):
            side = "this side" if dealt > 0 else "the other side"
            return f": they favoured {side} by about {_counted(abs(dealt), 'point')}"
        case "play", "points" if account.play:
            return f": weaker choices cost about {_counted(account.play, 'point')}"
    return ""


def _counted(number: float, thing: str) -> str:
    return f"{_whole(number)} {thing}{'' if _whole(number) == 1 else 's'}"


def _whole(number: float) -> int:
    """Halves go up, as on the page."""
    return int(number + 0.5)


def costly_lines(decisions: list[Costly], names: Sequence[str]) -> Iterator[str]:
    yield "The decisions that cost most:" if decisions else "No decision clearly cost much."
    for costly in decisions:
        turn = costly.turn
        yield (
            f"  Hand {costly.hand}, move {turn.step + 1}: {names[turn.seat]} {turn.move} "
            f"in place of {turn.options[0].move} ({_grade(turn)})"
        )


def _grade(turn: GradedTurn) -> str:
    for_what = " for the match" if turn.stake else ""
    if turn.grade == "best":
        return f"best{for_what}"
    if turn.grade == "close":
        return f"a close call{for_what}"
    return f"{turn.grade}{for_what}, {turn.loss:g} ±{turn.margin:g} behind the best"


def hindsight_text(review: Review, names: Sequence[str]) -> str:
    hindsight = review.hindsight
    assert hindsight is not None
    winners, turned, points = hindsight.winners, hindsight.turned, hindsight.points

    def told(step: int) -> str:
        side, worth = winners[step], points and points[step]
        win = f"a win of {_counted(worth, 'point')}" if worth else "a win"
        return f"{win} for {named(side, names)}" if side else "a tie"

    first = next(step for step, side in enumerate(winners) if side is not None)
    start = f"from move {first + 1}" if first else "from the deal"
    if turned is None:
        course = f"No move changed {'who would win' if points else 'that'}."
    else:
        turn = review.turns[turned]
        course = (
            f"It last turned at move {turned + 1}, when {names[turn.seat]}'s {turn.move} "
            f"made {told(turned)} into {told(turned + 1)}."
        )
    return f"best play {start} gives {told(first)}. {course}"


def given_away_lines(review: Review, names: Sequence[str]) -> Iterator[str]:
    """The moves that hindsight finds changed the points, and not the winner."""
    if not review.hindsight or not review.hindsight.points:
        return
    winners, points = review.hindsight.winners, review.hindsight.points
    for turn, (before, after) in zip(review.turns, pairwise(points), strict=True):
        if before and after and before != after and winners[turn.step] == winners[turn.step + 1]:
            yield (
                f"Move {turn.step + 1}, {names[turn.seat]}'s {turn.move}, kept the winner "
                f"but gave away {_counted(abs(before - after), 'point')}."
            )

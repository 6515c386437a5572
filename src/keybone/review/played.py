"""Finding the hand that is to be reviewed."""

from keybone.game import Hand, KeyboneError, Match, Standing, quote


def played_hand(match: Match, number: int) -> tuple[Standing, Hand]:
    """The finished hand of this number, and the standing that it was dealt at."""
    hands = match.hands
    if match.hand and number == len(hands) + 1:
        cause = f"hand {number} is still in play, so it cannot be reviewed"
        raise KeyboneError("hand-not-finished", cause)
    if type(number) is not int or not 1 <= number <= len(hands):
        shown = number if type(number) is int else quote(number)
        raise KeyboneError("no-hand", f"there is no hand {shown}; {len(hands)} are finished")
    scored = hands[number - 1]
    if scored.hand is None:
        cause = f"hand {number} has only its result, so there are no moves to review"
        raise KeyboneError("no-moves", cause)
    return scored.before, scored.hand

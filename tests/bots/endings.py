"""Small endings worked out with the game's rules alone, and champion's answer to one."""

from itertools import combinations

from keybone import bots
from tests.matches import replayed

# The racks and the play of a hand of Cut Throat that A cannot win, but can give to C or to D.
KINGMAKER = (
    "2-2 3-1 4-1 6-0 6-3 6-4 6-6, 0-0 1-0 2-0 3-0 4-2 5-0 5-2,"
    "2-1 4-0 4-4 5-1 6-1 6-2 6-5, 1-1 3-2 3-3 4-3 5-3 5-4 5-5",
    "6-6 pass 6-2 2-3 3-1 1-0 6-5 5-5 0-6 5-0 6-1 1-1 1-4 4-2 0-4 4-3 2-2 2-0 pass 3-5 pass 5-2 "
    "2-1 pass pass 0-3 1-5 5-4",
)


def splits(tiles, sizes):
    if not sizes:
        yield ()
        return
    for first in combinations(tiles, sizes[0]):
        for rest in splits([tile for tile in tiles if tile not in first], sizes[1:]):
            yield (first, *rest)


def racks_that_fit(match, seat):
    """Without a boneyard: each way that the racks could stand now."""
    view, hand = match.view(seat), match.hand
    sizes = [0 if s == seat else count for s, count in enumerate(view.counts)]
    for split in splits(view.unseen, sizes):
        dealt = [
            [*(t for t in rack if t not in view.unseen), *hidden]
            for rack, hidden in zip(hand.deal.racks, split, strict=True)
        ]
        if other := replayed(match, dealt, ()):
            yield other.hand.racks


def worlds(match):
    """Every position that the seat on turn cannot tell from this one. There is no boneyard."""
    hidden = match.view(match.turn).unseen
    for racks in racks_that_fit(match, match.turn):
        dealt = [
            {*(tile for tile in first if tile not in hidden), *now}
            for first, now in zip(match.hand.deal.racks, racks, strict=True)
        ]
        yield replayed(match, dealt, ())


def endings(match):
    """The result of every line from here."""
    if match.turn is None:
        return [match.last.result]
    return [result for move in match.legal_moves() for result in endings(match.play(move))]


def sure(match, move, measure):
    """The values that a measure of the result can take after a move, on any deal and line."""
    return {measure(result) for world in worlds(match) for result in endings(world.play(move))}


def choice(match, seed=1):
    return str(bots.load("champion", seed).choose(match.view(match.turn)))

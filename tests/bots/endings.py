"""Small endings worked out with the game's rules alone."""

from tests.engine.test_sampler import racks_that_fit
from tests.matches import replayed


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


def sure_to(match, move, measure):
    """The values that a measure of the result can take after a move, on any deal and line."""
    return {measure(result) for world in worlds(match) for result in endings(world.play(move))}

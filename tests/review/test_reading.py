"""What the coach reads from a seat's view is true of the whole table."""

from collections import Counter

from keybone.review.reading import dead_doubles, hard_ends, suits
from tests.matches import EVERY_GAME, random_steps


def unplayed(hand):
    return [tile for tiles in (*hand.racks, hand.boneyard) for tile in tiles]


def fits(tiles, ends):
    return [tile for tile in tiles if set(tile) & set(ends)]


def positions(steps):
    for rules in EVERY_GAME:
        for seed in range(4):
            yield from (match for match in random_steps(rules, seed, steps) if match.hand)


def test_the_reading_is_true_of_the_table():
    found = Counter()
    for match in positions(100):
        view, left = match.view(0), unplayed(match.hand)
        assert [s.mine + s.unseen for s in suits(view)] == [len(fits(left, [n])) for n in range(7)]
        hard = hard_ends(view.ends, view.hand, view.unseen)
        assert {e.number for e in hard} == {n for n in view.ends or () if len(fits(left, [n])) == 1}
        found.update(hard=len(hard))
    for rules in EVERY_GAME:
        dead = set()
        for match in random_steps(rules, 1, 300):
            if match.hand:
                dead |= set(dead_doubles(match.hand.ends, unplayed(match.hand)))
            else:
                assert dead <= set(unplayed(match.last.hand))
                found.update(dead=len(dead))
                dead = set()
    assert found["hard"] > 50 and found["dead"] > 5

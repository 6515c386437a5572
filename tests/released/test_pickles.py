"""A Match that any release pickled must load, and be the match that it was."""

import pickle
import random

import pytest

from keybone import GAMES, record
from tests.released import pickles
from tests.released.visits import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def pairs(request):
    """Each pickled match, with the same one as this version builds it."""
    kept = pickle.loads((request.param / "matches.pickle").read_bytes())
    assert len({match.rules.game for match in kept.values()}) >= 4
    return [(match, record.loads(text).match) for text, match in kept.items()]


def views(match):
    return [match.view(seat) for seat in (None, *range(match.rules.seats))]


def test_a_pickled_match_equals_one_built_today(pairs):
    for old, new in pairs:
        assert old == new
        assert hash(old) == hash(new)
        assert views(old) == views(new)
        assert record.dumps(old) == record.dumps(new)


def test_a_pickled_match_plays_on_to_the_end(pairs):
    for old, new in pairs:
        assert played_out(old) == played_out(new)


def played_out(match):
    rng = random.Random(1)
    while not match.over:
        match = pickles.step(match, rng)
    return match


def test_the_next_release_will_pickle_every_game_in_play_and_as_its_record_says():
    made = pickle.loads(pickles.make())
    assert {match.rules.game for match in made.values() if match.hand} == set(GAMES)
    assert all(record.loads(text).match == match for text, match in made.items())

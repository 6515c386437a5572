"""The sampler against brute force: every arrangement of the hidden tiles, replayed by the game."""

import random
from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import comb

import numpy as np
import pytest

from keybone import Match, Rules
from keybone.engine import bridge
from keybone.engine.evidence import gather
from keybone.engine.sampler import Sampler
from keybone.engine.tiles import BY_WEIGHT, mask_of
from keybone.game import Tile
from keybone.game.tiles import pose_rank
from tests.bots.endings import racks_that_fit, splits
from tests.engine.hands import in_play, name_of, tiles_in
from tests.matches import EVERY_GAME, replayed

BONEYARD = Rules("cut-throat", 2, ["boneyard"])
RNG = np.random.default_rng


def sampler_for(view):
    return Sampler(gather(view), bridge.public_line(view)[1])


def racks_of(deals, seats):
    return [tuple(map(tiles_in, racks[:seats])) for racks in deals["racks"]]


def assert_frequencies(seen, expected):
    """Pearson's statistic must be within five standard deviations of its mean."""
    assert set(seen) <= set(expected)
    scale, freedom = seen.total() / expected.total(), len(expected) - 1
    statistic = sum((seen[key] - n * scale) ** 2 / (n * scale) for key, n in expected.items())
    assert statistic <= freedom + 5 * (2 * freedom) ** 0.5 + 5


@pytest.mark.parametrize("base", [r for r in EVERY_GAME if r.seats > 2], ids=name_of)
def test_it_lists_and_samples_exactly_the_deals_that_fit(base):
    small = (m for m in in_play(base, 12) if len(m.view(0).unseen) == 6)
    narrowed = 0
    for match in small:
        view, fits = match.view(0), Counter(racks_that_fit(match, 0))
        sampler = sampler_for(view)
        assert Counter(racks_of(sampler.every(RNG(0))[0], base.seats)) == fits
        masks = Counter(map(tuple, sampler.sample(3000, RNG(1))[0]["racks"][:, : base.seats]))
        assert_frequencies(Counter({tuple(map(tiles_in, k)): n for k, n in masks.items()}), fits)
        narrowed += len(fits) < len(list(splits(view.unseen, view.counts[1:])))
    assert narrowed


def racks_after_draws(match, seat):
    """With a boneyard: each rack that the opponent could hold now, and in how many deals."""
    view, (racks, boneyard), other = match.view(seat), match.hand.deal, 1 - seat
    laid = [move.tile for by, move in view.moves if by == other and move.tile]
    slots = [place for place, tile in enumerate(boneyard) if tile not in view.drawn]
    draws = len(slots) - view.boneyard
    found = Counter()
    for dealt, drawn, rest in splits([*view.unseen, *laid], [7, draws, view.boneyard]):
        if not set(rest).isdisjoint(laid):
            continue
        for order in permutations(drawn):
            stack = dict(enumerate(boneyard)) | dict(zip(slots, (*order, *rest), strict=True))
            pair = [racks[seat], dealt] if seat == 0 else [dealt, racks[seat]]
            if fit := replayed(match, pair, stack.values()):
                found[mask_of(fit.hand.racks[other])] += 1
    return found


def test_frequencies_match_enumeration_after_draws_and_forced_poses():
    kinds = Counter()
    for match in in_play(BONEYARD, 5000):
        view = match.view(0)
        draws = sum(seat == 1 and move.kind == "draw" for seat, move in view.moves)
        kind = ("sporting" in view.rules.house and view.forced_pose, view.opener, draws)
        if draws <= 2 and draws + view.boneyard <= 3 and view.boneyard and not kinds[kind]:
            kinds[kind] += 1
            deals, _ = sampler_for(view).sample(5000, RNG(2))
            assert_frequencies(Counter(deals["racks"][:, 1].tolist()), racks_after_draws(match, 0))
    assert len(kinds) >= 10


def test_a_sporting_pose_shows_only_that_the_poser_holds_some_higher_tile():
    rules = Rules("cut-throat", 2, ["boneyard", "sporting"])
    matches = (Match(rules).deal(random.Random(seed)) for seed in range(99))
    match = next(m for m in matches if m.turn == 1 and max(m.view(0).hand, key=pose_rank) == (4, 4))
    sampler = sampler_for(match.view(0))
    assert sampler.total == comb(21, 7) - comb(19, 7)
    assert (
        sampler.sample(2000, RNG(3))[0]["racks"][:, 1] & mask_of([Tile(5, 5), Tile(6, 6)])
    ).all()


@pytest.mark.parametrize("base", EVERY_GAME, ids=name_of)
def test_it_never_stalls_and_every_sample_is_a_whole_position(base):
    for turn, match in enumerate(in_play(base, 40)):
        seat = turn % base.seats
        view = match.view(seat)
        for deal in sampler_for(view).sample(2, RNG(turn))[0]:
            racks = [tiles_in(rack) for rack in deal["racks"][: base.seats]]
            boneyard = [BY_WEIGHT[tile] for tile in deal["boneyard"][: deal["stock"]]]
            assert racks[seat] == view.hand and tuple(map(len, racks)) == view.counts
            assert sorted(sum(racks, tuple(boneyard))) == sorted(view.hand + view.unseen)
            for rack, lacks in zip(racks, view.passed_on, strict=True):
                assert all(lacks.isdisjoint(tile) for tile in rack)
            if not view.moves:
                again = Match(view.rules).deal_tiles(racks, boneyard)
                assert not view.forced_pose or again.turn == view.turn


def test_a_view_that_no_deal_fits_is_refused():
    view = next(m for m in in_play(Rules("partner"), 9) if len(m.hand.moves) == 9).view(0)
    with pytest.raises(ValueError, match="no deal fits"):
        sampler_for(replace(view, hand=view.hand[1:]))

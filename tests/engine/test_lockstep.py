"""The engine's copy of the rules against `keybone.game`."""

import random
from collections import Counter

import numpy as np
import pytest
from numba import njit

from keybone import Match
from keybone.engine import bridge, playouts, search
from keybone.engine import position as p
from keybone.engine.jit import int64
from keybone.engine.policy import new_network
from keybone.engine.stakes import game_of
from keybone.engine.tiles import BY_WEIGHT, mask_of
from tests.engine.hands import name_of, played_at_random, varied
from tests.matches import EVERY_GAME

every_game = pytest.mark.parametrize("base", EVERY_GAME, ids=name_of)


@njit
def legal_masks(line):
    masks = np.zeros(len(line) - 1, np.int64)
    for ply in range(len(masks)):
        masks[ply] = p.legal_moves(line[ply], int64(line[ply].racks[line[ply].turn]))
    return masks


def outcome_of(result):
    if not result.winners:
        return p.TIE
    bonus = result.sum.bonus if result.sum else result.reason in ("key-bone", "either-end")
    return result.winners[0] + (p.WON_TWO if bonus else p.WON)


def result_of(rules, result, seat):
    if rules.variant.measure == "points":
        return result.points[seat]
    if rules.variant.measure == "net":
        return result.points[seat] - result.points[seat ^ 1]
    return float(seat in result.winners) if result.winners else 0.5


@every_game
def test_each_position_and_result_agrees_over_two_thousand_hands(base):
    rng, reasons, (networks, _) = random.Random(1), Counter(), new_network()
    for _ in range(2000):
        *steps, end = played_at_random(varied(base, rng), rng)
        hand, result, seats = end.last.hand, end.last.result, base.seats
        games, start = bridge.true_line(steps[0])
        line, _ = bridge.line_of(games, start, hand.moves)
        hands = [step.hand for step in steps]
        assert line["turn"][:-1].tolist() == [h.turn for h in hands]
        assert line["outcome"].tolist() == [p.PLAYING] * len(hands) + [outcome_of(result)]
        ends = list(zip(line["left"].tolist(), line["right"].tolist(), strict=True))
        assert ends == [h.ends or (-1, -1) for h in (*hands, hand)]
        legal = [sum(1 << bridge.code_of(move, h.ends) for move in h.legal) for h in hands]
        assert legal_masks(line).tolist() == legal
        assert line["racks"][-1, :seats].tolist() == [mask_of(rack) for rack in hand.racks]
        assert line["counts"][-1, :seats].tolist() == [len(rack) for rack in hand.racks]
        seat = rng.randrange(seats)
        _, results = search.try_moves(games, networks, line[-1:], np.array([search.NO_MOVE]), seat)
        assert results.item() == result_of(end.rules, result, seat)
        reasons[result.reason] += 1
    rare = {
        "lowest-count": {"lowest-count", *(["tied-count"] if base.partners else [])},
        "lower-total": {"tied-total", "lower-total"},
        "fourfold": {"fourfold", "blocker-lowest"},
    }
    bonuses = {"key-bone", "either-end"} & set(base.variant.house)
    bonuses |= {"capicu", "chuchazo"} if base.variant.bonus else set()
    assert rare[base.variant.block] | bonuses <= set(reasons)


def chance_at_random(match, seat):
    if match.turn is None:
        return result_of(match.rules, match.last.result, seat)
    return np.mean([chance_at_random(match.play(move), seat) for move in match.legal_moves()])


@every_game
def test_random_playouts_average_what_the_game_gives(base):
    rng, luck = random.Random(2), np.random.default_rng(2)
    for _ in range(60):
        match = played_at_random(varied(base, rng), rng)[-7:][0]
        if len(match.hand.boneyard) + sum(map(len, match.hand.racks)) > 13:
            continue
        games, line = bridge.true_line(match)
        deals, moves = line[-1:].repeat(4000), match.legal_moves()
        deals["rng_state"] = luck.bit_generator.random_raw(len(deals))
        results = np.empty((len(moves), len(deals)))
        playouts.try_at_random(games, deals, bridge.codes_at(line, moves), results)
        for move, row in zip(moves, results, strict=True):
            exact = chance_at_random(match.play(move), match.turn)
            assert abs(row.mean() - exact) <= 4.5 * row.std() / len(row) ** 0.5 + 0.002


@njit
def deal_all(games, openings):
    for opening in openings:
        playouts.deal(games[0], opening)


@every_game
def test_the_engine_deals_fairly_and_finds_the_forced_pose(base):
    dealt = bridge.opening(base, None).repeat(4000)
    dealt["rng_state"] = np.random.default_rng(3).bit_generator.random_raw(len(dealt))
    deal_all(game_of(base, None, 1), dealt)
    held = (dealt["racks"][:, : base.seats, None] >> np.arange(28) & 1).mean(axis=0)
    assert held[:, -len(base.tiles) :] == pytest.approx(base.rack_size / len(base.tiles), abs=0.035)
    for position in dealt[:300]:
        racks = [[t for n, t in enumerate(BY_WEIGHT) if r >> n & 1] for r in position["racks"]]
        boneyard = [BY_WEIGHT[n] for n in position["boneyard"][: position["stock"]]]
        match = Match(base).deal_tiles(racks[: base.seats], boneyard)
        assert position["turn"] == match.turn
        assert position["posable"] == mask_of(move.tile for move in match.legal_moves())


def test_the_arm_that_a_tile_is_drawn_on_changes_nothing():
    rng = random.Random(4)
    for _ in range(200):
        match = Match(EVERY_GAME[0]).deal(rng)
        while match.turn is not None:
            _, line = bridge.true_line(match)
            codes = bridge.codes_at(line, match.legal_moves())
            assert legal_masks(line[[-1, -1]])[0] == sum(1 << code for code in codes.tolist())
            move, ends = rng.choice(match.legal_moves()), match.hand.ends
            match = match.play(f"{move}R" if move.tile and ends and ends[0] == ends[1] else move)

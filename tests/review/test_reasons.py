"""Each reason is checked against the true hand, by playing both moves."""

from collections import Counter
from itertools import permutations

import pytest

from keybone import Tile
from keybone.game import laid_tiles
from keybone.review.reading import dead_doubles, hard_ends, suits
from keybone.review.reasons import reason_for
from tests.matches import EVERY_GAME, random_steps


def after(match, move):
    played = match.play(move)
    return played.hand or played.last.hand


def unplayed(hand):
    return [tile for tiles in (*hand.racks, hand.boneyard) for tile in tiles]


def stuck_on(hand, seat):
    """The numbers on which the seat has passed or drawn, found by replaying the line."""
    numbers = set()
    for index, (mover, move) in enumerate(hand.moves):
        if mover == seat and move.kind in ("pass", "draw"):
            pose, *rest = laid_tiles(hand.moves[:index])
            ends = {"L": pose.first, "R": pose.second} | {t.arm: t.second for t in rest}
            numbers |= set(ends.values())
    return numbers


def opened(hand, seat, number):
    mine = [tile for tile in laid_tiles(hand.moves) if tile.seat == seat]
    return any(t.second == number or (t.arm is None and t.first == number) for t in mine)


def fits(tiles, ends):
    return [tile for tile in tiles if set(tile) & set(ends)]


def is_true(code, hand, good, bad, seat=None, number=None, numbers=(), **said):
    me, rules = hand.turn, hand.rules
    following, tile = (me + 1) % rules.seats, Tile.parse(said.get("tile", "0-0"))
    match code:
        case "makes-pass":
            passes = good.turn == seat == following and [m.kind for m in good.legal] == ["pass"]
            return passes and set(numbers) == set(good.ends) <= stuck_on(hand, seat)
        case "passes-partner":
            stuck = set(numbers) == set(bad.ends) <= stuck_on(hand, seat)
            return stuck and seat in rules.side_of(me) and not fits(bad.racks[seat], bad.ends)
        case "blocks" | "avoids-block":
            shut, other = (good, bad) if code == "blocks" else (bad, good)
            closed = not fits(unplayed(shut), shut.ends) and fits(unplayed(other), other.ends)
            return closed and said["count"] == sum(t.pips for t in shut.racks[me])
        case "kills-double":
            alone = fits(unplayed(bad), tile) == [tile] and tile.high not in bad.ends
            return alone and tile.double and tile in bad.racks[me]
        case "holds-hard-end":
            left = fits(unplayed(good), [number])
            return number in good.ends and len(left) == 1 and left[0] in good.racks[me]
        case "plays-double":
            laid = tile.double and good.moves[-1].move.tile == tile and tile in bad.racks[me]
            return laid and said["left"] == len(fits(unplayed(good), tile))
        case "keeps-pass-open":
            kept = number in good.ends and number not in bad.ends
            return kept and seat == following and number in stuck_on(hand, seat)
        case "spares-partner" | "covers-opponent":
            left, covered = (good, bad) if code == "spares-partner" else (bad, good)
            friend = seat in rules.side_of(me)
            return (
                friend == (code == "spares-partner")
                and seat != me
                and opened(hand, seat, number)
                and number in left.ends
                and number not in covered.ends
                and covered.moves[-1].move.first == number
            )
        case "keeps-a-move":
            mine = len(fits(good.racks[me], good.ends))
            return mine == said["tiles"] > 0 and not fits(bad.racks[me], bad.ends)
        case "long-suit":
            most = max(len(fits(bad.racks[me], [end])) for end in bad.ends)
            held = len(fits(good.racks[me], [number]))
            return number in good.ends and held == said["tiles"] > most
        case "sheds-pips":
            counts = [sum(t.pips for t in end.racks[me]) for end in (bad, good)]
            return rules.variant.measure == "points" and counts[0] - counts[1] == said["pips"] > 0


def positions(steps):
    for rules in EVERY_GAME:
        for seed in range(4):
            yield from (match for match in random_steps(rules, seed, steps) if match.hand)


@pytest.fixture(scope="module")
def verdicts():
    seen = Counter()
    for match in positions(200):
        view = match.view(match.turn)
        for better, worse in permutations(view.legal[:5], 2):
            if reason := reason_for(view, better, worse):
                good, bad = after(match, better), after(match, worse)
                true = is_true(reason.code, match.hand, good, bad, **reason.params)
                seen[reason.code, bool(true)] += 1
    return seen


CODES = """makes-pass passes-partner blocks avoids-block kills-double holds-hard-end plays-double
keeps-pass-open spares-partner covers-opponent keeps-a-move long-suit sheds-pips"""


@pytest.mark.parametrize("code", CODES.split())
def test_each_kind_of_reason_is_true_of_its_position(verdicts, code):
    assert verdicts[code, True] >= 10 and verdicts[code, False] == 0


def test_there_is_no_other_kind(verdicts):
    assert {code for code, _ in verdicts} == set(CODES.split())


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

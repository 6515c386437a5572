"""Swiss and rotating rounds, and what holds of every format."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from keybone.game import KeyboneError, every_deal
from keybone.tournaments import formats
from keybone.tournaments.meetings import active
from keybone.tournaments.pairing import pair
from keybone.tournaments.standings import standings
from keybone.tournaments.tournament import Penalty
from tests.tournaments.playing import (
    GALLINAZO,
    PAIRS,
    after,
    at_tables,
    cut_throat,
    entered,
    played,
    swapped,
    table,
    tournament,
    withdrawn,
)

KINDS = [(rules, format) for rules in every_deal() for format in formats.formats_for(rules)]


def groups_in(t, round_):
    """Those who should not come together twice."""
    if t.format == "rotating":
        return [side for each in round_.tables for side in each.sides]
    return at_tables(round_)


def twos(groups):
    return [two for group in groups for two in combinations(sorted(group), 2)]


def met_in(t):
    return {two for round_ in t.rounds for two in twos(groups_in(t, round_))}


def repeats(t, draft):
    met = met_in(t)
    return sum(two in met for two in twos(groups_in(t, draft)))


def fewest_repeats(t, size):
    """By brute force, as a function of who plays."""
    met = met_in(t)

    @cache
    def fewest(left):
        if not left:
            return 0
        first = min(left)
        groups = ((first, *rest) for rest in combinations(left - {first}, size - 1))
        return min(len(met.intersection(twos([g]))) + fewest(left - set(g)) for g in groups)

    return fewest


def claims_to_a_bye(t):
    """The lowest goes first."""
    had = Counter(entrant for round_ in t.rounds for entrant in round_.byes)
    return {row["entrant"]: (had[row["entrant"]], -row["place"]) for row in standings(t)}


def drafts(t, lot):
    """Each round's draft and what it was made from, while people come, go and are swapped."""
    least = formats.least_entrants(t.rules, t.format)
    while not formats.is_over(t):
        draft = pair(t, 0)
        yield t, draft
        if lot.random() < 0.2:
            everyone = [*draft.byes, *(each for at in at_tables(draft) for each in at)]
            draft = swapped(draft, *lot.sample(everyone, 2))
        t = played(t, lot, draft, absences=0.05)
        if lot.random() < 0.25 and len(active(t)) > least:
            t = withdrawn(t, lot.choice(active(t)))
        if lot.random() < 0.15 and not draft.knockout:
            t = entered(t)


@pytest.mark.parametrize("kind", range(len(KINDS)), ids=[f"{r.game}-{f}" for r, f in KINDS])
def test_everyone_sits_once_and_byes_are_fair(kind):
    (rules, format), lot = KINDS[kind], Random(kind)
    each = formats.least_entrants(rules, format)
    for field in lot.randint(4, 8), lot.randint(9, 32), lot.randint(33, 63), 64:
        length = None if format == "knockout" else min(4, formats.most_rounds(rules, format, field))
        finals = 3 if each == 2 and length else 0
        start = tournament(format, field, length, rules, seed=kind, finals=finals)
        for t, draft in drafts(start, lot):
            everyone = [*draft.byes, *(entrant for at in at_tables(draft) for entrant in at)]
            assert {len(at) for at in at_tables(draft)} == {each}
            assert len(set(everyone)) == len(everyone) and not draft.announced
            if draft.knockout:
                assert set(everyone) <= set(active(t))
                continue
            assert sorted(everyone) == active(t)
            if field > 32:
                assert repeats(t, draft) == 0
            if format != "round-robin":
                assert len(draft.byes) < each
            if format != "round-robin" and len(everyone) > 8:  # in fewer, a repeat may move a bye
                claims = claims_to_a_bye(t)
                due = sorted(claims[entrant] for entrant in everyone)[: len(draft.byes)]
                assert sorted(claims[entrant] for entrant in draft.byes) == due


@pytest.mark.parametrize("format", ["swiss", "rotating"])
def test_the_fewest_repeats_and_then_the_fairest_byes_by_brute_force(format):
    forced = moved = 0
    for seed in range(42):
        field = 4 + seed % 7
        start = tournament(format, field, formats.most_rounds(PAIRS, format, field), seed=seed)
        for t, draft in drafts(start, Random(seed)):
            fewest, claims, everyone = fewest_repeats(t, 2), claims_to_a_bye(t), active(t)
            choices = {
                out: (fewest(frozenset(everyone) - set(out)), sum(claims[e][0] for e in out))
                for out in combinations(everyone, len(draft.byes))
            }
            best = min(choices.values())
            assert (repeats(t, draft), choices[draft.byes][1]) == best
            if len(draft.byes) == 1:
                fair = min(claims[out[0]] for out in choices if choices[out] == best)
                assert claims[draft.byes[0]] == fair
                moved += fair != min(claims[entrant] for entrant in everyone)
            forced += best[0] > 0
    assert forced and moved


@pytest.mark.parametrize(
    ("rules", "fields"), [(cut_throat(3), (4, 6, 8, 9, 13, 18)), (GALLINAZO, (5, 8, 11, 13))]
)
def test_tables_of_three_or_four_have_the_fewest_repeats_by_brute_force(rules, fields):
    for field in fields:
        t, lot = tournament("swiss", field, 6, rules), Random(field)
        for number in range(6):
            draft = pair(t, 0)
            if field < 18 or number == 5:
                playing = frozenset(active(t)) - set(draft.byes)
                assert repeats(t, draft) == fewest_repeats(t, rules.seats)(playing)
            t = played(t, lot, draft)


def test_a_search_finds_tables_with_no_repeat_where_they_are_rare():
    """Each round is the lines of one slope on a grid of 4 by 5, and one slope is left."""
    t = tournament("swiss", 20, 5, GALLINAZO)
    for slope in range(4):
        lines = ([5 * x + (slope * x + y) % 5 for x in range(4)] for y in range(5))
        t = after(t, *(table(*line, score=(10, 20, 30, 40)) for line in lines))
    assert repeats(t, pair(t, 0)) == 0


@pytest.mark.parametrize(
    ("format", "fields"), [("swiss", (6, 7, 8, 10, 13, 16)), ("rotating", (5, 8, 9, 12))]
)
def test_the_most_rounds_can_be_played_with_no_repeat(format, fields):
    for field in fields:
        for seed in range(5):
            rounds, lot = formats.most_rounds(PAIRS, format, field), Random(seed)
            t = tournament(format, field, rounds, seed=seed)
            for _ in range(rounds):
                t = played(t, lot)
            assert len(met_in(t)) == field * (field - 1) // 2


def test_like_records_meet_with_the_best_at_table_one():
    t, lot = tournament("swiss", 32, 5), Random(1)
    for _ in range(4):
        t = played(t, lot)
        rows = {row["entrant"]: row for row in standings(t)}
        tables = at_tables(pair(t, 0))
        assert all(rows[one]["wins"] == rows[other]["wins"] for one, other in tables)
        places = [rows[one]["place"] for one, _ in tables]
        assert places == sorted(places) and places[0] == 1


def test_the_winners_of_four_tables_of_four_meet():
    t = played(tournament("swiss", 16, 3, cut_throat(4)), Random(1))
    winners = {row["entrant"] for row in standings(t)[:4]}
    assert set(at_tables(pair(t, 0))[0]) == winners


def test_rotating_keeps_like_records_together():
    first = [table((n, n + 1), (n + 2, n + 3), score=(200, 10 * n)) for n in range(0, 16, 4)]
    draft = pair(t := after(tournament("rotating", 16, 3), *first), 0)
    wins = {row["entrant"]: row["wins"] for row in standings(t)}
    assert [{wins[e] for e in at} for at in at_tables(draft)] == [{1}, {1}, {0}, {0}]
    assert repeats(t, draft) == 0


def test_rotating_balances_the_sides_and_looks_for_fresh_opponents():
    def second_round(*first):
        """Nobody has a win, and penalties put them in the roster's order."""
        t = after(tournament("rotating", 8, 2), *(table(*each, absent=(0, 1)) for each in first))
        t = replace(t, penalties=tuple(Penalty(n, n, n, "") for n in range(8)))
        return [each.sides for each in pair(t, 0).tables]

    assert second_round(((0, 1), (4, 5)), ((2, 3), (6, 7))) == [((0, 3), (1, 2)), ((4, 7), (5, 6))]
    (top, rivals), _ = second_round(((0, 2), (1, 3)), ((4, 6), (5, 7)))
    assert top == (0, 3) and rivals in ((4, 7), (5, 6))


@pytest.mark.parametrize("format", ["swiss", "round-robin", "rotating"])
def test_a_lot_is_repeatable_and_another_draw_is_another_lot(format):
    t = tournament(format, 12, 3)
    assert pair(t, 1) == pair(t, 1)
    assert len({frozenset(twos(at_tables(pair(t, draw)))) for draw in range(6)}) > 2


def test_too_few_are_left():
    with pytest.raises(KeyboneError) as refusal:
        pair(withdrawn(tournament("rotating", 4, 3), 0), 0)
    assert (refusal.value.code, refusal.value.params) == ("too-few-entrants", {"least": 4})


def test_networkx_is_not_loaded_until_a_round_is_paired():
    code = "import sys, keybone.tournaments.pairing; sys.exit('networkx' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)

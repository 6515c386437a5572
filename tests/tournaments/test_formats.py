"""Plans, round robins and knockouts."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, count
from random import Random

import pytest

from keybone.game import KeyboneError
from keybone.tournaments.formats import check_plan, is_over, planned_rounds, suggested_rounds
from keybone.tournaments.meetings import active
from keybone.tournaments.pairing import pair
from keybone.tournaments.standings import standings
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


@pytest.mark.parametrize(
    ("t", "code", "params"),
    [
        (tournament("knockout", 8, None, GALLINAZO), "format-not-for-game", {"formats": ["swiss"]}),
        (tournament("swiss", 1, 1), "too-few-entrants", {"least": 2}),
        (tournament("swiss", 2, 1, cut_throat(3)), "too-few-entrants", {"least": 3}),
        (tournament("swiss", 513, 9), "too-many-entrants", {"most": 512}),
        (tournament("round-robin", 65), "too-many-entrants", {"most": 64}),
        (tournament("swiss", 8, 8), "too-many-rounds", {"most": 7}),
        (tournament("rotating", 5, 6), "too-many-rounds", {"most": 5}),
        (tournament("swiss", 8, 65, GALLINAZO), "too-many-rounds", {"most": 64}),
        (tournament("swiss", 8, 3, finals=9), "bad-finals", {"most": 8}),
        (tournament("swiss", 8, 3, finals=1), "bad-finals", {"most": 8}),
        (tournament("rotating", 8, 3, finals=4), "bad-finals", {"most": 0}),
        (tournament("knockout", 8, finals=4), "bad-finals", {"most": 0}),
    ],
)
def test_a_plan_that_cannot_be_played(t, code, params):
    with pytest.raises(KeyboneError) as refusal:
        check_plan(t)
    assert (refusal.value.code, refusal.value.params) == (code, params)


def test_suggested_rounds():
    fields = 2, 4, 8, 9, 16, 512
    assert [suggested_rounds(PAIRS, "swiss", field) for field in fields] == [1, 3, 3, 4, 4, 9]
    assert [suggested_rounds(PAIRS, "round-robin", field) for field in (7, 8)] == [7, 7]


def to_the_end(t, lot):
    planned = planned_rounds(t)
    while not is_over(t):
        t = played(t, lot)
        assert planned_rounds(t) == planned
    assert len(t.rounds) == planned
    return t


def meetings(t):
    return Counter(tuple(sorted(two)) for round_ in t.rounds for two in at_tables(round_))


def fewest_rounds(left):
    """By brute force."""

    def fits(twos, rounds):
        if not twos:
            return True
        free = {busy for busy in rounds if busy.isdisjoint(twos[0])}
        places = (rounds.index(busy) for busy in free)
        return any(
            fits(twos[1:], [*rounds[:at], rounds[at] | set(twos[0]), *rounds[at + 1 :]])
            for at in places
        )

    return next(rounds for rounds in count() if fits(left, [frozenset()] * rounds))


@pytest.mark.parametrize("field", [*range(2, 14), 33, 64])
def test_a_round_robin_takes_the_fewest_rounds(field):
    t = to_the_end(tournament("round-robin", field, seed=field), Random(field))
    assert meetings(t) == Counter(combinations(range(field), 2))
    assert len(t.rounds) == field - 1 + field % 2
    assert sorted(e for round_ in t.rounds for e in round_.byes) == list(range(field % 2 * field))


def test_a_round_robins_bye_goes_to_the_lowest_who_has_had_none():
    t, lot = tournament("round-robin", 9), Random(1)
    while not is_over(t):
        had = {entrant for round_ in t.rounds for entrant in round_.byes}
        places = {row["entrant"]: row["place"] for row in standings(t) if row["entrant"] not in had}
        t = played(t, lot)
        assert places[t.rounds[-1].byes[0]] == max(places.values())


@pytest.mark.parametrize("field", [4, 5, 6, 7, 12, 21])
def test_a_round_robin_is_finished_after_swaps_entries_and_withdrawals(field):
    for seed in range(20 if field < 8 else 4):
        t, lot = tournament("round-robin", field, seed=seed), Random(seed)
        for _ in range(lot.randint(1, field - 2)):
            t = played(t, lot, swapped(pair(t, 0), *lot.sample(range(field), 2)))
        t = entered(t) if seed % 2 else t
        t = withdrawn(t, lot.randrange(field)) if seed % 3 else t
        before, so_far = meetings(t), len(t.rounds)
        left = [two for two in combinations(active(t), 2) if two not in before]
        t = to_the_end(t, lot)
        assert meetings(t) - before == Counter(left)
        if len(active(t)) < 8:
            assert len(t.rounds) - so_far == fewest_rounds(left)


def test_a_short_round_robin_stops_early():
    t = to_the_end(tournament("round-robin", 8, 3), Random(1))
    assert (len(t.rounds), len(meetings(t))) == (3, 12)


def won_by_the_first(t, draft=None):
    draft = draft or pair(t, 0)
    tables = (table(*two, score=(200, 100)) for two in at_tables(draft))
    return after(t, *tables, byes=draft.byes, knockout=draft.knockout)


def drawn(t):
    draft = pair(t, 0)
    assert draft.knockout
    return at_tables(draft), draft.byes


def test_a_bracket_has_byes_for_the_top_seeds():
    t = tournament("knockout", 6)
    assert drawn(t) == ([(2, 5), (3, 4)], (0, 1))
    assert drawn(t := won_by_the_first(t)) == ([(0, 3), (1, 2)], ())
    assert drawn(t := won_by_the_first(t)) == ([(0, 1)], ())
    assert not is_over(t) and is_over(won_by_the_first(t))


@pytest.mark.parametrize("field", range(2, 65, 3))
def test_a_knockout_leaves_one_unbeaten(field):
    t = to_the_end(tournament("knockout", field), Random(field))
    assert sum(meetings(t).values()) == field - 1
    assert standings(t)[0]["wins"] == len(t.rounds) == (field - 1).bit_length()


def test_a_bracket_follows_a_swap():
    t = tournament("knockout", 6)
    t = won_by_the_first(t, swapped(pair(t, 0), 0, 5))
    assert drawn(t) == ([(5, 3), (1, 2)], ())


def test_a_withdrawal_gives_a_bye_and_the_bracket_keeps_its_shape():
    t = withdrawn(won_by_the_first(tournament("knockout", 16)), 2)
    assert drawn(t) == ([(0, 7), (1, 6), (3, 4)], (5,))
    assert drawn(won_by_the_first(t)) == ([(0, 3), (1, 5)], ())
    assert drawn(won_by_the_first(t, swapped(pair(t, 0), 0, 5))) == ([(5, 3), (1, 0)], ())


def test_a_round_of_nothing_but_byes_is_passed_over():
    t = withdrawn(won_by_the_first(tournament("knockout", 8)), 0, 2)
    assert (planned_rounds(t), drawn(t)) == (2, ([(3, 1)], ()))
    assert is_over(won_by_the_first(t)) and is_over(withdrawn(t, 1))


def test_if_neither_side_comes_neither_goes_through():
    first = table(0, 7, absent=(0, 1)), table(1, 6, absent=(0,))
    rest = (table(*two, score=(200, 0)) for two in ((2, 5), (3, 4)))
    t = after(tournament("knockout", 8), *first, *rest, knockout=True)
    assert drawn(t) == ([(6, 2)], (3,))


def test_a_correction_leaves_the_bracket_with_those_who_played_on():
    t = won_by_the_first(won_by_the_first(tournament("knockout", 8)))
    first, second = t.rounds
    first = replace(first, tables=(table(0, 7, score=(0, 200)), *first.tables[1:]))
    assert drawn(replace(t, rounds=(first, second))) == ([(0, 1)], ())


@pytest.mark.parametrize(
    ("format", "length", "rounds"), [("swiss", 3, 3), ("round-robin", None, 7)]
)
def test_finals_are_seeded_by_the_standings(format, length, rounds):
    t, lot = tournament(format, 8, length, finals=3), Random(2)
    for _ in range(rounds):
        t = played(t, lot)
    first, second, third, fourth, *_ = (row["entrant"] for row in standings(t))
    assert (planned_rounds(t), drawn(t)) == (rounds + 2, ([(second, third)], (first,)))
    assert drawn(withdrawn(t, second)) == ([(third, fourth)], (first,))
    assert is_over(replace(t, finals=0)) and not is_over(t)

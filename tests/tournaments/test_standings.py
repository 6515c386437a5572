"""Standings against cases worked by hand."""

import json
from dataclasses import replace

import pytest

from keybone.game import KeyboneError, Rules
from keybone.tournaments.scores import check_score
from keybone.tournaments.standings import standings, went_through
from keybone.tournaments.tournament import Penalty, Round
from tests.tournaments.playing import (
    GALLINAZO,
    PAIRS,
    after,
    cut_throat,
    entered,
    table,
    tournament,
    withdrawn,
)

PARTNER = Rules("partner", house=["no-reset"])


def rows(t):
    fields = "place", "entrant", "wins", "margin", "scored"
    return [tuple(place[name] for name in fields) for place in standings(t)]


def order(t):
    return [place["entrant"] for place in standings(t)]


def beat(winner, loser, points=100):
    return table(winner, loser, score=(200, points))


def test_a_score_past_the_target_counts_as_the_target():
    t = after(tournament("swiss", 2, 1), table(0, 1, score=(130, 214)))
    assert rows(t) == [(1, 1, 1, 70, 200), (2, 0, 0, -70, 130)]


def test_at_time_the_leader_wins():
    t = after(tournament("swiss", 2, 1), table(0, 1, score=(150, 149)))
    assert rows(t) == [(1, 0, 1, 1, 150), (2, 1, 0, -1, 149)]


def test_a_bye_and_walkovers():
    t = tournament("swiss", 5, 1, Rules("partner", house=["target=5"]))
    t = after(t, table(0, 1, absent=(0,)), table(2, 3, absent=(0, 1)), byes=(4,))
    assert rows(t) == [
        (1, 1, 1, 2, 5),
        (1, 4, 1, 2, 5),
        (3, 0, 0, -5, 0),
        (3, 2, 0, -5, 0),
        (3, 3, 0, -5, 0),
    ]
    assert [place["played"] for place in standings(t)] == [1, 0, 0, 0, 0]


def test_wins_then_margin_then_scored():
    t = after(
        tournament("swiss", 6, 2),
        beat(0, 1, 199),
        beat(2, 3, 0),
        table(4, 5, score=(120, 70)),
    )
    t = after(t, beat(0, 2, 199), beat(1, 4, 149), beat(5, 3, 100))
    assert rows(t) == [
        (1, 0, 2, 2, 400),
        (2, 2, 1, 199, 399),
        (3, 1, 1, 50, 399),
        (4, 5, 1, 50, 270),
        (5, 4, 1, -1, 269),
        (6, 3, 0, -300, 100),
    ]


def test_a_result_counts_at_once_and_a_draft_never():
    t = after(tournament("swiss", 5, 2), beat(3, 2), table(0, 1), byes=(4,))
    assert [row[:3] for row in rows(t)] == [(1, 3, 1), (1, 4, 1), (3, 0, 0), (3, 1, 0), (5, 2, 0)]
    assert rows(replace(t, rounds=(*t.rounds, Round((), byes=(0,))))) == rows(t)


def test_a_latecomer_starts_on_zero_and_a_leaver_keeps_their_results():
    t = withdrawn(entered(after(tournament("swiss", 2, 2), beat(0, 1))), 0)
    assert rows(t) == [(1, 0, 1, 100, 200), (2, 2, 0, 0, 0), (3, 1, 0, -100, 100)]


def test_penalties_come_off_the_margin():
    t = after(tournament("swiss", 4, 1), beat(0, 1, 100), beat(2, 3, 120))
    t = replace(t, penalties=(Penalty(1, 0, 15, ""), Penalty(2, 0, 10, "")))
    assert rows(t)[:2] == [(1, 2, 1, 80, 200), (2, 0, 1, 75, 200)]
    assert [place["penalty"] for place in standings(t)] == [0, 25, 0, 0]


def test_in_a_round_robin_two_level_on_wins_go_by_their_own_match():
    t = after(tournament("round-robin", 4), beat(0, 1, 199), beat(2, 3, 199))
    t = after(after(t, beat(0, 2, 199), beat(1, 3, 199)), beat(3, 0, 0), beat(1, 2, 0))
    assert rows(t) == [
        (1, 0, 2, -198, 400),
        (2, 1, 2, 200, 599),
        (3, 2, 1, -200, 399),
        (4, 3, 1, 198, 598),
    ]
    assert order(replace(t, format="swiss")) == [1, 0, 3, 2]


def test_three_level_on_wins_go_by_margin():
    t = after(tournament("round-robin", 3), beat(0, 1, 190), byes=(2,))
    t = after(after(t, beat(1, 2, 50), byes=(0,)), beat(2, 0, 150), byes=(1,))
    assert rows(t) == [(1, 1, 2, 240, 590), (2, 0, 2, 60, 550), (3, 2, 2, 0, 450)]


def test_rotating_partners_share_a_result_and_sitting_out_is_a_bye():
    t = after(tournament("rotating", 5, 1), table((0, 3), (1, 2), score=(130, 214)), byes=(4,))
    assert rows(t) == [
        (1, 4, 1, 100, 200),
        (2, 1, 1, 70, 200),
        (2, 2, 1, 70, 200),
        (4, 0, 0, -70, 130),
        (4, 3, 0, -70, 130),
    ]


def test_a_table_of_four_and_one_sitting_out():
    t = tournament("swiss", 5, 1, cut_throat(4))
    t = after(t, table(0, 1, 2, 3, score=(2, 6, 2, 1)), byes=(4,))
    assert rows(t) == [
        (1, 1, 3, 3.25, 6),
        (2, 4, 1.5, 0, 2.75),
        (3, 0, 1.5, -0.75, 2),
        (3, 2, 1.5, -0.75, 2),
        (5, 3, 0, -1.75, 1),
    ]


def test_thirds_are_rounded_only_to_be_shown():
    t = tournament("swiss", 3, 3, cut_throat(3))
    t = after(t, table(0, 1, 2, score=(6, 1, 0)))
    assert [row[3] for row in rows(t)] == [3.67, -1.33, -2.33]
    t = after(after(t, table(0, 1, 2, score=(0, 6, 1))), table(0, 1, 2, score=(1, 0, 6)))
    assert json.dumps(rows(t)) == "[[1, 0, 3, 0, 7], [1, 1, 3, 0, 7], [1, 2, 3, 0, 7]]"


def test_low_is_good_in_gallinazo():
    first, second = (40, 60, 100, 120), (30, 50, 90, 110)
    t = tournament("swiss", 8, 1, GALLINAZO)
    t = after(t, table(0, 1, 2, 3, score=first), table(4, 5, 6, 7, score=second))
    assert rows(t)[:3] == [(1, 4, 3, 40, 30), (2, 0, 3, 40, 40), (3, 5, 2, 20, 50)]
    assert rows(t)[-1] == (8, 3, 0, -40, 120)


def test_one_of_four_is_absent():
    t = tournament("swiss", 4, 1, cut_throat(4))
    t = after(t, table(0, 1, 2, 3, score=(0, 6, 3, 0), absent=(0,)))
    assert rows(t) == [(1, 1, 3, 3, 6), (2, 2, 2, 0, 3), (3, 3, 1, -3, 0), (4, 0, 0, -6, 0)]


def test_staying_away_is_no_gain_in_gallinazo():
    t = after(
        tournament("swiss", 8, 1, GALLINAZO),
        table(0, 1, 2, 3, score=(0, 30, 60, 120), absent=(0,)),
        table(4, 5, 6, 7, absent=(1, 2, 3)),
    )
    assert rows(t)[:5] == [
        (1, 1, 3, 40, 30),
        (2, 4, 3, 0, 70),
        (3, 2, 2, 10, 60),
        (4, 3, 1, -50, 120),
        (5, 0, 0, -50, 120),
    ]


def league_of_five():
    t = after(tournament("swiss", 5, 1, finals=4), beat(0, 4, 0), beat(2, 3, 150), byes=(1,))
    assert order(t) == [0, 1, 2, 3, 4]
    return t


def test_finals_place_by_how_far_each_got():
    t = after(league_of_five(), beat(3, 0, 199), table(1, 2), knockout=True)
    assert order(t) == [3, 1, 2, 0, 4]
    t = after(league_of_five(), beat(3, 0, 199), beat(1, 2), knockout=True)
    t = after(t, beat(3, 1, 199), knockout=True)
    assert rows(t)[:3] == [(1, 3, 2, -48, 550), (2, 1, 2, 199, 599), (3, 0, 1, 199, 399)]


def test_a_finalist_who_withdraws_is_second():
    t = after(league_of_five(), beat(0, 3), beat(2, 1), knockout=True)
    assert order(withdrawn(t, 0))[:2] == [2, 0]


def test_who_went_through_follows_a_correction():
    t = after(league_of_five(), beat(0, 3), beat(2, 1), knockout=True)
    t = after(t, table(0, 2), knockout=True)
    assert (went_through(t, 2), went_through(t, 3)) == ({0, 1, 2, 3}, {0, 2})
    league, semis, final = t.rounds
    league = replace(league, tables=(beat(0, 4, 190), beat(2, 3, 150)))
    semis = replace(semis, tables=(table(0, 3, absent=(0, 1)), beat(1, 2)))
    t = replace(t, rounds=(league, semis, final))
    assert (went_through(t, 2), went_through(t, 3)) == ({0, 1, 2, 4}, {1})


def test_the_finals_keep_a_lot_and_pass_over_a_leaver():
    t = after(tournament("swiss", 4, 1, finals=2), beat(0, 1), beat(2, 3))
    t = after(withdrawn(t, 0), table(2, 3), knockout=True)
    assert went_through(t, 2) == went_through(withdrawn(t, 3), 2) == {2, 3}


@pytest.mark.parametrize(
    ("rules", "score", "absent", "refusal"),
    [
        (PAIRS, (214, 130), (), None),
        (PAIRS, (12, 0), (), None),
        (PAIRS, (352, 199), (), None),
        (PAIRS, (353, 199), (), ("impossible-score", 0)),
        (PAIRS, (0, 0), (1,), None),
        (PAIRS, (0, 0), (0, 1), None),
        (PAIRS, (200,), (), ("wrong-score-count", None)),
        (PAIRS, (0, 0), (2,), ("wrong-score-count", None)),
        (PAIRS, (150, 150), (), ("level-score", None)),
        (PAIRS, (0, 0), (), ("level-score", None)),
        (PAIRS, (200, 214), (), ("impossible-score", 0)),
        (PAIRS, (130, 2140), (), ("impossible-score", 1)),
        (PAIRS, (200, -1), (), ("impossible-score", 1)),
        (PAIRS, (200, 0), (1,), ("impossible-score", 0)),
        (Rules("quinientos"), (800, 0), (), None),
        (PARTNER, (7, 5), (), None),
        (PARTNER, (8, 5), (), ("impossible-score", 0)),
        (Rules("partner"), (6, 0), (), None),
        (Rules("partner"), (6, 2), (), ("impossible-score", 1)),
        (cut_throat(3), (6, 2, 2), (), None),
        (cut_throat(3), (4, 4, 2), (), ("level-score", None)),
        (cut_throat(3), (6, 0, 2), (1,), None),
        (cut_throat(3), (6, 1, 2), (1,), ("impossible-score", 1)),
        (GALLINAZO, (50, 50, 90, 90), (), None),
        (GALLINAZO, (50, 50, 90, 9000), (), ("impossible-score", 3)),
    ],
)
def test_which_scores_could_have_happened(rules, score, absent, refusal):
    try:
        check_score(rules, table(*range(len(rules.sides)), score=score, absent=absent))
    except KeyboneError as error:
        assert (error.code, error.params.get("side")) == refusal
    else:
        assert refusal is None

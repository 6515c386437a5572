import pytest

from keybone import Rules
from keybone.engine.position import MOST_POINTS, TIE, WON, WON_TWO
from keybone.engine.stakes import game_of, match_chance
from keybone.game import Standing


def payoffs(rules, score, seat, worth=1):
    return game_of(rules, score, worth)["payoffs"][0, seat]


@pytest.mark.parametrize(
    ("rules", "score", "chance"),
    [
        (Rules("partner"), (0, 0, 0, 0), 1 / 2),
        (Rules("partner"), (5, 0, 5, 0), 3 / 4),
        (Rules("chiva"), (0, 2, 0, 2), 3 / 8),
        (Rules("partner", house=["no-reset"]), (5, 4, 5, 4), 3 / 4),
        (Rules("cut-throat", 3, ["target=2"]), (1, 1, 0), 4 / 9),
    ],
)
def test_match_chances(rules, score, chance):
    assert match_chance(rules, Standing(0, score), 0) == pytest.approx(chance)


def test_the_chances_of_all_seats_add_up():
    standing = Standing(0, (5, 2, 1, 0))
    chances = [match_chance(Rules("cut-throat"), standing, seat) for seat in range(4)]
    assert sum(chances) == pytest.approx(1) and chances == sorted(chances, reverse=True)


def test_the_leader_fears_the_seat_on_love_and_the_rest_want_the_bruk():
    leader, chaser = (payoffs(Rules("cut-throat"), (5, 2, 1, 0), seat) for seat in (0, 1))
    assert leader[WON + 3] == 0 < leader[WON + 1] < leader[WON]
    assert chaser[WON + 3] == 1 > chaser[WON + 1] > chaser[WON]


def test_a_key_bone_counts_only_where_it_changes_the_score():
    rules = Rules("partner", house=["key-bone"])
    assert payoffs(rules, (4, 0, 4, 0), 0)[WON_TWO] > 1.5
    for score, worth in ((5, 0, 5, 0), 1), ((0, 3, 0, 3), 1), ((0, 0, 0, 0), 2):
        assert payoffs(rules, score, 0, worth)[WON_TWO] == 1
    assert payoffs(Rules("partner"), (4, 0, 4, 0), 0)[[TIE, WON_TWO]] == pytest.approx([0.5, 1])


def worth_of_points(game, ours, theirs, premio=0):
    """What each net is worth to side 0."""
    row = game_of(Rules(game), (ours, theirs) * 2, 1, premio)["net_payoffs"][0]
    return dict(enumerate(row.tolist(), -MOST_POINTS))


@pytest.mark.parametrize(("game", "premio"), [("doscientos", 0), ("quinientos", 75)])
def test_points_count_up_to_the_target_and_both_sides_see_one_race(game, premio):
    for ours, theirs in (0, 0), (199, 0), (120, 185):
        worth = worth_of_points(game, ours, theirs, premio)
        mirrored = worth_of_points(game, theirs, ours, premio)
        target = Rules(game).target
        for net in range(-MOST_POINTS, MOST_POINTS):
            gain = worth[net + 1] - worth[net]
            assert gain > 0 if theirs - target <= net < target - ours else abs(gain) < 1e-5
        assert all(worth[net] == pytest.approx(-mirrored[-net], abs=1e-3) for net in worth)


def test_near_the_target_any_win_will_do_and_only_a_big_loss_is_feared():
    level, near = worth_of_points("doscientos", 0, 0), worth_of_points("doscientos", 195, 120)
    assert level[80] > 3 * level[10] and level[80] == pytest.approx(-level[-80])
    assert near[80] < 1.3 * near[10] and -near[-80] > 3 * near[80]

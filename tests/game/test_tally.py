import pytest

from keybone import Match, Rules
from keybone.game import Tally, left_on_love
from keybone.game.words import verdict


def after(rules, winners):
    match = Match(rules)
    for seat in winners:
        match = match.add_result("won", seat)
    return match


@pytest.mark.parametrize(
    ("rules", "winners", "on_love", "called"),
    [
        (Rules("partner"), [0] * 6, (1, 3), "Six-love against B and D."),
        (Rules("partner"), [0] * 5, (), ""),
        (Rules("partner", house=["target=1"]), [0], (), ""),
        (Rules("partner", house=["target=5"]), [0] * 5, (), ""),
        (Rules("partner", house=["target=6"]), [1] * 6, (0, 2), "Six-love against A and C."),
        (Rules("partner", house=["target=7"]), [0] * 7, (1, 3), "Six-love against B and D."),
        (Rules("partner", house=["no-reset"]), [0] * 6, (1, 3), "Six-love against B and D."),
        (Rules("partner", house=["no-reset"]), [1] + [0] * 6, (), ""),
        (Rules("cut-throat", 3), [1] + [0] * 6, (2,), "Six-love against C."),
        (Rules("chiva"), [0] * 4, (1, 3), "Chiva against B and D."),
        (Rules("chiva", house=["target=3"]), [0] * 3, (), ""),
    ],
    ids=str,
)
def test_a_six_love_needs_a_loser_on_zero_and_a_full_match(rules, winners, on_love, called):
    standing, seats = after(rules, winners).standing, range(rules.seats)
    assert left_on_love(rules, standing) == on_love
    tally = Tally.blank(rules.seats).after(rules, standing)
    assert tally.loves_taken == tuple(seat in on_love for seat in seats)
    assert tally.loves_given == tuple(bool(on_love) and seat in standing.winners for seat in seats)
    if standing.over:
        assert verdict(standing, rules, "ABCD").partition("the match.")[2].strip() == called


def test_gallinazo_has_no_six_love():
    match = Match(Rules("gallinazo"))
    while not match.over:
        match = match.add_result("out", 0, [0, 1, 2, 3])
    assert match.score[0] == 0
    assert Tally.blank(4).after(match.rules, match.standing).loves_given == (0, 0, 0, 0)

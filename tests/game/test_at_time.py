"""A match that the clock ends, in the library and in a record."""

import random

import pytest

from keybone import KeyboneError, Match, Rules, record
from keybone.game import Tally, totals_secret


def after(rules, *winners):
    match = Match(rules)
    for seat in winners:
        match = match.add_result("won", seat)
    return match


def refusal(match):
    with pytest.raises(KeyboneError) as raised:
        match.end_at_time()
    return raised.value.code


@pytest.mark.parametrize("game", ["partner", "chiva"])
def test_the_leaders_win_and_it_is_no_shutout(game):
    end = after(rules := Rules(game), 1, 3, 1).end_at_time().standing
    assert (end.score, end.winners, end.losers, end.poser) == ((0, 3, 0, 3), (1, 3), (0, 2), None)
    assert Tally.blank(4).after(rules, end) == ((0, 1, 0, 1), (1, 0, 1, 0), (0,) * 4, (0,) * 4)


def test_a_race_needs_one_side_in_front_but_may_be_level_behind_it():
    rules = Rules("cut-throat", 4, ["no-reset"])
    assert refusal(after(rules, 0, 2)) == "level-at-time"
    assert refusal(after(Rules("partner", 4, ["no-reset"]), 0, 1)) == "level-at-time"
    end = after(rules, 0, 2, 3, 2).end_at_time().standing
    assert (end.winners, end.losers) == ((2,), (0, 1, 3))


def test_it_ends_only_between_the_hands_of_a_match_that_has_begun():
    match = after(Rules("partner"), 0)
    assert refusal(match.deal(random.Random(1))) == "hand-in-play"
    assert refusal(match.end_at_time()) == "match-over"
    assert refusal(Match(Rules("gallinazo"))) == "level-at-time"


def test_secret_totals_are_announced_and_the_lowest_share_the_win():
    match = Match(Rules("gallinazo")).add_result("out", 0, [0, 9, 20, 5])
    match = match.add_result("out", 1, [9, 0, 3, 6])
    assert totals_secret(match.rules, match.standing)
    ended = match.end_at_time()
    assert ended.view(None).score == (9, 9, 23, 11)
    assert (ended.standing.winners, ended.standing.losers) == ((0, 1), (2,))


def test_a_record_keeps_the_ending():
    match = after(Rules("partner"), 0, 2)
    text = record.dumps(match.end_at_time())
    assert text.replace("Ended: at time\n", "") == record.dumps(match) != text
    assert record.loads(text).match == match.end_at_time()
    typed = text.replace("Ended: at time", "ended :  At  Time # 9 pm")
    assert record.loads(typed).match == match.end_at_time()


def test_in_a_title_or_after_the_target_the_line_changes_nothing():
    hand = "Hand 1\nResult: A won"
    titled = record.loads(f"Ended: at time\nGame: partner\n{hand}")
    assert (titled.title, titled.match.over) == ("Ended: at time", False)
    won = record.loads(f"Game: partner\nRules: target=1\nEnded: at time\n{hand}").match
    assert won == after(Rules("partner", 4, ["target=1"]), 0)
    assert "Ended" not in record.dumps(won)

"""The record forms of the games that score the pips left."""

import pytest

from keybone.record import RecordError, dumps, loads
from tests.matches import CASES

POINTS = CASES / "points"
PLAYED = (POINTS / "quinientos-tie-spends-a-premio.keybone").read_text()


def one_hand(lines, game="quinientos"):
    return loads(f"Game: {game}\nHand 1\n{lines}").match


@pytest.mark.parametrize("path", sorted(POINTS.glob("*.keybone")), ids=lambda path: path.stem)
def test_each_form_is_written_back_as_it_was_read(path):
    match = loads(path.read_bytes()).match
    assert loads(dumps(match)).match == match
    assert ("Points:" in dumps(match)) == path.stem.endswith("totals")


@pytest.mark.parametrize(
    "result",
    ["C capicu", "c CAPICÚ", "C capicu\u0301", "C either end", "C key", "C out + capicú"],
)
def test_every_spelling_of_a_capicu_earns_it(result):
    assert one_hand(f"Result: {result}\npoints : 31  # all four").score == (231, 0, 231, 0)


def test_other_games_take_the_words_in_their_own_sense():
    assert one_hand("Result: C chuchazo", "chiva").last.result.ending == "out"
    assert one_hand("Result: C capicú", "chiva\nRules: either-end").score == (2, 0, 2, 0)


def test_a_title_may_speak_of_points():
    assert loads("Points: 500\nGame: quinientos").title == "Points: 500"


def test_a_played_hand_may_give_its_points():
    assert loads(f"{PLAYED}Result: D out\nPoints: 20").match == loads(PLAYED).match
    with pytest.raises(RecordError, match="hand 3: the play scores 20 before any bonus, not 70"):
        loads(f"{PLAYED}Points: 70")


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Hand 1\nResult: B blocked capicu\nPips: 1 2 3 9", "bonus-on-block", 3),
        ("Hand 1\nResult: B won, chuchazo\nPoints: 30", "bonus-on-block", 3),
        ("Hand 1\nResult: B capicu chuchazo\nPoints: 30", "not-a-result", 3),
        ("Hand 1\nResult: B out\nPoints: 231", "impossible-points", 4),
        ("Hand 1\nResult: B out\nPoints: 31 + 100", "not-points", 4),
        ("Hand 1\nResult: B out\nPoint: 31", "misspelt-key", 4),
        ("Hand 1\nResult: B out", "needs-points", 3),
        ("Hand 1\nResult: B blocked\nPoints: 31", "block-needs-winner", 3),
        ("Hand 1\nPoints: 31", "no-result", 3),
        ("Points: 31\nHand 1\nResult: B out", "outside-a-hand", 2),
        ("Rules: target=20", "bad-target", 2),
    ],
)
def test_a_fault_is_named_with_its_line(text, code, line):
    with pytest.raises(RecordError) as fault:
        loads(f"Game: quinientos\n{text}")
    assert (fault.value.code, fault.value.line) == (code, line)


def test_a_game_of_wins_takes_no_points():
    played = (CASES / "played/partner-six-love.keybone").read_text()
    for text in ("Game: partner\nHand 1\nResult: B out\n", played):
        with pytest.raises(RecordError, match="that is for Quinientos or Doscientos"):
            loads(f"{text}Points: 31")

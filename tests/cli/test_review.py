import json
import re

import pytest

from keybone import record
from tests.matches import CASES
from tests.review.light import light_coach  # noqa: F401

UNFINISHED = CASES / "played/partner-unfinished-hand.keybone"
SCORED = CASES / "scored/partner-bruk-at-five.keybone"


def test_one_seats_decisions_as_json(keybone):
    answer = json.loads(keybone("review", UNFINISHED, "--seat", "b", "--json").out)
    [hand] = answer["hands"]
    assert {turn["seat"] for turn in hand["review"]["turns"] + answer["costliest"]} == {1}
    assert answer["accounts"] == hand["review"]["accounts"] and answer["unfinished"]


def test_the_text_keeps_grades_and_hindsight_apart(keybone):
    text = UNFINISHED.read_text().split("Hand 2")[0] + "Hand 2\nResult: A won"
    code, out, _ = keybone("review", "-", stdin=text.encode())
    assert code == 0 and "   3. A 6-5: " in out and "   1. C" not in out
    for said in (
        "Hindsight, with all tiles face up",
        "The tiles or the play",
        "no moves to review",
    ):
        assert out.count(said) == 1


def test_a_game_for_points_is_told_in_signed_points(keybone):
    path = CASES / "points/quinientos-capicu-and-chuchazo.keybone"
    result = record.loads(path.read_text()).match.hands[1].result
    out = keybone("review", path, "--hand", 2).out
    assert "for their side (+) or against it (-)" in out and "%" not in out
    assert re.search(r"\d-\d \+[\d.]+ ±", out) and re.search(r"\d-\d -[\d.]+ ±", out)
    assert re.search(r"best play from the deal gives a win of \d+ points", out)
    assert f"scored 0 points, and the other side {max(result.points)}." in out


def test_an_unfinished_hand_is_named_as_left_out(keybone):
    said = "Hand 2 is not finished, so it is not reviewed."
    assert said in keybone("review", UNFINISHED).out
    assert said not in keybone("review", UNFINISHED, "--hand", 1).out


def test_secret_totals_are_not_added_up(keybone):
    text = (CASES / "played/gallinazo-every-block.keybone").read_text().split("Hand 3")[0]
    assert record.loads(text).match.view(0).score is None
    answer = json.loads(keybone("review", "-", "--json", stdin=text.encode()).out)
    assert answer["accounts"] is None and len(answer["hands"]) == 2
    out = keybone("review", "-", stdin=text.encode()).out
    assert "still secret" in out and "scored" not in out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([UNFINISHED, "--hand", 2], "hand 2 is still in play"),
        ([UNFINISHED, "--hand", 0], "no hand 0"),
        ([UNFINISHED, "--seat", "AB"], "the seats are A, B, C, D"),
        ([SCORED], "no moves to review"),
        ([SCORED, "--hand", 2], "hand 2 has only its result"),
        ([CASES / "refused/no-such-tile.keybone"], "line 6"),
    ],
)
def test_bad_input(keybone, arguments, said):
    code, out, err = keybone("review", *arguments)
    assert (code, out) == (2, "") and said in err

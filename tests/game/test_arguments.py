import random
from pathlib import Path

import numpy as np
import pytest

from keybone import DealError, IllegalMove, Match, Rules, RulesError, Tile, bots, record

START = Match(Rules("partner"))
DEALT = START.deal(random.Random(1))


def test_numpy_integers_count_as_integers():
    assert Rules("cut-throat", np.int64(3)) == Rules("cut-throat", 3)
    assert DEALT.view(np.int8(1)) == DEALT.view(1)
    scored = START.add_result("blocked", np.int64(1), np.array([30, 9, 7, 24]))
    assert record.dumps(scored).endswith("Result: B blocked\nPips: 30 9 7 24\n")
    assert {type(number) for number in (scored.last.result.seat, *scored.last.result.pips)} == {int}
    view = DEALT.play("6-6").view((DEALT.turn + 1) % 4)
    drawn = bots.load("random", np.int64(3), effort=np.int64(1)).choose(view)
    assert drawn == bots.load("random", 3).choose(view)


def test_true_is_not_a_seat():
    with pytest.raises(ValueError, match="no seat 'True'"):
        DEALT.view(True)


def test_no_house_rules_may_be_none():
    assert Rules("chiva", house=None) == Rules("chiva")


@pytest.mark.parametrize(
    ("call", "given", "error", "said"),
    [
        (Match, "partner", RulesError, "takes Rules.*not str"),
        (START.deal, 7, DealError, r"random.Random\(7\), not int"),
        (DEALT.play, Tile(6, 6), IllegalMove, "Move or its notation.*not Tile"),
        (record.loads, Path("a.keybone"), record.RecordError, "text or bytes, not .*Path"),
        (record.dumps, record.loads("Game: chiva"), record.RecordError, r"\.match, not Record"),
    ],
)
def test_a_likely_slip_is_told_what_was_wanted(call, given, error, said):
    with pytest.raises(error, match=said):
        call(given)

import pytest

from keybone import Match, ResultError, Rules


def after(rules, *results):
    """Each result is a winning seat, or the arguments of `add_result`."""
    match = Match(rules)
    for result in results:
        match = match.add_result(*(("out", result) if isinstance(result, int) else result))
    return match


def partner(*house):
    return Rules("partner", house=house)


TIE = ("tie",)


@pytest.mark.parametrize(
    ("rules", "results", "score", "worth", "poser"),
    [
        (partner(), [0, 2, 0, 0, 2, 1], (0, 0, 0, 0), 1, None),
        (partner(), [0, TIE], (1, 0, 1, 0), 1, None),
        (partner(), [0, TIE, 2], (2, 0, 2, 0), 1, 2),
        (partner("no-reset"), [0, 1], (1, 1, 1, 1), 1, 1),
        (partner("one-all-play-two"), [0, 1], (0, 0, 0, 0), 2, None),
        (partner("one-all-play-two"), [0, 0, 1], (0, 0, 0, 0), 1, None),
        (partner("one-all-play-two"), [0, 1, TIE, 3], (0, 2, 0, 2), 1, 3),
        (partner("one-all-play-two", "key-bone"), [0, ("key", 1)], (0, 0, 0, 0), 1, None),
        (partner("tie-plays-two", "key-bone"), [TIE, TIE, ("key", 0)], (2, 0, 2, 0), 1, 0),
        (partner("key-bone"), [("either-end", 0)], (1, 0, 1, 0), 1, 0),
        (partner("either-end"), [("key", 0)], (2, 0, 2, 0), 1, 0),
        (partner(), [("blocked", 3, [9, 4, 20, 4])], (0, 1, 0, 1), 1, 3),
        (partner(), [("blocked", 0, [9, 4, 20, 4])], (0, 1, 0, 1), 1, 1),
        (partner("any-tie"), [("blocked", 0, [9, 4, 20, 4])], (0, 0, 0, 0), 1, None),
        (Rules("chiva"), [("blocked", 0, [1, 9, 30, 8])], (0, 1, 0, 1), 1, 3),
        (Rules("cut-throat"), [0, 0, 1, 2], (2, 1, 1, 0), 1, 2),
        (Rules("cut-throat"), [0, 0, 1, 2, 3], (0, 0, 0, 0), 1, None),
    ],
)
def test_score_worth_and_poser(rules, results, score, worth, poser):
    standing = after(rules, *results).standing
    assert (standing.score, standing.worth, standing.poser) == (score, worth, poser)


@pytest.mark.parametrize(
    ("pips", "points", "reason"),
    [
        ((5, 9, 12, 20), (5, 9, 12, 20), "blocker-lowest"),
        ((9, 9, 12, 20), (36, 9, 12, 20), "fourfold"),
    ],
)
def test_a_gallinazo_blocker_must_be_strictly_lowest(pips, points, reason):
    result = after(Rules("gallinazo"), ("blocked", 0, pips)).last.result
    assert (result.points, result.reason, result.winners) == (points, reason, ())


def test_gallinazo_totals_are_announced_before_the_seventh_hand():
    hand = ("out", 0, [0, 5, 6, 7])
    assert after(Rules("gallinazo"), *[hand] * 5).view(0).score is None
    assert after(Rules("gallinazo"), *[hand] * 5).score == (0, 25, 30, 35)
    assert after(Rules("gallinazo"), *[hand] * 6).view(0).score == (0, 30, 36, 42)
    assert after(Rules("gallinazo", house=["open-scores"]), hand).view(0).score == (0, 5, 6, 7)


@pytest.mark.parametrize(
    ("result", "code"),
    [
        (("out",), "needs-seat"),
        (("out", 4), "no-such-seat"),
        (("tie", 1), "tie-has-no-seat"),
        (("lost", 1), "unknown-ending"),
        (("blocked", 1), "needs-pips"),
        (("blocked", 1, [1, 2, 3]), "wrong-count-number"),
        (("blocked", 1, [1, 2, 3, -4]), "impossible-count"),
        (("blocked", 1, [1, 2, 3, 4.5]), "impossible-count"),
        (("blocked", 1, [1, 2, 3, 70]), "impossible-count"),
        (("blocked", 1, [50, 50, 50, 50]), "too-many-pips"),
        (("blocked", 1, [0, 0, 3, 4]), "too-many-zeros"),
        (("key", 1, [1, 2, 3, 4]), "out-with-pips"),
        (("tie", None, [1, 2, 3, 4]), "pips-not-a-tie"),
        (("won", 1, [1, 2, 3, 4]), "pips-not-a-win"),
    ],
)
def test_impossible_results_are_refused(result, code):
    with pytest.raises(ResultError) as caught:
        after(partner(), result)
    assert caught.value.code == code

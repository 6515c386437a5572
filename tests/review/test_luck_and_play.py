"""Luck and play, as the page and the terminal put them, make sense of what happened."""

import re
from dataclasses import asdict

import pytest

from keybone import Rules
from keybone.cli.review_words import luck_and_play_lines
from keybone.review.luck_and_play import luck_and_play
from keybone.review.results import LuckAndPlay, Review
from tests.matches import EVERY_GAME
from tests.review.audit.reader import NAMES
from tests.review.audit.run import on_the_page, played_at_random
from tests.review.light import light_coach  # noqa: F401


def reviewed(hand):
    """With losses up to far more than a whole hand, as careless players run up."""
    lost = [hand.rng.choice([0, 0, 3, 20, 140]) for _ in range(hand.rules.seats)]
    result = hand.steps[-1].play(hand.hand.moves[-1].move).last.result
    accounts = luck_and_play(hand.steps[0], result, lost, [0] * len(lost))
    return Review(hand.rules.variant.measure, [], None, accounts)


def props(hand, reviews, seat=0):
    return {"cast": hand.cast(None), "reviews": list(map(asdict, reviews)), "seat": seat}


@pytest.fixture(scope="module", params=EVERY_GAME, ids=str)
def told(request):
    """For each side over one hand and over several: its accounts, and the lines of each voice."""
    hands = [played_at_random(request.param, seed) for seed in range(6)]
    reviews, rules = list(map(reviewed, hands)), hands[0].rules
    accounts, parts, terminal = [], [], []
    for some in (*([review] for review in reviews), reviews[:2], reviews):
        lines = list(luck_and_play_lines(some, rules, NAMES))[2:]
        for index, side in enumerate(rules.sides):
            accounts.append([review.accounts[index] for review in some])
            parts.append(["accounts", props(hands[0], some, side[0])])
            terminal.append(lines[4 * index + 1 : 4 * index + 4])
    page = on_the_page(parts)
    return rules, list(zip(accounts, page["en"], page["es"], terminal, strict=True))


def test_the_best_ending_is_never_bad_luck_nor_the_worst_good(told):
    rules, sides = told
    # A hand for net points has no best or worst ending: a small win may be bad luck.
    best, worst = {"chance": (100, 0), "points": (0, None), "net": (None, None)}[
        rules.variant.measure
    ]
    for accounts, english, spanish, _ in sides:
        outcomes = {account.outcome for account in accounts}
        if outcomes == {best}:
            assert "Bad luck" not in english[2] and "Mala suerte" not in spanish[2]
        if outcomes == {worst}:
            assert "Good luck" not in english[2] and "Buena suerte" not in spanish[2]


def test_no_figure_is_negative_or_more_than_a_certainty(told):
    for _, *voices in told[1]:
        text = " ".join(line for lines in voices for line in lines)
        assert not re.search(r"[-−+]\d|\d{3}%|\d\.\d", text)


def test_the_page_and_the_terminal_agree(told):
    for _, english, _, terminal in told[1]:
        for on_page, line in zip(english, terminal, strict=True):
            verdict = re.search(r"[A-Z][a-z ]+", line)[0]
            assert on_page.lower().startswith(verdict.lower())
            assert re.findall(r"\d+%", on_page) == re.findall(r"\d+%", line)


def test_each_cause_is_told_the_right_way_round():
    won = LuckAndPlay((0, 2), 50, -20, 30, 40, 100, [0, 0], 40)
    scored = LuckAndPlay((0,), 8, -4, 6, 10, 20, [6], 10)
    parts = [
        ["accounts", props(played_at_random(rules, 0), [Review(measure, [], None, [account])])]
        for measure, account in (("chance", won), ("points", scored))
        for rules in [next(r for r in EVERY_GAME if r.variant.measure == measure)]
    ]
    chance, points = (" ".join(lines) for lines in on_the_page(parts)["en"])
    assert re.search("Poor tiles.*about 30%.* 50%.*better play.*gave more.*Good luck", chance)
    assert re.search("Good tiles.*about 4.* was 8.*costly play.* 6 points.*Bad luck", points)


@pytest.mark.parametrize(
    ("scales", "said"),
    [
        ([1], "Poor tiles.*the other side by about 12 points.*better play.*Good luck"),
        ([2], "Average tiles.*the other side by about 12 points.*even play.*Ordinary luck"),
        ([2, 2], "Poor tiles.*the other side by about 24 points.*better play.*Good luck"),
        ([1, 3], "Average tiles.*the other side by about 24 points.*even play.*Ordinary luck"),
    ],
)
def test_a_cause_must_be_larger_to_count_where_more_points_are_at_stake(scales, said):
    account, hand = (
        LuckAndPlay((0, 2), 0, -12, 6, 15, 9, [0, 0], 15),
        played_at_random(Rules("quinientos"), 0),
    )
    reviews = [Review("net", [], None, [account], scale) for scale in scales]
    [page] = on_the_page([["accounts", props(hand, reviews)]])["en"]
    for lines in (page, luck_and_play_lines(reviews, hand.rules, NAMES)):
        assert re.search(said, " ".join(lines), re.IGNORECASE)


@pytest.mark.parametrize(
    ("account", "headline"),
    [
        ((4, 10, -64, 0), "Average tiles, and the better play. Bad luck counted most."),
        ((0, -5, 55, 100), "Average tiles, and the weaker play. Good luck counted most."),
        ((35, 0, 15, 100), "Good tiles, and even play."),
    ],
)
def test_the_headline_names_luck_when_it_counted_most(account, headline):
    review = Review("chance", [], None, [LuckAndPlay((0, 2), 50, *account, [0, 0], account[2])])
    part = ["headline", props(played_at_random(Rules("partner"), 0), [review])]
    assert on_the_page([part])["en"] == [[headline]]

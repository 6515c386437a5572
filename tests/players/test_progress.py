"""Grading in the background, and the figures that it adds up to."""

import asyncio
import random
import statistics
from collections import Counter

import pytest

from keybone import bots, record
from keybone.bots import warmup
from keybone.coaching.queues import Queues
from keybone.game import positions
from keybone.players import progress
from keybone.review import losses
from keybone.review.appraisal import Appraisal
from keybone.review.results import Reason, Verdict
from tests.players.people import SHORT, Player, play_alone, to_the_end_of, without_cookies
from tests.server.clients import new_table
from tests.servers import threaded_server, wait_for

BOTS = "me random random random"


def verdict(grade, loss=0, code=None):
    return Verdict("6-6", 50, grade, loss, 1, [], code and Reason(code, {}))


@pytest.fixture
def in_a_thread(monkeypatch):
    """To start the coach's own process takes seconds, so only one test does."""
    warmup.finish()
    monkeypatch.setattr(Queues, "when_idle", lambda _, *job: asyncio.to_thread(*job))


def graded(player):
    return wait_for(lambda: not (now := player.get("/progress"))["grading"] and now)["games"]


def own_verdicts(text):
    """On seat A's choices, as a review gives them."""
    return [
        Appraisal(match.view(0)).verdict(turn.move)
        for scored in record.loads(text).match.hands
        for match, turn in zip(
            positions(scored.before, scored.hand), scored.hand.moves, strict=False
        )
        if turn.seat == 0 and len(match.legal_moves()) > 1
    ]


def test_only_choices_count_and_only_clear_losses():
    hand = [verdict(None), verdict("close", 1.5), verdict("good", 3, "long-suit")]
    figures = losses.figures_of_hand([*hand, verdict("blunder", 21, "kills-double")])
    figures += losses.figures_of_hand([verdict("best", 0, "blocks")])
    figures += losses.figures_of_hand([verdict(None)])
    assert (figures["hands"], figures["decisions"], losses.mean_loss(figures).loss) == (2, 4, 6)
    assert losses.mistakes_in(figures) == [("kills-double", 1)]


def test_mistakes_that_are_as_common_go_by_name_whichever_was_counted_first():
    for codes in (["long-suit", "blocks"], ["blocks", "long-suit"]):
        figures = losses.figures_of_hand([verdict("blunder", 21, code) for code in codes * 2])
        shown = progress._in_deal("partner 4 0", {"2027-01-04": figures})["mistakes"]
        assert [each["reason"] for each in shown] == ["blocks", "long-suit"]


def test_the_margin_covers_the_truth_though_a_hands_decisions_hang_together():
    rng, covered = random.Random(1), []
    for _ in range(400):
        figures = Counter()
        for _ in range(40):
            mood = rng.choice([1, 5])
            count = rng.randint(1, 5)
            figures += losses.figures_of_hand(
                verdict("good", rng.uniform(0, 2 * mood)) for _ in range(count)
            )
        loss, margin = losses.mean_loss(figures)
        covered.append(abs(loss - 3) <= margin)
    assert 0.92 < statistics.mean(covered) < 0.98


def test_the_shipped_levels_put_the_strong_bots_clearly_ahead_of_the_weak():
    assert losses.levels()
    for row in losses.levels().values():
        assert tuple(row) == bots.NAMES
        assert sum(row["champion"]) < row["random"].loss - row["random"].margin


def test_grades_are_the_reviews_own_and_are_stored_by_week(database_url, monkeypatch, in_a_thread):
    monkeypatch.setattr("keybone.players.progress.FEWEST_HANDS", 2)
    with threaded_server(database_url) as server, without_cookies(server) as http:
        ann = Player(http, "Ann")
        seat = ann.open(BOTS, "partner", [])
        play_alone(seat, to_the_end_of(2))
        server.clock.skip(7 * 86400)
        play_alone(seat, to_the_end_of(3))
        [game] = graded(ann)
        mine = own_verdicts(seat.get("/record").text)
        lost = sum(verdict.loss for verdict in mine if verdict.grade != "close")
        assert lost > 0 and game["overall"]["decisions"] == len(mine)
        assert game["overall"]["loss"] == pytest.approx(lost / len(mine), abs=0.006)
        assert [(w["hands"], w["loss"] is None) for w in game["weeks"]] == [(2, False), (1, True)]
        assert [level["level"] for level in game["levels"]] == list(bots.NAMES)
        clock = server.clock
    with threaded_server(database_url, clock=clock) as server, without_cookies(server) as http:
        assert ann.through(http).get("/progress") == {
            "grading": False,
            "fewest": 2,
            "games": [game],
        }
        assert Player(http).become(ann.through(http)).get("/progress")["games"] == [game]


def test_a_hand_with_a_hint_is_marked_and_left_out(ann, in_a_thread):
    seat = ann.open(BOTS, "partner", SHORT)
    play_alone(seat, lambda view: view["legal"])
    seat.get("/help").raise_for_status()
    play_alone(seat, lambda view: view["turn"] == 0 and view["hand_number"] == 2)
    for _ in range(2):
        seat.get("/help?hint=true").raise_for_status()
    count = play_alone(seat)["hand_number"]
    marks = [[], [0], *[[]] * (count - 2)]
    for tail in ("/hands", "/review"):
        assert [hand["hinted"] for hand in seat.get(tail).json()["hands"]] == marks
    assert ann.get(f"/matches/{seat.table}/1")["hinted"] == [2]
    [game] = graded(ann)
    assert (game["hinted"], game["overall"]["hands"], game["overall"]["loss"]) == (
        1,
        count - 1,
        None,
    )


def test_grading_runs_unasked_and_takes_in_a_seat_that_is_adopted_later(server, http, ann):
    def waiting():
        with server.context.database.reading.connect() as connection:
            return connection.exec_driver_sql("SELECT count(ungraded) FROM streams").scalar()

    def let_it_run():
        wait_for(lambda: server.clock.skip(120) or not waiting())

    warmup.finish()
    seat = new_table(http, BOTS)
    play_alone(seat, to_the_end_of(1))
    let_it_run()
    ann.post("/me/adopt", tables=[{"id": seat.table, "token": seat.token}])
    let_it_run()
    assert [game["overall"]["hands"] for game in ann.get("/progress")["games"]] == [1]

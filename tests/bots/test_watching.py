"""What champion carries from hand to hand, and what it does with spare time."""

import itertools
import random

import pytest

from keybone import KeyboneError, Match, Rules, bots
from keybone.bots.entrants import enter
from keybone.bots.habits import Habits
from keybone.engine.belief import Belief
from keybone.engine.policy import BY_RULE, HEAVY, SHARP, WILD
from keybone.engine.styles import PRIOR
from tests.engine.hands import in_play, name_of, played_at_random
from tests.matches import EVERY_GAME, redealt

GALLINAZO = Rules("gallinazo")
TABLE = {"expert": SHARP, "regular": BY_RULE, "heavy": HEAVY, "random": WILD}


def hands_played(count):
    """The match after each hand."""
    match, rng = Match(GALLINAZO), random.Random(1)
    seats = [enter(name, 1) for name in TABLE]
    for _ in range(count):
        match = match.deal(rng)
        while match.turn is not None:
            match = match.play(seats[match.turn].choose(match.view(match.turn)))
        yield match


def watching(watcher, ended):
    for match in ended:
        bots.watch(watcher, match.view(None))
    return watcher


def test_a_few_hands_show_each_seats_style():
    ended = list(hands_played(6))
    styles = watching(Habits(), ended).styles(ended[-1].deal(random.Random(2)).view(0))
    assert styles.argmax(axis=1).tolist() == list(TABLE.values())
    assert (styles > 0.09 * PRIOR).all()


def test_a_new_match_starts_with_no_reading():
    ended = list(hands_played(3))
    habits = watching(Habits(), ended)
    assert (habits.styles(Match(GALLINAZO).deal(random.Random(2)).view(0)) == PRIOR).all()
    second = ended[0].deal(random.Random(2)).view(0)
    again = watching(habits, ended[:1]).styles(second)
    assert (again == watching(Habits(), ended[:1]).styles(second)).all()


def test_the_reading_changes_some_moves_and_hidden_tiles_still_change_none():
    ended, rng, changed = list(hands_played(4)), random.Random(3), 0
    fresh = bots.load("champion", 1, effort=0.01)
    seasoned = watching(bots.load("champion", 1, effort=0.01), ended)
    for _ in range(4):
        for match in played_at_random(ended[-1].deal(rng), rng)[:-1]:
            move = seasoned.choose(match.view(match.turn))
            other = redealt(match, match.turn, rng, swaps=10)
            assert seasoned.choose(other.view(match.turn)) == move
            changed += fresh.choose(match.view(match.turn)) != move
    assert changed


@pytest.mark.parametrize("rules", EVERY_GAME, ids=name_of)
@pytest.mark.parametrize("name", bots.NAMES)
def test_any_bot_may_watch_a_hand_that_has_ended_and_no_other(rules, name):
    rng, bot = random.Random(5), bots.load(name, 1, effort=0.01)
    *_, unfinished, ended = played_at_random(Match(rules).deal(rng), rng)
    with pytest.raises(KeyboneError, match="only once it has ended"):
        bots.watch(bot, unfinished.view(0))
    bots.watch(bot, ended.view(0))
    match = ended.deal(rng)
    assert bot.choose(match.view(match.turn)) in match.legal_moves()


def test_spare_time_goes_on_a_close_choice_and_is_handed_back_from_a_clear_one(monkeypatch):
    play_out, rounds = Belief.play_out, []
    monkeypatch.setattr(Belief, "play_out", lambda *a: rounds.append(1) or play_out(*a))
    spent = set()
    for match in itertools.islice(in_play(Rules("partner"), 3), 0, None, 2):
        bot, asked = bots.load("champion", 1, effort=0), itertools.count()
        bot.think_while(lambda asked=asked: next(asked) < 4)
        rounds.clear()
        assert bot.choose(match.view(match.turn)) in match.legal_moves()
        spent.add(len(rounds))
    assert max(spent) == 4
    assert spent & {1, 2, 3}

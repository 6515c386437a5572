import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from keybone import KeyboneError
from keybone.game import every_deal
from keybone.puzzles import mining, puzzle, search, standards
from tests.matches import redealt

COUNT, SEED, EFFORT = 3, 5, 1


@pytest.fixture(scope="module")
def mined(tmp_path_factory):
    file = tmp_path_factory.mktemp("mined") / "puzzles.json"
    assert list(mining.mine(file, COUNT, SEED, 1, EFFORT)) == [0, 1, 2, 3]
    assert list(file.parent.iterdir()) == [file]
    return file


def test_a_run_that_is_stopped_goes_on_with_more_cores_to_the_same_end(mined, tmp_path):
    file = tmp_path / "puzzles.json"
    file.write_text("the old ones")
    assert list(islice(mining.mine(file, COUNT, SEED, 1, EFFORT), 2)) == [0, 1]
    assert file.read_text() == "the old ones"
    assert next(mining.mine(file, COUNT, SEED + 1, 1, EFFORT)) == 0
    assert list(mining.mine(file, COUNT, SEED, 2, EFFORT)) == [1, 2, 3]
    assert file.read_bytes() == mined.read_bytes()


def test_a_puzzle_rests_on_what_its_seat_could_know(mined):
    match = puzzle.read(mined)[0].position.match()
    other = redealt(match, match.turn, random.Random(1), swaps=100)
    one, two = (search.puzzle_at(dealt, 1, EFFORT) for dealt in (match, other))
    assert one.id != two.id
    assert one == replace(two, id=one.id, position=one.position)


def test_a_decision_with_no_clear_answer_is_no_puzzle(mined):
    steps = puzzle.read(mined)[0].position.steps()
    choices = [match for match in steps if standards.is_worth_asking(match.view(match.turn))]
    assert None in (search.puzzle_at(match, 1, 0.2) for match in choices)


def test_every_deal_is_asked_for_each_of_its_themes_at_each_level():
    wanted = Counter(map(search.wanted_for, range(630)))
    assert set(wanted) == {
        (rules, level, theme)
        for rules in every_deal()
        for level in standards.LEVELS
        for theme in standards.themes_in(rules)
    }


def test_a_damaged_file_is_refused(tmp_path):
    (file := tmp_path / "puzzles.json").write_text('[{"id": 1}]')
    with pytest.raises(KeyboneError, match="not a list of puzzles"):
        puzzle.read(file)

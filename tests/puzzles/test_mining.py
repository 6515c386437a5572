from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from keybone import KeyboneError, Rules
from keybone.game import VARIANTS, every_deal
from keybone.puzzles import mining, puzzle, search, standards
from keybone.review.appraisal import Appraisal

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


def test_a_puzzle_is_confirmed_on_samples_that_had_no_part_in_choosing_it(monkeypatch):
    looks = []

    def appraisal(view, effort, seed):
        looks.append((effort, seed))
        return Appraisal(view, effort, seed)

    monkeypatch.setattr(search, "Appraisal", appraisal)
    search.find(SEED, 0, 2)
    *screens, (effort, seed) = looks
    assert effort == 2 and screens and all(seed != earlier for _, earlier in screens)


def test_a_decision_with_no_clear_answer_is_no_puzzle(mined):
    steps = [step for each in puzzle.read(mined) for step in each.position.steps()]
    choices = [match for match in steps if standards.is_worth_asking(match.view(match.turn))]
    assert None in (search.puzzle_at(match, 1, 0.2) for match in choices)


def test_every_deal_is_asked_for_each_of_its_themes_at_each_level():
    wanted = Counter(map(search.wanted_for, range(609)))
    assert set(wanted) == {
        (rules, level, theme)
        for rules in every_deal()
        for level in standards.LEVELS
        for theme in standards.themes_in(rules)
    }


def test_a_game_that_four_cannot_play_takes_its_turn_too(monkeypatch):
    row = VARIANTS["cut-throat"]
    monkeypatch.setitem(VARIANTS, "yard", replace(row, name="yard", deals=row.deals[1:2], house=()))
    assert Rules("yard", 3) in {search.wanted_for(number).rules for number in range(30)}


def test_a_damaged_file_is_refused(tmp_path):
    (file := tmp_path / "puzzles.json").write_text('[{"id": 1}]')
    with pytest.raises(KeyboneError, match="not a list of puzzles"):
        puzzle.read(file)

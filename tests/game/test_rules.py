import pickle

import pytest

from keybone import Rules, RulesError


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["mexican-train"], "partner, cut-throat, chiva, gallinazo"),
        (["partner", 3], "Partner is for 4 seats, not 3"),
        (["cut-throat", 5], "2, 3 or 4"),
        (["cut-throat", 2.0], "2, 3 or 4"),
        (["gallinazo", 4, ["key-bone"]], "key-bone does not apply to Gallinazo"),
        (["gallinazo", 4, ["target=3"]], "target does not apply to Gallinazo"),
        (["chiva", 4, ["any-tie"]], "any-tie does not apply to Chiva"),
        (["partner", 4, ["open-scores"]], "open-scores does not apply"),
        (["cut-throat", 3, ["boneyard"]], "boneyard is only for 2"),
        (["partner", 4, ["no-reset", "one-all-play-two"]], "one-all-play-two and no-reset"),
        (["partner", 4, ["target=3", "target=4"]], "target=3 and target=4"),
        (["partner", 4, ["target=0"]], "1 to 20"),
        (["partner", 4, ["target=21"]], "1 to 20"),
        (["partner", 4, ["target"]], "1 to 20"),
        (["partner", 4, ["spinner"]], "no house rule 'spinner'"),
    ],
)
def test_refusals_name_the_cause(arguments, said):
    with pytest.raises(RulesError, match=said) as caught:
        Rules(*arguments)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.params) == (str(caught.value), caught.value.params)


def test_spelling_and_order_do_not_matter():
    typed = Rules("Cut Throat", 3, ["TARGET = 04", "Key Bone", "key-bone"])
    assert typed == Rules("cut-throat", seats=3, house=["key-bone", "target=4"])
    assert (typed.house, typed.target) == (("key-bone", "target=4"), 4)


def test_each_game_has_its_own_deal_and_target():
    assert [Rules("cut-throat", seats).rack_size for seats in (2, 3, 4)] == [14, 9, 7]
    assert [Rules(game).target for game in ("partner", "chiva", "gallinazo")] == [6, 4, None]

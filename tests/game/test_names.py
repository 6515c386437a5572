import pytest
from hypothesis import given
from hypothesis import strategies as st

from keybone import KeyboneError
from keybone.game.names import alike, characters, shown_names, told_apart
from keybone.rooms.identity import clean_name
from tests.names import CONTROLLED, FAMILY, SINGLE, TIDIED, TOO_LONG


@pytest.mark.parametrize("typed", TIDIED, ids=ascii)
def test_names_are_tidied_and_otherwise_kept(typed):
    assert clean_name(typed) == TIDIED[typed]


@pytest.mark.parametrize(
    ("names", "said", "unsaid"),
    [(TOO_LONG, "at most 20", "control"), (CONTROLLED, "control character", "at most")],
)
def test_a_name_is_refused_for_its_real_cause(names, said, unsaid):
    for typed in names:
        with pytest.raises(KeyboneError, match=said) as caught:
            clean_name(typed)
        assert caught.value.code == "bad-name" and unsaid not in caught.value.message


def test_an_emoji_or_an_accented_letter_is_one_character():
    assert characters("".join(SINGLE)) == SINGLE


@pytest.mark.parametrize(
    ("players", "shown"),
    [
        (["Ann", "Ann", "ann", "Anne"], ["Ann", "Ann (2)", "ann (3)", "Anne"]),
        (["Ann", "Ann", "Ann (2)"], ["Ann", "Ann (3)", "Ann (2)"]),
        (["Béa", "\u2068Be\u0301a\u2069", "Bea"], ["Béa", "Be\u0301a (2)", "Bea"]),
        (["❤", "❤\ufe0f"], ["❤", "❤\ufe0f (2)"]),
        ([None, "\u200e", "A"], ["A", "B", "A (2)"]),
    ],
)
def test_a_second_ann_gets_a_number(players, shown):
    assert shown_names(players) == shown


def test_a_numbered_name_is_still_short_enough():
    assert clean_name(told_apart(FAMILY * 20, [FAMILY * 20])) == FAMILY * 16 + " (2)"


@given(st.lists(st.text("aA (2)\u200e", max_size=6) | st.text(), min_size=2, max_size=4))
def test_no_two_seats_are_shown_alike(players):
    shown = shown_names(players)
    assert not any(alike(name, other) for at, name in enumerate(shown) for other in shown[:at])
    assert shown_names(shown) == shown

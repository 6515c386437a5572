"""No two people at a table, or in a review, go by one name."""

from tests.names import PINK_HEART
from tests.server.clients import error_of, new_table


def names(seat):
    return [each["name"] for each in seat.view()["seats"]]


def test_a_second_ann_who_joins_gets_a_number_and_the_first_keeps_her_name(http):
    ann = new_table(http, "open open open me")
    for name in ("Ann", "\u2068ann\u2069", PINK_HEART):
        ann.guest(name=name)
    assert names(ann) == ["Ann (2)", "ann (3)", PINK_HEART, "Ann"]


def test_nobody_can_rename_to_another_persons_name_or_a_bots(http):
    ann = new_table(http, "me open regular open")
    ben = ann.guest(name="Ben")
    for typed, given in (
        ("ANN", "ANN (2)"),
        ("Delroy", "Delroy (2)"),
        ("Ben", "Ben"),
        ("ben",) * 2,
    ):
        assert ben.do("rename", name=typed).json()["seats"][1]["name"] == given
    refused = ben.do("rename", name="B\x07")
    assert error_of(refused) == (422, "bad-name")
    assert refused.json()["params"] == {"limit": 20, "character": "U+0007"}


def test_a_bot_takes_no_name_that_a_person_has(http):
    ann = new_table(http, "me open open open")
    ann.guest(name="delroy")
    ann.do("fill", seat=2, **{"with": "beginner"}).raise_for_status()
    assert names(ann) == ["Ann", "delroy", "Pearl", None]


def test_a_newcomer_is_told_apart_from_all_but_the_one_they_replace(http):
    ann = new_table(http, "me beginner beginner beginner")
    for name, seat in (("Ann", 1), ("Ann", 2), ("Winston", 3)):
        ann.guest("/requests", name=name, seat=seat)
    assert [each["name"] for each in ann.view()["requests"]] == ["Ann (2)", "Ann (3)", "Winston"]

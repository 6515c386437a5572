import json

import pytest

from tests.matches import CASES


def cases(*folders):
    paths = [path for folder in folders for path in sorted((CASES / folder).glob("*.keybone"))]
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


@cases("played", "scored", "typed", "reported", "points")
def test_each_case_gives_its_answer(keybone, path):
    expected = json.loads(path.with_suffix(".json").read_text())
    answer = json.loads(keybone("replay", path, "--json").out)
    answer["hands"] = [{k: h[k] for k in ("winners", "pips", "score")} for h in answer["hands"]]
    assert {key: answer[key] for key in expected} == expected
    sheet = keybone("replay", "-", stdin=path.read_bytes())
    assert sheet.code == 0 and ("won the match" in sheet.out) == expected["over"]


@cases("refused")
def test_each_faulty_case_names_its_line(keybone, path):
    line = json.loads(path.with_suffix(".json").read_text())["line"]
    code, out, err = keybone("replay", path)
    assert (code, out) == (2, "")
    assert err.startswith(f"keybone: line {line}: ") and err.count("\n") == 1


def test_a_points_game_shows_each_sum(keybone):
    path = CASES / "points/quinientos-capicu-and-chuchazo-totals.keybone"
    out = keybone("replay", path).out
    assert "Blocked. B and D won. 62 points." in out and "32 + 75 premio = 107 points." in out
    assert "D went out with a capicú. 18 + 100 capicú = 118 points." in out
    hands = json.loads(keybone("replay", path, "--json").out)["hands"]
    assert hands[5]["sum"] == {"pips": 22, "premio": 0, "bonus": 100}


def test_names_cannot_drive_the_terminal(keybone):
    text = "\x1b[2J\nGame: chiva\nPlayer A: [red]\x1b]0;x\x07\nHand 1\nResult: A out"
    out = keybone("replay", "-", stdin=text.encode()).out
    assert "\x1b" not in out and "[red]\\x1b]0;x\\x07 went out." in out


def test_the_header_is_shown_and_two_anns_are_told_apart(keybone):
    header = "Poser: B\nDate: Friday\nPlayer A: Ann\nPlayer B: \u200eAnn\u200f\n"
    text = f"Game: chiva\n{header}Hand 1\nResult: B out".encode()
    out = keybone("replay", "-", stdin=text).out
    assert out.startswith("Date: Friday\nChiva\nThe first pose goes to Ann (2).\n")
    assert "Ann (2) went out." in out
    answer = json.loads(keybone("replay", "-", "--json", stdin=text).out)
    assert (answer["details"], answer["poser"]) == ({"date": "Friday"}, 1)

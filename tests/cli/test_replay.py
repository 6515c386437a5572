import json

import pytest

from tests.matches import CASES


def cases(*folders):
    paths = [path for folder in folders for path in sorted((CASES / folder).glob("*.keybone"))]
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


@cases("played", "scored", "typed", "reported")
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


def test_names_cannot_drive_the_terminal(keybone):
    text = "\x1b[2J\nGame: chiva\nPlayer A: [red]\x1b]0;x\x07\nHand 1\nResult: A out"
    out = keybone("replay", "-", stdin=text.encode()).out
    assert "\x1b" not in out and "[red]\\x1b]0;x\\x07 went out." in out

"""`keybone arena --save`, and `keybone replay` over many files."""

import csv
import io
import json
from pathlib import Path

import pytest

from keybone import record

GOOD = (
    "Game: chiva\nPlayer A: {}\nHand 1\nResult: A out\nHand 2\nResult: B blocked\nPips: 9 3 9 4\n"
)


def rows(run):
    assert run.out.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(run.out[1:])))


def saved(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize(
    "flags",
    ["--hands 12", "--hands 12 --free-pose", "--hands 12 --game cut-throat --seats 3 --jobs 2"],
)
def test_the_saved_hands_add_up_to_the_report(keybone, flags):
    arena = ["arena", "regular", "random", "--seed", 1, "--jobs", 1, "--json", *flags.split()]
    report = json.loads(keybone(*arena, "--save", "my hands/[1]").out)
    assert report["won"] == json.loads(keybone(*arena).out)["won"]
    hands = rows(keybone("replay", "my hands/[1]", "--csv"))
    assert len(hands) == len({hand["file"] for hand in hands}) == report["hands"]
    assert sum(hand["winner"] == "regular" for hand in hands) == report["won"]


def test_a_whole_match_is_one_record_and_the_partner_is_named(keybone):
    flags = "--matches 2 --rule target=2 --partner beginner --jobs 1 --save kept"
    assert keybone("arena", "regular", "random", *flags.split()).code == 0
    first, second = (record.loads(path.read_bytes()) for path in sorted(Path("kept").iterdir()))
    assert first.match.over and second.match.over
    assert first.players == ("regular", "random", "beginner", "beginner")
    assert second.players == ("random", "regular", "beginner", "beginner")


@pytest.mark.parametrize(
    ("folder", "cause"), [(".", "already holds"), ("a.keybone", "cannot save")]
)
def test_nothing_is_written_over(keybone, folder, cause):
    saved("a.keybone", "mine")
    run = keybone("arena", "random", "random", "--save", folder)
    assert (run.code, run.out, Path("a.keybone").read_text()) == (2, "", "mine")
    assert cause in run.err


def test_a_row_says_how_the_hand_ended(keybone):
    first, second = rows(keybone("replay", saved("a.keybone", GOOD.format("Añá")), "--csv"))
    assert (first["winner"], first["winners"], first["pips_a"]) == ("Añá & C", "A C", "")
    wanted = {"hand": "2", "reason": "lower-total", "last": "B", "reset": "1", "pips_d": "4"}
    assert wanted.items() <= second.items()


@pytest.mark.parametrize("flags", [["--csv"], ["--json"], []])
def test_a_faulty_file_is_named_and_the_rest_go_on(keybone, flags):
    Path("empty").mkdir()
    saved("bad.keybone", GOOD.format("Bad") + "Hand 3\nResult: E out")
    first, last = saved("a.keybone", GOOD.format("Ann")), saved("z.keybone", GOOD.format("Zed"))
    run = keybone("replay", first, "bad.keybone", "absent", "empty", last, *flags)
    assert run.code == 2
    assert "Ann" in run.out and "Zed" in run.out and last in run.out and "Bad" not in run.out
    bad, absent, empty = run.err.splitlines()
    assert bad.startswith("keybone: bad.keybone: line 9: ")
    assert "cannot read absent" in absent and "no .keybone files" in empty


def test_a_pattern_is_matched_for_a_shell_that_does_not_and_a_night_is_read_whole(keybone):
    saved("b.keybone", f"{GOOD.format('Ann')}Format: keybone 1\n{GOOD.format('Ben')}")
    saved("a.keybone", GOOD.format("Cal"))
    found = [
        (r["file"][0], r["match"], r["hand"]) for r in rows(keybone("replay", "*.k*", "--csv"))
    ]
    assert ["".join(each) for each in found] == ["a11", "a12", "b11", "b12", "b21", "b22"]


@pytest.mark.parametrize("mark", ["\ufeff", "\u200e", "\u200e "], ids=ascii)
def test_a_night_that_was_joined_from_files_or_pasted_from_a_chat_is_read_whole(keybone, mark):
    night = "".join(f"Format: keybone 1\n{GOOD.format(name)}" for name in ("Ann", "Ben"))
    marked = "".join(mark + line for line in night.splitlines(keepends=True))
    found = rows(keybone("replay", "-", "--csv", stdin=marked.encode()))
    assert [row["match"] + row["player_a"] for row in found] == ["1Ann", "1Ann", "2Ben", "2Ben"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@Ann", "'@Ann"),
        ("-Ann;+1", "'-Ann;'+1"),
        ("\uff1d1", "'\uff1d1"),
        ('Ann, "Mi Reina"', 'Ann, "Mi Reina"'),
        ("\x1b[2J", "\\x1b[2J"),
    ],
)
def test_names_stay_text(keybone, name, cell):
    first, _ = rows(keybone("replay", saved("=a.keybone", GOOD.format(name)), "--csv"))
    assert (first["file"], first["player_a"], first["winner"]) == (
        "'=a.keybone",
        cell,
        f"{cell} & C",
    )

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keybone import Match, Rules
from keybone.record import RecordError, dumps, loads
from tests.matches import CASES, any_match

PLAYED = sorted((CASES / "played").glob("*.keybone"))
SIX_LOVE = (CASES / "played/partner-six-love.keybone").read_text()
DEAL = SIX_LOVE[: SIX_LOVE.index("Play:")]
PADDING = f"#{' ' * 300_000}\n"  # more than a detector reads unless it is told to


@given(any_match())
def test_a_match_round_trips_at_any_point(match):
    assert loads(dumps(match)).match == match


@pytest.mark.parametrize("path", PLAYED, ids=lambda path: path.stem)
def test_forced_moves_may_be_left_out(path):
    text = path.read_text()
    assert loads(re.sub("pass|draw|handover", "", text)).match == loads(text).match


@pytest.mark.parametrize(
    "vary",
    [
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n"),
        lambda text: text.replace(" ", "\u00a0 ").replace(":", " :"),
        lambda text: text.lower().rstrip(),
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("pass", "paso"),
        lambda text: re.sub(r"(\d)-(\d)", r"\1/\2;", text),
        lambda text: re.sub(r"(\d)-(\d)", r"[ \1 | \2 ]", text),
        lambda text: re.sub(r"(\d)-(\d) (?=\d)", r"[\1|\2]", text),
        lambda text: re.sub(r"(Hand \d)", r"\1:", text),
        lambda text: "Date: Friday\nPlace: the yard\nName: finals\nGame night\n" + text,
    ],
)
def test_ordinary_variants_read_the_same(vary):
    assert loads(vary(SIX_LOVE)).match == loads(SIX_LOVE).match


@pytest.mark.parametrize("name", ["Ann", "José", "Toño", "Zoë O’Neil", "Müller ½", "É"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "cp1252"])
def test_a_name_reads_the_same_in_every_encoding(name, encoding):
    for text in (f"Game: chiva\nPlayer A: {name}", f"{PADDING}Game: chiva\nPlayer A: {name}\n"):
        assert loads(text.encode(encoding)).players[0] == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_is_followed(encoding):
    assert loads("\ufeffGame: chiva\nPlayer A: 李 🁫".encode(encoding)).players[0] == "李 🁫"


@pytest.mark.parametrize("title", ["BMW club, Mayagüez", "MZ", "OTTO y Toño", "\x1b[1mFriday\x07"])
def test_a_title_that_looks_like_another_kind_of_file_is_still_text(title):
    for encoding in "utf-8", "cp1252":
        assert loads(dumps(Match(Rules("chiva")), title=title).encode(encoding)).title == title


def test_rules_may_be_typed_loosely_and_before_the_game():
    typed = "Rules: Key Bone; no-reset TARGET = 3\nSeats: 3\nGame: cutthroat"
    assert loads(typed).match.rules == Rules("cut-throat", 3, ["key-bone", "no-reset", "target=3"])


def test_passes_after_a_block_are_ignored():
    text = (CASES / "played/partner-any-tie.keybone").read_text()
    number = next(s.after.hands for s in loads(text).match.hands if s.result.ending == "blocked")
    typed = text.replace(f"\nHand {number + 1}\n", f"pass knock\nHand {number + 1}\n")
    assert typed != text and loads(typed).match == loads(text).match


def test_dots_stop_the_supply_of_forced_moves():
    play = DEAL + "Play: 6-6 6-0 6-5 5-5 5-1 1-4 0-5 4-6 6-2 2-1 5-4 1-0 4-4 4-0"
    assert loads(play + "...").match.play("pass") == loads(play).match


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", 1, "'Game:' line"),
        ("Players: Ann, Ben\nGame: chiva", 1, "Player A:"),
        ("House rules: key-bone\nGame: chiva", 1, "'Rules:'"),
        ("Rules key-bone\nGame: chiva", 1, "'Rules:'"),
        ("Seats = 3\nGame: cut-throat", 1, "'Seats:'"),
        ("Format: keybone 2\nClock: 3", 1, "later version"),
        ("Game: chiva\nGame: partner", 2, "already given on line 1"),
        ("Game: chiva\nwhat a night", 2, "no known key"),
        ("Game: chiva\nSeats: 3", 2, "for 4 seats"),
        ("Game: cut-throat\nSeats: 2\nPlayer C: Cal", 3, "no seat C"),
        ("Game: chiva\nResult: A won", 2, "Hand 1"),
        ("Game: chiva\nHand 2\nResult: A won", 2, "hand 1 should come next"),
        ("Game: chiva\nHand 1\nHand 2", 2, "no deal and no result"),
        ("Game: chiva\nHand 1\nResult: A won\nRules: key-bone", 4, "above the first hand"),
        ("Game: chiva\nHand 1\nResult: blocked", 3, "needs each seat's pips"),
        ("Game: chiva\nHand 1\nResult: A lost", 3, "not a result"),
        ("Game: chiva\nHand 1\nResult: tie\nPips: 1 2 3 4", 4, "not a tie"),
        ("Game: chiva\nHand 1\nResult: blocked\nPips: 1 2 3 4.5", 4, "'4.5' is not a count"),
        ("Game: gallinazo\nHand 1\nResult: A won\nPips: 0 2 3 4", 3, "who went out"),
        (DEAL + "Result: A won", 10, "cannot be checked"),
        (DEAL + "Boneyard: 6-6", 10, "6-6 is dealt twice"),
        (DEAL + "Play: 6-6\n6-5", 11, "hand 1: D cannot play 6-5: D does not hold it (legal: 6-0)"),
        (DEAL + "Play: 6-6 six", 10, "D to play; legal: 6-0"),
        (DEAL + "Play: 6-6 ... 6-0", 10, "nothing may follow"),
        (DEAL + "Play: 6-6\nHand 2\nResult: tie", 10, "only the last hand"),
        (SIX_LOVE.replace("\n\nHand 2", " pass\n\nHand 2"), 10, "after the hand ended"),
        (b"Game: chiva\n\x81", 2, "not text"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_faults_name_their_line_and_cause(text, line, said):
    with pytest.raises(RecordError, match=re.escape(said)) as caught:
        loads(text)
    assert caught.value.line == line


def test_limits():
    hands = "Game: chiva\n" + "".join(f"Hand {n}\nResult: tie\n" for n in range(1, 10_001))
    assert loads(hands).match.standing.hands == 10_000
    with pytest.raises(RecordError, match="more than 10,000 hands"):
        loads(hands + "Hand 10001\nResult: tie")
    with pytest.raises(RecordError, match="4 MiB"):
        loads("Game: chiva\n#" + "é" * 2**21)


def test_names_and_titles_cannot_add_keys():
    match = Match(Rules("cut-throat", 2))
    read = loads(dumps(match, ["Ann\nRules: boneyard", "#1: Béa"], "Friday\nTable 2"))
    assert read.match == match and read.title == "Friday\nTable 2"
    assert read.players == ("Ann Rules: boneyard", "#1: Béa")
    with pytest.raises(RecordError, match="title"):
        dumps(match, title="Rules: boneyard")


@given(st.text() | st.binary())
def test_any_text_gives_a_match_or_a_record_error(source):
    with contextlib.suppress(RecordError):
        assert isinstance(loads(source).match, Match)


@settings(max_examples=600)
@given(st.data())
def test_a_damaged_record_gives_a_match_or_a_record_error(data):
    path = data.draw(st.sampled_from([*PLAYED, *sorted((CASES / "scored").glob("*.keybone"))]))
    parts = re.split(r"(\s+)", path.read_text(encoding="utf-8"))[:260]
    for _ in range(data.draw(st.integers(1, 3))):
        new = st.sampled_from([*parts, "handover", "draw", "...", "", "\n"]) | st.text(max_size=4)
        parts[data.draw(st.integers(0, len(parts) - 1))] = data.draw(new)
    with contextlib.suppress(RecordError):
        match = loads("".join(parts)).match
        assert loads(dumps(match)).match == match

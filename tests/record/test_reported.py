"""Records as other programs and their users write them."""

import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keybone import KeyboneError, Match, Rules
from keybone.game import laid_tiles
from keybone.record import RecordError, dumps, loads
from tests.matches import CASES, any_match

REPORTED = CASES / "reported"
BLOCKED = (REPORTED / "date-and-event.keybone").read_text()
FREE = (REPORTED / "first-hand-free-pose.keybone").read_text()
SIDES = (REPORTED / "tile-and-side.keybone").read_text()
HAND_1 = BLOCKED[: BLOCKED.index("\nHand 2")]
KEY_BONE = (CASES / "played/cut-throat-3-key-bone-seven.keybone").read_text()


def refusal(text):
    with pytest.raises(RecordError) as caught:
        loads(text)
    return caught.value


def with_moves(text, write):
    return re.sub("(?<=Play: ).*", lambda found: write(found[0].split()), text)


def spelt(form, text):
    return re.sub(r"(\d)-(\d)", lambda found: form % found.groups(), text)


def lines_drawn(match):
    return [laid_tiles(scored.hand.moves) for scored in match.hands]


@pytest.mark.parametrize("brackets", ["%s", "(%s)", "[%s]", "{%s}", "<%s>", "( %s )", '"%s"'])
@pytest.mark.parametrize("mark", [*"-–|/\\:.,;x×*_+·", "", ", ", " - ", " : ", " x "])
def test_a_tile_in_any_brackets_with_any_mark(brackets, mark):
    for text in (BLOCKED, SIDES) if '"' not in brackets else (BLOCKED,):
        assert loads(spelt(brackets % f"%s{mark}%s", text)).match == loads(text).match


@pytest.mark.parametrize("tile", ["%s-%s", "%s%s", "%s.%s", "%s:%s", "(%s %s)", "[%s|%s]"])
@pytest.mark.parametrize(
    "number", ["%d. ", "%d.", "%d) ", "(%d) ", "%d: ", "%d ", "\n%d\t", "%d - "]
)
@pytest.mark.parametrize(("every", "step"), [(1, 1), (4, 1), (4, 4)])
def test_move_numbers_are_told_from_tiles(tile, number, every, step):
    def numbered(moves):
        return " ".join(
            ("" if at % every else number % (at // every * step + 1)) + spelt(tile, move)
            for at, move in enumerate(moves)
        )

    assert loads(with_moves(BLOCKED, numbered)).match == loads(BLOCKED).match


@pytest.mark.parametrize(
    "note",
    [
        "# better: 6-2 (or pass\n",
        "// 5-5 here\n",
        "(her longest suit)",
        "(6-2, 6-4 were better)",
        "(a slip (her first))",
        "{rules: none\nover 2 lines}",
        "[sic]",
        "“así no”",
        "\nNote: 6-2 was better\n",
        "?!",
        "->",
        "\u200e",
    ],
)
def test_notes_are_skipped_wherever_they_stand(note):
    noted = with_moves(BLOCKED, lambda moves: f" {note} ".join(["", *moves, ""]))
    assert loads(noted).match == loads(BLOCKED).match


@pytest.mark.parametrize(
    "vary",
    [
        lambda text: with_moves(text, str),
        lambda text: with_moves(text, lambda moves: f"[{spelt('(%s, %s)', ', '.join(moves))}]"),
        lambda text: with_moves(text, lambda moves: f"({spelt('%s%s', ' '.join(moves))})"),
        lambda text: with_moves(text, lambda moves: spelt("%s%s", " ".join(moves)) + "."),
        lambda text: with_moves(text, lambda moves: spelt("%s:%s", "\n".join(moves))),
        lambda text: re.sub("(?m)(?<=.)$", "  # a note", text),
        lambda text: re.sub("(?m)^|$", "\u200e", text),
    ],
)
def test_lists_notes_and_pasted_marks_read_the_same(vary):
    assert loads(vary(BLOCKED)).match == loads(BLOCKED).match


@pytest.mark.parametrize(
    ("moves", "line", "text"),
    [
        ("6-6 6 4", 0, "6"),
        ("6-6 6-44", 0, "6-44"),
        ("[6-6 6-4 pas 4-4]", 0, "pas"),
        ("6-6 {a long\nnote}\n6-4 good", 2, "good"),
        ("L 6-6", 0, "L"),
    ],
)
def test_a_slip_among_the_moves_is_not_taken_for_a_note(moves, line, text):
    error = refusal(with_moves(HAND_1, lambda _: moves))
    assert (error.code, error.line, error.params["text"]) == ("not-a-move", 13 + line, text)


@pytest.mark.parametrize("arm", ["%s", " %s", "(%s)", " [%s]"])
@pytest.mark.parametrize("words", [("l", "r"), ("Left", "Right")])
def test_an_arm_however_it_is_written(arm, words):
    typed = re.sub(r"(?<=\d)[LR]", lambda found: arm % words[found[0] == "R"], SIDES)
    assert loads(typed).match == loads(SIDES).match


@settings(max_examples=30)
@given(any_match(), st.randoms(), st.booleans())
def test_a_named_arm_decides_whichever_way_round_the_tile_is(match, rng, mirror):
    hands = [scored.hand for scored in match.hands if scored.hand] + [match.hand] * bool(match.hand)
    plays = []
    for hand in hands:
        laid = laid_tiles(hand.moves)
        # Seen from across the table, the pose is low first and the arms change places.
        across = mirror and len(laid) > 1 and laid[0].first != laid[0].second
        moves = [
            f"{tile.second}-{tile.first}" if across else "{1}-{2}R".format(*tile)
            for tile in laid[:1]
        ]
        for _, *numbers, arm in laid[1:]:
            moves.append("{}-{}".format(*rng.sample(numbers, 2)) + "LR"[(arm == "R") != across])
        plays.append(f"Play: {' '.join(moves)}")
    typed = re.sub("Play: .*(\n +.*)*", lambda _: plays.pop(0), dumps(match))
    read = loads(typed).match
    for ours, theirs in zip(match.hands, read.hands, strict=False):
        assert ours.result == theirs.result
        assert not ours.hand or laid_tiles(ours.hand.moves) == laid_tiles(theirs.hand.moves)
    assert len(read.hands) == len(match.hands)


@pytest.mark.parametrize("pose", ["3-0", "0-3"])
def test_a_tile_on_the_wrong_arm_is_refused_as_it_was_typed(pose):
    typed = SIDES.replace("Play: 3-0", f"Play: {pose}").replace("5-5R", "5-5L")
    assert "hand 2: C cannot play 5-5L: that arm ends in a 1," in str(refusal(typed))


def test_a_record_seen_from_across_the_table_is_blamed_at_its_own_slip():
    start, moves = SIDES.rsplit("Play: 3-0", 1)
    across = f"{start}Play: 0-3{moves.translate(str.maketrans('LR', 'RL'))}"
    assert lines_drawn(loads(across).match) == lines_drawn(loads(SIDES).match)
    assert refusal(across.replace("5-5L", "5-5R")).params["move"] == "5-5R"


@pytest.mark.parametrize(
    "told",
    ["Result: blocked", "Result: D won", "Result: B won", "Pips: [22, 11, 18, 11]", "Result:"],
)
def test_a_played_hand_may_say_less_than_its_play_shows(told):
    assert loads(HAND_1 + told).match == loads(HAND_1).match


@pytest.mark.parametrize("told", ["C blocked", "D out", "A won", "tie", "D key"])
def test_a_result_that_the_play_does_not_give_is_refused(told):
    said = f"line 14: hand 1: the play ends in 'D blocked', won by B and D, not '{told}'"
    assert str(refusal(f"{HAND_1}Result: {told}")) == said


@pytest.mark.parametrize("told", ["22 11 18 12", "11 22 11 18", "22 11 18"])
def test_counts_that_the_play_does_not_leave_are_refused(told):
    said = f"line 15: hand 1: the play leaves the counts 22 11 18 11, not '{told}'"
    assert str(refusal(f"{HAND_1}Result: D blocked\nPips: {told}")) == said


def test_a_key_bone_is_also_out_but_not_the_other_way_round():
    def told(ending, word):
        hand = next(each for each in loads(KEY_BONE).match.hands if each.result.ending == ending)
        heading = f"Hand {hand.after.hands}\n"
        return KEY_BONE.replace(heading, f"{heading}Result: {'ABC'[hand.result.seat]} {word}\n")

    for word in "key", "either-end", "out", "chuchazo":
        assert loads(told("key", word)).match == loads(KEY_BONE).match
    for word in "key", "either-end", "blocked":
        assert refusal(told("out", word)).code == "result-differs"


def test_a_chuchazo_is_a_plain_out():
    assert loads("Game: chiva\nHand 1\nResult: C chuchazo").match.last.result.ending == "out"


@pytest.mark.parametrize(
    "text",
    [
        "Game: chiva\nevent : Open #3: day 2\nTABLE: 7\nRound:",
        "Event: Open #3: day 2\nGame: chiva\nTable: 7",
        "Friday\nTable: 6\nGame: chiva\nEvent: Open #3: day 2\nTable: 7",
    ],
)
def test_details_are_kept_and_written_back(text):
    read = pickle.loads(pickle.dumps(loads(text)))
    assert read.details == {"event": "Open #3: day 2", "table": "7"}
    assert loads(dumps(read.match, read.players, read.title)) == read


def test_a_title_that_looks_like_the_newer_keys_is_still_a_title():
    title = "date: Friday\nDate: or Saturday\nTables: 3\nPoser: the loser\nPoser: B"
    read = loads(f"{title}\n{HAND_1.replace('Round: 2', '')}")
    assert read.title.startswith(title) and read.match == loads(HAND_1).match


@pytest.mark.parametrize(
    "text",
    [
        FREE.replace("Poser: B", "poser: player b"),
        FREE.replace("Poser: B", "Poser: béa\nPlayer B: Béa"),
        "Poser: B\n" + FREE.replace("Poser: B", ""),
    ],
)
def test_the_poser_is_read_and_written_back(text):
    match = loads(text).match
    assert match == loads(FREE).match == loads(dumps(match)).match
    assert "\nPoser: B\n" in dumps(match)


@pytest.mark.parametrize("game", ["partner", "gallinazo"])
def test_a_match_may_start_with_a_free_pose(game):
    match = Match(Rules(game), poser=1)
    assert loads(dumps(match)).match == match != Match(Rules(game))
    assert not loads(FREE.replace("partner", game)).match.last.hand.forced_pose
    with pytest.raises(KeyboneError, match="seat"):
        Match(Rules(game), poser=4)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (FREE.replace("Poser: B", ""), 11, "write 'Poser: B' above the first hand"),
        (FREE.replace("Poser: B", "Poser: A"), 11, "A does not hold it"),
        (FREE.replace("Poser: B", "Poser: Zed"), 4, "does not name one seat"),
        ("Game: chiva\nPlayer A: Ann\nPlayer B: ann\nPoser: Ann", 4, "does not name one seat"),
        ("Game: cut-throat\nSeats: 3\nPoser: D", 3, "no seat D"),
        ("Game: chiva\nPosers: B", 2, "did you mean 'Poser:'"),
        ("Game: chiva\nDate Friday", 2, "did you mean 'Date:'"),
        ("Game: chiva\nDate: 1\nDate: 2", 3, "already given on line 2"),
        (HAND_1 + "Poser: B", 14, "above the first hand"),
        (HAND_1 + "Winner: B", 14, "no known key"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_faults_in_the_header_name_their_line_and_cause(text, line, said):
    error = refusal(text)
    assert error.line == line and said in error.message


def test_counts_may_have_slashes_between_them():
    read = loads("Game: chiva\nHand 1\nResult: A blocked\nPips: 5/20/5/20")
    assert read.match.last.result.pips == (5, 20, 5, 20)


def test_a_second_match_and_lettered_moves_are_named_as_the_cause():
    night = refusal(dumps(loads(BLOCKED).match) * 2)
    assert night.params["another"] and "a file of its own" in night.message
    lettered = refusal(with_moves(HAND_1, lambda moves: f"\nB: {moves[0]}"))
    assert lettered.params["moves"] and "with no letters" in lettered.message

"""Whatever is wrong with a record, the page can say so in each language."""

import re
from pathlib import Path

import pytest

import keybone
from keybone.record import RecordError, loads
from tests.browser.coaching import SLIP, catalogue

DEAL = SLIP[: SLIP.index("Play:")]
CHIVA = "Game: chiva\nHand 1\n"
QUINIENTOS = "Game: quinientos\nHand 1\n"

FAULTY = {
    "record-too-large": "#" * (4 * 1024 * 1024 + 1),
    "not-text": b"Game: \x81",
    "too-many-hands": "Hand 1\n" * 10_001,
    "title-too-long": "a\n" * 1001,
    "misspelt-key": "Rule: key-bone",
    "unknown-key": "Game: chiva\nwhat a night",
    "repeated-key": "Game: chiva\nGame: chiva",
    "outside-a-hand": "Game: chiva\nResult: tie",
    "inside-a-hand": CHIVA + "Seats: 4",
    "unknown-format": "Format: pgn",
    "later-format": "Format: keybone 99",
    "no-game": "",
    "unknown-game": "Game: chess",
    "not-a-number": "Game: chiva\nSeats: four",
    "wrong-seat-count": "Game: chiva\nSeats: 3",
    "no-such-seat": "Game: cut-throat\nSeats: 2\nPlayer C: Cal",
    "unknown-rule": "Game: chiva\nRules: castling",
    "rule-not-for-game": "Game: chiva\nRules: any-tie",
    "boneyard-needs-two": "Game: cut-throat\nRules: boneyard",
    "rules-clash": "Game: chiva\nRules: no-reset, one-all-play-two",
    "bad-target": "Game: chiva\nRules: target=0",
    "match-over": "Game: chiva\nRules: target=1\nHand 1\nResult: A won\nHand 2\nResult: tie",
    "hand-out-of-order": "Game: chiva\nHand 2",
    "unfinished-hand": DEAL + "Hand 2",
    "empty-hand": CHIVA,
    "deal-and-result": DEAL + "Result: tie",
    "missing-line": CHIVA + "A: 6-6",
    "not-a-tile": DEAL.replace("6-6", "six"),
    "no-such-tile": DEAL.replace("6-6", "7-7"),
    "tile-dealt-twice": DEAL.replace("6-6", "1-0"),
    "tile-left-out": "Game: cut-throat\nSeats: 3\nHand 1\nA: 0-0\nB:\nC:",
    "wrong-tile-count": DEAL.replace("6-6", ""),
    "not-a-move": DEAL + "Play: six",
    "tile-not-held": DEAL + "Play: 0-0",
    "tile-does-not-fit": DEAL + "Play: 6-6 0-0",
    "pose-is-forced": DEAL + "Play: 4-4",
    "wrong-arm": DEAL + "Play: 6-6 6-5 5-4R",
    "cannot-hand-over": DEAL + "Play: handover",
    "nothing-to-draw": DEAL + "Play: 6-6 6-5 5-4 6-4 4-4 draw",
    "must-play": DEAL + "Play: 6-6 pass",
    "hand-is-over": SLIP + "6-0",
    "after-the-dots": DEAL + "Play: ... 6-6",
    "result-differs": SLIP + "Result: tie",
    "pips-differ": SLIP + "Pips: 1 2 3 4",
    "unknown-poser": "Game: chiva\nPoser: Zed",
    "unknown-end": "Game: chiva\nEnded: at ten",
    "level-at-time": "Game: chiva\nEnded: at time",
    "hand-in-play": DEAL.replace("Hand 1", "Ended: at time\nHand 1"),
    "no-result": CHIVA + "Pips: 1 2 3 4",
    "not-a-result": CHIVA + "Result: A lost",
    "needs-out-or-block": "Game: gallinazo\nHand 1\nResult: tie",
    "tie-has-no-seat": CHIVA + "Result: A tie",
    "needs-seat": CHIVA + "Result: out",
    "needs-blocker": "Game: gallinazo\nHand 1\nResult: blocked",
    "needs-pips": CHIVA + "Result: blocked",
    "wrong-count-number": CHIVA + "Result: blocked\nPips: 1 2 3",
    "impossible-count": CHIVA + "Result: blocked\nPips: 1 2 3 99",
    "out-with-pips": CHIVA + "Result: A out\nPips: 1 2 3 4",
    "too-many-pips": CHIVA + "Result: blocked\nPips: 60 60 60 60",
    "too-many-zeros": CHIVA + "Result: blocked\nPips: 0 0 0 4",
    "pips-not-a-tie": CHIVA + "Result: tie\nPips: 1 2 3 4",
    "pips-not-a-win": CHIVA + "Result: B won\nPips: 1 2 3 4",
    "won-or-out": QUINIENTOS + "Result: A won\nPips: 0 2 3 4",
    "bonus-on-block": QUINIENTOS + "Result: A blocked capicu",
    "needs-points": QUINIENTOS + "Result: A out",
    "not-points": QUINIENTOS + "Result: A out\nPoints: 31 + 100",
    "impossible-points": QUINIENTOS + "Result: A out\nPoints: 169",
    "pair-too-heavy": QUINIENTOS + "Result: A out\nPips: 0 60 5 59",
    "points-differ": QUINIENTOS + "Result: A out\nPips: 0 2 3 4\nPoints: 10",
    "points-not-for-game": CHIVA + "Result: A out\nPoints: 10",
    "block-needs-winner": QUINIENTOS + "Result: blocked\nPoints: 10",
}
TEXTS = {language: catalogue(language, "record") for language in ("en", "es")}


@pytest.mark.parametrize("code", FAULTY)
def test_a_fault_has_a_text_whose_slots_it_can_fill(code):
    with pytest.raises(RecordError) as raised:
        loads(FAULTY[code])
    params = raised.value.params
    assert raised.value.code == code
    # The page turns a seat into its letter, and names it beside the legal moves.
    given = {*params, *(["letter"] if "seat" in params else [])}
    assert "legal" not in given or "letter" in given
    for texts in TEXTS.values():
        wordings = [text for key, text in texts.items() if key.split("@")[0] == f"fault.{code}"]
        assert wordings
        assert set(re.findall(r"\{(\w+)\}", "".join(wordings))) <= given


def test_the_reader_has_no_other_faults():
    folder = Path(keybone.__file__).parent / "record"
    sources = [path for path in folder.glob("*.py") if path.stem not in ("writer", "title")]
    raising = re.compile(r'(?:fault\([^"]*|Error\(\s*|IllegalMove\(\s*)"([a-z]+(?:-[a-z]+)+)"')
    codes = {code for path in sources for code in raising.findall(path.read_text("utf-8"))}
    assert len(codes) > 20
    assert codes <= set(FAULTY)
    assert {key[6:].split("@")[0] for key in TEXTS["en"] if key.startswith("fault.")} == set(FAULTY)

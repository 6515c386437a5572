"""The records that people save: from tables, the terminal, the arena, a sheet and the library."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from keybone import Match, Rules, record
from tests.sheets import NAMES


def keep_records(folder, downloaded):
    """Gives what `keybone replay` says of each, by its file's name."""
    played = [text for text in downloaded if text and "Hand 1" in text]
    for number, text in enumerate([*played, *_from_the_library(), *_from_commands()], 1):
        (folder / f"{number}.keybone").write_text(text, encoding="utf-8")
    summaries = map(json.loads, _keybone("replay", "--json", ".", cwd=folder).splitlines())
    return {Path(summary.pop("file")).name: summary for summary in summaries}


def keep_night(folder, http):
    """Several matches in one file, as the scorekeeper exports them. Gives what an import finds."""
    night = "\n".join(record.dumps(match, NAMES) for match in (_by_totals(), _by_totals(1)))
    (folder / "night.txt").write_text(night, encoding="utf-8")
    return http.post("/api/sheets/import", content=night).raise_for_status().json()


def _by_totals(seat=0):
    match = Match(Rules("quinientos")).add_result("capicu", seat, points=31).add_result("tie")
    match = match.add_result("chuchazo", 2, [9, 7, 0, 24]).add_result("won", seat, points=44)
    return match.end_at_time()


def _from_the_library():
    """What no table's record shows."""
    match = record.loads("Game: partner\nHand 1\nResult: B blocked\nPips: 30 9 7 24\n").match
    yield record.dumps(match, NAMES, "Sunday on the veranda")
    yield record.dumps(_by_totals(), NAMES, "Date: 2027-01-15\nEvent: Copa\nRound: 2\nTable: 7")
    match = Match(Rules("cut-throat", 3), poser=1).deal(random.Random(1))
    for _ in range(4):
        match = match.play(match.legal_moves()[0])
    yield record.dumps(match)


def _from_commands():
    with tempfile.TemporaryDirectory() as scratch:
        saving = ["--seed", "1", "--save"]
        _keybone("play", "doscientos", *saving, "saved.keybone", cwd=scratch, input=b"1\n" * 12)
        _keybone("arena", "regular", "random", "--hands", "2", *saving, "arena", cwd=scratch)
        return [file.read_text("utf-8") for file in sorted(Path(scratch).rglob("*.keybone"))]


def _keybone(*arguments, **options):
    return subprocess.check_output([sys.executable, "-m", "keybone", *arguments], **options)

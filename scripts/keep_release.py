"""Keep this version's database, records, pickles and public surface, for later versions' tests.

Run it once, as the last step of a release: python -m scripts.keep_release
"""

import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from unittest import mock

from websockets.sync.client import connect

from keybone import Match, Rules, record
from keybone.store import backup
from tests import sheets
from tests.released import pickles, surface
from tests.released.visits import RELEASED, Visit, client
from tests.servers import SkippingClock, threaded_server, wait_for

FOUR_PEOPLE = ["me", "open", "open", "open"]


def make_tables(server, http):
    """Every game and phase, and between them every kind of event."""

    def table(game, rules, seats, **options):
        return Visit.create(http, game=game, rules=rules, seats=seats, **options)

    lobby = table("partner", ["key-bone"], FOUR_PEOPLE, hold=True, timer=600)
    lobby.join("Béa")
    lobby.command(0, do="fill", seat=3, **{"with": "champion"})
    lobby.command(1, do="rename", name="Bea <b>")
    lobby.command(0, do="swap", seat=2, other=3)
    lobby.command(0, do="set", help=True)
    yield "a lobby", lobby

    pose = table("partner", ["one-all-play-two", "either-end"], FOUR_PEOPLE).filled()
    pose.play_until(lambda view: "handover" in view["legal"])
    pose.command((pose.view()["turn"] + 2) % 4, do="signal", signal="let-me-pose")
    yield "Partner, with a signal about the pose", pose

    chiva = table("chiva", [], ["me", "regular", "open", "beginner"]).filled()
    chiva.play_until(lambda view: view["phase"] == "result" and view["hand_number"] == 3)
    chiva.move(0, "ready")
    yield "Chiva between hands, with one person ready", chiva

    secret = table("gallinazo", [], ["me", "regular", "regular", "random"])
    secret.play_until(lambda view: view["hand_number"] == 3 and len(view["moves"]) > 6)
    yield "Gallinazo while its totals are secret", secret

    over = table("gallinazo", ["sporting"], ["me", "regular", "regular", "regular"])
    over.play_until(lambda view: view["over"])
    yield "Gallinazo, over", over

    rematch = table("cut-throat", ["boneyard", "target=2"], ["me", "open"]).filled()
    rematch.play_until(lambda view: view["match"] == 2 and "draw" in view["legal"])
    yield "Cut Throat for two in a rematch, with a tile to draw", rematch

    absent = table("cut-throat", ["tie-plays-two"], FOUR_PEOPLE).filled()
    absent.play_until(lambda view: len(view["moves"]) == 5)
    absent.command(0, do="stand-in", seat=1)
    absent.command(0, do="decline", request=absent.ask("Eli", 2))
    absent.command(0, do="admit", request=absent.ask("Fay", 2))
    absent.ask("Gus", 3)
    absent.command(0, do="back")
    yield "a stand-in, a newcomer admitted and another waiting", absent

    timed = table("cut-throat", ["no-reset"], ["me", "open", "open"], timer=600).filled()
    server.clock.skip(1)
    seq = timed.view()["seq"]
    with connect(f"ws{server.url[4:]}{timed.path}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": timed.tokens[timed.view()["turn"]]}))
        wait_for(lambda: timed.view()["seq"] > seq, "the clock to restart")
    wait_for(lambda: timed.view()["deadline"] is None, "the socket to close")
    yield "Cut Throat for three with a timer", timed

    closed = table("chiva", [], ["me", "regular", "regular", "regular"])
    closed.play_until(lambda view: view["hand_number"] == 2 and view["legal"])
    closed.command(0, do="leave")
    yield "a table that everybody has left", closed

    due = table("partner", [], ["me", "regular", "regular", "regular"])
    due.play_until(lambda view: len(view["moves"]) > 3 and view["legal"])
    due.command(0, do="set", pace="slow")
    due.move(0, due.view(0)["legal"][0])
    yield "a bot about to move", due


def make_sheets(url):
    rng = random.Random(1)
    games = (
        Rules("partner", house=["key-bone", "target=20"]),
        Rules("cut-throat", 3, ["target=20"]),
        Rules("chiva", house=["target=20"]),
        Rules("gallinazo"),
    )
    for number, (rules, hands) in enumerate(zip(games, (70, 5, 0, 3), strict=True)):
        scorer, players = sheets.Scorer(url), sheets.NAMES[: rules.seats]
        scorer.token = f"test-token-for-score-sheet-{number}"
        scorer.start(rules.game, rules.house, players=players).raise_for_status()
        entries = [sheets.write(n + 1, [sheets.good_hand(rng, rules)]) for n in range(hands)]
        entries += [{"do": "rename", "match": 1, "players": ["Zoë", *players[1:]]}]
        if rules.game == "cut-throat":
            another = {"do": "next-match", "players": players}
            entries += [sheets.write(2, sheets.won(1), 1), another, {"do": "drop-match"}, another]
        for n, entry in enumerate(entries):
            last = entry | {"id": f"entry-{n}", "version": scorer.version}
            scorer.enter(last).raise_for_status()
        yield {
            "id": scorer.id,
            "token": scorer.token,
            "watch": scorer.watch,
            "last_entry": last,
            "whole": scorer.whole(),
            "watched": scorer.watched(),
        }


def other_records():
    """What no table's record shows: a title, a result alone and an unfinished hand."""
    match = record.loads("Game: partner\nHand 1\nResult: B blocked\nPips: 30 9 7 24\n").match
    yield record.dumps(match, sheets.NAMES, "Sunday on the veranda")
    match = Match(Rules("cut-throat", 3)).deal(random.Random(1))
    for _ in range(4):
        match = match.play(match.legal_moves()[0])
    yield record.dumps(match)


def replayed(text):
    command = [sys.executable, "-m", "keybone", "replay", "--json", "-"]
    return json.loads(subprocess.check_output(command, input=text.encode()))


def keep(folder: Path) -> None:
    tokens = (f"test-token-{number}" for number in itertools.count())
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch("keybone.server.routes.tables.new_token", lambda: next(tokens)),
        threaded_server(url := f"sqlite:///{scratch}/db", clock=SkippingClock(True)) as server,
        client(server.url) as http,
    ):
        visits = dict(make_tables(server, http))
        tables = {about: visit.account() for about, visit in visits.items()}
        expected = {"tables": tables, "sheets": list(make_sheets(server.url))}
        records = [visit.record() for visit in visits.values()]
        backup.back_up(url, folder / "database.sqlite")
    (folder / "database.sqlite").chmod(0o644)
    expected["records"] = {}
    played = [text for text in records if text and "Hand 1" in text]
    for number, text in enumerate([*played, *other_records()], 1):
        (folder / f"{number}.keybone").write_text(text, encoding="utf-8")
        expected["records"][f"{number}.keybone"] = replayed(text)
    (folder / "expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


def main() -> None:
    folder = RELEASED / version("keybone")
    if folder.exists():
        sys.exit(f"{folder} exists, and what a release stored is never made again.")
    folder.mkdir()
    try:
        keep(folder)
        (folder / "matches.pickle").write_bytes(pickles.make())
        (folder / "surface.txt").write_text("\n".join(surface.facts()) + "\n", encoding="utf-8")
    except BaseException:
        shutil.rmtree(folder)
        raise
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()

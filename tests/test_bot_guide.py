"""The guide to writing a bot, followed step by step."""

import csv
import os
import subprocess
import sys
from pathlib import Path

from tests.server.clients import client_of, new_table
from tests.server.test_join import link, play_on
from tests.servers import PATIENCE, threaded_server
from tests.test_docs import ROOT, blocks

GUIDE = ROOT / "docs/guide/your-own-bot.md"


def test_each_step_does_what_the_guide_says(tmp_path):
    def typed(commands):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        shell = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "stdout": subprocess.PIPE}
        return subprocess.Popen(["sh", "-ec", commands], text=True, **shell)

    def output(process):
        printed, _ = process.communicate(timeout=4 * PATIENCE)
        assert process.returncode == 0
        return printed

    for name, code in zip(["mybot.py", "worst.py"], blocks(GUIDE, "python"), strict=True):
        (tmp_path / name).write_text(code)
    measure, find_worst, join = blocks(GUIDE, "sh")

    with threaded_server() as server, client_of(server) as http:
        assert "mybot:LongSuit won" in output(typed(measure))
        with (tmp_path / "hands.csv").open(encoding="utf-8-sig") as file:
            assert len(list(csv.DictReader(file))) == 400

        found = output(typed(find_worst))
        assert " to play: " in found and "gave up" in found and "gave up 0 " not in found

        host = new_table(http, "me open regular regular", rules=["target=1"])
        joined = typed(join.replace("LINK", link(host)))
        assert play_on(host, lambda view: view["over"])["played_by"][1]["name"] == "Robo"
        assert "won the match" in output(joined)

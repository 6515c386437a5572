"""The systemd units, and the settings in them and in the Dockerfile."""

import re
import shutil
import subprocess
import sys

import pytest
import typer

from keybone.cli.main import app
from keybone.engine import cache
from tests.deploy.nginx import DEPLOY

COMMANDS = typer.main.get_command(app).commands


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="This needs systemd.")
def test_systemd_finds_nothing_wrong(tmp_path):
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:
        text = unit.read_text().replace("/opt/keybone/bin/keybone", sys.executable)
        (tmp_path / unit.name).write_text(text)
    names = [str(tmp_path / unit.name.replace("@", "@8066")) for unit in units]
    done = subprocess.run(["systemd-analyze", "verify", *names], capture_output=True, text=True)
    # An unknown setting is only a warning, and the machine's own units may have theirs.
    ours = [line for line in done.stderr.splitlines() if "keybone" in line]
    assert (done.returncode, ours) == (0, [])


def test_the_units_run_commands_that_exist():
    units = "".join(unit.read_text() for unit in DEPLOY.glob("*.service"))
    lines = re.findall(r"^ExecStart=/opt/keybone/bin/keybone (.*)", units, re.MULTILINE)
    assert len(lines) == 2
    for line in lines:
        name, *arguments = line.replace("%i", "8066").split()
        COMMANDS[name].make_context(name, arguments)


def test_every_variable_is_one_that_keybone_reads():
    texts = [
        file.read_text() for file in (*DEPLOY.iterdir(), DEPLOY.parent / "docs/guide/hosting.md")
    ]
    used = set(re.findall(r"KEYBONE_[A-Z_]+", "".join(texts)))
    assert "KEYBONE_DB" in used
    assert used <= {cache.VARIABLE, *(option.envvar for option in COMMANDS["serve"].params)}

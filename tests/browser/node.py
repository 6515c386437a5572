"""Runs the app's JavaScript with no browser."""

import shutil
import subprocess

from tests.skipping import missing

HOW_TO = "Node.js is missing, which the JavaScript lint needs too. Install version 20 or later."


def run_node(*arguments, text=None):
    """What a script prints, given this text to read."""
    node = shutil.which("node") or missing(HOW_TO)
    run = subprocess.run([node, *arguments], input=text, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout

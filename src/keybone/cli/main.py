"""The entry point: every subcommand, and one way to report bad input."""

import io
import sys
from typing import NoReturn

import typer

from keybone.cli.arena import arena
from keybone.cli.backup import backup, restore
from keybone.cli.play import play
from keybone.cli.replay import replay
from keybone.cli.review import review
from keybone.cli.serve import serve
from keybone.cli.terminal import printable
from keybone.cli.train import train
from keybone.game import KeyboneError

app = typer.Typer(
    help="Play, score and learn Caribbean dominoes.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, play, replay, review, arena, train, backup, restore):
    app.command()(command)


def main() -> NoReturn:
    # A name that the terminal's encoding lacks is no reason to fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="keybone", standalone_mode=False))
    except KeyboneError as error:
        _refuse(error.message)
    except typer.TyperException as error:
        _refuse(error.format_message())


def _refuse(message: str) -> NoReturn:
    print(f"keybone: {printable(message)}", file=sys.stderr)
    sys.exit(2)

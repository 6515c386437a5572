"""The entry point: every subcommand, and one way to report bad input."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from keybone.cli.arena import arena
from keybone.cli.backup import backup, restore
from keybone.cli.join import join
from keybone.cli.play import play
from keybone.cli.puzzles import puzzles
from keybone.cli.replay import replay
from keybone.cli.review import review
from keybone.cli.serve import serve
from keybone.cli.site import site
from keybone.cli.terminal import BAD_INPUT, complain
from keybone.cli.train import train
from keybone.game import KeyboneError

app = typer.Typer(
    help="Play, score and learn Caribbean dominoes.",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, site, play, replay, review, arena, join, train, puzzles, backup, restore):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"keybone {version('keybone')}")
        raise typer.Exit


@app.callback()
def _own_options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> NoReturn:
    # Python gives a closed input as None. It reads as an empty one.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    # A name that the terminal's encoding lacks is no reason to fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="keybone", standalone_mode=False)
        print(end="", flush=True)  # a full disk shows only now
    except KeyboneError as error:
        _refuse(error.message)
    except typer.TyperException as error:
        _refuse(error.format_message())
    except OSError as error:
        # Or Python would try the unwritten output again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):  # the reader has seen enough, as `head` does
            sys.exit(1)
        _refuse(": ".join(filter(None, (error.filename, error.strerror or str(error)))))
    sys.exit(status)


def _refuse(message: str) -> NoReturn:
    complain(message)
    sys.exit(BAD_INPUT)

"""`keybone puzzles`: mine puzzles from the bots' play."""

from pathlib import Path
from typing import Annotated

import typer

from keybone.bots.cores import cores
from keybone.cli.options import Jobs
from keybone.cli.progress import progress_bar
from keybone.cli.terminal import printable
from keybone.cli.waiting import wait_for_engine
from keybone.game import KeyboneError


def puzzles(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="For the puzzles, as JSON.")],
    count: Annotated[int, typer.Option(metavar="N", min=1, max=10_000, help="How many.")] = 609,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed finds the same ones.")] = 1,
    effort: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=200, help="Confirm with N times the coach's samples."),
    ] = 50,
    jobs: Jobs = None,
) -> None:
    """Mine puzzles from the bots' play. If it is stopped, run it again to go on."""
    if file.is_dir() or not file.parent.is_dir():
        raise KeyboneError("bad-file", f"{file} must name a file, in a folder that exists")
    from keybone.puzzles.mining import mine

    wait_for_engine()
    with progress_bar() as bar:
        task = bar.add_task("Mining", total=count)
        for done in mine(file, count, seed, jobs or cores(), effort):
            bar.update(task, completed=done)
    print(printable(f"Done. The puzzles are in {file}"))

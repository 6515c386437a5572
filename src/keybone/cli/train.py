"""`keybone train`: make the strong bots' networks from nothing, by self-play."""

import time
from pathlib import Path
from typing import Annotated

import typer

from keybone.bots.cores import cores
from keybone.bots.network_files import VARIABLE
from keybone.cli.options import Jobs
from keybone.cli.progress import progress_bar
from keybone.cli.terminal import printable
from keybone.game import KeyboneError


def train(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="For the weights and the checkpoints.")
    ],
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same run.")] = 1,
    length: Annotated[
        float, typer.Option(metavar="X", help="Train this many times as long as the shipped run.")
    ] = 1.0,
    jobs: Jobs = None,
) -> None:
    """Train the networks of expert and champion. Run it again to go on from a checkpoint."""
    if not 0 < length <= 1000:
        raise KeyboneError("bad-length", f"--length must be above 0 and at most 1000, not {length}")
    from keybone.bots import training

    steps = {course.name: training.steps_of(course, length) for course in training.COURSES}
    started, done = time.monotonic(), dict.fromkeys(steps, 0)
    with progress_bar() as bar:
        task = bar.add_task("Compiling", total=sum(steps.values()))
        for name, step in training.train(folder, seed, length, jobs or cores()):
            done[name] = step
            bar.update(task, description=name, completed=sum(done.values()))
            if step == steps[name] or (step and step % 1000 == 0 and bar.disable):
                minutes = (time.monotonic() - started) / 60
                bar.console.print(f"{name}: step {step} of {steps[name]}, at {minutes:.1f} min")
    print(printable(f"Done. To play with these weights, set {VARIABLE}={folder}"))

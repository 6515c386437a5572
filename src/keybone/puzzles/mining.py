"""Mining many puzzles into a file, on any number of cores, and going on after an interruption."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from keybone.processes import mapped
from keybone.puzzles import puzzle, search


def mine(file: Path, count: int, seed: int, jobs: int, effort: float) -> Iterator[int]:
    """How many there are so far. The file is replaced only once there are enough."""
    unfinished = file.with_name(f"{file.name}.{seed}-{effort:g}.partial")
    found = puzzle.read(unfinished)[:count] if unfinished.exists() else []
    # At once, so that a folder that cannot be written wastes no work.
    puzzle.write(unfinished, found)
    yield len(found)
    for new in mapped(partial(search.find, seed, effort=effort), range(len(found), count), jobs):
        found.append(new)
        puzzle.write(unfinished, found)
        yield len(found)
    unfinished.replace(file)

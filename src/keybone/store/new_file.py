"""Making a SQLite file that appears whole or not at all, and never in another's place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from keybone.atomic import draft_of
from keybone.store.errors import DatabaseRefused

# SQLite would apply an old database's log to the new file of the same name.
_SUFFIXES = ("", "-wal", "-journal")


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read. It takes the name if the block succeeds."""
    _check_free(file)
    if not file.parent.is_dir():
        raise OSError(f"there is no folder {file.parent}")
    with draft_of(file, _give_name) as draft:
        draft.touch(0o600)
        yield draft


def _check_free(file: Path) -> None:
    for suffix in _SUFFIXES:
        if os.path.lexists(taken := f"{file}{suffix}"):
            raise DatabaseRefused(
                "file-exists",
                f"{taken} already exists; move it aside or choose another name",
            )


def _give_name(draft: Path, file: Path) -> None:
    _check_free(file)
    try:
        os.link(draft, file)  # unlike a rename, this fails if the name is taken
    except OSError:  # or the disk has no hard links, as on a USB stick
        file.touch(0o600, exist_ok=False)
        draft.replace(file)

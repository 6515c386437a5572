"""Making a SQLite file that appears whole or not at all, and never in another's place."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from keybone.store.errors import DatabaseRefused

# SQLite would apply an old database's log to the new file of the same name.
_SUFFIXES = ("", "-wal", "-journal")


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read. It takes the name if the block succeeds."""
    _check_free(file)
    if not file.parent.is_dir():
        raise OSError(f"there is no folder {file.parent}")
    with tempfile.TemporaryDirectory(prefix=".keybone-draft-", dir=file.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        _check_free(file)
        _give_name(draft, file)
    _sync(file.parent)


def _check_free(file: Path) -> None:
    for suffix in _SUFFIXES:
        if os.path.lexists(taken := f"{file}{suffix}"):
            raise DatabaseRefused(
                "file-exists",
                f"{taken} already exists; move it aside or choose another name",
            )


def _give_name(draft: Path, file: Path) -> None:
    try:
        os.link(draft, file)  # unlike a rename, this fails if the name is taken
    except OSError:  # or the disk has no hard links, as on a USB stick
        file.touch(0o600, exist_ok=False)
        draft.replace(file)


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""Writing a file so that it appears whole or not at all."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def draft_of(file: Path, give_name: Callable[[Path, Path], None] = os.replace) -> Iterator[Path]:
    """A path to write at. If the block succeeds, that file takes the name in one step."""
    with tempfile.TemporaryDirectory(prefix=".keybone-draft-", dir=file.parent) as folder:
        draft = Path(folder) / "draft"
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        give_name(draft, file)
    _sync(file.parent)


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

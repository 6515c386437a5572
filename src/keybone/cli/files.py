"""Records on disk."""

import os
import sys
from pathlib import Path

from keybone import record
from keybone.game import KeyboneError
from keybone.record.decoding import MAX_BYTES


def read_record(name: str) -> record.Record:
    """Read no more than the limit, so that an endless input is refused at once."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(name, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KeyboneError("cannot-read", f"cannot read {name}: {error.strerror}") from None
    return record.loads(data)


def write_record(path: Path, text: str) -> None:
    """Replace the file in one step, so that an interruption leaves the old one whole."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise KeyboneError("cannot-write", f"cannot save to {path}: it is not an ordinary file")
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot save to {path}: {error.strerror}") from None

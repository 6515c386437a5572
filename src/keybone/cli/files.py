"""Records on disk."""

import glob
import os
import sys
from pathlib import Path

from keybone import record
from keybone.atomic import draft_of
from keybone.game import KeyboneError
from keybone.record.decoding import MAX_BYTES

_SUFFIX = ".keybone"


def files_meant_by(name: str) -> list[str]:
    """A folder stands for its records. A pattern is matched here, since Windows' shells do not."""
    if os.path.isdir(name):
        return _records_in(name) or [name]
    return [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]


def _records_in(folder: str | Path) -> list[str]:
    return sorted(glob.glob(os.path.join(glob.escape(str(folder)), f"*{_SUFFIX}")))


def read_record(name: str) -> record.Record:
    return record.loads(read_bytes(name))


def read_bytes(name: str) -> bytes:
    """Read no more than the limit, so that an endless input is refused at once."""
    if os.path.isdir(name):
        what = "a folder" if _records_in(name) else f"a folder with no {_SUFFIX} files"
        raise KeyboneError("cannot-read", f"cannot read {name}: it is {what}")
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KeyboneError("cannot-read", f"cannot read {name}: {error.strerror}") from None


def make_folder_for_records(folder: Path) -> None:
    """It must hold none yet, so that two runs are never mixed or one written over."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot save to {folder}: {error.strerror}") from None
    if _records_in(folder):
        raise KeyboneError("cannot-write", f"{folder} already holds records; choose another folder")


def write_record(path: Path, text: str) -> None:
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise KeyboneError("cannot-write", f"cannot save to {path}: it is not an ordinary file")
    try:
        with draft_of(target) as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot save to {path}: {error.strerror}") from None

"""Where the database and the terminal's matches go, when no flag names a place."""

import os
import time
from pathlib import Path

import platformdirs

from keybone.game import KeyboneError


def default_database() -> str:
    try:
        return f"sqlite:///{_made() / 'keybone.db'}"
    except OSError as error:
        cause = f"cannot make the database's folder {error.filename}: {error.strerror}"
        raise KeyboneError("unusable-database", cause) from None


def new_match_file() -> Path:
    try:
        folder = _made() / "matches"
        folder.mkdir(exist_ok=True)
    except OSError as error:
        cause = f"cannot save in {error.filename}: {error.strerror}; name a file with --save"
        raise KeyboneError("cannot-write", cause) from None
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.keybone"


def _made() -> Path:
    folder = platformdirs.user_data_path("keybone", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold hidden tiles
    return folder

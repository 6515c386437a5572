"""Printing to a terminal so that users' text stays text."""

import shlex
import sys
import unicodedata

from rich.console import Console

BAD_INPUT = 2
"""The exit status."""
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Escape whatever could move the cursor, change colours or reorder the line."""
    return "".join(
        ascii(char)[1:-1]
        if char in _REORDERING or unicodedata.category(char) in ("Cc", "Cs")
        else char
        for char in text
    )


def complain(message: str) -> None:
    print(f"keybone: {printable(message)}", file=sys.stderr)


def shell_word(path: str) -> str:
    """A path as it must be typed in a command. Windows' cmd knows only double quotes."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)


def console(stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in what it is given."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)

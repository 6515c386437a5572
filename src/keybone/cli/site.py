"""`keybone site`: the app as plain files, for any static host."""

import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keybone.atomic import draft_of
from keybone.cli.terminal import printable, shell_word
from keybone.game import KeyboneError

if TYPE_CHECKING:
    from keybone.server.static_site import Site


def site(
    folder: Annotated[
        str, typer.Argument(metavar="DIR", help="A new folder, or one that holds an earlier site.")
    ],
) -> None:
    """Write all of the app that needs no server as plain files, for a host with no Python."""
    from keybone.server.static_site import build

    if not folder:  # as from an unset variable, which must not mean the current folder
        raise KeyboneError("cannot-write", "DIR is empty: name a folder")
    built = build()
    try:
        _write(built, Path(folder))
    except OSError as error:
        raise _refusal(Path(folder), error.strerror or str(error)) from None
    count = len(built.inside) + len(built.beside)
    size = sum(map(len, (*built.inside.values(), *built.beside.values())))
    python = "py" if sys.platform == "win32" else "python3"
    print(printable(f"Wrote the site to {folder}: {count} files, {size / 1e6:.1f} MB."))
    print("To try it, run this and open http://localhost:8080/")
    print(printable(f"  {python} -m http.server 8080 -b 127.0.0.1 -d {shell_word(folder)}"))


def _refusal(root: Path, cause: str) -> KeyboneError:
    return KeyboneError("cannot-write", f"cannot write the site to {root}: {cause}")


def _write(built: "Site", root: Path) -> None:
    """The new version is whole before anything points to it, so `root` may be in use meanwhile."""
    from keybone.server.static_site import FOLDER

    if root.exists() and not root.is_dir():
        raise _refusal(root, "it is a file, not a folder")
    in_use = set()
    for name in built.beside:
        if (root / name).exists():
            named = FOLDER.search((root / name).read_text("latin-1"))
            if not named:
                raise _refusal(root, f"its {name} is not Keybone's; choose another folder")
            in_use.add(named[0])
    for name, data in built.inside.items():
        file = root / built.folder / name
        if not (file.is_file() and file.read_bytes() == data):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    (root / ".nojekyll").touch()  # or GitHub Pages would run the files through Jekyll
    for name, data in built.beside.items():
        with draft_of(root / name) as draft:
            draft.write_bytes(data)
    # The version before stays until the next, for open pages and for a host's cached index.html.
    if in_use != {built.folder}:
        for name in set(filter(FOLDER.fullmatch, os.listdir(root))) - {built.folder, *in_use}:
            shutil.rmtree(root / name)

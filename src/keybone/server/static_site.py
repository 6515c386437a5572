"""The app as plain files that need no server, and work under any path."""

import re
from typing import NamedTuple

from keybone.bots.network_files import NETWORKS, chosen_folder, file_in
from keybone.game import KeyboneError
from keybone.server import files, policy
from keybone.server.offline_copy import OfflineCopy
from keybone.server.preview_texts import TEXTS

FOLDER = re.compile(r"static-[0-9a-f]{16}")
"""Each version has a folder of its own, so no cache can mix the files of two."""

# The folders and the texts of the pages that `app/main.js` has only with a server.
_ABSENT = re.compile(r"(text/\w+/)?(me|device|review|desk|hall|tournament)(/.*|\.js)")
_FOR_SERVER = re.compile(r"\s*<!--server-->.*?<!--/-->", re.DOTALL)
_CHARSET = '<meta charset="utf-8">'


class Site(NamedTuple):
    folder: str
    inside: dict[str, bytes]
    """By their names within the folder."""
    beside: dict[str, bytes]
    """Each of these names the folder. They are in the order in which it is safe to replace them."""


def build() -> Site:
    names = [name for name in files.listing() if not _ABSENT.fullmatch(name)]
    for network in NETWORKS:
        if f"networks/{network}.npz" not in names:
            path = file_in(chosen_folder(), network)
            raise KeyboneError("bad-weights", f"cannot find the bots' weights at {path}")
    copy = OfflineCopy(names)
    folder = f"static-{copy.version}"
    licences = [name for name in names if "LICENSE" in name]
    inside = {name: files.static_file(name).plain for name in (*copy.kept, *licences)}
    shell, manifest = _document(folder), _filled("manifest.webmanifest", folder)
    # The worker carries its own copy of these two, since a host may still be serving the old ones.
    worker = copy.worker(f"{folder}/", {"shell": shell, "manifest": manifest})
    beside = {"manifest.webmanifest": manifest.encode(), "index.html": shell.encode()}
    return Site(folder, inside, {**beside, "sw.js": worker})


def _filled(name: str, folder: str, **fillings: str) -> str:
    return files.filled(name, ROOT=".", **fillings).replace('"./static/', f'"./{folder}/')


def _document(folder: str) -> str:
    words = TEXTS["en"]
    text = _filled(
        "index.html", folder, LANG="en", TITLE=words["title"], DESCRIPTION=words["about"], SITE=""
    )
    return _FOR_SERVER.sub("", text).replace(_CHARSET, f"{_CHARSET}\n    {policy.as_tags()}")

"""The browser app's files: compressed once, and checked by ETag so an upgrade shows at once."""

import gzip
import hashlib
import html
import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from fastapi import HTTPException, Request, Response

from keybone.bots.network_files import NETWORKS, chosen_folder, file_in

WEB = Path(__file__).resolve().parents[1] / "web"

# Our own list, since each machine's differs and a module needs the right type.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".npz": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_NETWORK_FILES = {f"networks/{network}.npz": network for network in NETWORKS}
# Comments that have their lines to themselves are a sixth of what a phone would download.
_COMMENT = re.compile(rb"^ *(//[^\n]*|/\*((?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_TYPE_CAST = re.compile(rb"/\*\* @type \{[^\n]*?\} \*/ ")
_BLANK = re.compile(r"__(LANG|TITLE|DESCRIPTION|SITE|ROOT)__")


class Content(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str
    media_type: str

    @classmethod
    def of(cls, plain: bytes, media_type: str) -> "Content":
        etag = f'W/"{hashlib.blake2b(plain, digest_size=8).hexdigest()}"'
        return cls(plain, gzip.compress(plain, mtime=0), etag, media_type)


def reply_with(content: Content, request: Request, status: int = 200) -> Response:
    headers = {"ETag": content.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if status == 200 and content.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    shrinks = len(content.packed) < len(content.plain)
    if shrinks and "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(content.packed, status, headers, content.media_type)
    return Response(content.plain, status, headers, content.media_type)


def listing() -> dict[str, int]:
    """The name of each of the app's files, the networks included, and when it last changed."""
    paths = {
        name: str(file_in(chosen_folder(), network)) for name, network in _NETWORK_FILES.items()
    }
    for folder, _, names in os.walk(WEB):
        within = Path(folder).relative_to(WEB).parts
        # Editors and file managers leave hidden files about.
        shown = (name for name in names if not name.startswith("."))
        paths |= {"/".join((*within, name)): os.path.join(folder, name) for name in shown}
    found = {}
    for name, path in paths.items():
        with suppress(OSError):
            found[name] = os.stat(path).st_mtime_ns
    return found


def filled(name: str, **fillings: str) -> str:
    """The document or the manifest, with its blanks filled in."""
    # One pass, so that a name which looks like a blank is not filled in turn.
    template = static_file(name).plain.decode()
    return _BLANK.sub(lambda blank: html.escape(fillings[blank[1]]), template)


def static_file(name: str) -> Content:
    # On Windows, merely resolving a name like \\host\share would contact that host.
    if PureWindowsPath(name).anchor:
        raise HTTPException(404)
    try:
        if network := _NETWORK_FILES.get(name):
            file = file_in(chosen_folder(), network)
            return _read(file, file.stat().st_mtime_ns)
        file = (WEB / name).resolve()
        if file.is_relative_to(WEB):
            return _read(file, file.stat().st_mtime_ns)
    except (OSError, ValueError):
        pass
    raise HTTPException(404)


@lru_cache(1024)
def _read(file: Path, modified: int) -> Content:
    """`modified` is here to make an edited file miss the cache."""
    data = file.read_bytes()
    if file.suffix in (".css", ".js") and file.parent.name != "vendor":
        data = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), data)
        data = _TYPE_CAST.sub(b"", data)
    return Content.of(data, _TYPES.get(file.suffix, "text/plain"))

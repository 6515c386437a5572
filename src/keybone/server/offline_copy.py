"""What a browser keeps of the app, and the service worker stamped with that list."""

import hashlib
import json
from collections.abc import Iterable

from keybone.server import files

# The picture is for chats, and the rest is no part of a running app or is filled in when served.
_NOT_KEPT = ("icons/preview.png", "sw.js", "index.html", ".webmanifest", ".d.ts", ".txt")


def _digest(data: bytes) -> str:
    """The worker checks each file against this, so it is a hash that browsers have."""
    return hashlib.sha256(data).hexdigest()[:16]


class OfflineCopy:
    def __init__(self, names: Iterable[str]) -> None:
        digests = {name: _digest(files.static_file(name).plain) for name in sorted(names)}
        # From the contents, not the times, so that every process gives the same.
        self.version = _digest(json.dumps(digests).encode())
        self.kept = {name: each for name, each in digests.items() if not name.endswith(_NOT_KEPT)}

    def worker(self, folder: str, site: dict[str, str] | None = None) -> bytes:
        """Any change to the app changes this script, which is how a browser learns of it."""
        app = {"version": self.version, "folder": folder, "site": site, "files": self.kept}
        stamp = f"const APP = {json.dumps(app, separators=(',', ':'))};\n"
        return stamp.encode() + files.static_file("sw.js").plain

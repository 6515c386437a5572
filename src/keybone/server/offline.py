"""The service worker, stamped with the app's files so that any change to them replaces it."""

import hashlib
import json

from fastapi import APIRouter, Request, Response

from keybone.server import files

router = APIRouter(include_in_schema=False)

_KEPT = {".css", ".js", ".svg"}


# Not async: the first call reads every file, which is better done off the event loop.
@router.api_route("/sw.js", methods=["GET", "HEAD"])
def service_worker(request: Request) -> Response:
    found = (file for file in files.STATIC.glob("*/**/*") if file.suffix in _KEPT)
    names = sorted(file.relative_to(files.STATIC).as_posix() for file in found)
    tags = [(name, files.static_file(name).etag) for name in [*names, "index.html", "sw.js"]]
    stamp = {
        "version": hashlib.blake2b(json.dumps(tags).encode(), digest_size=8).hexdigest(),
        "files": [f"/static/{name}" for name in names],
    }
    script = f"const APP = {json.dumps(stamp)};\n".encode() + files.static_file("sw.js").plain
    return files.reply_with(files.Content.of(script, "text/javascript"), request)

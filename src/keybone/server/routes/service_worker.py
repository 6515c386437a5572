"""The service worker, stamped with the app's files so that any change to them replaces its copy."""

from functools import lru_cache

from fastapi import APIRouter, Request, Response

from keybone.server import files
from keybone.server.offline_copy import OfflineCopy

router = APIRouter(include_in_schema=False)


# Not async: the first call reads every file, which is better done off the event loop.
@router.api_route("/sw.js", methods=["GET", "HEAD"])
def service_worker(request: Request) -> Response:
    version, script = _stamped(frozenset(files.listing().items()))
    reply = files.reply_with(script, request)
    # Workers from every earlier release ask for this header.
    reply.headers["App-Version"] = version
    return reply


@lru_cache(1)
def _stamped(found: frozenset[tuple[str, int]]) -> tuple[str, files.Content]:
    copy = OfflineCopy(name for name, _ in found)
    return copy.version, files.Content.of(copy.worker("static/"), "text/javascript")

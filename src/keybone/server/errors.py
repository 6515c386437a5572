"""Every failure leaves as `{"error", "params", "message"}`, with the status of its kind."""

import json
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from keybone.game import KeyboneError, quote
from keybone.rooms.refusals import Broken, Clash, Forbidden, Later, Missing, Unknown
from keybone.rooms.registry import Damaged
from keybone.store.errors import Unavailable


class Refused(KeyboneError):
    """A refusal that has meaning only in HTTP, and so names its own status."""

    def __init__(self, status: int, code: str, message: str, /, **params: Any) -> None:
        super().__init__(code, message, **params)
        self.status = status


class Problem(BaseModel):
    error: str
    params: dict[str, Any]
    message: str


# For a router's `responses`. Naming 422 keeps FastAPI from describing its own shape for it.
PROBLEMS: dict[int | str, dict[str, Any]] = {
    422: {"model": Problem, "description": "The request is malformed or illegal"},
    "default": {"model": Problem, "description": "The request is refused"},
}

_STATUSES = {Unknown: 401, Forbidden: 403, Missing: 404, Clash: 409, Broken: 500, Later: 503}


def too_large(limit: int) -> Refused:
    return Refused(413, "too-large", f"that is more than the {limit} bytes allowed", limit=limit)


def bad_request(field: str, fault: str) -> KeyboneError:
    return KeyboneError("bad-request", f"{quote(field)}: {fault[:300]}", field=field[:40])


def describe(error: Exception) -> tuple[int, bytes]:
    """The status and the JSON body for any exception."""
    refusal = _as_refusal(error)
    kinds = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    status = refusal.status if isinstance(refusal, Refused) else next(kinds, 422)
    body = {"error": refusal.code, "params": refusal.params, "message": refusal.message}
    # ASCII escapes, since a message may quote text that UTF-8 cannot carry.
    return status, json.dumps(body).encode()


def is_fault(error: Exception) -> bool:
    """Whether it is Keybone's own, and has not been logged where it was found."""
    return not isinstance(error, KeyboneError | Unavailable | Damaged | RequestValidationError)


def response_for(error: Exception) -> Response:
    status, body = describe(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        headers["Retry-After"] = str(_as_refusal(error).params.get("retry", 1))
    return Response(body, status, headers, "application/json")


def install(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        response = response_for(error)
        # A browser takes any 401 to mean that the site's password is wrong, and forgets it.
        if response.status_code == 401 and request.headers.get("prefer") == "no-401":
            response.status_code = 403
        return response

    for kind in (KeyboneError, Unavailable, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)


def _as_refusal(error: Exception) -> KeyboneError:
    if isinstance(error, KeyboneError):
        return error
    if isinstance(error, Unavailable):
        known = {"cause": error.cause} if error.cause else {}
        message = f"the server cannot use its database: {error.reason}"
        return Refused(503, "unavailable", message, **known)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
            return bad_request("body", "must be JSON, sent as application/json")
        names = [part for part in fault["loc"] if isinstance(part, str)]
        return bad_request(names[-1], fault["msg"])
    if isinstance(error, HTTPException):
        if error.status_code == 404:
            return Missing("not-found", "there is nothing at that address")
        if error.status_code == 405:
            return Refused(405, "bad-method", "that address does not take that method")
        return bad_request("body", "must be JSON, sent as application/json")
    return Refused(500, "server-error", "something went wrong in the server")

"""A table on a server, as a program reaches it. Whatever is safe to send twice is retried."""

import base64
import json
import random
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from keybone.game import KeyboneError, quote
from keybone.tables.view_types import TableView

_PATH = re.compile(r"(?P<site>[!-~]*)/(?P<kind>[tw])/(?P<table>[\w-]+)/?", re.ASCII)
_TIMEOUT = 10.0
_FIRST_REST, _LONGEST_REST = 0.25, 4.0
_CLOSED = "the connection was closed"
_LASTING = ("bad-token", "no-table")


class Unreachable(KeyboneError):
    """The same request may get through later."""

    def __init__(self, cause: str) -> None:
        super().__init__("unreachable", f"cannot reach the table: {cause}")


class Unacceptable(KeyboneError):
    """What was sent is malformed, or against the rules."""


class RemoteTable:
    def __init__(self, link: str, on_outage: Callable[[Unreachable | None], None]) -> None:
        """`on_outage` hears when one begins, and None when it ends."""
        self._url, self._headers = _address_in(link)
        self._on_outage, self._resting = on_outage, 0.0
        self._token = secrets.token_urlsafe(24)
        self._seated = False

    def join(self, name: str, seat: int | None) -> tuple[int, bool]:
        """The seat, and whether it has only been asked for, since play has begun."""
        table: TableView = self.ask("")  # a wrong link or a stopped server is not waited for
        asking = table["phase"] not in ("lobby", "closed")
        if asking and seat is None:
            seat = _seat_to_ask_for(table, name)
        arrival = {"name": name, "seat": seat, "token": self._token, "program": True}
        taken: int = self.insist("/requests" if asking else "/join", arrival)["seat"]
        self._seated = True
        return taken, asking

    def leave(self) -> None:
        """If the server cannot be told, the others can still call a stand-in."""
        with suppress(KeyboneError):
            self.ask("/commands", {"do": "leave"})

    def ask(self, route: str, body: dict[str, Any] | None = None) -> Any:
        request = Request(self._url + route, json.dumps(body).encode() if body else None)
        token = {"Keybone-Token": self._token} if self._seated else {}
        for name, value in (self._headers | token | {"Content-Type": "application/json"}).items():
            request.add_unredirected_header(name, value)
        try:
            with urlopen(request, timeout=_TIMEOUT) as reply:
                return json.load(reply)
        except HTTPError as error:
            raise _refusal(error) from None
        except (OSError, HTTPException) as error:
            raise Unreachable(str(getattr(error, "reason", error))) from None
        except ValueError:
            raise Unreachable("what answered is not a Keybone server") from None

    def insist(self, route: str, body: dict[str, Any] | None = None) -> Any:
        while True:
            try:
                reply = self.ask(route, body)
            except Unreachable as error:
                self._rest(error)
            else:
                self._recovered()
                return reply

    def views(self) -> Iterator[tuple[TableView, bool]]:
        """Each view, and whether it is the first on a new socket."""
        url = self._url.replace("http", "ws", 1) + "/live"
        while True:
            try:
                with connect(url, additional_headers=self._headers, max_queue=None) as socket:
                    socket.send(json.dumps({"token": self._token}))
                    for count, message in enumerate(map(json.loads, socket)):
                        if message.get("error") in _LASTING:
                            raise _error_in(message)
                        if "view" in message:
                            self._recovered()
                            yield message["view"], count == 0
                cause = _CLOSED
            except ConnectionClosed:
                cause = _CLOSED
            except (OSError, WebSocketException) as error:
                cause = str(error)
            self._rest(Unreachable(cause))

    def _rest(self, error: Unreachable) -> None:
        if not self._resting:
            self._on_outage(error)
        self._resting = min(_LONGEST_REST, max(_FIRST_REST, 2 * self._resting))
        time.sleep(self._resting * random.uniform(0.75, 1.25))

    def _recovered(self) -> None:
        if self._resting:
            self._resting = 0.0
            self._on_outage(None)


def _seat_to_ask_for(table: TableView, name: str) -> int:
    """The one that it had before, if a bot keeps it or nobody is in it, and else any such seat."""
    seats = table["seats"]
    free = [at for at, seat in enumerate(seats) if seat["kind"] == "bot" or seat["away"]]
    if not free:
        raise KeyboneError("table-full", "play has begun, and a person is in every seat")
    return next((at for at in free if name in (seats[at]["replaces"], seats[at]["name"])), free[0])


def _address_in(link: str) -> tuple[str, dict[str, str]]:
    """The table's address in the API, and the header for a site's password if the link has one."""
    try:
        parts = urlsplit(link.strip())
        found = _PATH.fullmatch(parts.path) if parts.hostname and parts.port != 0 else None
    except ValueError:
        found = None
    if not found or parts.scheme not in ("http", "https"):
        shown = quote(link.partition("#")[0].rpartition("@")[2])
        cause = f"{shown} is not a table's link; copy its invite link, like https://host/t/abc123"
        raise KeyboneError("bad-link", cause)
    if found["kind"] == "w":
        raise KeyboneError("watch-only", "that link can only watch; ask for the invite link")
    login, _, host = parts.netloc.rpartition("@")
    password = {"Authorization": f"Basic {base64.b64encode(unquote(login).encode()).decode()}"}
    url = f"{parts.scheme}://{host}{found['site']}/api/tables/{found['table']}"
    return url, password if login else {}


def _refusal(reply: HTTPError) -> KeyboneError:
    try:
        error = _error_in(json.load(reply), Unacceptable if reply.code == 422 else KeyboneError)
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        if reply.code == 401:
            cause = "the site wants a password; put it in the link, as https://user:password@host/"
            return KeyboneError("needs-password", cause)
        return Unreachable(f"the site answered {reply.code} {reply.reason}")
    return Unreachable(error.message) if reply.code == 429 or reply.code > 500 else error


def _error_in(body: dict[str, Any], kind: type[KeyboneError] = KeyboneError) -> KeyboneError:
    if body["error"] == "bad-token":
        return KeyboneError(
            "bad-token", "the table has turned the bot away, or taken its seat back"
        )
    return kind(body["error"], body["message"], **body["params"])

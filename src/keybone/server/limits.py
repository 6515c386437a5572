"""Counting what each client uses. The counts are this process's own."""

import logging
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address
from typing import Any

from starlette.types import Scope

from keybone.rooms.room import Room
from keybone.server.errors import Refused
from keybone.server.garbage import ClosedSockets
from keybone.server.settings import Limits

log = logging.getLogger("keybone.server")
_MOST_CLIENTS = 100_000
_EXPORTS_AN_HOUR = 30


def address_of(scope: Scope) -> str:
    """Whom a request counts against. One IPv6 subscriber has a whole /64."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))


def too_many(what: str, retry: int) -> Refused:
    return Refused(
        429, "too-many", f"too many {what}; try again in {retry} s", what=what, retry=retry
    )


class Allowance:
    """So many in a period for each client, usable at once and earned back evenly."""

    def __init__(
        self, what: str, count: int, period: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._what = what
        self._count = count
        self._period = period
        self._now = now
        self._clear_at: dict[str, float] = {}
        """When each client will have its whole allowance again."""
        self._logged_at = -math.inf

    def spend(self, client: str, amount: int = 1) -> None:
        now = self._now()
        cost = min(amount, self._count) * self._period / self._count
        clear_at = max(now, self._clear_at.get(client, now)) + cost
        short = clear_at - now - self._period
        if short > 1e-6:
            if now - self._logged_at > 60:
                self._logged_at = now
                log.warning("a client is past the limit on %s", self._what)
            raise too_many(self._what, math.ceil(short))
        if len(self._clear_at) >= _MOST_CLIENTS:
            # Those who owe most are the ones worth remembering.
            owing = sorted(self._clear_at.items(), key=lambda item: item[1])
            self._clear_at = dict(owing[_MOST_CLIENTS // 2 :])
        self._clear_at[client] = clear_at

    def refund(self, client: str) -> None:
        if client in self._clear_at:
            self._clear_at[client] -= self._period / self._count


class Meters:
    # Drawing a QR code or replaying a match costs about this many ordinary requests.
    HEAVY = 50

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.requests = Allowance("requests", limits.requests, 60)
        self.tables = Allowance("tables", limits.tables, 3600)
        self.players = Allowance("players", limits.tables, 3600)
        self.bot_moves = Allowance("bot-moves", limits.bot_moves, 60)
        self.exports = Allowance("exports", _EXPORTS_AN_HOUR, 3600)
        self._guesses = Allowance("guesses", limits.guesses, 3600)
        self.reactions = Allowance("reactions", limits.reactions, 60)
        self.open_sockets = 0
        self._sockets: Counter[str] = Counter()
        self._closed = ClosedSockets()

    @contextmanager
    def guess(self, client: str) -> Iterator[None]:
        """Only a look-up that raises counts. Past the limit, not even a right guess is tried."""
        self._guesses.spend(client)
        yield
        self._guesses.refund(client)

    def require_space(self, room: Room[Any], person: str | None) -> None:
        # Counted for each person apart, so that a crowd of spectators cannot keep a player out.
        alike = sum(listener.person == person for listener in room.listeners)
        if alike >= self.limits.table_sockets:
            raise too_many("sockets", 10)

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        if (
            self._sockets[client] >= self.limits.sockets
            or self.open_sockets >= self.limits.all_sockets
        ):
            raise too_many("sockets", 10)
        self._sockets[client] += 1
        self.open_sockets += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]
            self._closed.add_one(self.open_sockets)

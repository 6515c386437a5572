"""Running the app under uvicorn, with the settings that a process full of sockets needs."""

import logging
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import ip_network
from typing import cast

import uvicorn
from prometheus_client import CollectorRegistry, start_http_server

from keybone.game import KeyboneError, quote
from keybone.server import garbage
from keybone.server.app import App

log = logging.getLogger("keybone.server")


class _Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        garbage.sweep()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Before uvicorn waits for the requests in hand. The app itself is told only after that.
        cast(App, self.config.app).services.refuse_waiting()
        await super().shutdown(sockets)


def server_for(app: App, trusted_proxies: Sequence[str] = ()) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        # Python's own loop on Windows stops listening for good if a client hangs up as it connects.
        loop="winloop:new_event_loop" if sys.platform == "win32" else "auto",
        ws="websockets-sansio",
        # Above our own limit, which can refuse in words. This one only bounds the memory.
        ws_max_size=max(64 * 1024, 2 * app.services.settings.limits.message),
        # A view is about a kilobyte: deflating it for each socket costs more than it saves.
        ws_per_message_deflate=False,
        timeout_keep_alive=75,  # longer than a person thinks, so a move needs no new connection
        timeout_graceful_shutdown=5,
        backlog=4096,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=[*trusted_proxies, *_as_ipv6(trusted_proxies)],
        server_header=False,
        # Below this level uvicorn logs each address asked for, and those hold tables' ids.
        log_level="warning",
        log_config=None,
        access_log=False,
    )
    return _Server(config)


def _as_ipv6(proxies: Sequence[str]) -> Iterator[str]:
    """A socket that listens on `::` sees the IPv4 peer 127.0.0.1 as ::ffff:127.0.0.1."""
    for network in map(ip_network, proxies):
        if network.version == 4:
            yield f"::ffff:{network.network_address}/{96 + network.prefixlen}"


def check_proxies(proxies: Sequence[str]) -> None:
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise KeyboneError(
                "bad-proxy",
                f"a trusted proxy is an address or a network like 10.0.0.0/8, not {quote(proxy)}",
            ) from None


@contextmanager
def metrics_port(address: str | None) -> Iterator[CollectorRegistry]:
    """Serves whatever is registered. `address` is HOST:PORT, or a port to open on loopback."""
    registry = CollectorRegistry()
    if not address:
        yield registry
        return
    host, _, port = address.rpartition(":")
    try:
        exporter = start_http_server(int(port), host.strip("[]") or "127.0.0.1", registry)[0]
    except (OSError, OverflowError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "give a port, or HOST:PORT"
        raise KeyboneError(
            "bad-metrics", f"cannot serve metrics on {quote(address)}: {cause}"
        ) from None
    with exporter:
        try:
            yield registry
        finally:
            exporter.shutdown()


def start_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level="WARNING")
    logging.getLogger("keybone").setLevel(level.upper())


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Serve until asked to stop, finish what is in hand, and return."""
    allow_many_files()
    garbage.put_off_full_collections()
    # The event loop gives up the GIL at every write, and may wait this long to get it back.
    sys.setswitchinterval(0.0005)
    server.run([listener])
    log.info("stopped")


def allow_many_files() -> None:
    """The usual soft limit of 1,024 is only 250 tables."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):
            wanted = 10_240 if most == resource.RLIM_INFINITY else most  # macOS allows no more
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))

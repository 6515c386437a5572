"""`keybone serve`."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, nullcontext, suppress
from typing import Annotated, Literal

import typer

from keybone.cli.data_folder import default_database
from keybone.cli.options import DatabaseUrl, setting
from keybone.game import KeyboneError, quote
from keybone.processes import on_stop_signals

_USUAL_PORT = 8066


def _port(given: str | int) -> int:
    text = str(given)
    # Kubernetes sets the variable like this in every pod, once there is a service named keybone.
    if text.startswith("tcp://") and text == os.environ.get("KEYBONE_PORT"):
        return _USUAL_PORT
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise typer.BadParameter(f"a port is a number from 0 to 65535, not {quote(text)}")


def serve(
    port: Annotated[int, setting("port", "0 picks a free one.", "N", parser=_port)] = _USUAL_PORT,
    host: Annotated[
        str | None, setting("host", "The address to listen on. Default: loopback.", "H")
    ] = None,
    lan: Annotated[bool, setting("lan", "Let phones on the same Wi-Fi join.")] = False,
    share: Annotated[
        bool, setting("share", "Let friends anywhere join, through a Cloudflare tunnel.")
    ] = False,
    public_url: Annotated[
        str | None, setting("public-url", "The address to put in invitations.", "URL")
    ] = None,
    db: DatabaseUrl = None,
    no_browser: Annotated[bool, setting("no-browser", "Do not open the page.")] = False,
    allow_host: Annotated[
        list[str] | None, setting("allow-host", "Another name to answer to, or *.NAME.", "NAME")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, setting("trusted-proxy", "Believe X-Forwarded-For from here.", "ADDRESS")
    ] = None,
    limit: Annotated[
        list[str] | None, setting("limit", "Change a limit, like sockets=2000.", "NAME=N")
    ] = None,
    metrics: Annotated[
        str | None, setting("metrics", "Serve Prometheus metrics here.", "[HOST:]PORT")
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning"], setting("log-level", "debug logs each request.")
    ] = "info",
) -> None:
    """Run the server, to play in a browser."""
    from keybone.bots import warmup
    from keybone.cli.sharing import sharing
    from keybone.server import hosts, network, running, tunnel
    from keybone.server.app import create_app
    from keybone.server.settings import Limits, Settings, bracketed, parse_public_url
    from keybone.store.database import Database

    if share and public_url:
        raise KeyboneError(
            "two-addresses",
            "--share gets a public address of its own, so it cannot go with --public-url "
            "or KEYBONE_PUBLIC_URL; leave one out",
        )
    cloudflared = tunnel.find_cloudflared() if share else None
    public_url = parse_public_url(public_url) if public_url else None
    allowed = [hosts.parse_allowed(name) for name in allow_host or ()]
    limits = Limits.parse(limit or ())
    proxies = list(trusted_proxy or ())
    running.check_proxies(proxies)
    running.start_logging(log_level)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")

    # The ports come first: if one is busy, no database has been made or changed.
    with (
        ExitStack() as signals,  # first, so that they are caught until all the rest is closed
        network.listen(host, port) as listener,
        running.metrics_port(metrics) as exported,
        closing(Database(db or default_database())) as database,
    ):
        bound, port = listener.getsockname()[:2]
        everywhere = bound in ("0.0.0.0", "::")
        own_url = f"http://{'127.0.0.1' if everywhere else bracketed(bound)}:{port}"
        nearby = network.lan_address() if everywhere else None
        lan_url = nearby and f"http://{bracketed(nearby)}:{port}"
        if not hosts.is_loopback(bound):
            lan_url = own_url
        names = frozenset({hosts.name_in(host), hosts.name_in(socket.gethostname()), *allowed})
        settings = Settings(public_url, lan_url, names, limits)
        app = create_app(database, settings)
        if share:  # where cloudflared's requests come from
            proxies += ["127.0.0.1"] if everywhere else ["127.0.0.1", bound]
        server = running.server_for(app, proxies)
        # So that whatever is open gets closed. uvicorn heeds signals only while it serves.
        signals.enter_context(on_stop_signals(server.handle_exit))
        exported.register(app.services.metrics.registry)
        logging.getLogger("keybone.server").info("using the database %s", database.name)
        _announce(own_url, public_url, lan_url, lan)
        with sharing(cloudflared, own_url, settings) if cloudflared else nullcontext():
            if not no_browser:
                _open_browser(own_url)
            warmup.start()
            running.run(server, listener)


def _announce(own_url: str, public_url: str | None, lan_url: str | None, lan: bool) -> None:
    from keybone.cli.qr import print_qr

    print(f"Keybone is at {own_url} (Ctrl-C stops it)")
    if public_url:
        print(f"Invitations point to {public_url}")
    if lan and lan_url:
        print(f"On the same Wi-Fi, open {lan_url} or scan this:")
        print_qr(lan_url)
    elif lan:
        print("No address on a local network was found. If there is one, name it with --host.")
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    # With no desktop, Python would start a text browser on top of the server's own terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

"""Which names the server answers to, which pages may talk to it, and what its own address is.

A proxy may pass on the browser's Host header, drop its port, add the usual one, or put the
server's own address in its place. Only `--public-url` can make up for the last."""

import re
from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from keybone.game import KeyboneError, quote
from keybone.server.settings import Settings

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::([0-9]{1,5}))?")
# Nobody can register these, so no outside site can point one at this server.
_HOME_NAMES = ("localhost", "*.localhost", "*.local", "*.lan", "*.home.arpa", "*.internal")
_USUAL_PORTS = (80, 443)
# All that a Content-Security-Policy can name. It has no way to write an IPv6 address.
_PLAIN_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


class _Host(NamedTuple):
    name: str
    """Empty if the text was malformed."""
    port: int | None

    @classmethod
    @lru_cache(256)  # every request asks
    def parse(cls, text: str) -> "_Host":
        found = _HOST.fullmatch(text.lower())
        if not found:
            return cls("", None)
        return cls(found[1] or found[2], int(found[3]) if found[3] else None)

    @classmethod
    def of_origin(cls, origin: str) -> "_Host":
        scheme, _, host = origin.lower().partition("://")
        return cls.parse(host if scheme in ("http", "https") else "")

    @property
    def unusual_port(self) -> int | None:
        """80 and 443 count as one, since a proxy may have taken the TLS off."""
        return None if self.port in _USUAL_PORTS else self.port

    def may_be(self, browsers: "_Host") -> bool:
        """Whether a proxy may have made this Host header of the one that a browser sent."""
        same_port = self.port is None or self.unusual_port == browsers.unusual_port
        return self.name == browsers.name and same_port


def name_in(host_header: str) -> str:
    """The name or address without its port; empty if the header is malformed."""
    return _Host.parse(host_header).name


def parse_allowed(text: str) -> str:
    """A value of `--allow-host`, as `Settings.hosts` holds it."""
    if _is_address(text):
        return text
    wildcard = "*." if text.startswith("*.") else ""
    try:
        name = name_in(text.removeprefix(wildcard).encode("idna").decode())
    except UnicodeError:
        name = ""
    if not name:
        raise KeyboneError(
            "bad-allow-host",
            f"a host to allow looks like dominoes.example or *.example, not {quote(text)}",
        )
    return wildcard + name


def is_loopback(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def answers_to(settings: Settings, host_header: str) -> bool:
    """Refusing strange names stops a web page from reaching a home server by DNS rebinding."""
    name = name_in(host_header)
    known = (*_HOME_NAMES, *settings.hosts, _public_host(settings).name)
    return bool(name) and (_is_address(name) or any(_covers(each, name) for each in known))


def is_own_page(settings: Settings, connection: HTTPConnection) -> bool:
    """Whether the page that the Origin header names is one of ours."""
    origin = connection.headers["origin"].lower()
    if origin == _public_origin(settings):
        return True
    host, page = _Host.parse(connection.headers.get("host", "")), _Host.of_origin(origin)
    if not page.name or not host.may_be(page):
        return False
    if host.port is not None:
        return True
    # A proxy may have dropped the port, and this may be another site on the same machine.
    if connection.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        return False
    _, listening_on = connection.scope.get("server") or (None, None)
    came_straight = listening_on in _USUAL_PORTS and "x-forwarded-for" not in connection.headers
    port_is_known = came_straight or host.name == _public_host(settings).name
    return page.unusual_port is None or not port_is_known


def may_use_cookie(settings: Settings, connection: HTTPConnection) -> bool:
    """Stricter than `is_own_page`, which must let in a page on a port that it cannot check."""
    headers = connection.headers
    if (site := headers.get("sec-fetch-site")) is not None:
        return site in ("same-origin", "none")
    # Another site's page can add this header only by our leave, which is never given.
    if "prefer" in headers or (origin := headers.get("origin")) is None:
        return True
    host, page = _Host.parse(headers.get("host", "")), _Host.of_origin(origin)
    same = (host.name, host.unusual_port) == (page.name, page.unusual_port)
    return same or origin.lower() == _public_origin(settings)


def came_by_https(settings: Settings, connection: HTTPConnection) -> bool:
    if origin := connection.headers.get("origin"):
        return origin.lower().startswith("https:")
    public = _public_origin(settings).startswith("https:") and (
        _Host.parse(connection.headers["host"]).may_be(_public_host(settings))
    )
    return public or connection.scope["scheme"] == "https"


def site_url(settings: Settings, connection: HTTPConnection) -> str:
    """The address at which other people can best reach this server."""
    host = connection.headers["host"]
    if settings.public_url:
        return settings.public_url
    if settings.lan_url and is_loopback(name_in(host)):
        return settings.lan_url
    # The guard has checked this one, and it has the scheme and port that a proxy may have lost.
    if origin := connection.headers.get("origin"):
        return origin
    scheme = "https" if host.endswith(":443") else connection.scope["scheme"]
    return f"{scheme}://{re.sub(r':(80|443)$', '', host)}"


def root_for(settings: Settings, host_header: str, path: str) -> str:
    """How a document at this path names the site's root, with no slash at the end.

    A site under a path is also reached directly, with no path, and a request does not always show
    which way it came. The way up from the document is right for both. It fails only at `/dominoes`
    with no last slash, so the path is given in full where it is known to apply."""
    public = urlsplit(settings.public_url or "").path
    if not public or _Host.parse(host_header).may_be(_public_host(settings)):
        return public
    return "." + "/.." * (path.count("/") - 1)


def socket_origins(settings: Settings, host_header: str) -> list[str]:
    """Where a page sent under this Host header may find its socket, as a policy writes it."""
    host, public = _Host.parse(host_header), _public_host(settings)
    origins = []
    if _PLAIN_NAME.fullmatch(public.name):
        origins.append(_public_origin(settings).replace("http", "ws", 1))
    if _PLAIN_NAME.fullmatch(host.name):
        dropped = host.port is None and host.name != public.name
        port = ":*" if dropped else f":{host.port}" if host.unusual_port else ""
        origins += [f"{scheme}://{host.name}{port}" for scheme in ("ws", "wss")]
    return list(dict.fromkeys(origins))


def _public_origin(settings: Settings) -> str:
    url = urlsplit(settings.public_url or "")
    return f"{url.scheme}://{url.netloc}" if url.netloc else ""


def _public_host(settings: Settings) -> _Host:
    return _Host.of_origin(_public_origin(settings))


def _covers(known: str, name: str) -> bool:
    return name.endswith(known[1:]) if known.startswith("*.") else name == known


@lru_cache(256)  # every request asks, and parsing an address is slow
def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True

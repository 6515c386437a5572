"""Which names the server answers to, and which pages may talk to it."""

import re
from ipaddress import ip_address

from keybone.server.settings import Settings

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]{1,5})?")
# Nobody can register these, so no outside site can point one at this server.
_HOME_NAMES = (".localhost", ".local", ".lan", ".home.arpa", ".internal")


def name_in(host_header: str) -> str:
    """The name or address without its port; empty if the header is malformed."""
    found = _HOST.fullmatch(host_header.lower())
    return (found[1] or found[2]) if found else ""


def is_loopback(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def answers_to(settings: Settings, host_header: str) -> bool:
    """Refusing strange names stops a web page from reaching a home server by DNS rebinding."""
    name = name_in(host_header)
    public = name_in((settings.public_url or "").partition("://")[2])
    if name and (name in ("localhost", public, *settings.hosts) or name.endswith(_HOME_NAMES)):
        return True
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def is_own_page(settings: Settings, origin: str, host_header: str) -> bool:
    # Either scheme will do, since a proxy may have taken the TLS off.
    return origin.lower() in (
        f"http://{host_header.lower()}",
        f"https://{host_header.lower()}",
        settings.public_url,
    )

"""The listening socket, and the addresses at which it can be reached."""

import errno
import os
import socket
from ipaddress import ip_address

import ifaddr

from keybone.game import KeyboneError, quote

_STALLED_MS = 60_000
# The interfaces of containers, virtual machines and tunnels.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "hyper-v",
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        everywhere = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=4096, dualstack_ipv6=everywhere
        )
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(host, port, error) from None
    # Each connection inherits these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Left alone, the kernel would hold megabytes for each client that stops reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # drops a client that takes nothing for this long
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MS)
    return listener


def _cannot_listen(host: str, port: int, error: Exception) -> KeyboneError:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        cause = (
            f"port {port} is already in use; stop what is using it, or choose another with --port"
        )
    elif number and not isinstance(error, socket.gaierror):
        cause = f"cannot listen on {quote(host)}, port {port}: {os.strerror(number).lower()}"
    else:
        cause = f"cannot listen on {quote(host)}: no such host"
    return KeyboneError("cannot-listen", cause, host=host, port=port)


def lan_address() -> str | None:
    """The address of this machine that a phone in the same house is likeliest to reach."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return ranked[0][-1] if ranked else None

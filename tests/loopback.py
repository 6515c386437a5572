"""An audit hook that keeps the tests' own sockets off the network that the machine is on."""

import pytest

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def refuse_wildcard_binds(event, arguments):
    if event == "socket.bind":
        _, address = arguments
        if isinstance(address, tuple) and address[0] in _EVERY_ADDRESS:
            pytest.fail(f"A test may listen only on loopback, and this one asked for {address}.")

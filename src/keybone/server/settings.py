"""What the person running a server can choose."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal
from urllib.parse import quote as percent_encode
from urllib.parse import urlsplit

from keybone.game import KeyboneError, quote
from keybone.game.names import NAME_LIMIT

TunnelState = Literal["running", "stopped"] | None


@dataclass(frozen=True)
class Limits:
    """Set for a whole club behind one address. docs/guide/serving.md explains each."""

    requests: int = 30_000
    tables: int = 1_000
    bot_moves: int = 400
    guesses: int = 100
    reactions: int = 30
    sockets: int = 1_000
    all_sockets: int = 20_000
    table_sockets: int = 200
    body: int = 16 * 1024
    sheet_body: int = 1024 * 1024
    match_body: int = 1024 * 1024
    roster_body: int = 256 * 1024
    record_body: int = 5 * 1024 * 1024
    message: int = 1024
    name: int = NAME_LIMIT
    lobby_days: int = 14

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """From texts like `all-sockets=5000`."""
        names = [each.name.replace("_", "-") for each in fields(cls)]
        chosen = {}
        for text in settings:
            name, _, value = text.partition("=")
            if name not in names:
                known = ", ".join(names)
                raise KeyboneError(
                    "bad-limit", f"there is no limit {quote(name)}; they are {known}"
                )
            if not (value.isascii() and value.isdigit() and len(value) <= 12 and int(value)):
                raise KeyboneError("bad-limit", f"{quote(text)} needs a whole number above 0")
            chosen[name.replace("-", "_")] = int(value)
        return cls(**chosen)


@dataclass
class Settings:
    """Only a tunnel changes these while the server runs, as its address comes and goes."""

    public_url: str | None = None
    """The address that goes in every invitation. If it has a path, a proxy takes that off."""
    lan_url: str | None = None
    """The origin that goes in an invitation made from this machine itself."""
    hosts: frozenset[str] = frozenset()
    """Other names that the server answers to. `*.example` stands for all under `example`."""
    limits: Limits = field(default_factory=Limits)
    tunnel: TunnelState = None
    """While one is running, `public_url` is its address whenever it is connected."""


def parse_public_url(text: str) -> str:
    """A site's address as a browser would write it, with no slash at the end."""
    try:
        url = urlsplit(text)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        path = percent_encode(url.path.rstrip("/"), safe="/%!$&()*+,;=:@")
    except ValueError:
        host = ""
    if (
        not host
        or url.scheme not in ("http", "https")
        or {"", ".", ".."} & set(path.split("/")[1:])
        or url.query
        or url.fragment
    ):
        raise KeyboneError(
            "bad-public-url",
            "a public URL looks like https://dominoes.example or https://example.org/dominoes, "
            f"not {quote(text)}",
        )
    usual = port in (None, {"http": 80, "https": 443}[url.scheme])
    return f"{url.scheme}://{bracketed(host)}{'' if usual else f':{port}'}{path}"


def bracketed(host: str) -> str:
    """An IPv6 address needs brackets in a URL."""
    return f"[{host}]" if ":" in host else host

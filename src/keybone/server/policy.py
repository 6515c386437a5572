"""The headers that tell a browser what it may do with a reply."""

from keybone.server import hosts
from keybone.server.settings import Settings

Headers = list[tuple[bytes, bytes]]

_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
API_HEADERS: Headers = [_NO_SNIFFING, (b"cache-control", b"no-store")]
_REFERRER = "same-origin"  # a table's address is its key


def _content_policy(*sockets: str) -> str:
    connect = " ".join(["'self'", *sockets])
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        f"connect-src {connect}; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'"
    )


def page_headers(settings: Settings, host_header: str) -> Headers:
    # Before iOS 16, 'self' does not cover a WebSocket.
    policy = _content_policy(*hosts.socket_origins(settings, host_header))
    return [
        _NO_SNIFFING,
        (b"content-security-policy", f"{policy}; frame-ancestors 'none'".encode()),
        (b"referrer-policy", _REFERRER.encode()),
    ]


def as_tags() -> str:
    """As much of that as a document can say for itself, where we cannot set the headers."""
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{_content_policy()}">'
        f'<meta name="referrer" content="{_REFERRER}">'
    )

"""The cookie that holds the keys of a device's players, the present one's first.

Cookies ignore the port, so servers on one machine share it. Each keeps the keys that it does not
know, since they may be another's.
"""

import re
from collections.abc import Iterable

from fastapi import Response
from starlette.requests import HTTPConnection

from keybone.server import hosts
from keybone.server.settings import Settings

NAME = "keybone-player"
_KEY = re.compile("[A-Za-z0-9]{32}")
_MOST_KEYS = 24
_LIFETIME = 400 * 24 * 3600  # the longest that browsers allow


def keys_in(settings: Settings, connection: HTTPConnection) -> list[str]:
    if "cookie" not in connection.headers or not hosts.may_use_cookie(settings, connection):
        return []
    return _KEY.findall(connection.cookies.get(NAME, ""))[:_MOST_KEYS]


def set_keys(
    settings: Settings, connection: HTTPConnection, response: Response, keys: Iterable[str]
) -> None:
    if hosts.may_use_cookie(settings, connection):
        value = ".".join(list(dict.fromkeys(keys))[:_MOST_KEYS])
        # A browser drops a Secure cookie that comes over plain http, as on a home network.
        secure = hosts.came_by_https(settings, connection)
        lifetime = _LIFETIME if value else 0
        response.set_cookie(NAME, value, lifetime, secure=secure, httponly=True, samesite="lax")

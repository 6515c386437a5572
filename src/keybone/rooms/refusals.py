"""Kinds of refusal. Any other `KeyboneError` means that the request itself was wrong."""

from keybone.game import KeyboneError


class Unknown(KeyboneError):
    """We do not know who is asking."""


class Forbidden(KeyboneError):
    """We know who is asking, and they may not."""


class Missing(KeyboneError):
    """There is no such thing."""


class Clash(KeyboneError):
    """A fair request that the present state rules out."""


class Later(KeyboneError):
    """The server cannot take this on now, but soon will."""


class Broken(KeyboneError):
    """A part of the server does not work, and asking again soon will not help."""


def busy() -> Later:
    return Later("busy", "the server has too much waiting; try again in a moment")


def stopping() -> Later:
    return Later("stopping", "the server is stopping; try again when it is back")


def bad_token() -> Unknown:
    return Unknown("bad-token", "the token is missing, wrong or no longer valid")

"""What can go wrong in the store."""

from keybone.game import KeyboneError


class DatabaseRefused(KeyboneError):
    """The database cannot be used at all: raised only while opening it."""


class Unavailable(Exception):
    """The database cannot be reached or written just now."""


class Conflict(Exception):
    """A key is taken: another writer got there first, or the command has been stored before."""

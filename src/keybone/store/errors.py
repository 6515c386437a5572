"""What can go wrong in the store."""

from keybone.game import KeyboneError

# Any client may read these, so they name no path and quote no driver.
_REASONS = {
    None: "it cannot be reached or written; try again",
    "disk-full": "its disk is full",
    "moved": "its file has been moved or deleted; put it back",
    "replaced": "another file is in its place; put the first one back, or restart the server",
}


class DatabaseRefused(KeyboneError):
    """The database cannot be used at all: raised only while opening it."""


class Unavailable(Exception):
    """The database cannot be reached or written just now."""

    def __init__(self, cause: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.reason = _REASONS[cause]


class Conflict(Exception):
    """A key is taken: another writer got there first, or the command has been stored before."""

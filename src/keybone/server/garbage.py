"""When garbage is collected. A collection stops every table while it visits objects."""

import gc

_FEWEST_CLOSED = 1000
_SWEEPS_AN_HOUR = 36_000


def put_off_full_collections() -> None:
    """One visits every socket's objects, so it comes at most hourly, or when many have closed."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 10, _SWEEPS_AN_HOUR)


def sweep() -> None:
    """Collect the young objects, ten times a second.

    Python waits until their number has grown. A move frees as many as it makes, so it would wait
    until every table's were new, and then visit them all at once.
    """
    gc.collect(1)


class ClosedSockets:
    """Only a full collection frees one. The more are open, the more must close to be worth it."""

    def __init__(self) -> None:
        self._uncollected = 0

    def add_one(self, still_open: int) -> None:
        self._uncollected += 1
        if self._uncollected >= max(_FEWEST_CLOSED, still_open):
            self._uncollected = 0
            gc.collect()

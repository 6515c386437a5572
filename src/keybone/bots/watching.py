"""Showing a bot the finished hands of its match."""

from keybone.game import KeyboneError, View

REMEMBERED = 6
"""How many of the latest hands `champion` goes by."""


def watch(bot: object, view: View) -> None:
    """Show a bot a hand that has just ended, if it has a `watch(view)` method."""
    if view.racks is None:
        raise KeyboneError("hand-not-finished", "a bot can watch a hand only once it has ended")
    if callable(its_own := getattr(bot, "watch", None)):
        its_own(view)

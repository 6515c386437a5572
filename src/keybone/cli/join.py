"""`keybone join`: sit a bot at a live table."""

import secrets
import signal
from typing import TYPE_CHECKING, Annotated

import typer

from keybone.cli.options import ANY_BOT, seat_named
from keybone.cli.terminal import complain, printable
from keybone.cli.waiting import wait_for_engine
from keybone.game import SEAT_LETTERS, KeyboneError, Standing, View, words
from keybone.game.names import NAME_LIMIT, shown_names
from keybone.processes import on_stop_signals

if TYPE_CHECKING:
    from keybone.tables.view_types import TableView


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invite link.")],
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=ANY_BOT)],
    name: Annotated[
        str | None, typer.Option(metavar="N", help="Its name at the table. Default: the bot's.")
    ] = None,
    seat: Annotated[
        str | None, typer.Option(metavar="B", help="Default: the first that is open.")
    ] = None,
) -> None:
    """Sit a bot at a live table, and play until the match ends."""
    from keybone.bots.entrants import COMPILED, enter
    from keybone.remote.sitting import Sitting
    from keybone.remote.table import RemoteTable

    table = RemoteTable(link, _tell_of_outage)
    wanted = None if seat is None else seat_named(seat, len(SEAT_LETTERS))
    player = enter(bot, secrets.randbits(32))
    if bot in COMPILED:
        wait_for_engine()
    taken, asking = table.join(name or bot.rpartition(":")[2][:NAME_LIMIT], wanted)
    with on_stop_signals(signal.default_int_handler):
        try:
            letter = SEAT_LETTERS[taken]
            if asking:
                _say(f"{bot} has asked for seat {letter}. Somebody at the table must let it in.")
            else:
                _say(f"{bot} has seat {letter}. Ctrl-C gives it up.")
            for sent, view in Sitting(table, player, bot).play():
                _tell_of_hand(sent, view)
        finally:
            # One of the table's own bots takes over, so nobody waits for a move or a rematch.
            table.leave()


def _tell_of_outage(error: KeyboneError | None) -> None:
    complain(f"{error.message}; trying again" if error else "back at the table")


def _tell_of_hand(sent: "TableView", view: View) -> None:
    assert view.result is not None
    names = shown_names([player["name"] for player in sent["played_by"]])
    story = words.explain(view.result, view.rules, names)
    _say(f"Hand {view.hand_number}. {story} {words.score(view, names)}")
    if view.over and view.score:
        winners, losers = tuple(sent["winners"]), tuple(sent["losers"])
        end = Standing(view.hand_number, view.score, winners=winners, losers=losers)
        _say(words.verdict(end, view.rules, names))


def _say(text: str) -> None:
    print(printable(text), flush=True)

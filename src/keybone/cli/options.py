"""Options that several commands share."""

from typing import Annotated, Any

import typer

from keybone import bots
from keybone.game import SEAT_LETTERS, KeyboneError, quote, titles

_CHOICE = titles(lambda row: len(row.deals) > 1)
ANY_BOT = f"{', '.join(bots.NAMES)}, heavy, playout, or your own as module:factory."

Seats = Annotated[
    int | None, typer.Option("--seats", metavar="N", help=f"There is a choice in {_CHOICE}.")
]
House = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME", help="A house rule, like key-bone. Repeat for more."),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Repeat the same deals.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=256, help="Cores to use. Default: all.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def setting(flag: str, meaning: str, metavar: str | None = None, **more: Any) -> Any:
    """A server's flag, which a variable can also give."""
    variable = "KEYBONE_" + flag.upper().replace("-", "_")
    return typer.Option(f"--{flag}", envvar=variable, help=meaning, metavar=metavar, **more)


DatabaseUrl = Annotated[
    str | None,
    setting("db", "sqlite:///FILE or postgresql://... Default: SQLite in your data folder.", "URL"),
]


def seat_named(letter: str, seats: int) -> int:
    letters = list(SEAT_LETTERS[:seats])
    if letter.upper() not in letters:
        cause = f"there is no seat {quote(letter)}; the seats are {', '.join(letters)}"
        raise KeyboneError("no-such-seat", cause)
    return letters.index(letter.upper())

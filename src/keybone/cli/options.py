"""Options that several commands share."""

from typing import Annotated

import typer

from keybone.game import titles

_CHOICE = titles(lambda row: len(row.deals) > 1)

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
RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A .keybone record, or - for standard input.")
]

"""`keybone replay`: check records, and print their score sheets."""

import json
import sys
from dataclasses import asdict
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from keybone.cli import hand_rows
from keybone.cli.files import files_meant_by, read_bytes, read_record
from keybone.cli.options import Json
from keybone.cli.terminal import BAD_INPUT, complain, printable
from keybone.game import KeyboneError, words
from keybone.game.at_time import ended_at_time
from keybone.game.match import first_poser
from keybone.game.names import shown_names
from keybone.record import Record
from keybone.record.several import each_record


def replay(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help=".keybone records, folders of them, or - for standard input."
        ),
    ],
    as_json: Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print one row for each hand.")] = False,
) -> None:
    """Check records and print their score sheets."""
    if as_json and as_csv:
        raise KeyboneError("bad-flags", "choose one of --json and --csv")
    if as_csv:
        sys.stdout.buffer.write(hand_rows.heading())
    sound = True
    for given in files:
        for file in files_meant_by(given):
            alone = [file] == files and not as_csv
            try:
                _print_rows(file) if as_csv else _print_sheet(file, as_json, alone)
            except KeyboneError as error:
                names_it = alone or error.code == "cannot-read"
                complain(error.message if names_it else f"{file}: {error.message}")
                sound = False
    if not sound:
        raise typer.Exit(BAD_INPUT)


def _print_rows(file: str) -> None:
    """All of a file's rows, or none."""
    records = enumerate((record for _, record in each_record(read_bytes(file))), 1)
    rows = (row for number, record in records for row in hand_rows.rows_of(file, number, record))
    sys.stdout.buffer.write(hand_rows.encoded(rows))


def _print_sheet(file: str, as_json: bool, alone: bool) -> None:
    record = read_record(file)
    if as_json:
        print(json.dumps(_summary(record) | {"file": file}))
    else:
        print("\n".join(_sheet(record) if alone else [printable(file), *_sheet(record), ""]))


def _summary(record: Record) -> dict[str, Any]:
    match = record.match
    return {
        "game": match.rules.game,
        "rules": match.rules.house,
        "players": record.players,
        "title": record.title,
        "details": record.details,
        "poser": first_poser(match),
        "hands": [
            {
                "winners": scored.result.winners,
                "pips": scored.result.pips,
                "score": scored.after.score,
                "reason": scored.result.reason,
                "points": scored.result.points,
                "reset": scored.result.reset,
                "sum": scored.result.sum and asdict(scored.result.sum),
            }
            for scored in match.hands
        ],
        "score": match.score,
        "over": match.over,
        "at_time": ended_at_time(match.rules, match.standing),
        "winners": match.standing.winners,
        "losers": match.standing.losers,
    }


def _sheet(record: Record) -> list[str]:
    """Plain columns, since Rich's tables take many seconds over 10,000 hands."""
    match, rules = record.match, record.match.rules
    names = [printable(n if len(n) <= 40 else n[:39] + "…") for n in shown_names(record.players)]
    headings = ["Hand", *(" & ".join(names[seat] for seat in side) for side in rules.sides)]
    widths = [max(5, cell_len(heading)) for heading in headings]

    def row(cells: list[str], pips: str, story: str) -> str:
        padded = (" " * (w - cell_len(cell)) + cell for cell, w in zip(cells, widths, strict=True))
        return f"{'  '.join(padded)}  {pips:<{max(4, 3 * rules.seats - 1)}}  {story}"

    lines = [*map(printable, record.title.splitlines()), words.game_title(rules)]
    if (poser := first_poser(match)) is not None:
        lines.append(f"The first pose goes to {names[poser]}.")
    lines.append("")
    if match.last:
        lines.append(row(headings, "Pips", "Result"))
        for scored in match.hands:
            numbers = [scored.after.hands, *(scored.after.score[side[0]] for side in rules.sides)]
            pips = " ".join(f"{held:2}" for held in scored.result.pips or ())
            lines.append(
                row([*map(str, numbers)], pips, words.explain(scored.result, rules, names))
            )
        lines.append("")
    if match.over:
        return [*lines, words.verdict(match.standing, rules, names)]
    state = "is unfinished" if match.hand else "is next"
    score = words.by_side(match.score, rules, names)
    return [*lines, f"Score: {score}. Hand {match.standing.hands + 1} {state}."]

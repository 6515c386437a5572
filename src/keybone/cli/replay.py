"""`keybone replay`: check a record and print its score sheet."""

import json
from dataclasses import asdict
from typing import Any

from rich.cells import cell_len

from keybone.cli import words
from keybone.cli.files import read_record
from keybone.cli.options import Json, RecordFile
from keybone.cli.terminal import printable
from keybone.game.at_time import ended_at_time
from keybone.game.match import first_poser
from keybone.game.names import shown_names
from keybone.record import Record


def replay(file: RecordFile, as_json: Json = False) -> None:
    """Check a record and print its score sheet."""
    record = read_record(file)
    print(json.dumps(_summary(record)) if as_json else "\n".join(_sheet(record)))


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

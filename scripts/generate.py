"""Write the browser's files that are made from the Python, so that each fact has one home."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from keybone import bots
from keybone.bots.expert import HANDOVER_LEAD
from keybone.bots.watching import REMEMBERED
from keybone.engine import facts, outlook, points_race
from keybone.engine.policy import HEAD, NETWORK
from keybone.game import Rules
from keybone.game.names import NAME_LIMIT
from keybone.game.variants import HOUSE_RULES, VARIANTS, Dealing, Variant
from keybone.players.blunders import MOST_BLUNDERS
from keybone.players.player import COLOURS
from keybone.players.practice import ENTRIES_AT_ONCE
from keybone.players.rivals import MOST_FRIENDS
from keybone.record.decoding import MAX_BYTES
from keybone.review.summary import LEANINGS
from keybone.server.app import create_app
from keybone.server.files import WEB
from keybone.server.routes.table_bodies import Reaction
from keybone.sheets.sheet import MAX_HANDS, MAX_MATCHES
from keybone.store.database import Database
from keybone.tables.autoplay import PAUSES
from keybone.tables.seating import BOT_NAMES
from keybone.tournaments.entries import MAX_PENALTY, MAX_REASON
from keybone.tournaments.formats import formats_for, names_each
from keybone.tournaments.planning import MAX_TITLE
from keybone.tournaments.rounds import MAX_MINUTES
from keybone.tournaments.tournament import MAX_ROUNDS

ROOT = Path(__file__).parents[1]
TYPE_MAKER = ROOT / "node_modules" / "openapi-typescript" / "bin" / "cli.js"


def variants() -> str:
    house = {
        name: {"deal": rule.deal and _deal(rule.deal), "not_with": rule.not_with}
        for name, rule in HOUSE_RULES.items()
    }
    rows = {name: _row(variant) for name, variant in VARIANTS.items()}
    return _module("game/variants.py", VARIANTS=rows, HOUSE_RULES=house)


def constants() -> str:
    return _module(
        "the server's own values",
        LEVELS=bots.NAMES,
        BOT_NAMES=BOT_NAMES,
        PAUSES=PAUSES,
        REMEMBERED=REMEMBERED,
        REACTIONS=get_args(Reaction),
        LEANINGS=LEANINGS,
        COLOURS=COLOURS,
        MOST_FRIENDS=MOST_FRIENDS,
        MOST_BLUNDERS=MOST_BLUNDERS,
        ENTRIES_AT_ONCE=ENTRIES_AT_ONCE,
        MAX_NAME=NAME_LIMIT,
        MAX_HANDS=MAX_HANDS,
        MAX_MATCHES=MAX_MATCHES,
        MAX_RECORD_BYTES=MAX_BYTES,
    )


def tournaments() -> str:
    return _module(
        "the tournaments' own values",
        MAX_ROUNDS=MAX_ROUNDS,
        MAX_TITLE=MAX_TITLE,
        MAX_MINUTES=MAX_MINUTES,
        MAX_PENALTY=MAX_PENALTY,
        MAX_REASON=MAX_REASON,
        FORMATS={name: _formats(row) for name, row in VARIANTS.items()},
    )


def figures() -> str:
    blocks = (
        "covered shown standing counts room rack poser stakes house handover kind answers spread "
        "openings pips_left totals replies stuck lead opened_by prospect welcome suit_held "
        "pips_held shape"
    )
    head = {layer: HEAD[layer].shape for layer in HEAD.names or ()}
    return _module(
        "engine/ and bots/",
        SHAPES={"facts": NETWORK["facts"].shape} | head,
        HANDOVER_LEAD=HANDOVER_LEAD,
        FIRST_ROWS=facts.FIRST_ROWS,
        ROW=_named(facts, blocks),
        NUMBER_ROW=_named(facts, "holding double posed own_mark their_mark"),
        FAVOURS=outlook._FAVOURS.tolist(),
        LACKS=outlook._LACKS,
        USUAL=_named(points_race, "goes_out earns_bonus all_pips losers_pips", prefix="_"),
    )


def types() -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/empty.db")) as database,
    ):
        description = create_app(database).openapi() | {"paths": {}}
    made = subprocess.run(
        ["node", TYPE_MAKER, "--root-types", "--root-types-no-schema-prefix"],
        input=json.dumps(description),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return _heading("the OpenAPI description") + made.stdout[made.stdout.index("export ") :]


def _row(variant: Variant) -> dict[str, Any]:
    return asdict(variant) | {
        "deals": list(map(_deal, variant.deals)),
        "target": variant.target and variant.target._asdict(),
    }


def _formats(variant: Variant) -> dict[str, dict[str, int]]:
    """For each number of seats, the formats that suit it and how many names an entrant has."""
    deals = (Rules(variant.name, deal.seats) for deal in variant.deals)
    return {
        str(rules.seats): {each: names_each(rules, each) for each in formats_for(rules)}
        for rules in deals
    }


def _deal(deal: Dealing) -> dict[str, Any]:
    return asdict(deal) | {"boneyard": deal.boneyard}


def _named(module: object, names: str, prefix: str = "") -> dict[str, Any]:
    return {name: getattr(module, prefix + name.upper()) for name in names.split()}


def _heading(source: str) -> str:
    return f"// Made from {source} by `make generate`. Do not edit.\n"


def _module(source: str, **values: object) -> str:
    exports = (f"\nexport const {name} = {_literal(value)};\n" for name, value in values.items())
    return _heading(source) + "// biome-ignore-all format: generated\n" + "".join(exports)


def _literal(value: object, indent: str = "") -> str:
    """JSON, with a line for each field of whatever is too long for one."""
    text = json.dumps(value)
    if not isinstance(value, dict) or len(text) < 90:
        return text
    inner = indent + "  "
    lines = (f"{inner}{json.dumps(key)}: {_literal(item, inner)},\n" for key, item in value.items())
    return f"{{\n{''.join(lines)}{indent}}}"


FILES: dict[Path, Callable[[], str]] = {
    WEB / "bots" / "figures.js": figures,
    WEB / "game" / "variants.js": variants,
    WEB / "wire" / "constants.js": constants,
    WEB / "wire" / "tournaments.js": tournaments,
    WEB / "wire" / "types.d.ts": types,
}

if __name__ == "__main__":
    for path, make in FILES.items():
        path.write_text(make(), encoding="utf-8", newline="\n")

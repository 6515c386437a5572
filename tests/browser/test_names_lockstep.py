"""The browser's rules for names agree with the server's. This needs Node.js but no browser."""

import json
import random

from keybone import KeyboneError
from keybone.game.names import characters, shown_names
from keybone.rooms.identity import clean_name
from keybone.server.files import WEB
from tests.browser.node import run_node
from tests.names import CONTROLLED, FAMILY, SINGLE, TIDIED, TOO_LONG


def in_node(function, cases):
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as names from "{(WEB / "lib/names.js").as_uri()}";
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map({function})));"""
    printed = run_node("--input-type=module", "-e", script, text=json.dumps(cases))
    return zip(cases, json.loads(printed), strict=True)


def judged(text):
    try:
        verdict = clean_name(text) or ""
    except KeyboneError as error:
        verdict = "name.control" if "character" in error.params else "error.bad-name"
    return [characters(text), verdict]


def test_both_copies_judge_any_name_alike():
    rng, texts = random.Random(1), [*TIDIED, *TOO_LONG, *CONTROLLED]
    pieces = [*SINGLE, *sorted(set("".join(TIDIED)))]
    texts += ["".join(rng.choices(pieces, k=rng.randint(1, 30))) for _ in range(3000)]
    texts += [f"{chr(point)}a{chr(point)}" for point in (*range(0x300), *range(0x2000, 0x2070))]
    judge = "(text) => [names.characters(text), names.nameFault(text) ?? names.tidyName(text)]"
    for text, answer in in_node(judge, texts):
        assert answer == judged(text), ascii(text)


def test_both_copies_number_the_same_names():
    names = ["Ann", "ANN", "Ann (2)", "\uff21nn", "Béa", "Be\u0301a", "❤", "❤\ufe0f", FAMILY * 20]
    rng = random.Random(1)
    tables = [rng.choices(names, k=4) for _ in range(300)]
    for players, answer in in_node("(players) => names.toldApart(players)", tables):
        assert answer == shown_names(players)

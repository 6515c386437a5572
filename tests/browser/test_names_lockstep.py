"""The browser's rules for names agree with the server's. This needs Node.js but no browser."""

import json
import random
import shutil
import subprocess

from keybone import KeyboneError
from keybone.game.names import characters
from keybone.rooms.identity import clean_name
from keybone.server.files import WEB
from tests.browser.test_units import HOW_TO
from tests.names import CONTROLLED, SINGLE, TIDIED, TOO_LONG
from tests.skipping import missing

SCRIPT = f"""
import {{ readFileSync }} from "node:fs";
import {{ characters, nameFault, tidyName }} from "{(WEB / "lib/names.js").as_uri()}";
const judge = (text) => [characters(text), nameFault(text) ?? tidyName(text)];
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(judge)));
"""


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
    command = [shutil.which("node") or missing(HOW_TO), "--input-type=module", "-e", SCRIPT]
    run = subprocess.run(command, input=json.dumps(texts).encode(), capture_output=True, check=True)
    for text, answer in zip(texts, json.loads(run.stdout), strict=True):
        assert answer == judged(text), ascii(text)

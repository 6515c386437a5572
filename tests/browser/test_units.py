"""Runs the tests of the app's pure JavaScript, which need Node.js but no browser."""

import json
from pathlib import Path

import pytest

from keybone.server import files
from tests.browser.node import run_node

FILES = sorted((Path(__file__).parent / "unit").glob("*.test.js"))
ALTERED = """
    const ts = require("typescript"), printer = ts.createPrinter({ removeComments: true });
    const code = (text) => printer.printFile(ts.createSourceFile("a.js", text, 99));
    for (const [name, written, served] of JSON.parse(require("fs").readFileSync(0)))
        if (code(written) !== code(served)) console.log(name);
"""


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    run_node(file)


def test_a_script_is_served_with_all_its_code_on_the_same_lines():
    names = [path.relative_to(files.WEB).as_posix() for path in files.WEB.rglob("*.js")]
    scripts = [
        (name, (files.WEB / name).read_text("utf-8"), files.static_file(name).plain.decode())
        for name in names
    ]
    assert run_node("-e", ALTERED, text=json.dumps(scripts)) == ""
    for name, written, served in scripts:
        assert served.count("\n") == written.count("\n")
        assert served == written if name.startswith("vendor/") else "\n/** " not in served

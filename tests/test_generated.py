import shutil

import pytest

from scripts import generate
from tests.skipping import missing


@pytest.mark.parametrize("path", generate.FILES, ids=lambda path: path.name)
def test_the_browser_has_what_the_python_now_says(path):
    make = generate.FILES[path]
    if make is generate.types and not (shutil.which("node") and generate.TYPE_MAKER.exists()):
        missing("The wire types need Node.js 20 or later, and `npm install`.")
    assert path.read_text("utf-8") == make(), "Run `make generate`."

"""Version 1.0's champion, for the arena: `keybone arena champion benchmarks.released:champion`.

Its engine, bots and weights come from the git history, under another package name.
"""

import importlib
import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

# The last commit with that champion. It also has networks for Doscientos and Quinientos.
COMMIT = "1335086"
ROOT = Path(__file__).parents[1]
FOLDER = ROOT / ".released_cache"
PACKAGE = f"keybone_{COMMIT}"


def unpack():
    command = ["git", "archive", "--format=zip", f"{COMMIT}:src/keybone", "bots", "engine"]
    with zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        archive.extractall(FOLDER / PACKAGE)
    for path in (FOLDER / PACKAGE).rglob("*.py"):
        source = re.sub(r"\bkeybone(?=\.(bots|engine)\b)", PACKAGE, path.read_text("utf-8"))
        path.write_text(source.replace("KEYBONE_WEIGHTS", "RELEASED_WEIGHTS"), "utf-8")


def champion(seed):
    if not (FOLDER / PACKAGE).exists():
        unpack()
    if str(FOLDER) not in sys.path:
        sys.path.append(str(FOLDER))
    return importlib.import_module(f"{PACKAGE}.bots").load("champion", seed)

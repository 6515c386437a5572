"""Fresh processes, from the cache and from an install that cannot be written to."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import keybone
from keybone.bots import warmup
from keybone.engine import cache
from tests.skipping import slow

PLAY = """
import json, random, sys, time
import keybone
from keybone.bots import warmup
assert "numba" not in sys.modules

warmup.start()
while not warmup.ready():
    time.sleep(0.05)

from numba.core import event
from keybone.bots import analysis
from keybone.engine import cache

# The warm-up must leave no kernel to be compiled or even loaded.
moves, read, cache_read = [], [], cache.read
cache.read = lambda name: read.append(name) or cache_read(name)
with event.install_recorder("numba:compile") as compiles:
    for rules in keybone.Rules("partner"), keybone.Rules("cut-throat", 2, ["boneyard"]):
        match = keybone.Match(rules).deal(random.Random(1))
        analysis.deal_results(match, 1, 5)
        while match.turn is not None:
            view = match.view(match.turn)
            analysis.try_moves(view, 1, 5), analysis.exact_result(match, 0)
            moves.append(str(keybone.bots.load("champion", 1, 0.2).choose(view)))
            match = match.play(moves[-1])

from keybone.engine import sampler
misses = sum(sampler._count.stats.cache_misses.values()) + len(compiles.buffer)
print(json.dumps({"moves": moves, "compiled": misses, "late": read, "from": keybone.__file__}))
"""


def python(code, **variables):
    command, env = [sys.executable, "-c", code], os.environ | variables
    run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=400)
    assert run.returncode == 0, run.stderr
    return run.stdout


@slow
def test_a_read_only_install_compiles_in_a_child_and_then_runs_from_the_cache(tmp_path):
    install = tmp_path / "install"
    source = Path(keybone.__file__).parent
    shutil.copytree(
        source, install / "keybone", ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    # Every kernel is compiled and kept in the same way, so one small one stands for them all.
    kernels = tmp_path / "cache/kernels" / cache.fingerprint(install / "keybone/engine")
    left_out = shutil.ignore_patterns("*sampler._count*", ".keybone-draft-*")
    shutil.copytree(cache.folder(), kernels, ignore=left_out)
    files = [install, *install.rglob("*")]
    for path in files:
        path.chmod(0o555)
    # Root ignores the modes, so the test also checks that nothing was written.
    setting = {
        "PYTHONPATH": str(install),
        "PYTHONDONTWRITEBYTECODE": "1",
        "KEYBONE_CACHE": str(tmp_path / "cache"),
    }
    try:
        first, second = (json.loads(python(PLAY, **setting)) for _ in range(2))
        assert sorted(install.rglob("*")) == sorted(files[1:])
    finally:
        for path in files:
            path.chmod(0o755)
    assert first == second and (first["compiled"], first["late"]) == (0, [])
    assert any(kernels.glob("*sampler._count*"))
    assert first["from"].startswith(str(install)) and len(first["moves"]) > 30


def test_with_no_writable_cache_a_private_one_is_used_and_removed(tmp_path):
    (tmp_path / "file").touch()
    code = "from keybone.engine import cache, position; print(cache.folder())"
    folder = Path(python(code, KEYBONE_CACHE=str(tmp_path / "file"), TMPDIR=str(tmp_path)).strip())
    assert folder.is_relative_to(tmp_path) and os.listdir(tmp_path) == ["file"]


def test_an_edit_to_any_kernel_file_changes_the_cache(tmp_path):
    for name in "caller.py", "callee.py":
        (tmp_path / name).write_text("x = 1")
    before = cache.fingerprint(tmp_path)
    (tmp_path / "callee.py").write_text("x = 2")
    assert cache.fingerprint(tmp_path) != before


def test_the_warm_up_logs_damaged_weights_plainly(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
    warmup._in_background()
    assert "cannot use the bots' weights" in caplog.text and "Traceback" not in caplog.text

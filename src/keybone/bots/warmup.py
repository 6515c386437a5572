"""Getting the strong bots ready without holding anything up.

Compiling keeps the GIL for seconds at a time, so it is done by a child process, which fills the
cache. `python -m keybone.bots.warmup` is that child, and can also be run ahead of time.
"""

import atexit
import contextlib
import logging
import random
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from keybone.game import DEFAULT_GAME, KeyboneError, Match, Rules, every_deal

log = logging.getLogger("keybone.bots")

STRONG = ("expert", "champion")
"""The levels that run on the compiled engine."""

_ready = threading.Event()
_once = threading.Lock()


def start() -> None:
    """Begin in the background, and return at once. Later calls do nothing."""
    if _once.acquire(blocking=False):
        threading.Thread(target=_in_background, name="keybone-warmup", daemon=True).start()


def ready() -> bool:
    """Whether `expert`, `champion` and the coach's analysis will answer promptly."""
    return _ready.is_set()


def compiled() -> bool:
    """Whether the cache is full, so that `finish` takes about a second."""
    return (_folder() / "complete").exists()


def finish() -> None:
    """Get ready in this thread, however long it takes."""
    if not ready():
        with _one_process_at_a_time():
            _run_every_kernel()
            (_folder() / "complete").touch()
        _ready.set()


def _folder() -> Path:
    from keybone.engine import cache

    return cache.folder()


def _in_background() -> None:
    try:
        if not compiled():
            _compile_in_child()
        finish()
        from keybone.bots import weights

        for rules in every_deal():
            weights.network_for(rules)
    except KeyboneError as error:
        log.error("%s", error.message)
    except Exception:
        log.exception("the strong bots could not be compiled")


def _compile_in_child() -> None:
    command = [sys.executable, "-P", "-m", __name__]
    nothing = subprocess.DEVNULL
    child = subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing)
    atexit.register(child.terminate)
    # If it fails, this process compiles for itself, and logs whatever is wrong.
    child.wait()


@contextlib.contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Whoever comes second finds the work done."""
    with (_folder() / "lock").open("w") as lock:
        if sys.platform != "win32" and not compiled():
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _run_every_kernel() -> None:
    import numpy as np

    from keybone.engine import bridge, policy, search, solver
    from keybone.engine.belief import Belief

    match = Match(Rules(DEFAULT_GAME)).deal(random.Random(0)).play("6-6")
    assert match.turn is not None
    view, (networks, _) = match.view(match.turn), policy.new_network()
    belief = Belief(view, networks, np.random.default_rng(0))
    deals, _ = belief.deals(1)
    belief.play_out(deals, bridge.codes_at(belief.line, view.legal))
    policy.scores_at(belief.games, networks, belief.line, view.hand)
    solver.solve(belief.games, deals, 0, [search.NO_MOVE], 1)
    while len(view.unseen) > 6:
        match = match.play(match.legal_moves()[0])
        assert match.turn is not None
        view = match.view(match.turn)
    Belief(view, networks, np.random.default_rng(0)).exact_values(1)


if __name__ == "__main__":
    finish()

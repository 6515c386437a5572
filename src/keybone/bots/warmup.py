"""Getting the strong bots ready without holding anything up.

Compiling keeps the GIL for seconds at a time, so it is done by a child process, which fills the
cache. `python -m keybone.bots.warmup` is that child, and can also be run ahead of time.
"""

import atexit
import contextlib
import logging
import random
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from time import sleep

from keybone.game import DEFAULT_GAME, KeyboneError, Match, Rules, every_deal
from keybone.processes import start_apart

log = logging.getLogger("keybone.bots")

STRONG = ("expert", "champion")
"""The levels that run on the compiled engine."""

_FIRST_RETRY = 60.0
_ready = threading.Event()
_failed = threading.Event()
_once = threading.Lock()


def start() -> None:
    """Begin in the background, and return at once. Later calls do nothing."""
    if _once.acquire(blocking=False):
        threading.Thread(target=_in_background, name="keybone-warmup", daemon=True).start()


def ready() -> bool:
    """Whether `expert`, `champion` and the coach's analysis will answer promptly."""
    return _ready.is_set()


def failed() -> bool:
    """Whether compiling in the background has failed. It is tried again, less and less often."""
    return _failed.is_set() and not ready()


def compiled() -> bool:
    """Whether the cache is full and sound, so that `finish` takes about a second."""
    from keybone.engine import cache

    return cache.complete()


def finish() -> None:
    """Get ready in this thread, however long it takes."""
    if ready():
        return
    try:
        with _filling_the_cache():
            _run_every_kernel()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        message = f"the engine of the strong bots and the coach could not be compiled ({cause})"
        raise KeyboneError("engine-failed", message) from error
    _ready.set()


def _in_background() -> None:
    pause = _FIRST_RETRY
    while not _try_compiling():
        _failed.set()
        sleep(pause)
        pause *= 2
    from keybone.bots import weights

    try:
        for rules in every_deal():
            weights.network_for(rules)
    except KeyboneError as error:
        log.error("%s", error.message)


def _try_compiling() -> bool:
    try:
        if not compiled() and not _compile_in_child():
            return False
        finish()
    except Exception:
        log.exception("the strong bots could not be compiled")
        return False
    if _failed.is_set():
        log.warning("the strong bots have now been compiled")
    return True


def _compile_in_child() -> bool:
    """What fails there is not tried here, where a crash of the compiler would end every game."""
    command = [sys.executable, "-P", "-m", __name__]
    nothing = subprocess.DEVNULL
    child = start_apart(command, stdin=nothing, stdout=nothing, stderr=subprocess.PIPE)
    # On Windows, the status of a child that was stopped is that of one that failed.
    leaving = threading.Event()
    atexit.register(child.terminate)
    atexit.register(leaving.set)  # the last registered runs first
    complaint = child.communicate()[1].decode(errors="replace").strip()
    if child.returncode not in (0, -signal.SIGTERM) and not leaving.is_set():
        cause = complaint or f"the compiler ended with status {child.returncode}"
        log.error("the strong bots could not be compiled: %s", cause)
    return child.returncode == 0


@contextlib.contextmanager
def _filling_the_cache() -> Iterator[None]:
    """One process at a time, so that whoever comes second finds the work done."""
    from keybone.engine import cache

    if cache.complete():
        yield
        return
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):  # then the work may be done twice, and no worse
                fcntl.flock(stack.enter_context((cache.folder() / "lock").open("w")), fcntl.LOCK_EX)
        yield
        cache.mark_complete()


def _run_every_kernel() -> None:
    import numpy as np

    from keybone.engine import bridge, policy, search, solver, styles
    from keybone.engine.belief import Belief

    match = Match(Rules(DEFAULT_GAME)).deal(random.Random(0)).play("6-6")
    assert match.turn is not None
    view, (networks, _) = match.view(match.turn), policy.new_network()
    belief = Belief(view, networks, np.random.default_rng(0))
    deals, _ = belief.deals(1)
    belief.play_out(deals, bridge.codes_at(belief.line, view.legal))
    policy.scores_at(belief.games, networks, belief.line, view.hand)
    styles.fit_hand(
        belief.games,
        networks,
        belief.line,
        np.zeros(0, int),
        np.zeros(4, int),
        np.ones((4, policy.STYLES)),
    )
    solver.solve(belief.games, deals, 0, [search.NO_MOVE], 1)
    while len(view.unseen) > 6:
        match = match.play(match.legal_moves()[0])
        assert match.turn is not None
        view = match.view(match.turn)
    Belief(view, networks, np.random.default_rng(0)).exact_values(1)


if __name__ == "__main__":
    finish()

"""What starting, running and stopping a process takes on each system."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")


def start_apart(command: Sequence[str], **streams: Any) -> subprocess.Popen[bytes]:
    """In a group of its own, so that Ctrl-C does not reach it."""
    if sys.platform == "win32":  # which ignores `process_group`
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, creationflags=flags, **streams)
    return subprocess.Popen(command, process_group=0, **streams)


@contextmanager
def on_stop_signals(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Within this, Ctrl-C, `kill` and closing the terminal's window all call the handler."""
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        stops.append(signal.SIGBREAK)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        stops.append(signal.SIGHUP)
    if threading.current_thread() is not threading.main_thread():  # which alone gets signals
        stops.clear()
    before = {stop: signal.signal(stop, handler) for stop in stops}
    try:
        yield
    finally:
        for stop, earlier in before.items():
            signal.signal(stop, earlier)


def mapped(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `map`, but shared among so many processes, which Ctrl-C does not reach."""
    if jobs == 1:
        yield from map(work, items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    if sys.platform == "win32":
        jobs = min(jobs, 61)  # Python refuses more there
    deaf = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, deaf)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


def lower_priority(niceness: int) -> None:
    """Of the process that calls this. Windows has one step where the others have many."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        lower = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(this_process, lower)
    else:
        os.nice(niceness)

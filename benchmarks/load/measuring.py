"""Starting servers, and reading figures off them. Memory and CPU time come from Linux's /proc."""

import os
import re
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from keybone.bots import warmup
from tests.servers import ServerProcess, wait_for

# The whole crowd comes from one address.
_LIMITS = [f"--limit={name}=100000000" for name in ("requests", "tables", "sockets")]


def server(database, *flags, env=None):
    return ServerProcess(database, *_LIMITS, *flags, env=env)


@contextmanager
def warm_server(database, *flags, env=None):
    """One that has fallen idle, since a server spends its first seconds loading the strong bots."""
    warmup.finish()  # or it would sit idle while a child compiled them
    with server(database, *flags, env=env) as running:
        wait_for(lambda: _is_idle(running.process), "the server to load its bots")
        yield running


def _is_idle(process):
    before = cpu_seconds(process)
    time.sleep(1)
    return cpu_seconds(process) - before < 0.05


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread(times):
    marks = {"median": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(f"{name} {percentile(times, at) * 1000:.1f} ms" for name, at in marks.items())


def megabytes(process, field="VmRSS"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def peak_megabytes(process):
    return megabytes(process, "VmHWM")


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def metric(port, name):
    """The sum over a metric's labels."""
    text = httpx.get(f"http://127.0.0.1:{port}", trust_env=False).text
    return sum(map(float, re.findall(rf"^{name}(?:{{.*}})? (\S+)$", text, re.MULTILINE)))

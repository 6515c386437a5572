"""Starting servers, and reading figures off them. Memory and CPU time come from Linux's /proc."""

import os
import re
from pathlib import Path

import httpx

from tests.servers import ServerProcess

# The whole crowd comes from one address.
_LIMITS = [f"--limit={name}=100000000" for name in ("requests", "tables", "sockets")]


def server(database, *flags):
    return ServerProcess(database, *_LIMITS, *flags)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread(times):
    marks = {"median": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(f"{name} {percentile(times, at) * 1000:.1f} ms" for name, at in marks.items())


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def metric(port, name):
    """The sum over a metric's labels."""
    text = httpx.get(f"http://127.0.0.1:{port}", trust_env=False).text
    return sum(map(float, re.findall(rf"^{name}(?:{{.*}})? (\S+)$", text, re.MULTILINE)))

"""Getting Debian's packages without setting up a service.

Installing a server's package would start it and enable it. Holding that back takes a change to
the machine, which a kill would leave in place, so servers are only unpacked: none of their
packages' scripts run, and root is not needed.
"""

import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path

_APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
_LAUNCHER = """#!/bin/sh
top=$(dirname "$0")/..
LD_LIBRARY_PATH="$top/usr/lib/{triplet}:$top/lib/{triplet}" exec "$top/{program}" "$@"
"""


def install(packages: Sequence[str], as_root: Sequence[str]) -> None:
    """Only for packages that are not servers. `as_root` goes before each command."""
    apt = [*as_root, *_APT, "-o", "DPkg::Lock::Timeout=120"]
    _run(*apt, "update")
    # One at a time, so that a package which this system lacks costs only itself.
    for package in packages:
        _run(*apt, "install", "--no-install-recommends", package)


def unpack(package: str, programs: str, folder: Path) -> None:
    """Make `folder`, whole or not at all, with the programs that match a pattern in its `bin`."""
    partial = folder.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    with tempfile.TemporaryDirectory() as downloads:
        archives = _download(package, Path(downloads))
        (partial / "bin").mkdir(parents=True)
        if archives and all(_run("dpkg-deb", "--extract", each, partial) for each in archives):
            for program in partial.glob(programs):
                _add_launcher(partial, program)
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)


def _download(package: str, folder: Path) -> list[Path]:
    """The package and whatever it needs that the machine lacks, or nothing if that fails."""
    folder.chmod(0o755)  # when root runs apt, it downloads as a user of its own
    for part in "lists", "archives":
        (folder / part / "partial").mkdir(parents=True)
    apt = [*_APT, "-o", f"Dir::State::Lists={folder}/lists", "-o", f"Dir::Cache={folder}"]
    apt += ["-o", "Debug::NoLocking=true"]  # the list of what is installed is only read
    _run(*apt, "update")
    fetched = _run(*apt, "install", "--download-only", "--no-install-recommends", package)
    return sorted(folder.glob("archives/*.deb")) if fetched else []


def _add_launcher(top: Path, program: Path) -> None:
    """A script that runs the program with the libraries that were unpacked beside it."""
    launcher, triplet = top / "bin" / program.name, sysconfig.get_config_var("MULTIARCH")
    launcher.write_text(_LAUNCHER.format(triplet=triplet, program=program.relative_to(top)))
    launcher.chmod(0o755)


def _run(*command: str | Path) -> bool:
    """Only errors are shown."""
    nothing = subprocess.DEVNULL
    return subprocess.run(command, stdin=nothing, stdout=nothing).returncode == 0

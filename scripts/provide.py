"""Find the programs that the tests need, and install those that can be had without a prompt.

A test whose program is missing is skipped. With CI=true, this fails instead.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium
from tests.deploy.nginx import find_nginx
from tests.postgres import find_postgres

# Debian's packages start no service while the first of these refuses, and PostgreSQL's makes no
# cluster, which would start at the next boot, while the second says not to.
HOLD_BACK = {
    Path("/usr/sbin/policy-rc.d"): "#!/bin/sh\nexit 101\n",
    Path("/etc/postgresql-common/createcluster.d/keybone.conf"): "create_main_cluster = false\n",
}


class Need(NamedTuple):
    name: str
    find: Callable[[], object]
    packages: str
    tests: str
    how_to: str


def _chromium() -> object:
    # On a bare system Playwright's own driver cannot start, for want of libatomic1.
    driver = subprocess.run([sys.executable, "-m", "playwright", "--version"], capture_output=True)
    if driver.returncode:
        return None
    with sync_playwright() as playwright:
        return find_chromium(playwright)


NEEDS = (
    Need(
        "Chromium",
        _chromium,
        "chromium-headless-shell libatomic1",
        "the browser tests",
        "run `apt install chromium` or `playwright install chromium`, or set KEYBONE_CHROMIUM",
    ),
    Need(
        "PostgreSQL",
        find_postgres,
        "postgresql",
        "the PostgreSQL and failover tests",
        "run `apt install postgresql` or `brew install postgresql`",
    ),
    Need(
        "nginx",
        find_nginx,
        "nginx",
        "the proxy and failover tests",
        "run `apt install nginx` or `brew install nginx`",
    ),
    Need(
        "OpenSSL",
        lambda: shutil.which("openssl"),
        "openssl",
        "the proxy and failover tests",
        "run `apt install openssl` or `brew install openssl`",
    ),
)


def run(*command: str | Path, text: str = "") -> bool:
    """With nothing to read but `text`, no program can prompt. Only errors are shown."""
    done = subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL)
    return done.returncode == 0


def way_to_root() -> list[str] | None:
    """What to put before a command to run it as root, if that needs no password."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and run("sh", "-c", "sudo -n true 2>/dev/null"):
        return ["sudo", "-n"]
    return None


@contextmanager
def services_held_back(root: Sequence[str]) -> Iterator[None]:
    """A file that is already there is the owner's own policy, and is left alone."""
    ours = [path for path in HOLD_BACK if not path.exists()]
    try:
        for path in ours:
            run(*root, "install", "-D", "-m", "755", "/dev/stdin", path, text=HOLD_BACK[path])
        yield
    finally:
        run(*root, "rm", "-f", *ours)


def apt_install(packages: Sequence[str]) -> None:
    if not shutil.which("apt-get") or (root := way_to_root()) is None:
        return
    print(f"Installing {', '.join(packages)} with apt-get, for the tests.", flush=True)
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=120"]
    with services_held_back(root):
        run(*apt, "update")
        # One at a time, so that a package which this system lacks costs only itself.
        for package in packages:
            installed = run(*apt, "install", "--no-install-recommends", package)
            if installed and package == "nginx" and shutil.which("systemctl"):
                run(*root, "systemctl", "--quiet", "disable", "nginx")


def main() -> int:
    missing = [need for need in NEEDS if not need.find()]
    if missing:
        apt_install([package for need in missing for package in need.packages.split()])
    if any(need.name == "Chromium" and not need.find() for need in missing):
        print("Installing Playwright's Chromium, for the tests.", flush=True)
        run(sys.executable, "-m", "playwright", "install", "chromium")
    missing = [need for need in missing if not need.find()]
    in_ci = os.environ.get("CI", "").lower() == "true"
    for need in missing:
        fate = "cannot run" if in_ci else "will be skipped"
        print(f"{need.name} is missing, so {need.tests} {fate}. To get it, {need.how_to}.")
    return 1 if missing and in_ci else 0


if __name__ == "__main__":
    sys.exit(main())

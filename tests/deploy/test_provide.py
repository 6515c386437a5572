"""scripts/provide.py, with stand-ins for the programs that would change the machine."""

import os
import shutil
import subprocess
from functools import partial

import pytest

from scripts import provide

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="These are for Debian only.")

CONTROL = "Package: nginx\nVersion: 1\nArchitecture: all\nMaintainer: Ann\nDescription: A fake\n"
APT_GET = """
echo "apt-get $*" >> ran
for word; do case $word in Dir::Cache=*) cache=${word#*=}; esac; done
case "$*" in
    *--download-only*nginx) cp *.deb "$cache/archives" ;;
    *install*openssl) cp apt-get openssl ;;
esac
"""


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


class Machine:
    """One that lacks nginx and OpenSSL, and has a sudo that wants no password."""

    def __init__(self, folder):
        self.folder = folder
        self.nginx = folder / ".servers/nginx/bin/nginx"
        for name in ("env", "cp", "dirname", "true", "dpkg-deb", "tar"):
            (folder / name).symlink_to(shutil.which(name))
        write_script(folder / "sudo", 'echo "sudo $*" >> ran; test $1 = -n && shift; exec "$@"')
        write_script(folder / "apt-get", APT_GET)
        (folder / "ran").touch()
        self._build_package(folder / "package")

    def _build_package(self, package):
        write_script(package / "usr/sbin/nginx", 'echo "$1 $LD_LIBRARY_PATH"')
        (package / "DEBIAN").mkdir(0o755)
        (package / "DEBIAN/control").write_text(CONTROL)
        subprocess.run(["dpkg-deb", "--build", package, self.folder / "nginx.deb"], check=True)

    def ran(self, program):
        lines = (self.folder / "ran").read_text().splitlines()
        return [line for line in lines if line.startswith(program)]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    needs = {
        "OpenSSL": (partial(shutil.which, "openssl"), "Get OpenSSL."),
        "nginx": (machine.nginx.exists, "Get nginx."),
    }
    monkeypatch.setattr(provide, "NEEDS", needs)
    monkeypatch.setattr(provide, "UNPACKED", tmp_path / ".servers")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.chdir(tmp_path)
    return machine


def test_unasked_it_runs_nothing_not_even_sudo(machine):
    assert provide.main(asked=False) == 0
    assert machine.ran("sudo") == machine.ran("apt-get") == []


@pytest.mark.parametrize(
    ("asked", "ci", "user", "probes"),
    [(True, "", 1000, ["sudo true"]), (False, "true", 1000, ["sudo -n true"]), (False, "", 0, [])],
    ids=["asked", "in CI", "as root"],
)
def test_it_gets_what_is_missing(machine, monkeypatch, asked, ci, user, probes):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert provide.main(asked) == 0
    assert provide.lacking() == []
    assert machine.ran("sudo")[:1] == probes


def test_a_server_is_unpacked_without_root_and_finds_its_libraries(machine):
    write_script(machine.folder / "openssl", "")
    assert provide.main(asked=True) == 0
    assert machine.ran("sudo") == []
    said = subprocess.check_output([machine.nginx, "-v"], text=True)
    assert said.startswith(f"-v {machine.nginx.parent}/../usr/lib/")


def test_a_server_that_is_half_unpacked_is_not_used_and_the_next_try_mends_it(machine):
    (machine.folder / "spoilt.deb").write_text("cut short")
    assert provide.main(asked=True) == 1
    assert provide.lacking() == ["nginx"]
    (machine.folder / "spoilt.deb").unlink()
    assert provide.main(asked=True) == 0


@pytest.mark.parametrize(("ci", "user", "status"), [("true", 1000, 1), ("", 0, 0)])
def test_what_cannot_be_had_is_named_and_fails_only_ci(
    machine, monkeypatch, capsys, ci, user, status
):
    write_script(machine.folder / "apt-get", "exit 100")
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert provide.main(asked=False) == status
    assert capsys.readouterr().out.endswith("Get OpenSSL.\nGet nginx.\n")

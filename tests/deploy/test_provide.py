"""scripts/provide.py, with stand-ins for the programs that would change the machine."""

import os
import shutil

import pytest

from scripts import provide


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """One that lacks nginx. `machine(NAME, SCRIPT)` gives it a program."""
    for name in ("sh", "env", "install", "rm", "touch", "true"):
        (tmp_path / name).symlink_to(shutil.which(name))
    [nginx] = [need for need in provide.NEEDS if need.name == "nginx"]
    monkeypatch.setattr(provide, "NEEDS", [nginx._replace(find=(tmp_path / "nginx").exists)])
    monkeypatch.setattr(provide, "HOLD_BACK", {tmp_path / "policy": "exit 101\n"})
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.chdir(tmp_path)

    def add(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add


@pytest.mark.skipif(not shutil.which("apt-get"), reason="only for systems with apt-get")
def test_it_installs_with_services_held_back_and_then_lets_go(machine, tmp_path, capsys):
    machine("sudo", 'shift; exec "$@"')
    machine("apt-get", 'case "$*" in *install*nginx) sh policy; test $? = 101 && touch nginx; esac')
    machine("systemctl", 'echo "$*" > told')
    assert provide.main() == 0
    assert "missing" not in capsys.readouterr().out
    assert not (tmp_path / "policy").exists()
    assert (tmp_path / "told").read_text() == "--quiet disable nginx\n"


def test_the_owners_own_policy_is_left_alone(machine, tmp_path):
    machine("sudo", 'shift; exec "$@"')
    machine("apt-get", "exit 100")
    machine("policy", "exit 0")
    assert provide.main() == 0
    assert "exit 0" in (tmp_path / "policy").read_text()


@pytest.mark.parametrize(("ci", "status", "fate"), [("", 0, "be skipped"), ("true", 1, "not run")])
def test_when_sudo_wants_a_password_it_only_says_what_to_do(
    machine, tmp_path, monkeypatch, capsys, ci, status, fate
):
    machine("sudo", "exit 1")
    machine("apt-get", "touch nginx")
    monkeypatch.setenv("CI", ci)
    assert provide.main() == status
    said = capsys.readouterr().out
    assert fate in said
    assert "apt install nginx" in said

"""What differs on Windows, on macOS and in a container, with stand-ins for those systems."""

import builtins
import ctypes
import fcntl
import io
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from keybone import atomic
from keybone.bots.cores import cores
from keybone.cli.terminal import shell_word
from keybone.processes import lower_priority, start_apart
from keybone.server import running
from keybone.server.settings import Settings
from keybone.tables.bot_pool import BotPool

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", False), ("darwin", "arm64", True), ("linux", "x86_64", True)],
)
def test_only_an_intel_mac_is_held_to_the_last_numba_with_its_wheel(system, machine, newest):
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lines += (ROOT / "constraints.txt").read_text().splitlines()
    there = {"sys_platform": system, "platform_machine": machine}
    wanted = [Requirement(line) for line in lines if line.startswith("numba")]
    ranges = [each.specifier for each in wanted if not each.marker or each.marker.evaluate(there)]
    allowed = [all(version in each for each in ranges) for version in ("0.62.1", "0.68.1")]
    assert allowed == [not newest, newest]


def test_git_writes_no_crlf_and_leaves_the_test_cases_alone():
    if not (ROOT / ".git").exists():
        pytest.skip("This needs a clone.")
    asked = ["git", "check-attr", "text", "eol", "--", "src/keybone/web/sw.js", "tests/cases/any"]
    said = subprocess.run(asked, cwd=ROOT, capture_output=True, text=True).stdout
    assert "sw.js: eol: lf" in said and "any: text: unset" in said


@pytest.mark.parametrize(
    "files",
    [
        {"cpu.max": "300000 100000"},
        {"cpu/cpu.cfs_quota_us": "250000", "cpu/cpu.cfs_period_us": "100000"},
    ],
    ids=["cgroup-2", "cgroup-1"],
)
def test_a_containers_quota_sizes_the_bot_pool(monkeypatch, files):
    cores()  # so that its imports read the real disk
    files = {f"/sys/fs/cgroup/{name}": text for name, text in files.items()}
    with monkeypatch.context() as container:
        container.setattr(os, "cpu_count", lambda: 32)
        container.setattr(os, "sched_getaffinity", lambda _: set(range(32)), raising=False)
        container.setattr(os.path, "exists", files.__contains__)
        container.setattr(builtins, "open", lambda name: io.StringIO(files[name]))
        counted, pool = cores(), BotPool()
    assert (counted, pool._workers) == (3, 2)


def test_on_macos_a_file_and_its_name_are_flushed_past_the_drives_cache(tmp_path, monkeypatch):
    flushed = []

    def full_sync(descriptor, request):
        flushed.append((os.fstat(descriptor).st_ino, request))
        raise OSError("a network drive may refuse")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    with atomic.draft_of(tmp_path / "match") as draft:
        draft.write_text("new")
    assert flushed == [(path.stat().st_ino, 51) for path in (tmp_path / "match", tmp_path)]


def test_on_windows_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    file, replace, pauses = tmp_path / "match", os.replace, []

    def held(draft, target):
        if len(pauses) < 3 or target != file:
            raise PermissionError
        replace(draft, target)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(atomic, "sleep", pauses.append)
    with atomic.draft_of(file) as draft:
        draft.write_text("new")
    with pytest.raises(PermissionError), atomic.draft_of(tmp_path / "held for good") as draft:
        draft.write_text("new")
    assert list(tmp_path.iterdir()) == [file] and file.read_text() == "new"


def test_on_windows_a_child_is_kept_from_ctrl_c_in_that_systems_way(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 512, raising=False)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: options)
    assert start_apart(["child"]) == {"creationflags": 512}


def test_on_windows_a_path_to_type_is_in_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_word(r"C:\Users\Ann Lee\a.keybone") == r'"C:\Users\Ann Lee\a.keybone"'


def test_on_windows_the_server_avoids_the_loop_that_stops_listening(monkeypatch):
    app = SimpleNamespace(services=SimpleNamespace(settings=Settings()))
    winloop = SimpleNamespace(new_event_loop=object())
    monkeypatch.setitem(sys.modules, "winloop", winloop)
    monkeypatch.setattr(sys, "platform", "win32")
    assert running.server_for(app).config.get_loop_factory() is winloop.new_event_loop


def test_on_windows_a_worker_lowers_its_priority_too(monkeypatch):
    asked = []
    kernel = SimpleNamespace(SetPriorityClass=lambda _, priority: asked.append(priority))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    lower_priority(10)
    assert asked == [0x4000]

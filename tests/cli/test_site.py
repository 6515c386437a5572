import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from keybone.bots.network_files import NETWORKS, SHIPPED
from keybone.server import files
from tests.browser.offline import own_app, reword


def versions(folder):
    return {path.name for path in Path(folder).glob("static-*")}


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_site_is_whole_and_names_no_place_outside_its_folder(keybone):
    code, out, err = keybone("site", "my sites/new")
    assert (code, err) == (0, "") and "-m http.server 8080 -b 127.0.0.1 -d 'my sites/new'" in out
    site = Path("my sites/new")
    [version] = versions(site)
    beside = {".nojekyll", "index.html", "manifest.webmanifest", "sw.js"}
    assert set(os.listdir(site)) == {version, *beside}
    document = (site / "index.html").read_text("utf-8")
    manifest = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    named = re.findall(r'(?:href|src)="([^"]*)"', document)
    named += [icon["src"] for icon in manifest["icons"]]
    assert named and all(name.startswith("./") and (site / name).is_file() for name in named)
    assert manifest["start_url"] == manifest["scope"] == "./"
    assert "default-src 'none'" in document
    assert not re.search("__|--public-url|og:image", document)
    assert {path.stem for path in (site / version / "networks").iterdir()} == set(NETWORKS)
    assert (site / version / "vendor/LICENSE-preact.txt").is_file()
    assert not (site / version / "me").exists()
    for script in (site / version).rglob("*.js"):
        imported = re.findall(r'from "(\.[^"]+)"', script.read_text("utf-8"))
        assert all((script.parent / name).is_file() for name in imported), script


def test_a_second_run_keeps_other_files_and_one_earlier_version(keybone, monkeypatch, tmp_path):
    own_app(monkeypatch, tmp_path)
    Path("site/.git").mkdir(parents=True)
    for name in ("CNAME", ".git/HEAD", "static-mine"):
        Path("site", name).write_text("mine")
    theirs, seen = contents("site"), []
    for old, new in (("New sheet", "One"), ("One", "Two"), ("Two", "Three")):
        reword("sheet", f'"{old}"', f'"{new}"')
        assert keybone("site", "site").code == 0
        seen += versions("site") - {"static-mine", *seen}
    assert versions("site") == {"static-mine", seen[1], seen[2]}
    assert seen[2] in Path("site/index.html").read_text("utf-8")
    before = contents("site")
    assert theirs.items() <= before.items()

    Path("site", seen[2], "app/main.js").write_text("cut sho")
    keybone("site", "site")
    assert contents("site") == before


@pytest.mark.parametrize("name", ["index.html", "sw.js", "manifest.webmanifest"])
def test_somebody_elses_site_is_left_alone(keybone, name):
    Path(name).write_bytes(b"\xff mine")
    code, _, err = keybone("site", ".")
    assert (code, os.listdir()) == (2, [name]) and f"its {name} is not Keybone's" in err


@pytest.mark.parametrize(
    ("folder", "said"),
    [("file", "it is a file"), ("file/site", "cannot write the site to file/site"), ("", "empty")],
)
def test_a_place_that_cannot_hold_a_site_gets_one_line(keybone, folder, said):
    Path("file").touch()
    code, out, err = keybone("site", folder)
    assert (code, out, err.count("\n")) == (2, "", 1) and said in err


def test_it_takes_the_chosen_weights(keybone, monkeypatch, tmp_path):
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
    code, _, err = keybone("site", "site")
    assert code == 2 and "cannot find the bots' weights" in err
    Path("chiva.npz").write_bytes(b"trained")
    keybone("site", "site")
    [networks] = Path("site").glob("*/networks")
    assert (networks / "chiva.npz").read_bytes() == b"trained"
    assert (networks / "partner.npz").read_bytes() == (SHIPPED / "partner.npz").read_bytes()
    assert files.static_file("networks/chiva.npz").plain == b"trained"


def test_it_loads_neither_numba_nor_a_database_library(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "keybone", "site", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "keybone.server.static_site" in loaded and not loaded & {"numba", "sqlalchemy"}

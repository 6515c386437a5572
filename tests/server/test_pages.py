import re

import pytest
from fastapi import HTTPException

from keybone.server import files
from tests.server.clients import client_of, new_table
from tests.servers import threaded_server


def tag(page, name):
    return re.search(rf'property="og:{name}" content="([^"]*)"', page.text)[1]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *(
            (path, 200)
            for path in ("/", "/new/chiva", "/rules/partner", "/j/K7MQ2X", "/score/a", "/learn")
        ),
        *(
            (path, 404)
            for path in ("/nowhere", "/new/chess", "/scores", "/t/missing", "/w/%00", "/docs")
        ),
    ],
)
def test_every_address_gets_the_app_with_a_true_status(http, path, status):
    page = http.get(path)
    assert (page.status_code, http.head(path).status_code) == (status, status)
    assert '<div id="app">' in page.text
    assert "__" not in page.text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_an_invite_previews_well_and_takes_no_seat(server, http):
    ann = new_table(http)
    page = http.get(f"/t/{ann.table}")
    assert tag(page, "title") == "Ann invites you to Partner dominoes"
    assert http.get(tag(page, "image")).headers["Content-Type"] == "image/png"
    assert page.headers["X-Robots-Tag"] == "noindex"
    assert tag(http.get(f"/w/{ann.watcher().table}"), "title") == "Watch Partner dominoes live"
    assert ann.view()["seq"] == 1


def test_a_preview_is_in_the_readers_language_or_else_the_games(http):
    path = f"/t/{new_table(http, game='chiva', name=None).table}"
    assert tag(http.get(path), "title") == "Te invitan a jugar dominó: Chiva"
    spanish = http.get(f"/w/{new_table(http).watcher().table}", headers={"Accept-Language": "es"})
    assert tag(spanish, "title") == "Mira el dominó en vivo: Parejas de Jamaica"
    english = http.get(path, headers={"Accept-Language": "la, en-JM;q=0.8, es;q=0.5"})
    assert tag(english, "title") == "You are invited to Chiva dominoes"


def test_markup_in_a_name_stays_text(http):
    page = http.get("/t/" + new_table(http, name='"><b>{0}__SITE__').table)
    assert tag(page, "title").startswith("&quot;&gt;&lt;b&gt;{0}__SITE__ invites")


def test_the_public_url_goes_in_links_and_previews():
    public = "https://dominoes.example"
    with threaded_server(public_url=public) as server, client_of(server) as http:
        http.headers.update({"Origin": public})
        link = new_table(http).post("/invite").json()["table"]
        assert link["url"].startswith(f"{public}/t/") and not link["local"]
        assert tag(http.get("/", headers={"Host": "dominoes.example"}), "image").startswith(public)


def test_files_are_compressed_and_revalidated(http):
    path = "/static/app/main.js"
    packed, plain = http.get(path), http.get(path, headers={"Accept-Encoding": "identity"})
    assert packed.content == plain.content == files.static_file("app/main.js").plain
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded
    assert packed.headers["Content-Type"].startswith("text/javascript")
    again = http.get(path, headers={"If-None-Match": packed.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert http.get("/manifest.webmanifest").json()["name"]


@pytest.mark.parametrize(
    "name", ["..%2fapp.py", "%2e%2e/app.py", "app", "%00", "x" * 5000], ids=len
)
def test_only_the_apps_own_files_are_served(http, name):
    assert http.get(f"/static/{name}").status_code == 404


@pytest.mark.parametrize("name", [r"\\host\share\a.js", "//host/share/a.js", r"C:\a.js", "C:a.js"])
def test_a_name_that_windows_would_seek_elsewhere_is_not_looked_up(monkeypatch, name):
    monkeypatch.setattr(files, "WEB", None)  # any look-up would fail on this
    with pytest.raises(HTTPException):
        files.static_file(name)

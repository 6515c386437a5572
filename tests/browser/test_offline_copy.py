"""The copy of a server's app: one visit makes it, a poor signal uses it, an upgrade replaces it."""

import socket
from pathlib import Path

from playwright.sync_api import expect

from keybone.bots.network_files import NETWORKS, SHIPPED
from keybone.server import files
from keybone.server.routes import pages
from tests.browser.offline import copies, own_app, reword, wait_for_copy, whole_copies
from tests.browser.players import button, heading, open_options, start_match
from tests.servers import PLAIN_HOST, threaded_server, wait_for

# Each with its heading in English and in Spanish.
PAGES = {
    "/new/chiva": ("Chiva", "Chiva"),
    "/score": ("Keep score", "Anotar"),
    "/rules/chiva": ("Chiva: the rules", "Chiva: las reglas"),
    "/learn": ("Your first hand", "Tu primera mano"),
    "/review": ("Review a record", "Repasar"),
    "/me": ("Your page", "Tu página"),
    "/device": ("Devices and people", "Aparatos"),
    "/j": ("Join with a code", "código"),
}
_SIZE = "path => fetch(path).then((reply) => reply.arrayBuffer()).then((all) => all.byteLength)"
_SIZE_OR_NONE = f"{_SIZE}.catch(() => null)"


def networks_in(page, copy):
    return {network for network in NETWORKS if copy in whole_copies(page, [network])}


def note_files(monkeypatch, missing=()):
    """Gives a list of the files that the server is asked for. It denies those in `missing`."""
    asked = []

    def static_file(name):
        asked.append(name)
        return files.static_file("absent" if name in missing else name)

    monkeypatch.setattr(pages, "static_file", static_file)
    return asked


def test_after_one_visit_every_page_opens_in_both_languages(visit):
    with threaded_server() as server:
        page = visit(server.url, worker=True)
        wait_for_copy(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    for language in (0, 1):
        for path, headings in PAGES.items():
            page.goto(server.url + path)
            expect(heading(page)).to_contain_text(headings[language])
        page.goto(server.url)
        page.locator(".masthead button[lang]").click()
    for path in ("/manifest.webmanifest", "/static/icons/icon-512.png"):
        assert page.evaluate(_SIZE, path) > 300
    network = (SHIPPED / "boneyard.npz").stat().st_size
    assert page.evaluate(_SIZE, "/static/networks/boneyard.npz") == network


def test_an_upgrade_shows_at_once_and_mixes_no_files(visit, tmp_path, monkeypatch):
    own_app(monkeypatch, tmp_path)
    with threaded_server() as server:
        left_open = visit(server.url, worker=True)
        old = wait_for_copy(left_open)
        reword("record", "Review a record", "Upgraded")
        reword("sheet", "New sheet", "Upgraded")
        monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
        (tmp_path / "chiva.npz").write_bytes(b"trained")
        asked = note_files(monkeypatch)
        page = left_open.context.new_page()
        # Not /score, which would take a busy machine's slow answer for a poor signal.
        page.goto(f"{server.url}/review")
        expect(page.get_by_role("heading", name="Upgraded")).to_be_visible()
        new = wait_for_copy(page, besides=[old])
        assert [name for name in asked if name.endswith(".npz")] == ["networks/chiva.npz"]
        assert "text/es/sheet.js" not in asked

        tools = page.context.new_cdp_session(page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")  # as a browser does to an idle one
        left_open.locator("a[href='/score']").click()
        expect(left_open.get_by_role("heading", name="New sheet")).to_be_visible()
        sizes = [each.evaluate(_SIZE, "/static/networks/chiva.npz") for each in (left_open, page)]
        assert sizes == [(SHIPPED / "chiva.npz").stat().st_size, len("trained")]
        left_open.close()
    # A signal too poor to use: the connection opens, and nothing ever comes back.
    with socket.create_server(("127.0.0.1", server.port)):
        paths = ("/", "/new", "/play/x", "/score", "/rules", "/learn", "/t/x")
        tabs = {path: page.context.new_page() for path in paths}
        for path, tab in tabs.items():
            tab.evaluate("address => { location = address; }", server.url + path)
        for tab in tabs.values():
            expect(tab.locator("main")).to_be_attached()
        expect(tabs["/score"].get_by_role("heading", name="Upgraded")).to_be_visible()
        wait_for(lambda: set(copies(page)) == {new}, "the old copy to go")


def test_a_copy_that_was_cut_off_is_finished_and_data_can_be_saved(visit, tmp_path, monkeypatch):
    own_app(monkeypatch, tmp_path)
    worker = files.WEB / "sw.js"
    saving = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } });\n'
    worker.write_text(saving + worker.read_text("utf-8"), "utf-8")
    missing = {"text/es/rules.js"}
    asked = note_files(monkeypatch, missing)
    with threaded_server() as server:
        page = visit(server.url, worker=True)
        page.evaluate(_SIZE, "/static/networks/partner.npz")  # before there is a worker to see it
        wait_for(lambda: missing <= set(asked), "the worker to start")
        wait_for(lambda: page.evaluate("navigator.serviceWorker.getRegistration().then(r => !r)"))
        assert not whole_copies(page)
        missing.clear()
        asked.clear()
        page.reload()
        copy = wait_for_copy(page, networks=())
        assert "text/es/rules.js" in asked and "text/es/me.js" not in asked
        page.evaluate(_SIZE, "/static/networks/chiva.npz")

        monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
        (tmp_path / "boneyard.npz").write_bytes(b"of another version")
        assert page.evaluate(_SIZE_OR_NONE, "/static/networks/boneyard.npz") is None
        assert networks_in(page, copy) == {"partner", "chiva"}


def test_the_first_releases_worker_gives_way(visit, tmp_path, monkeypatch):
    own_app(monkeypatch, tmp_path)
    worker = files.WEB / "sw.js"
    present = worker.read_bytes()
    # Its stamp was a list of addresses.
    stamp = b"APP.files = Object.keys(APP.files).map((name) => `/static/${name}`);\n"
    worker.write_bytes(stamp + Path(__file__).with_name("released-worker.js").read_bytes())
    with threaded_server() as server:
        page = visit(f"{server.url}/score", worker=True)
        old = wait_for_copy(page)
        worker.write_bytes(present)
        reword("sheet", "New sheet", "Upgraded")
        page.goto(f"{server.url}/review")
        new = wait_for_copy(page, besides=[old])
        wait_for(lambda: set(copies(page)) == {new}, "the old copy to go")
    waits = "navigator.serviceWorker.getRegistration().then((all) => Boolean(all.waiting))"
    page.goto(f"{server.url}/score")
    expect(page.get_by_role("heading", name="Upgraded")).to_be_visible()
    assert page.evaluate(waits)


def test_with_no_worker_an_open_page_still_deals(visit):
    with threaded_server() as server:
        page = visit(f"http://{PLAIN_HOST}:{server.port}")
        page.locator("link[href$='local.css']").wait_for(state="attached")
        page.evaluate("import('/static/lib/lazy.js').then((lazy) => lazy.partsLoaded())")
    start_match(page, "chiva")
    page.locator(".rack").wait_for()
    assert "/play/" in page.url


def test_what_failed_to_load_comes_when_the_signal_is_back(site, visit):
    page = visit(site)
    page.locator(".game").first.wait_for()
    page.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: "/text/es/" in request.url):
        button(page, "Español").click()
    button(page, "Español").wait_for()
    open_options(page, "chiva")
    expect(heading(page)).to_have_text("No connection")
    page.context.set_offline(False)
    expect(button(page, "Repartir")).to_be_visible()


def test_a_page_whose_scripts_do_not_arrive_says_so(site, visit):
    page = visit(f"{site}/api/health")
    page.route("**/lib/router.js", lambda route: route.abort())
    page.goto(site)
    expect(page.get_by_text("Keybone could not load its files")).to_be_visible()

"""What `keybone site` writes, on a plain file server and after that server has gone."""

import os
import re
import shutil

from playwright.sync_api import expect

from keybone.cli.site import site as write_site
from tests.browser.offline import copies, file_server, own_app, reword, wait_for_copy, whole_copies
from tests.browser.players import button, heading, lay_a_tile, play_until, start_match, with_stored
from tests.browser.sheet_page import SheetPage
from tests.servers import wait_for

MY_TURN = ".rack .playable"
NEEDS_A_SERVER = re.compile(r"server|waiting|signal|link|import|which name|phone", re.I)
_UPDATE = """async () => {
    const workers = await navigator.serviceWorker.getRegistration();
    await workers.update();
    const worker = workers.installing;
    while (worker?.state === "installing") await new Promise((done) => worker.onstatechange = done);
}"""


def short_matches(origin):
    """Options for `visit`: a device on which a match is one hand against `expert`, at once."""
    stored = {
        "settings": {"pace": "instant"},
        "setup.chiva": {"house": ["target=1"], "partner": "expert", "opponents": "expert"},
    }
    return with_stored(origin, stored)


def rack(page):
    return page.locator(".rack [data-tile]").evaluate_all("all => all.map(e => e.dataset.tile)")


def test_with_its_host_gone_it_finishes_a_match_and_a_sheet(visit, tmp_path):
    write_site(str(tmp_path / "any/sub/folder"))
    with file_server(tmp_path) as host:
        home = f"{host.url}/any/sub/folder/"
        page = visit(home, worker=True, **short_matches(host.url))
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))
        wait_for_copy(page)
        tools = page.context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == home
    tools.send("Network.clearBrowserCache")
    page.reload()
    start_match(page, "chiva")
    play_until(page, MY_TURN)
    page.reload()
    play_until(page)
    assert any(url.endswith("/networks/chiva.npz") for url in asked)

    page.goto(home)
    page.get_by_role("link", name="Daily puzzle").click()
    lay_a_tile(page)
    button(page, "Share").click()
    expect(page.get_by_role("textbox")).to_have_value(re.compile(rf"{home}\?/puzzles/daily/\d+-"))

    page.goto(home)
    page.get_by_role("link", name="Keep score").click()
    sheet = SheetPage(page)
    sheet.start("Chiva")
    for hand in (1, 2, 3):
        sheet.wins(hand, "Ann")
    page.reload()
    sheet.wins(4, "Cal")
    expect(sheet.story).to_contain_text("Chiva!")
    sheet.expect_saved()
    said = page.locator("body").aria_snapshot()
    sheet.tap("More options")
    said += sheet.dialog.aria_snapshot()
    page.go_back()
    expect(sheet.dialog).to_have_count(0)
    sheet.follow("Hands")
    expect(page.locator("a.sheet-line")).to_have_count(4)
    said += page.inner_text("body")
    page.goto(f"{home}?/score")
    page.get_by_role("button", name="Remove: Chiva").click()
    said += page.inner_text("body").replace("needs no signal", "")
    assert not NEEDS_A_SERVER.findall(said.replace("- link", ""))

    own = re.compile(r"/any/sub/folder/(static-\w+/.*|sw\.js|manifest\.webmanifest|\?/(?!api).*|)")
    addresses = [*host.asked, *(url.removeprefix(host.url) for url in asked)]
    assert [address for address in addresses if not own.fullmatch(address)] == []


def test_addresses_work_and_what_needs_a_server_is_absent(visit, tmp_path):
    write_site(str(tmp_path))
    with file_server(tmp_path) as host:
        # As a chat app might pass it on, from a host that has no page for a folder.
        page = visit(f"{host.url}/index.html?%2Frules%2Fchiva=&from=chat")
        expect(heading(page)).to_have_text("Chiva: the rules")
        page.get_by_role("link", name="Gallinazo").click()
        expect(page).to_have_url(f"{host.url}/index.html?/rules/gallinazo")
        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Doscientos").click(modifiers=["ControlOrMeta"])
        expect(heading(opened.value)).to_have_text("Doscientos: the rules")
        button(page, "Settings").click()
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(heading(page)).to_have_text("Gallinazo: the rules")
        page.go_back()
        expect(heading(page)).to_have_text("Chiva: the rules")
        for path in ("me", "device", "j", "t/x", "w/x", "review", "score/w/x"):
            page.goto(f"{host.url}/?/{path}")
            expect(heading(page)).to_have_text("No such page")
        page.get_by_role("link", name="Home").click()
        page.locator(".game").first.wait_for()
        links = page.locator("a").evaluate_all("all => all.map((link) => link.search)")
        pages = {"new", "score", "learn", "puzzles", "drills", "rules"}
        assert {link.split("/")[1] for link in links} == pages


def test_a_new_version_replaces_the_old_whole_and_loses_nothing(visit, tmp_path, monkeypatch):
    own_app(monkeypatch, tmp_path)
    www = tmp_path / "www"
    # The inner site's caches have names that begin as the outer one's do.
    for folder in (www, www / "keybone-2"):
        write_site(str(folder))
    [old_files] = www.glob("static-*")
    with file_server(www, max_age=600) as host:
        table = visit(f"{host.url}/keybone-2/", worker=True, **short_matches(host.url))
        inner = wait_for_copy(table)
        table.goto(host.url)
        old = wait_for_copy(table, besides=[inner])
        start_match(table, "chiva")
        play_until(table, MY_TURN)
        held = rack(table)
        page = table.context.new_page()
        page.goto(f"{host.url}/?/score")
        sheet = SheetPage(page)
        sheet.start("Partner")
        sheet.wins(1, "Ann")

        reword("sheet", "Who won?", "Upgraded")
        reword("rules", "The deal", "Upgraded")
        write_site(str(www))
        shutil.rmtree(old_files)
        os.utime(www / "sw.js", (2e9, 2e9))  # this host compares times, and only to the second
        [late] = www.glob("static-*/text/en/rules.js")
        whole = late.read_bytes()
        late.write_bytes(whole[:500])  # the upload is caught half-way
        page.evaluate(_UPDATE)
        assert len(copies(page)) == 3 and set(whole_copies(page)) == {inner, old}
        page.reload()
        expect(page.get_by_role("heading", name="Who won?")).to_be_visible()

        late.write_bytes(whole)
        page.evaluate(_UPDATE)
        new = wait_for_copy(page, besides=[inner, old])
        assert sum(address.endswith("/text/es/lesson.js") for address in host.asked) == 2
    page.reload()
    expect(page.get_by_role("heading", name="Upgraded")).to_be_visible()
    sheet.wins(2, "Cal")
    sheet.expect_score(2, 0)

    button(table, "Rules").click()  # left open all along, and it has yet to load these
    expect(table.get_by_role("heading", name="The deal")).to_be_visible()
    table.reload()
    expect(table.locator(MY_TURN).first).to_be_visible()
    assert rack(table) == held
    lay_a_tile(table)
    wait_for(lambda: set(copies(table)) == {inner, new}, "the old copy to go")


def test_with_no_worker_a_page_left_open_moves_to_the_new_version(visit, tmp_path, monkeypatch):
    own_app(monkeypatch, tmp_path)
    www = tmp_path / "www"
    write_site(str(www))
    with file_server(www) as host:
        page = visit(f"{host.url}/?/rules")
        expect(page.get_by_role("heading", name="The deal")).to_be_visible()
        shutil.rmtree(www)
        reword("app", "Two against two.", "Upgraded.")
        write_site(str(www))
        page.get_by_role("link", name="Back").click()
        expect(page.get_by_text("Upgraded.").first).to_be_visible()
    assert all("status of 404" in fault for fault in visit.faults)
    visit.faults.clear()

"""Where a WebSocket does not get through, everything goes on by polling."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_until, seat
from tests.server.clients import client_of, full_table, new_table
from tests.servers import threaded_server, wait_for
from tests.sheets import Scorer, won, write

MY_TURN = ".rack .playable"
# Stands in for the network, until `sockets` is set to "work". `alarms` counts false ones.
NO_SOCKETS = """
window.sockets = "%s";
window.WebSocket = class extends WebSocket {
    constructor(url) {
        if (sockets === "throw") throw new DOMException("refused", "SecurityError");
        if (sockets === "hang") return { close() {} };
        super(sockets === "refuse" ? url.replace("/live", "/refused") : url);
        if (sockets === "carry nothing") this.send = () => {};
    }
};
window.alarms = 0;
new MutationObserver(() => {
    if (document.body?.textContent.includes("Retrying")) alarms++;
}).observe(document, { childList: true, characterData: true, subtree: true });
"""


@pytest.fixture
def blocked(visit):
    """`blocked(server, path, how)` gives a page on which sockets fail in that way."""

    def open_page(server, path, how):
        page = visit(f"{server.url}/api/health")
        page.clock.install()
        page.add_init_script(NO_SOCKETS % how)
        page.goto(server.url + path)
        return page

    return open_page


def link_of(person):
    return f"/t/{person.table}#seat={person.token}"


def listeners(server, table):
    return [type(each).__name__ for each in server.registry.rooms[table].listeners]


def test_a_hand_is_played_against_bots(server, blocked):
    with client_of(server) as http:
        me = new_table(http, "me regular regular regular")
    page = blocked(server, link_of(me), "hang")
    play_until(page, "[data-move=ready]")
    assert page.evaluate("alarms") == 0


def test_two_people_see_each_other_come_react_and_go(server, blocked):
    with client_of(server) as http:
        seats = full_table(http)
        ann = blocked(server, link_of(seats[0]), "throw")
        expect(seat(ann, 1)).to_contain_text("Offline")
        ben = blocked(server, link_of(seats[1]), "refuse")
        expect(seat(ann, 1)).not_to_contain_text("Offline")
        expect(seat(ben, 0)).to_contain_text("Ann")
        seats[0].do("react", reaction="thanks")
        expect(seat(ben, 0)).to_contain_text("Thanks")
    assert ann.evaluate("alarms") == ben.evaluate("alarms") == 0
    ben.close()
    expect(seat(ann, 1)).to_contain_text("Offline")


def test_a_watched_sheet_follows_and_goes_back_to_the_socket(server, blocked):
    scorer = Scorer(server.url)
    scorer.start()
    page = blocked(server, f"/score/w/{scorer.watch}", "carry nothing")
    expect(page.locator(".sheet-meta")).to_contain_text("Live")
    scorer.enter(write(1, won(0)))
    expect(page.locator(".sheet-story")).to_contain_text("Ann")
    assert listeners(server, scorer.id) == ["Poller"]

    page.evaluate("sockets = 'work'")
    page.clock.run_for(6000)
    wait_for(lambda: listeners(server, scorer.id) == ["Listener"], "the polls to end")
    scorer.enter(write(2, won(1)))
    expect(page.locator(".sheet-story")).to_contain_text("Béa")
    assert page.evaluate("alarms") == 0


def test_a_restart_is_told_and_leaves_no_page_polling_that_need_not(tmp_path, blocked):
    database = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(database) as server, client_of(server) as http:
        me = new_table(http, "me regular regular regular")
        page = blocked(server, link_of(me), "refuse")
        play_until(page, MY_TURN)
    expect(page.locator(".banner")).to_contain_text("Retrying")
    page.evaluate("sockets = 'work'")
    with threaded_server(database, port=server.port) as server:
        expect(page.locator(".banner")).to_have_count(0)
        wait_for(lambda: page.evaluate("localStorage['keybone.polling']") is None, "the socket")
        wait_for(lambda: listeners(server, me.table) == ["Listener"], "the polls to end")

"""Practice on its way between a player's devices. Its sums are in unit/practice.test.js."""

import asyncio

from playwright.sync_api import expect

from keybone.bots import warmup
from keybone.coaching import queues
from keybone.coaching.position import hand_in
from keybone.review.appraisal import Appraisal
from tests.browser.axe import assert_accessible
from tests.browser.players import button, tile
from tests.browser.test_me import become
from tests.browser.test_puzzles import tile_of
from tests.players.device import played_on_device
from tests.players.people import Player
from tests.players.test_practice import blunders, entries
from tests.server.clients import client_of
from tests.servers import wait_for

_CALL = """async ([file, name, ...given]) => {
    await (await import(`/static/${file}.js`))[name](...given);
}"""


def call(page, file, name, *given):
    page.evaluate(_CALL, [file, name, *given])


def solve(page, puzzle):
    answer = {"move": "6-1", "right": True}
    call(page, "practice/progress", "recordAnswer", {"id": puzzle, "level": 1}, answer)


def count(page, name):
    return page.locator(".me-counts dl > div", has_text=name).locator("dd")


def stored(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes('.practice.'))")


def test_it_follows_its_player_and_nobody_else(server, visit):
    phone = visit(f"{server.url}/me/practice")
    expect(phone.get_by_role("link", name="Go to the drills")).to_be_visible()
    phone.context.set_offline(True)
    solve(phone, "a")
    for _ in range(2):
        call(phone, "practice/progress", "recordRound", "r", 2, [{"kind": "hard", "right": True}])
    expect(phone.get_by_text("One round: 1 of 1.")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_role("link", name="Practice")).to_be_visible()
    assert_accessible(phone)

    with client_of(server) as http:
        [cookie] = phone.context.cookies()
        ann = Player(http, key=cookie["value"])
        wait_for(lambda: len(entries(ann)) == 3)
        tablet = visit(f"{server.url}/me/practice", storage_state={"cookies": [cookie]})
        expect(count(tablet, "Easy")).to_have_text("1")
        for puzzle in "ab":
            solve(tablet, puzzle)
        wait_for(lambda: len(entries(ann)) == 5)
        phone.evaluate("localStorage.clear()")
        phone.reload()
        expect(count(phone, "Easy")).to_have_text("2")

        # Ann's last answer is still to be sent when Ben takes the phone, and she is then forgotten.
        phone.route("**/api/me/practice", lambda route: route.abort())
        solve(phone, "c")
        call(phone, "lib/player", "changeDevice", "POST", "players", {"name": "Ben"})
        phone.unroute("**/api/me/practice")
        expect(phone.get_by_text("Find the best move")).to_be_visible()
        tablet.get_by_role("link", name="Your data").click()
        button(tablet, "Forget me…").click()
        button(tablet, "Forget me").click()
        tablet.wait_for_url(f"{server.url}/")
        assert stored(tablet) == []
        phone.reload()
        expect(phone.get_by_role("heading", name="Ben")).to_be_visible()
        solve(phone, "d")
        ben = Player(http, key=phone.context.cookies()[0]["value"].split(".")[0])
        assert {each["id"] for each in wait_for(lambda: entries(ben))} == {"d"}


def test_a_blunder_is_kept_from_its_review_and_listed_once(server, visit, monkeypatch):
    def review(_, position):
        return asyncio.to_thread(queues._review, *hand_in(position.match()))

    # The real coach, without its own process, and with no grade between the best and the worst.
    warmup.finish()
    monkeypatch.setattr(queues.Queues, "review", review)
    monkeypatch.setattr(queues.Queues, "when_idle", lambda _, *job: asyncio.to_thread(*job))
    monkeypatch.setattr(Appraisal, "_grade", lambda *_: "blunder")
    with client_of(server) as http:
        ann = Player(http, "Ann")
        body, _ = played_on_device("cut-throat", 2, ["target=1"])
        table = ann.post("/me/matches", **body)["table"]
        page = visit(f"{server.url}/rules")
        page.route("**/api/me/practice?*", lambda route: route.abort())
        become(page, http)
        page.goto(f"{server.url}/review/t/{table}")
        kept = {key.split(".")[-1] for key in wait_for(lambda: stored(page))}
        found = blunders(ann)
        assert kept == {each["id"] for each in found}

        page.unroute("**/api/me/practice?*")
        page.goto(f"{server.url}/puzzles/own/{found[0]['id']}")
        best = found[0]["options"][0]["move"]
        tile(page, tile_of(best)).click()
        if page.locator(".place").count():
            page.locator(f'.place[data-move^="{best}"]').first.click()
        wait_for(lambda: blunders(ann) == found[1:])
        page.evaluate("localStorage.clear()")
        page.goto(f"{server.url}/me/practice")
        expect(count(page, "Put right")).to_have_text("1")
        expect(count(page, "Waiting")).to_have_text(str(len(found) - 1))

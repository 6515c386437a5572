"""A match on the device through reloads, second tabs, failing storage and a shared phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_fits
from tests.browser.local_table import (
    MY_TURN,
    SHORT,
    deal_here,
    device,
    finish,
    lose_signal,
    moves_stored,
    overwrite,
    stored,
)
from tests.browser.players import OVER, button, play_until, step
from tests.servers import wait_for

HABIT = {"onDevice": True}
WARNING = ".local-warning"

FULL = """() => {
    const put = IDBObjectStore.prototype.put;
    window.full = true;
    IDBObjectStore.prototype.put = function (value) {
        const request = put.call(this, value);
        if (window.full) this.transaction.abort();
        return request;
    };
}"""
BLOCKED = """for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
# Keeps a transaction open, so that no other can commit until `release()`.
HOLD = """() => new Promise((resolve) => {
    indexedDB.open("keybone.matches").onsuccess = ({ target }) => {
        const store = target.result.transaction("matches", "readwrite").objectStore("matches");
        const spin = () => { if (!window.released) store.count().onsuccess = spin; };
        window.released = false;
        resolve(spin());
    };
})"""
# What a tap on a lit tile, or on Pass, comes to.
TAP = """(last) => {
    const all = [...document.querySelectorAll(".rack .playable, .stuck")];
    all.at(last ? -1 : 0).click();
    return new Promise((go) => setTimeout(go)).then(() => {
        document.querySelector(".place")?.click();
    });
}"""


def at_my_turn(visit, site, **setup):
    page = device(visit, site, settings=HABIT, partner="regular", **setup)
    deal_here(page)
    play_until(page, MY_TURN)
    return page


def rack(page):
    tiles = page.locator(".rack [data-tile]")
    return sorted(tiles.evaluate_all("all => all.map(e => e.dataset.tile)"))


def test_a_move_is_shown_only_once_it_is_stored_and_a_killed_tab_loses_nothing(visit, site):
    page = at_my_turn(visit, site)
    play_until(page, ".rack .playable")
    tiles, moves = rack(page), moves_stored(page)
    page.evaluate(HOLD)
    page.evaluate(TAP)
    page.evaluate(TAP, True)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert rack(page) == tiles
    page.evaluate("released = true")
    expect(page.locator(".rack [data-tile]")).to_have_count(len(tiles) - 1)
    play_until(page, MY_TURN)
    # One move of the player's for the two taps, and one for each bot.
    assert len(moves_stored(page)) == len(moves) + 4

    tiles, moves, address, context = rack(page), moves_stored(page), page.url, page.context
    page.close()
    page = context.new_page()
    page.goto(address)
    expect(page.locator(MY_TURN).first).to_be_visible()
    assert (rack(page), moves_stored(page)) == (tiles, moves)


def test_two_tabs_play_one_match(visit, site):
    one = at_my_turn(visit, site, house=SHORT)
    other = one.context.new_page()
    other.goto(one.url)
    play_until(other, ".rack .playable")
    expect(one.locator(".rack .playable").first).to_be_visible()
    moves = moves_stored(one)

    one.evaluate(HOLD)
    one.evaluate(TAP)
    other.evaluate(TAP, True)
    one.evaluate("released = true")
    wait_for(lambda: len(moves_stored(one)) >= len(moves) + 4)
    for page in (one, other):
        expect(page.locator(MY_TURN).first).to_be_visible()
    assert len(moves_stored(one)) == len(moves) + 4
    assert rack(one) == rack(other)

    play_until(other)
    expect(one.locator(OVER)).to_be_visible()
    wait_for(lambda: stored(one)[0]["delivery"] == "sent")
    reply = one.request.get(f"{site}/api/me/matches", headers={"Prefer": "no-401"})
    assert len(reply.json()["matches"]) == 1


def test_full_storage_is_said_and_the_hand_goes_on_and_is_saved_when_there_is_room(visit, site):
    page = at_my_turn(visit, site)
    before = moves_stored(page)
    page.evaluate(FULL)
    play_until(page, WARNING)
    expect(page.locator(WARNING)).to_contain_text("storage is full or blocked")
    play_until(page, MY_TURN)
    assert_fits(page)
    play_until(page, "[data-move=ready]")
    assert moves_stored(page) == before

    page.evaluate("full = false")
    step(page)
    expect(page.locator(WARNING)).to_have_count(0)
    assert len(stored(page)[0]["hands"]) == 2


def test_with_storage_blocked_a_match_lasts_as_long_as_the_page(visit, site):
    page = visit(site)
    page.add_init_script(BLOCKED)
    page.goto(f"{site}/new/partner")
    page.get_by_label("Play bots on this device").check()
    page.get_by_role("radio", name="Instant").check()
    button(page, "Deal").click()
    expect(page.locator(WARNING)).to_be_visible()
    play_until(page, "[data-move=ready]")
    button(page, "Menu").click()
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Continue Partner").click()
    expect(page.locator("[data-move=ready]")).to_be_visible()


DAMAGE = {
    "an illegal move": lambda saved: saved["hands"][0]["moves"].insert(0, "pass"),
    "a tile dealt twice": lambda saved: saved["hands"][0]["racks"][0].__setitem__(0, "9-9"),
    "no hands": lambda saved: saved.pop("hands"),
    "an unknown game": lambda saved: saved["rules"].update(game="mah-jong"),
    "an unknown bot": lambda saved: saved["bots"][0].update(bot="oracle"),
    "a false end": lambda saved: saved.update(end={"winners": 1}),
}


@pytest.mark.parametrize("opened", ["home", "table"])
def test_a_damaged_match_is_set_aside_and_the_others_open(visit, site, opened):
    page = at_my_turn(visit, site)
    address, tiles = page.url, rack(page)
    for number, damage in enumerate(DAMAGE.values(), 1):
        [saved] = stored(page)
        damage(saved)
        overwrite(page, saved | {"table": "damaged", "id": f"other{number}", "delivery": "sent"})
        page.goto(site if opened == "home" else f"{site}/play/damaged")
        expect(page.locator(".notice")).to_contain_text("damaged, and has been set aside")
        if opened == "home":
            expect(page.locator(".unfinished li")).to_have_count(1)
        else:
            expect(page.get_by_role("heading", name="This match cannot be opened")).to_be_visible()
        assert len(stored(page, "damaged")) == number
    page.goto(address)
    expect(page.locator(MY_TURN).first).to_be_visible()
    assert rack(page) == tiles


def test_a_match_that_the_server_refuses_stays_and_is_not_sent_again(visit, site):
    page = at_my_turn(visit, site, house=SHORT)
    sent = []

    def refuse(route):
        sent.append(route.request)
        route.fulfill(status=413, json={"error": "too-large"})

    page.route("**/api/me/matches", refuse)
    finish(page)
    expect(page.locator(".notice")).to_contain_text("would not add your match of Partner")
    page.goto(site)
    page.get_by_role("link", name="Finished: Partner").click()
    expect(page.locator(OVER)).to_be_visible()
    assert (len(sent), stored(page)[0]["delivery"]) == (1, "refused")


def test_old_matches_make_way_but_never_one_that_is_still_to_be_delivered(visit, site):
    page = at_my_turn(visit, site, house=SHORT)
    finish(page)
    wait_for(lambda: stored(page)[0]["delivery"] == "sent")
    [saved] = stored(page)
    lose_signal(page)
    for age in range(25):
        older = {"table": f"t{age}", "id": f"i{age}", "changed": saved["changed"] - 1 - age}
        overwrite(page, saved | older | {"delivery": None if age == 24 else "sent"})
    page.goto(site)
    deal_here(page)
    wait_for(lambda: len(stored(page)) == 22)
    assert {"t18", "t24"} <= {each["table"] for each in stored(page)}


def add_person(page, name):
    page.evaluate(
        """async (name) => (await import("/static/lib/player.js"))
            .changeDevice("POST", "players", {name}).then(() => {})""",
        name,
    )


def test_on_a_shared_phone_a_match_is_only_its_own_players(visit, site):
    page = at_my_turn(visit, site, house=SHORT)
    address = page.url
    owner = wait_for(lambda: stored(page)[0]["owner"])
    page.context.route("**/api/me/matches", lambda route: route.abort())
    finish(page)
    add_person(page, "Ben")
    expect(page.get_by_role("heading", name="This match is not here")).to_be_visible()
    page.context.unroute("**/api/me/matches")
    page.goto(site)
    expect(page.locator(".first-time")).to_be_visible()
    assert (stored(page)[0]["owner"], stored(page)[0]["delivery"]) == (owner, None)

    page.evaluate(
        """async (player) => (await import("/static/lib/player.js"))
            .changeDevice("PUT", "device", {player}).then(() => {})""",
        owner,
    )
    wait_for(lambda: stored(page)[0]["delivery"] == "sent")
    page.goto(address)
    expect(page.locator(OVER)).to_be_visible()

    page.goto(f"{site}/me/data")
    button(page, "Forget me…").click()
    button(page, "Forget me").click()
    expect(page.locator(".notice")).to_have_text("You have been forgotten.")
    assert stored(page) == []


def test_a_player_who_is_taken_off_the_phone_leaves_no_match_to_the_next(visit, site):
    page = at_my_turn(visit, site)
    owner = wait_for(lambda: stored(page)[0]["owner"])
    page.goto(f"{site}/device")
    button(page, "Take me off").click()
    button(page, "Take off").click()
    expect(page.locator(".notice")).to_be_visible()
    page.goto(site)
    expect(page.locator(".first-time")).to_be_visible()
    assert stored(page)[0]["owner"] == owner

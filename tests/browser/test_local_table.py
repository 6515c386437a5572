"""Playing against bots on the device, when the server is out of reach or is not wanted."""

import re

import pytest
from playwright.sync_api import expect

import keybone
from keybone.bots import warmup
from tests.browser.axe import assert_accessible
from tests.browser.fit import assert_fits
from tests.browser.local_table import (
    API,
    MY_TURN,
    SHORT,
    deal_here,
    device,
    finish,
    lose_signal,
    moves_stored,
    regain_signal,
    stored,
)
from tests.browser.players import (
    OVER,
    button,
    glimpse,
    lay_a_tile,
    open_menu,
    play_until,
    start_match,
    step,
    withhold_socket_moves,
)
from tests.servers import threaded_server, wait_for

HABIT = {"onDevice": True}
LINE = ".local-line"


def history(page, site):
    return page.request.get(f"{site}/api/me/matches", headers={"Prefer": "no-401"}).json()


def delivered(page):
    wait_for(lambda: all(saved["delivery"] == "sent" for saved in stored(page) if saved["end"]))


@pytest.mark.parametrize(
    ("game", "seats", "house"),
    [
        ("partner", 4, ["no-reset", "target=2"]),
        ("cut-throat", 2, ["boneyard", *SHORT]),
        ("gallinazo", 4, []),
        ("quinientos", 4, ["target=50"]),
    ],
)
def test_with_no_signal_play_deals_here_and_the_match_joins_the_history_once(
    visit, site, game, seats, house
):
    page = device(visit, site, game, seats=seats, house=house, opponents="expert")
    lose_signal(page)
    told = "The server cannot be reached, so this match is dealt on your device."
    with glimpse(page, ".notice", told):
        deal_here(page, game)
    finish(page)

    page.locator(".score-holder").click()
    with page.expect_download() as download:
        button(page, "Download the record").click()
    match = keybone.record.loads(download.value.path().read_bytes()).match
    assert match.over
    assert match.rules == keybone.Rules(game, seats, house)

    # The first delivery gets through, but its reply does not.
    page.context.unroute(API)
    page.route("**/api/me/matches", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/me/matches")):
        page.evaluate("dispatchEvent(new Event('online'))")
    page.reload()
    delivered(page)
    [past] = history(page, site)["matches"]
    assert (past["on_device"], past["game"], past["score"]) == (True, game, list(match.score))
    # Champion, the usual partner, never answered.
    assert past["bots"] == [None, *["expert"] * (seats - 1)]


def test_a_server_that_is_too_slow_is_given_up_and_its_table_does_not_linger(visit, site):
    page = device(visit, site)
    held = []
    page.route("**/api/tables", lambda route: held.append(route))
    deal_here(page)
    with page.expect_response("**/commands") as left:
        held[0].continue_()
    assert left.value.json()["phase"] == "closed"
    page.goto(site)
    expect(page.locator(".unfinished li")).to_have_text([re.compile("Partner.*on this device")])


def test_whoever_leaves_while_play_is_waiting_is_left_in_peace(visit, site):
    page = device(visit, site)
    held = []
    page.route("**/api/tables", lambda route: held.append(route))
    start_match(page, "partner")
    expect(page.locator(".notice")).to_have_text("Setting up the table…")
    page.get_by_role("link", name="Keep score").click()
    expect(page.locator(".new-sheets")).to_be_visible()
    with page.expect_response("**/commands") as left:
        held[0].continue_()
    assert (left.value.json()["phase"], page.url) == ("closed", f"{site}/score")


def test_a_move_that_hangs_soon_brings_the_offer(visit, site):
    page = device(visit, site)
    start_match(page, "partner")
    play_until(page, ".rack .playable")
    withhold_socket_moves(page)
    page.route("**/moves", lambda route: None)
    with page.expect_request("**/moves") as sent:
        lay_a_tile(page)
    expect(button(page, "Play bots on this device meanwhile")).to_be_visible()
    assert sent.value.failure is None


def test_a_table_for_friends_is_never_dealt_here(visit, site):
    page = device(visit, site, settings=HABIT)
    page.goto(f"{site}/new/partner?friends")
    lose_signal(page)
    button(page, "Make the table").click()
    expect(page.locator(".notice")).to_contain_text("Check your connection")
    assert "/new/" in page.url


def test_the_option_makes_it_the_habit_and_a_rematch_keeps_the_tally(visit, site):
    page = device(visit, site, house=SHORT, partner="regular")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}/new/partner")
    page.get_by_label("Play bots on this device").check()
    button(page, "Deal").click()
    expect(page.locator(LINE)).to_have_text("On this device")
    finish(page)
    button(page, "Rematch").dblclick()
    expect(page.locator(OVER)).to_have_count(0)
    finish(page)
    delivered(page)
    assert [saved["number"] for saved in stored(page)] == [1, 2]
    assert len(history(page, site)["matches"]) == 2
    assert not [url for url in asked if "/api/tables" in url]

    open_menu(page, "Score sheet")
    wins = page.get_by_role("row", name="Matches won").locator("td")
    expect(wins).to_have_count(4)
    assert sum(map(int, wins.all_inner_texts())) == 4
    button(page, "Earlier match").click()
    page.get_by_role("link", name="Review the match").click()
    page.wait_for_url("**/review/play/*?match=1")
    page.locator("a[href*='/1?match=1']").first.click()
    expect(page.locator(".scene")).to_be_visible()


def test_the_table_says_who_moves_for_champion(visit, site):
    warmup.finish()
    page = device(visit, site, settings=HABIT, opponents="champion", house=["target=20"])
    deal_here(page)

    def play_until_told(text):
        while text not in page.locator(LINE).inner_text():
            page.locator(f"{MY_TURN}, .place, [data-move=ready]").first.wait_for()
            step(page)

    play_until_told("Champion is playing online")
    # A question that gets no answer at all.
    page.route("**/api/practice/*", lambda route: None)
    play_until_told("Expert stands in for Champion")
    expect(page.locator(LINE)).to_have_text("On this device · Expert stands in for Champion")
    play_until(page, MY_TURN)
    assert_fits(page)
    assert_accessible(page)

    page.route("**/networks/*", lambda route: route.abort())
    page.reload()
    play_until_told("Regular stands in for Champion")
    page.unroute_all(behavior="ignoreErrors")
    play_until_told("Champion is playing online")


def test_certain_facts_need_no_signal_and_a_hint_is_marked(visit, site):
    warmup.finish()
    page = device(visit, site, settings=HABIT, partner="regular")
    deal_here(page)
    play_until(page, MY_TURN)
    lose_signal(page)
    button(page, "Hint and help").click()
    expect(page.locator(".help-body")).to_contain_text("which cannot be reached")
    page.get_by_role("radio", name="Suits").check()
    held = page.locator(".rack [data-tile]").evaluate_all("all => all.map(e => e.dataset.tile)")
    mine = [str(sum(str(number) in tile for tile in held)) for number in range(7)]
    expect(page.get_by_role("row", name="Yours").locator("td")).to_have_text(mine)
    assert not stored(page)[0]["hands"][0]["hinted"]

    regain_signal(page)
    page.get_by_role("radio", name="Hint").check()
    expect(page.locator(".help-body .worths")).to_be_visible()
    assert stored(page)[0]["hands"][0]["hinted"]


def test_a_table_with_no_signal_offers_a_match_here_and_then_the_way_back(visit, tmp_path):
    database = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(database) as server:
        page = device(visit, server.url, "cut-throat", seats=3, house=["key-bone"])
        # With a worker, the offline copy would have these.
        page.evaluate(
            """async () => (await import("/static/lib/lazy.js"))
                .loadPart(() => import("/static/table/local-page.js")).then(() => {})"""
        )
        start_match(page, "cut-throat")
        play_until(page, MY_TURN)
        table = page.url
    button(page, "Play bots on this device meanwhile").click()
    expect(page.locator(LINE)).to_be_visible()
    assert stored(page)[0]["rules"] == {"game": "cut-throat", "seats": 3, "house": ["key-bone"]}
    play_until(page, MY_TURN)
    expect(page.locator(".banner")).to_have_count(0)

    with threaded_server(database, port=int(server.url.rpartition(":")[2])):
        page.get_by_role("link", name="Go back to it").click()
        page.wait_for_url(table)
        expect(page.locator(MY_TURN).first).to_be_visible()


def test_leaving_or_removing_a_match_ends_it(visit, site):
    page = device(visit, site, settings=HABIT, partner="regular")
    deal_here(page)
    address = page.url
    open_menu(page, "Leave the table")
    button(page, "Leave").click()
    deal_here(page)
    play_until(page, MY_TURN)
    moves = moves_stored(page)
    page.go_back()
    page.get_by_role("link", name="Continue Partner").click()
    expect(page.locator(MY_TURN).first).to_be_visible()
    assert moves_stored(page) == moves

    page.goto(site)
    button(page, "Remove: Partner").click()
    button(page, "Remove").click()
    expect(page.locator(".first-time")).to_be_visible()
    assert stored(page) == []
    page.goto(address)
    expect(page.get_by_role("heading", name="This match is not here")).to_be_visible()

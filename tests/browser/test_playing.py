"""Making a move: by tap, drag or key, and when the server is slow, down or unwilling."""

import re

import pytest
from playwright.sync_api import expect

from keybone import Match, Rules
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.fit import faults
from tests.browser.players import button, glimpse, seat, tile, with_settings, withhold_socket_moves
from tests.browser.scenes import ending, find
from tests.servers import wait_for

PARTNER = Rules("partner")
DEAL = [
    "6-6 5-2 5-1 2-0 4-4 4-3 3-3",
    "6-5 5-5 5-4 5-3 5-0 4-2 3-2",
    "6-2 6-4 6-3 6-1 6-0 2-2 2-1",
    "4-0 4-1 3-1 3-0 1-1 1-0 0-0",
]
# The ends are 5 and 2, which D lacks and A holds on one tile.
D_IS_STUCK = "6-6 6-5 6-2"
A_TO_PLAY = "6-6 6-5 6-2 pass"
MOVES = "**/moves"


def after(moves):
    match = Match(PARTNER).deal_tiles([rack.split() for rack in DEAL])
    for move in moves.split():
        match = match.play(move)
    return [match.hand]


@pytest.fixture
def sit(site, stage, visit):
    """`sit(moves, seat, **settings)` gives that seat's page after those moves, and the table."""

    def sit(moves, at=0, options=(), **settings):
        table = stage(PARTNER).play(after(moves))
        page = visit(table.link(at), **with_settings(site, **settings), **dict(options))
        page.locator(".rack").wait_for()
        return page, table

    return sit


def played(table, count):
    """The table's moves, once there are that many."""
    moves = wait_for(lambda: (made := table.view()["moves"])[count - 1 :] and made)
    return [move for _, move in moves]


def test_you_sit_at_the_bottom_with_the_next_player_on_your_right(sit):
    page, _ = sit("6-6", 1, {"size": DESKTOP})
    right, opposite, left = (seat(page, n).locator(".plate").bounding_box() for n in (2, 3, 0))
    assert left["x"] < opposite["x"] < right["x"]
    assert opposite["y"] < right["y"] < page.locator(".rack").bounding_box()["y"]
    expect(seat(page, 3)).to_contain_text("Partner")
    expect(page).to_have_title("● Your turn · Keybone")
    colours = page.locator(".felt .disc").evaluate_all("all => all.map(one => one.dataset.colour)")
    assert colours[0] == colours[2] != colours[1] == colours[3]

    assert faults(page, PHONE, 20) == []
    right, opposite, left = (seat(page, n).locator(".plate").bounding_box() for n in (2, 3, 0))
    assert left["x"] < opposite["x"] < right["x"]
    assert opposite["y"] + opposite["height"] < left["y"] == right["y"]


def test_the_table_shows_what_fits_and_why_someone_passed(sit):
    page, _ = sit(A_TO_PLAY)
    lit = page.locator(".rack .playable").evaluate_all("all => all.map(one => one.dataset.tile)")
    assert sorted(lit) == ["2-0", "5-1", "5-2"]
    expect(seat(page, 3)).to_contain_text("Pass: no five or two")
    expect(page.locator(".open-end")).to_have_text(["5", "2"])
    with glimpse(page, ".notice", "That tile does not fit: it has no 5 or 2."):
        tile(page, "4-4").click(force=True)
    button(page, "Plays of this hand").click()
    expect(page.locator(".plays td")).to_have_count(4)
    expect(page.locator(".plays").get_by_role("img", name="six-five")).to_be_visible()


def test_the_end_is_asked_for_on_the_board(sit):
    page, table = sit(A_TO_PLAY)
    tile(page, "5-2").click()
    expect(page.locator(".place")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator(".place")).to_have_count(0)
    tile(page, "5-2").click()
    button(page, "Play on the two at the right end, leaving five").click()
    assert played(table, 5)[4] == "2-5"


def test_a_tile_is_dragged_to_an_end_or_back_to_the_rack(sit):
    page, table = sit(A_TO_PLAY)

    def drag_to(*targets):
        tile(page, "5-2").hover()
        page.mouse.down()
        for target in targets:
            box = target.bounding_box()
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        page.mouse.up()

    drag_to(page.locator(".board"), tile(page, "4-4"))
    expect(page.locator(".place")).to_have_count(0)
    drag_to(page.locator(".board"), page.locator('.place[data-move="5-2"]'))
    assert played(table, 5)[4:] == ["5-2"]


def test_a_tile_dropped_after_its_turn_has_gone_is_taken_back(sit):
    page, table = sit(A_TO_PLAY)
    tile(page, "5-2").hover()
    page.mouse.down()
    for target in (".board", '.place[data-move="5-2"]'):
        box = page.locator(target).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    table.move(0, "5-1")  # as the turn timer would
    for other in (1, 2, 3):
        table.move(other, table.view(other)["legal"][-1])
    expect(tile(page, "5-1")).to_have_count(0)
    expect(page.locator(".my-turn")).to_be_visible()
    with glimpse(page, ".notice", "Your move was taken back. The game had moved on."):
        page.mouse.up()
    assert len(played(table, 8)) == 8


def test_a_setting_asks_for_a_second_tap(sit):
    page, table = sit(A_TO_PLAY, confirm=True)
    tile(page, "2-0").click()
    expect(page.locator(".prompt")).to_contain_text("Tap again")
    tile(page, "5-1").click()
    tile(page, "5-1").click()
    assert played(table, 5)[4:] == ["5-1"]


def test_a_setting_passes_for_a_stuck_player(sit):
    _, table = sit(D_IS_STUCK, 3, autoPass=True)
    assert played(table, 4)[3] == "pass"


def test_the_rack_sorts_and_the_pips_become_numerals(sit):
    page, _ = sit(A_TO_PLAY)
    button(page, "Menu").click()
    button(page, "Settings").click()
    page.get_by_role("radio", name="By weight").check()
    page.get_by_role("radio", name="Numerals").check()
    page.reload()
    expect(page.locator(".rack button")).to_have_text(["44", "43", "52", "33", "51", "20"])


@pytest.mark.parametrize("target", ['[data-tile="5-1"]', ".stuck", "[data-move=ready]"])
def test_a_double_tap_acts_once(stage, visit, target):
    hands = {".stuck": after(D_IS_STUCK), "[data-move=ready]": find(PARTNER, ending("out"))}
    table = stage(PARTNER).play(hands.get(target, after(A_TO_PLAY)))
    page = visit(table.link(3 if target == ".stuck" else 0))
    expect(page.locator(target)).to_be_visible()
    withhold_socket_moves(page)
    with page.expect_response(MOVES):
        page.locator(target).dblclick()
    expect(page.locator(f"{target}, .notice, dialog")).to_have_count(0)
    assert len(page.evaluate("withheld")) == 1


def test_the_second_half_of_a_double_tap_spares_the_next_deal(stage, visit):
    hands = find(PARTNER, lambda match: match.turn == 0 and match.hands and not match.hand.moves, 2)
    table = stage(PARTNER).play(hands[:1])
    table.queue(hands[1])
    page = visit(table.link(0))
    for other in (1, 2, 3):
        table.move(other, "ready")
    page.locator("[data-move=ready]").click()
    page.locator(".rack .playable").first.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.locator(".rack button").count() == 7 and not page.locator(".held").count()


def test_a_move_goes_on_the_socket_alone(sit):
    page, table = sit(A_TO_PLAY)
    page.route(MOVES, lambda route: route.abort())
    tile(page, "5-1").click()
    assert played(table, 5)[4:] == ["5-1"]
    wait_for(lambda: "5-1" not in page.evaluate("localStorage['keybone.tables']"))


def test_a_move_shows_at_once_and_is_taken_back_with_a_reason(sit):
    page, _ = sit(A_TO_PLAY)
    held = []
    withhold_socket_moves(page)
    page.route(MOVES, lambda route: held.append(route))
    tile(page, "5-1").click()
    expect(page.locator(".laid")).to_have_count(4)
    wait_for(lambda: page.evaluate("1") and held)
    with glimpse(page, ".notice", "Your move was taken back. The game had moved on."):
        held[0].fulfill(status=409, json={"error": "stale-version", "params": {"version": 9}})
    expect(page.locator(".laid")).to_have_count(3)
    expect(tile(page, "5-1")).to_be_enabled()
    expect(page.locator("#spoken")).not_to_contain_text("It is")


def test_a_drawn_tile_is_spoken(stage, visit):
    rules = Rules("cut-throat", 2, ["boneyard"])
    [hand] = find(rules, lambda match: "draw" in map(str, match.legal_moves()))
    page = visit(stage(rules).play([hand]).link(hand.turn))
    page.locator(".stuck").click()
    expect(page.locator("#spoken")).to_contain_text(
        re.compile(r"You drew a tile\.It is \w+[ -]\w+\.")
    )


@pytest.mark.parametrize("reload", [False, True])
def test_a_move_that_cannot_be_stored_is_sent_until_it_is(sit, reload):
    page, table = sit(A_TO_PLAY)
    ids = set()
    withhold_socket_moves(page)
    page.on("request", lambda sent: sent.url.endswith("/moves") and ids.add(sent.post_data))
    page.route(MOVES, lambda route: route.fulfill(status=503, json={"error": "unavailable"}))
    tile(page, "5-1").click()
    if reload:
        page.reload()
    expect(page.locator(".banner")).to_contain_text("Retrying")
    expect(page.locator(".laid")).to_have_count(4)
    page.unroute(MOVES)
    expect(page.locator(".banner")).to_have_count(0)
    assert played(table, 5)[4:] == ["5-1"]
    assert len(ids) == 1


def test_a_socket_that_goes_silent_is_replaced(site, stage, visit):
    table = stage(PARTNER).play(after(D_IS_STUCK))
    page = visit(site)
    sockets = []

    def link(socket):
        sockets.append(socket)
        real = socket.connect_to_server()
        socket.on_message(lambda text: "ping" in text or real.send(text))

    page.route_web_socket("**/live", link)
    page.clock.install()
    page.goto(table.link(3))
    page.locator(".stuck").wait_for()
    page.clock.run_for(17_000)
    wait_for(lambda: page.evaluate("1") and len(sockets) > 1)
    table.move(3, "pass")
    expect(page.locator(".stuck")).to_have_count(0)


def test_partners_settle_the_pose_by_signal_and_handover(site, stage, visit):
    hands = find(PARTNER, lambda match: "handover" in map(str, match.legal_moves()), 2)
    table, first = stage(PARTNER).play(hands), hands[1].turn
    second = (first + 2) % 4
    poser = visit(table.link(first))
    partner = visit(table.link(second), **with_settings(site, confirm=True))
    expect(partner).to_have_title("● Your turn · Keybone")
    expect(partner.locator("#spoken")).to_contain_text("who should take it")
    button(partner, "Let me pose").click()
    expect(seat(poser, second)).to_contain_text("Let me pose")
    expect(poser.locator("#spoken")).to_contain_text(re.compile("hand the pose.*: Let me pose"))
    poser.get_by_role("button", name="Hand over").click()
    expect(partner.locator(".opening")).to_contain_text("Your partner handed you the pose")
    expect(partner.locator(".rack .playable")).to_have_count(7)

    # The focus stays on a lifted tile, so that Enter again lays that one.
    chosen = partner.locator(".rack button").last.get_attribute("data-tile")
    tile(partner, chosen).press("Enter")
    partner.keyboard.press("Enter")
    assert played(table, 2)[1] == chosen


@pytest.mark.parametrize(("motion", "sound"), [(True, True), (False, False)])
def test_a_tile_flies_and_slams_unless_that_is_turned_off(sit, motion, sound):
    page, table = sit(A_TO_PLAY, options={"motion": motion}, sound=sound)
    page.evaluate("""() => {
        Object.assign(window, {flights: 0, sounds: 0});
        const {animate} = Element.prototype;
        Element.prototype.animate = function (...args) {
            flights += this.matches(".laid");
            return animate.apply(this, args);
        };
        OscillatorNode.prototype.start = () => sounds++;
        OscillatorNode.prototype.stop = () => {};
        // A real device takes its time to start.
        Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
    }""")
    tile(page, "5-1").click()
    played(table, 5)
    table.move(1, "2-3")
    expect(page.locator(".laid")).to_have_count(5)
    assert page.evaluate("flights") == (2 if motion else 0)
    if sound:
        page.wait_for_function("() => sounds > 0")
    else:
        assert page.evaluate("sounds") == 0


def test_rules_that_did_not_arrive_say_so(sit):
    page, _ = sit(A_TO_PLAY)
    page.route("**/rules/guide.js", lambda route: route.abort())
    button(page, "Rules").click()
    expect(page.locator("dialog")).to_contain_text("could not be loaded")


def test_a_record_is_named_for_the_players_own_day(stage, visit):
    table = stage(PARTNER).play(find(PARTNER, ending("out")))
    page = visit(table.link(0), timezone_id="America/Puerto_Rico")
    page.clock.set_fixed_time("2026-12-26T01:00:00Z")  # still the 25th there
    page.locator(".score-holder").click()
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert download.value.suggested_filename == "partner-2026-12-25.keybone"

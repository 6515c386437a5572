"""Several people at one table, each in a browser of their own."""

import re

import httpx
from playwright.sync_api import expect

import keybone
from keybone import Rules
from tests.browser.chromium import DESKTOP
from tests.browser.fit import cut_short
from tests.browser.players import (
    ACTIONS,
    OVER,
    button,
    glimpse,
    lay_a_tile,
    next_action,
    open_menu,
    seat,
    shared_link,
    sit_down,
    step,
)
from tests.browser.scenes import Stage, find
from tests.servers import PLAIN_HOST, ServerProcess, threaded_server, wait_for

PARTNER = Rules("partner")
REVOKED = "You no longer have a seat here. You can still watch."


def a_to_play(match):
    return match.turn == 0 and match.view(0).ends and len({m.tile for m in match.legal_moves()}) > 1


def test_four_people_finish_a_match_through_a_reload_and_a_lost_connection(tmp_path, visit):
    with ServerProcess(f"sqlite:///{tmp_path}/keybone.db") as server:
        ann = visit(f"{server.url}/new/partner?friends", DESKTOP)
        ann.get_by_label("Your name").fill("Ann")
        ann.get_by_role("radio", name="First to").check()
        ann.locator("summary", has_text="House rules").click()
        for _ in range(4):
            button(ann, "Fewer").click()
        button(ann, "Make the table").click()
        link = shared_link(ann, "Link to play")
        expect(ann.locator(".invitation")).to_contain_text("Friends cannot open this link")

        ben, cal = visit(link), visit(server.url)
        button(cal, "Join").click()
        cal.get_by_label("code").and_(cal.locator("input")).fill(ann.inner_text(".code b").lower())
        cal.keyboard.press("Enter")
        dee = visit(re.sub(r"//[^:]+", f"//{PLAIN_HOST}", link))
        assert not dee.evaluate("isSecureContext")
        for page, name in ((ben, "Ben"), (cal, "Cal"), (dee, "Dee")):
            sit_down(page, name)
        with glimpse(dee, "button", "Copied"):
            button(dee, "Copy link").click()
        button(ann, "Start the match").click()

        pages = [ann, ben, cal, dee]
        reloaded = dropped = False
        playing = list(pages)
        while playing:
            page = playing.pop(0)
            action = next_action(page)
            if page is ben and not reloaded and ben.locator(".laid").count() > 2:
                rack = ben.locator(".rack button").count()
                ben.reload()
                expect(ben.locator(".rack button")).to_have_count(rack)
                reloaded = True
            elif page is cal and not dropped and action == ".rack .playable":
                cal.context.set_offline(True)
                lay_a_tile(cal)
                expect(cal.locator(".banner")).to_contain_text("Retrying")
                laid = cal.locator(".laid").count()
                expect(ann.locator(".laid")).to_have_count(laid - 1)
                cal.context.set_offline(False)
                expect(ann.locator(".laid")).to_have_count(laid)
                expect(cal.locator(".banner")).to_have_count(0)
                dropped = True
            elif action in ACTIONS:
                page.locator(action).first.click()
            if action != OVER:
                playing.append(page)

        assert reloaded and dropped
        address = f"{server.url}/api/tables/{link.rpartition('/')[2]}/record"
        record = keybone.record.loads(httpx.get(address, trust_env=False).text)
        assert record.match.over and list(record.players) == ["Ann", "Ben", "Cal", "Dee"]
        for number, page in enumerate(pages):
            ours, theirs = record.match.score[number], record.match.score[number - 1]
            expect(page.locator(".score-side > b")).to_have_text([str(ours), str(theirs)])

        for page in pages:
            button(page, "Rematch").click()
        expect(dee.locator(".rack button")).to_have_count(7)
        ann.locator(".score-holder").click()
        won = int(0 in record.match.standing.winners)
        tally = ann.get_by_role("row", name="Matches won").get_by_role("cell")
        expect(tally).to_have_text([str(won)] * 2 + [str(1 - won)] * 2)


def test_the_lobby_settles_seats_partners_and_bots(visit):
    with threaded_server(public_url=f"http://{PLAIN_HOST}") as server:
        ann = visit(f"{server.url}/new/chiva?friends")
        button(ann, "Make the table").click()
        assert shared_link(ann, "Link to play").startswith(f"http://{PLAIN_HOST}/")
        expect(button(ann, "Copy link")).to_be_in_viewport(ratio=1)
        assert ann.locator(".qr").evaluate("image => image.decode().then(() => image.width)") > 100

        ben = visit(ann.url)
        seat(ben, 3).click()
        expect(ann.locator(".chair.open")).to_have_count(3)
        sit_down(ben, "<img src=x> Mawmaww")
        expect(seat(ann, 3)).to_contain_text("<img src=x> Mawmaww")
        assert not cut_short(ann)
        seat(ann, 3).click()
        button(ann, "Make my partner").click()
        expect(seat(ben, 0)).to_contain_text("Your partner")

        seat(ann, 1).click()
        ann.get_by_role("button", name="Beginner").click()
        expect(seat(ben, 1)).to_contain_text("Beginner")
        seat(ann, 2).click()
        with glimpse(ben, ".notice", REVOKED):
            button(ann, "Free this seat").click()
        expect(button(ben, "Sit down")).to_be_visible()

        button(ann, "Start now, with bots").click()
        expect(ann.locator(".rack button")).not_to_have_count(0)
        expect(ben.locator(".banner")).to_contain_text("This match has begun")


def test_a_private_link_moves_a_seat_and_two_tabs_agree(stage, visit):
    table = stage(PARTNER).play(find(PARTNER, a_to_play))
    phone = visit(table.link(0))
    open_menu(phone, "Other device")
    link = shared_link(phone, "Private link to your seat")
    laptop = visit(link.replace("localhost", "127.0.0.1"), DESKTOP)
    laptop.locator(".rack").wait_for()
    assert "#" in link and "#" not in laptop.url

    tab = laptop.context.new_page()
    tab.goto(laptop.url)
    tab.locator(".rack").wait_for()
    lay_a_tile(tab)
    for page in (phone, laptop):
        expect(page.locator(".laid")).to_have_count(tab.locator(".laid").count())

    with glimpse(laptop, ".notice", "That private link no longer works."):
        laptop.goto(f"{laptop.url}#seat=stale")
    expect(laptop.locator(".rack")).to_be_visible()


def test_a_bot_stands_in_until_the_player_returns(stage, visit):
    table = stage(PARTNER, pace="instant").play(find(PARTNER, a_to_play))
    ben = visit(table.link(1))
    expect(seat(ben, 0)).to_contain_text("Playing")
    table.sockets[0].close()
    expect(seat(ben, 0)).to_contain_text("Offline")
    button(ben, "Let a bot stand in").click()
    expect(ben.locator(".scene.my-turn")).to_be_visible()
    expect(seat(ben, 0)).to_contain_text("Stand-in")
    visit(table.link(0))
    expect(seat(ben, 0)).to_contain_text("Online")


def test_a_newcomer_can_call_a_stand_in_for_whoever_let_them_in(server, stage, visit):
    rules = Rules("cut-throat", 2)
    hands = find(rules, lambda match: match.turn == 0 and min(match.view(0).counts) == 2)
    table = stage(rules, pace="instant").play(hands)
    table.sockets[1].close()
    wait_for(lambda: table.view()["seats"][1]["away"])
    token = table.post(f"{table.api}/requests", {"name": "Eve", "seat": 1})["token"]
    table.command(0, "admit", request=table.view()["requests"][0]["id"])
    table.sockets[0].close()
    eve = visit(f"{server.url}/t/{table.id}#seat={token}")
    button(eve, "Let a bot stand in").click()
    expect(eve.locator("[data-move=ready]")).to_be_visible()


def test_a_newcomer_needs_a_yes_and_sits_at_the_next_deal(server, stage, visit):
    rules = Rules("cut-throat", 2)
    hands = find(rules, lambda match: match.turn == 1 and min(match.view(0).counts) == 2)
    table = stage(rules, pace="instant").play(hands)
    ann, ben = visit(table.link(0)), visit(table.link(1))
    eve = visit(f"{server.url}/t/{table.id}")
    expect(eve.locator(".banner")).to_contain_text("This table is full")
    ann.locator(".rack").wait_for()
    ben.locator(".rack").wait_for()
    server.clock.skip(61)

    def ask():
        button(eve, "Ask for a seat").click()
        eve.get_by_label("Your name").fill("Eve")
        button(eve, "Ask").click()
        expect(eve.locator(".banner")).to_contain_text("Waiting for a yes")
        expect(ann.locator(".banner")).to_contain_text("Eve asks for Ben\u2019s seat")

    ask()
    with glimpse(eve, ".notice", "You do not have a seat, but you can watch."):
        button(ann, "No").click()
    ask()
    expect(eve.locator(".rack")).to_have_count(0)
    with glimpse(ben, ".notice", REVOKED):
        button(ann, "Let them in").click()
    expect(eve.locator(".banner")).to_contain_text("from the next deal")
    while not eve.locator(".rack").count():
        step(ann)
        step(eve)
    expect(seat(ann, 1)).to_contain_text("Eve")
    expect(ben.locator(".rack")).to_have_count(0)


def test_a_spectator_sees_no_hidden_tile_and_reactions_are_public(stage, visit):
    table = stage(PARTNER, timer=600).play(find(PARTNER, a_to_play))
    ann = visit(table.link(0))
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"^(600|5\d\d)$"))
    open_menu(ann, "Invite")
    button(ann, "Link to watch").click()
    link = shared_link(ann, "Link to watch")
    assert table.id not in link
    button(ann, "Close").click()

    watcher = visit(link)
    expect(watcher.locator(".seat")).to_have_count(4)
    expect(watcher.locator(f".rack, .face-up, .banner, {', '.join(ACTIONS)}")).to_have_count(0)
    button(ann, "Say something").click()
    with glimpse(watcher, '[data-seat="0"] .says', "Well played!"):
        button(ann, "Well played!").click()

    open_menu(watcher, "Settings")
    watcher.get_by_role("switch", name="Reactions").uncheck()
    table.command(1, "react", reaction="ouch")
    table.command(1, "rename", name="Benny")
    expect(seat(watcher, 1)).to_contain_text("Benny")
    assert watcher.locator(".says").count() == 0


def test_a_move_made_while_the_server_restarts_arrives(tmp_path, visit):
    db = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(db) as server, Stage(server, PARTNER) as table:
        table.play(find(PARTNER, a_to_play))
        ann, ben = visit(table.link(0)), visit(table.link(1))
        for page in (ann, ben):
            page.locator(".laid").first.wait_for()
    lay_a_tile(ann)
    expect(ben.locator(".banner")).to_contain_text("Retrying")
    with threaded_server(db, port=server.port):
        expect(ben.locator(".laid")).to_have_count(ann.locator(".laid").count())
        expect(ann.get_by_text("Retrying")).to_have_count(0)

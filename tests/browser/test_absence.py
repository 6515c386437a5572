"""Nobody is called away who is not, and everybody is told what the table did without them."""

import re

from playwright.sync_api import expect

from keybone import Rules
from tests.browser.players import button, open_menu, seat, shared_link, sit_down
from tests.browser.scenes import ending, find
from tests.browser.test_friends import PARTNER, a_to_play
from tests.servers import wait_for


def banner(page):
    return page.locator(".banner")


def test_a_host_who_goes_to_send_the_link_has_a_few_minutes(server, visit):
    ann = visit(f"{server.url}/new/partner?friends")
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Make the table").click()
    expect(seat(ann, 0)).to_contain_text("Ann")
    link = ann.url
    ann.goto("about:blank")
    ben = visit(link)
    sit_down(ben, "Ben")
    expect(ben.get_by_text("Ann has stepped out")).to_be_visible()
    expect(seat(ben, 0)).to_be_disabled()
    expect(button(ben, "Start now, with bots")).to_have_count(0)

    server.clock.skip(181)
    expect(ben.get_by_text("Ann is away, so you can arrange the seats")).to_be_visible()
    expect(button(ben, "Start now, with bots")).to_be_visible()
    ann.goto(link)
    expect(ben.get_by_text("Ann will start the match")).to_be_visible()


def test_a_result_can_be_read_for_long_until_somebody_waits(server, stage, visit):
    table = stage(PARTNER).play(find(PARTNER, ending("out")))
    ann, ben = visit(table.link(0)), visit(table.link(1))
    for page in (ann, ben):
        page.locator("[data-move=ready]").wait_for()
    server.clock.skip(600)
    ann.locator("[data-move=ready]").click()
    expect(seat(ben, 0)).to_contain_text("Ready")
    assert not any(each["away"] for each in table.view()["seats"])

    server.clock.skip(61)
    expect(banner(ben)).to_contain_text("You count as away")
    expect(banner(ann)).to_contain_text("Ben is away.")
    button(ben, "I\u2019m back").click()
    expect(banner(ben)).not_to_contain_text("You count as away", use_inner_text=True)


def test_someone_in_a_review_is_not_away_and_is_called_back(stage, visit):
    table = stage(PARTNER).play(find(PARTNER, ending("out")))
    ann, ben = visit(table.link(0)), visit(table.link(1))
    ben.locator("[data-move=ready]").wait_for()
    table.sockets[1].close()
    ben.get_by_role("link", name="Review").click()
    expect(seat(ann, 1)).to_contain_text("Stepped out")
    ann.locator("[data-move=ready]").click()
    expect(ben.locator(".table-call")).to_contain_text("Your friends are waiting for you.")
    assert not table.view()["seats"][1]["away"]

    # With no signal, nobody can say whether they still wait.
    ben.context.set_offline(True)
    expect(ben.locator(".table-call")).to_have_count(0)
    ben.context.set_offline(False)
    review = ben.url
    ben.get_by_role("link", name="To the table").evaluate("link => { link.click(); link.click() }")
    expect(ben.locator("[data-move=ready]")).to_be_visible()
    ben.go_back()
    expect(ben).to_have_url(review)


def test_a_review_says_what_the_timer_did_and_that_it_has_dealt_again(server, stage, visit):
    def last_tile(match):
        moves = match.legal_moves()
        return match.turn == 0 and len(match.view(0).hand) == 1 and moves[0].kind == "lay"

    [hand] = find(PARTNER, last_tile)
    table = stage(PARTNER, timer=45).play([hand])
    server.clock.skip(46)
    ann = visit(table.link(0))
    ann.get_by_role("link", name="Review").click()
    expect(ann.get_by_text("The play includes one move that a bot made")).to_be_visible(
        timeout=90_000
    )
    ann.keyboard.press("ArrowLeft")
    played = re.compile("^A bot played \\d\u2060-\u2060\\d.* for ")
    expect(ann.locator(".decision h2")).to_have_text(played)
    button(ann, "Link to this move").click()
    stranger = visit(shared_link(ann, "Link to this move").replace("localhost", "127.0.0.1"))
    expect(stranger.locator(".decision h2")).to_have_text(played)
    button(ann, "Close").click()
    server.clock.skip(46)
    expect(ann.locator(".table-call")).to_contain_text(re.compile("A hand is in play|are waiting"))


def test_everyone_is_told_that_the_timer_moved(server, stage, visit):
    table = stage(PARTNER, timer=45).play(find(PARTNER, a_to_play))
    ann, cal = visit(table.link(0)), visit(table.link(2))
    for page in (ann, cal):
        page.locator(".rack").wait_for()
    server.clock.skip(46)
    expect(cal.locator("#spoken")).to_contain_text("Ann ran out of time, so a bot made that move.")
    expect(seat(cal, 0)).to_contain_text("Timed out")
    expect(banner(ann)).to_contain_text("Your time ran out, so a bot moved for you.")
    button(ann, "OK").click()
    expect(banner(ann)).to_have_count(0)


def test_a_watcher_is_told_that_a_deserted_table_is_paused(server, stage, visit):
    table = stage(PARTNER).play(find(PARTNER, a_to_play))
    watcher = visit(f"{server.url}/t/{table.id}")
    for socket in table.sockets:
        socket.close()
    expect(banner(watcher)).to_contain_text("The table is paused until a player comes back.")


def test_a_departure_is_told_until_it_has_been_read(stage, visit):
    table = stage(PARTNER).play(find(PARTNER, a_to_play))
    ann, ben = visit(table.link(0)), visit(table.link(1))
    open_menu(ben, "Leave the table")
    ben.locator("dialog").get_by_role("button", name="Leave").click()
    expect(banner(ann)).to_contain_text("Ben has left for good.")
    ann.reload()
    button(ann, "OK").click()
    ann.reload()
    ann.locator(".rack").wait_for()
    expect(banner(ann)).to_have_count(0)


def test_a_request_for_a_bots_seat_does_not_hide_a_hold_up(server, stage, visit):
    table = stage(PARTNER).play(find(PARTNER, a_to_play))
    ben = visit(table.link(1))
    table.command(2, "leave")
    expect(banner(ben)).to_contain_text("has left for good.")  # which must not hide the request
    eve = visit(f"{server.url}/t/{table.id}")
    button(eve, "Ask for a seat").click()
    eve.get_by_label("Your name").fill("Eve")
    eve.reload()
    button(eve, "Ask for a seat").click()
    button(eve, "Ask").click()
    expect(banner(ben)).to_contain_text("Eve asks for")
    table.sockets[0].close()
    expect(button(ben, "Let a bot stand in")).to_be_visible()


def test_let_them_in_is_offered_only_while_it_can_work(server, stage, visit):
    rules = Rules("cut-throat", 2)
    table = stage(rules).play(find(rules, a_to_play))
    ann, eve = visit(table.link(0)), visit(f"{server.url}/t/{table.id}")
    table.sockets[1].close()
    wait_for(lambda: table.view()["seats"][1]["away"])
    button(eve, "Ask for a seat").click()
    button(eve, "Ask").click()
    expect(button(ann, "Let them in")).to_be_visible()

    link = eve.url
    eve.goto("about:blank")
    expect(button(ann, "Let them in")).to_have_count(0)
    eve.goto(link)
    expect(button(ann, "Let them in")).to_be_visible()

    visit(table.link(1))
    expect(button(ann, "Let them in")).to_have_count(0)
    expect(banner(eve)).to_contain_text("Ben is at the table, so that seat is not free.")

"""Nothing is lost: no signal, lost replies, two tabs, two phones, and a server that forgets."""

import shutil

from playwright.sync_api import expect

from tests.browser.offline import wait_for_copy
from tests.browser.sheet_page import SheetPage
from tests.servers import PLAIN_HOST, threaded_server, wait_for
from tests.sheets import won, write


def hands_of(scorer):
    return scorer.whole()["matches"][0]["hands"]


def test_with_no_signal_it_opens_and_scores_and_later_sends_each_hand_once(visit, tmp_path):
    database = f"sqlite:///{tmp_path}/keybone.db"
    with threaded_server(database) as server:
        page = visit(f"{server.url}/score", worker=True)
        wait_for_copy(page)
    page.context.set_offline(True)
    page.goto(server.url)
    sheet = SheetPage(page)
    page.locator("a[href='/score']").click()
    sheet.start("Partner")
    sheet.wins(1, "Ann")
    sheet.wins(2, "Béa")
    expect(sheet.story).to_contain_text("Bruk!")
    sheet.wins(3, "Dee")
    page.reload()
    sheet.expect_score(0, 1)
    expect(sheet.story).to_contain_text("Dee poses")
    expect(sheet.status).to_contain_text("3 waiting to send")

    with threaded_server(database, port=server.port):
        page.context.set_offline(False)
        sheet.expect_saved()
        scorer = sheet.on_server(server.url)
        assert (scorer.whole()["version"], hands_of(scorer)) == (3, won(0, 1, 3))


def test_on_plain_http_entries_whose_replies_are_lost_arrive_once(visit, server):
    sheet = SheetPage(visit(f"http://{PLAIN_HOST}:{server.port}/score"))
    assert sheet.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    sent = []

    def lose_the_first_reply(route):
        body = route.request.post_data
        if body is None or body in sent:
            return route.continue_()
        sent.append(body)
        url = route.request.url.replace(PLAIN_HOST, "127.0.0.1")
        headers = {k: v for k, v in route.request.headers.items() if k != "origin"}
        assert route.fetch(url=url, headers=headers).ok
        return route.abort()

    sheet.page.route("**/api/sheets/**", lose_the_first_reply)
    sheet.start("Chiva")
    sheet.wins(1, "Ann")
    sheet.wins(2, "Cal")
    sheet.expect_saved()
    scorer = sheet.on_server(server.url)
    assert (len(sent), scorer.whole()["version"], hands_of(scorer)) == (3, 2, won(0, 2))


def test_two_tabs_follow_each_other_and_neither_overwrites_the_other(visit, site):
    one, scorer = SheetPage.holding(visit, site, hands=won(0, 0))
    two = SheetPage(one.page.context.new_page())
    two.page.goto(f"{site}/score/s/{scorer.id}")
    two.expect_hands(2)
    one.page.context.set_offline(True)
    one.wins(3, "Cal")
    two.expect_score(3, 0)
    for tab, name in ((one, "Béa"), (two, "Dee")):
        tab.follow("Hands")
        tab.follow("Hand 1 ")
        tab.choose(name)
    one.tap("Save")
    expect(one.page.locator("a.sheet-line")).to_have_count(3)
    two.tap("Save")
    two.expect_versions(Before=["Hand 1: Ann won"], Now=["Hand 1: Béa won"])
    two.tap("Go on here")
    expect(two.page.get_by_role("radio", name="Dee")).to_be_checked()
    two.tap("Save")
    expect(one.page.locator("a.sheet-line").last).to_contain_text("Dee won")

    one.page.context.set_offline(False)
    one.tap("Back")
    one.expect_saved()
    assert (scorer.whole()["version"], hands_of(scorer)) == (3, won(3, 0, 2))


def test_when_two_phones_disagree_the_scorer_decides(visit, site):
    sheet, other = SheetPage.holding(visit, site, rules=["no-reset"])
    assert "#" not in sheet.page.url
    other.enter(write(1, won(0)))
    sheet.expect_score(1, 0)

    def both_write(number):
        sheet.expect_saved()
        other.version = other.whole()["version"]
        sheet.page.context.set_offline(True)
        sheet.wins(number, "Béa")
        other.enter(write(number, won(2)))
        sheet.page.context.set_offline(False)
        sheet.expect_versions(There=[f"Hand {number}: Cal won"], Here=[f"Hand {number}: Béa won"])

    both_write(2)
    assert hands_of(other) == won(0, 2)
    sheet.tap("Add my hand after theirs")
    sheet.expect_score(2, 1)
    both_write(4)
    sheet.tap("Use theirs")
    sheet.tap("Drop one hand")
    sheet.expect_score(3, 1)
    both_write(5)
    sheet.tap("Keep mine as a new sheet")
    wait_for(lambda: other.id not in sheet.page.evaluate("location.href"))
    sheet.expect_saved()
    assert hands_of(sheet.on_server(site)) == won(0, 2, 1, 2, 1)
    assert hands_of(other) == won(0, 2, 1, 2, 2)


def test_a_server_that_lost_the_sheet_or_its_last_hands_costs_the_phone_nothing(visit, tmp_path):
    with threaded_server() as server:
        sheet, scorer = SheetPage.holding(visit, server.url, hands=won(0))
    sheet.wins(2, "Cal")
    with threaded_server(f"sqlite:///{tmp_path}/new.db", port=server.port):
        sheet.expect_saved()
        assert hands_of(scorer) == won(0, 2)
    shutil.copy(tmp_path / "new.db", tmp_path / "backup.db")
    with threaded_server(f"sqlite:///{tmp_path}/new.db", port=server.port):
        sheet.wins(3, "Ann")
        sheet.expect_saved()
    with threaded_server(f"sqlite:///{tmp_path}/backup.db", port=server.port):
        sheet.expect_versions(There=["Ann and Cal 2"], Here=["Ann and Cal 3", "Hand 3: Ann won"])
        sheet.expect_score(3, 0)
        sheet.tap("Use mine")
        sheet.tap("Replace it")
        sheet.expect_saved()
        assert hands_of(scorer) == won(0, 2, 0)


def test_a_phone_that_cannot_store_an_entry_says_so_and_does_not_count_it(visit, site):
    sheet, scorer = SheetPage.holding(visit, site)
    sheet.page.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }; }"
    )
    sheet.tap("Ann")
    expect(sheet.page.locator(".notice")).to_contain_text("Not saved")
    sheet.expect_score(0, 0)
    assert hands_of(scorer) == []


def test_a_wrong_link_says_what_to_do(visit, site):
    page = visit(f"{site}/score/w/nothing")
    expect(page.get_by_role("main")).to_contain_text("There is no such sheet")
    page.goto(f"{site}/score/s/nothing")
    expect(page.get_by_role("main")).to_contain_text("not on this device")

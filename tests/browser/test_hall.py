"""A tournament on a TV and on a phone, over plain http as in a hall."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.hall import Event, roster
from tests.servers import PLAIN_HOST, threaded_server

TV = (1280, 720)
SCREENS = ((1920, 1080), (960, 540), (1024, 768), TV)
MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
SPILLS = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const within = (part, place) => {
        const [a, b] = [part, place].map((each) => each.getBoundingClientRect());
        const gaps = [a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom];
        return Math.min(...gaps) > -2;
    };
    const places = `.hall-side, .hall-table, .tv-line, .tv-lone, .tv-slot, li,
        header, footer, main`;
    const parts = `.fitted > *, .hall-match, .hall-table > *, .tv-line, .tv-line > *, li,
        .round-clock > *`;
    return [...document.querySelectorAll(parts)]
        .filter((part) => !within(part, part.parentElement.closest(places)))
        .map((part) => `${innerWidth}: ${part.textContent}`);
}"""


def plain(url):
    return url.replace("127.0.0.1", PLAIN_HOST)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def assert_fits(tv):
    for width, height in SCREENS:
        tv.set_viewport_size({"width": width, "height": height})
        assert tv.evaluate(SPILLS) == []


def test_a_code_leads_to_a_lasting_address_and_a_tables_code_to_its_table(site, visit):
    event = Event(site, roster(4, 2), rounds=2)
    code = event.send("POST", "/invite")["code"]
    page = visit(plain(f"{site}/tv/{code}"), TV)
    expect(page).to_have_url(plain(event.url))
    expect(page.get_by_role("listitem")).to_have_count(4)
    expect(page.get_by_alt_text("QR code")).to_be_visible()

    page.goto(plain(site))
    button(page, "Join").click()
    page.get_by_role("textbox").fill(code.lower())
    page.keyboard.press("Enter")
    expect(page).to_have_url(plain(event.url))

    page.goto(plain(f"{site}/tv/{'x' * len(event.watch)}"))
    page.get_by_role("link", name="Type a code").click()
    expect(page.get_by_role("link", name="Back to Copa San Sebastián")).to_be_visible()
    table = event.client.post(
        "/api/tables",
        json={"game": "partner", "name": "Ann", "seats": ["me", "open", "open", "open"]},
    ).json()["table"]
    code = event.client.post(f"/api/tables/{table}/invite").json()["code"]
    page.get_by_label("The tournament’s code").fill(code)
    page.keyboard.press("Enter")
    expect(page).to_have_url(plain(f"{site}/t/{table}"))


def test_sixteen_pairs_fit_one_page_through_a_swiss_and_its_finals(site, visit):
    event = Event(site, roster(17, 2), rounds=2, finals=6, minutes=40)
    event.play(1)
    event.pair(2)
    event.score(2, 2, [214, 130])
    event.write(2, 1, {"ending": "out", "seat": 1, "points": 45})
    event.command("penalise", entrant=2, points=25, reason="late")
    event.command("clock", action="add", minutes=-40)
    tv = visit(plain(event.url), TV, language="es")
    expect(tv.get_by_role("group", name="Mesa 1")).to_contain_text(re.compile(r"Mano 2.*0.*45"))
    expect(tv.locator(".hall-match")).to_have_count(8)
    expect(tv.get_by_role("rowheader")).to_have_count(17)
    expect(tv.locator("footer")).to_contain_text("Descanso: ")
    expect(tv.get_by_text("Terminen la mano")).to_be_visible()
    assert_fits(tv)
    assert_accessible(tv)

    event.play(2)
    event.play(3)
    event.pair(4)
    expect(tv.locator("h2")).to_have_text(["Cuartos de final", "Semifinales", "Pasan a: Final"])
    assert_fits(tv)

    event.play(4)
    event.play(5)
    winners = event.view()["entrants"][event.view()["standings"][0]["entrant"]]["names"]
    expect(tv.get_by_role("listitem").first).to_contain_text(f"Primer lugar{winners[0]}")
    assert_fits(tv)


def test_a_tv_with_a_wrong_clock_keeps_time_and_turns_its_pages(server, visit):
    event = Event(server.url, roster(80, 2), rounds=3, minutes=30)
    event.pair(1)
    event.command("clock", action="start")
    server.clock.skip(10 * 60)
    tv = visit(plain(f"{server.url}/tv"), TV)
    tv.clock.install(time="2009-01-01")
    tv.goto(plain(event.url))
    expect(tv.get_by_role("timer")).to_have_text(re.compile(r"^(20:00|19:\d\d)$"))
    tv.clock.pause_at(tv.evaluate("Date.now()") / 1000 + 1)

    def at(text):
        # Effects wait for a frame, and the page's time stands still.
        expect(tv.locator(".tv-page")).to_have_text(re.compile(text))
        tv.clock.run_for(200)

    at("Page 1 of 6")
    assert tv.locator(".tv-names").count() == 4
    tv.clock.run_for(10_000)
    at("Page 2 of 6")
    tv.clock.run_for(6_000)
    event.score(1, 1, [200, 10])
    at("Page 2 of 9")
    tv.clock.run_for(4_000)
    at("Page 3 of 9")
    tv.keyboard.press("Space")
    at("Paused on page 3")
    tv.clock.run_for(11_000)
    tv.keyboard.press("ArrowRight")
    at("Paused on page 4")
    event.score(1, 1, None)
    event.command("unpair")
    at("Paused on page 1")
    tv.keyboard.press("ArrowLeft")
    at("Paused on page 3 of 3")


def test_a_tv_keeps_gallinazos_secret_and_says_when_it_is_out_of_date(site, visit):
    event = Event(site, roster(8, 1), game="gallinazo", rounds=2)
    event.pair(1)
    event.write(1, 1, {"ending": "out", "seat": 0, "pips": [0, 12, 20, 7]})
    tv = visit(plain(event.url), TV)
    expect(tv.get_by_role("group", name="Table 1")).to_contain_text("Hand 2")
    expect(tv.locator(".hall-side > b")).to_have_text([""] * 8)
    tv.context.set_offline(True)
    expect(tv.get_by_text("this may be out of date")).to_be_visible()
    event.score(1, 2, [90, 31, 120, 64])
    tv.context.set_offline(False)
    expect(tv.locator(".hall-side.won > b")).to_have_text("31")
    expect(tv.get_by_text("this may be out of date")).to_be_hidden()
    assert_fits(tv)


def test_a_phone_remembers_its_player_and_follows_each_round(site, visit):
    names = roster(9, 1)
    event = Event(site, names, format="rotating", rounds=2)
    first = event.pair(1)
    (left, right), (partner, me) = first["tables"][1]["sides"]
    phone = visit(plain(event.url))
    phone.get_by_label("Your name").fill(names[me][0].upper())
    phone.keyboard.press("Enter")
    phone.reload()
    card = phone.locator(".hall-card")
    expect(card).to_contain_text(f"Table 2with {names[partner][0]}")
    # The last seat has the first on its right.
    expect(card.locator("dd")).to_have_text([names[each][0] for each in (left, partner, right)])
    assert_accessible(phone)

    event.score(1, 2, [120, 205])
    expect(card).to_contain_text("Round 2: not announced yet")
    expect(phone.locator(".hall-results")).to_contain_text("Won 205–120")
    event.play(1)
    (resting,) = event.pair(2)["byes"]
    expect(card).to_contain_text(re.compile(r"Table \d"))
    button(phone, "Not me").click()
    phone.get_by_label("Your name").fill(names[resting][0])
    button(phone, names[resting][0]).click()
    expect(card).to_contain_text("You sit out this round")

    button(phone, "Show as on a TV").click()
    phone.reload()
    button(phone, "Find my table").click()
    expect(card).to_contain_text(names[resting][0])


def test_a_phone_that_the_server_has_no_socket_for_still_follows(visit):
    with threaded_server(table_sockets=0) as full:
        event = Event(full.url, roster(4, 2), rounds=2)
        phone = visit(f"{full.url}/tv")
        phone.clock.install()
        phone.goto(event.url)
        expect(phone.get_by_text("Starting soon")).to_be_visible()
        event.pair(1)
        phone.clock.fast_forward(20_000)
        expect(phone.get_by_text("Round 1 of 2")).to_be_visible()
        phone.close()


def test_the_standings_leave_as_text_as_a_picture_and_as_csv(site, visit):
    event = Event(site, [["=1+1"], ["<b>Peña"], *roster(38, 1)], game="cut-throat", rounds=1)
    event.play(1)
    phone = visit(plain(event.url))
    expect(phone.get_by_role("rowheader", name="<b>Peña")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    with phone.expect_download() as saved:
        button(phone, "CSV").click()
    assert '"\'=1+1"' in saved.value.path().read_text("utf-8")

    button(phone, "Picture").click()
    with phone.expect_download() as saved:
        button(phone, "Save the picture").click()
    width, height = struct.unpack(">II", saved.value.path().read_bytes()[16:24])
    assert width < height < 2.5 * width
    button(phone, "Close").click()

    button(phone, "Text").click()
    button(phone, "Copy the text").click()
    expect(button(phone, "Copied")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Close").click()
    phone.get_by_label("Your name").press("ControlOrMeta+v")
    expect(phone.get_by_label("Your name")).to_have_value(re.compile(r"^Copa.*Final standings"))


@pytest.mark.parametrize(("kind", "pages"), [("slips/1", 2), ("pairings/1", 2), ("standings", 1)])
def test_eight_tables_are_printed_alone_on_few_pages(site, visit, kind, pages):
    event = Event(site, roster(16, 2), rounds=3)
    event.pair(1)
    desk = f"{site}{event.path.replace('/api/tournaments', '/tournament')}"
    page = visit(plain(f"{desk}/print/{kind}#key={event.token}"))
    expect(page.locator(".printout h2").first).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=MARGINS))) == pages
    page.emulate_media(media="print")
    assert page.locator("body").inner_text() == page.locator(".printout").inner_text()

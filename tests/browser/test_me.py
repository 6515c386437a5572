"""The player's own page. Its wording and its chart's geometry are tested in unit/me.test.js."""

import re
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.players.device import played_on_device
from tests.server.clients import Seat, client_of, finish_hand, new_table
from tests.sheets import Scorer, won


def become(page, http):
    """Gives the page the player of an API client."""
    page.context.add_cookies(
        [
            {"name": name, "value": key, "url": str(http.base_url)}
            for name, key in http.cookies.items()
        ]
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return Path(download.value.path())


def test_a_match_from_a_device_appears_once_it_is_delivered_and_is_marked(server, visit):
    with client_of(server) as ann:
        ann.post("/api/players", json={"name": "Ann"})
        page = visit(f"{server.url}/me")
        become(page, ann)
        page.reload()
        expect(page.get_by_text("No finished matches yet")).to_be_visible()
        ann.post("/api/me/matches", json=played_on_device()[0]).raise_for_status()
        page.evaluate("dispatchEvent(new Event('matchesdelivered'))")
        page.get_by_role("link", name="On the device").click()
        expect(page.get_by_text("Played on the device")).to_be_visible()


def test_a_match_with_a_friend_is_found_again_and_outlives_the_other_player(server, visit):
    with client_of(server) as ann, client_of(server) as ben:
        ann.post("/api/players", json={"name": "Ann"})
        ben.post("/api/players", json={"name": "<b>Ben"})
        host = new_table(ann, "me open", "cut-throat", rules=["target=1"])
        seats = [host, host.through(ben).guest(name="<b>Ben")]
        while not finish_hand(seats)["over"]:
            pass
        outcome = "Won" if host.view()["winners"] == [0] else "Lost"

        page = visit(f"{server.url}/me")
        expect(page.get_by_text("Your page starts with your first match")).to_be_visible()
        become(page, ann)
        page.reload()
        row = page.get_by_role("link", name=re.compile(f"^{outcome} .* Against <b>Ben"))
        expect(row).to_be_visible()
        assert_accessible(page)
        page.get_by_role("link", name="Wins").click()
        expect(page.get_by_role("table", name="<b>Ben").get_by_role("row").last).to_have_text(
            "Against110" if outcome == "Won" else "Against101"
        )
        assert_accessible(page)
        page.go_back()
        row.click()
        match_url = page.url
        expect(page.get_by_role("link", name="Review")).to_have_attribute(
            "href", f"/review/t/{host.table}?match=1"
        )
        assert "Player B: <b>Ben" in downloaded(page, button(page, "Download record")).read_text()
        button(page, "Result card").click()
        expect(page.get_by_role("img", name=re.compile("Match over"))).to_be_visible()
        page.go_back()
        button(page, "Play again").click()
        expect(page).to_have_url(re.compile("/t/"))
        [invitation] = ben.get("/api/me").json()["invitations"]
        assert page.url.endswith(invitation["table"])
        again = Seat(ben, invitation["table"]).guest(name="<b>Ben")

        page.goto(f"{server.url}/me/data")
        with ZipFile(
            downloaded(page, page.get_by_role("link", name="Download everything"))
        ) as zipped:
            assert any(name.endswith("cut-throat.keybone") for name in zipped.namelist())
        button(page, "Forget me…").click()
        button(page, "Forget me").click()
        expect(page).to_have_url(f"{server.url}/")
        assert ann.get("/api/device").json()["me"] is None
        assert "Ann" not in [seat and seat["name"] for seat in again.view()["seats"]]

        become(page, ben)
        page.goto(match_url)
        expect(page.locator(".sheet-side-names")).to_have_text(["Ann", "<b>Ben"])


def test_a_watcher_says_which_name_is_theirs_and_takes_it_back(site, visit):
    scorer = Scorer(site)
    scorer.start("chiva", hands=won(0, 0, 2, 2)).raise_for_status()
    page = visit(f"{site}/score/w/{scorer.watch}")
    page.get_by_role("main").get_by_role("button", name="Which name is you?").click()
    page.context.set_offline(True)
    button(page, "Cal").click()
    expect(page.get_by_role("dialog")).to_contain_text("This needs a signal")
    page.context.set_offline(False)
    for name in ("Cal", "Dee"):
        button(page, name).click()
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Your page").click()
    expect(
        page.get_by_role("link", name=re.compile("^Took a chiva 0–4 Real table"))
    ).to_be_visible()

    expect(page.locator(".me-head > h2")).to_have_text("Dee")
    button(page, "Change name or colour").click()
    page.get_by_label("Your name").fill("Didi")
    page.get_by_role("radio", name="Teal").check()
    button(page, "Save").click()
    expect(page.locator(".me-head > h2")).to_have_text("Didi")
    expect(page.locator(".me-head > .disc")).to_have_attribute("data-colour", "5")

    page.goto(f"{site}/score/s/{scorer.id}#key={scorer.token}")
    button(page, "You are Dee").click()
    button(page, "None is me").click()
    expect(page.get_by_role("dialog")).to_contain_text("no longer count")
    page.goto(f"{site}/me")
    expect(page.get_by_text("No finished matches yet")).to_be_visible()


def test_progress_waits_for_a_signal_and_for_enough_hands(server, visit):
    def reply(hands, loss, grading):
        figures = {"hands": hands, "decisions": 3 * hands, "loss": loss, "margin": loss and 0.2}
        game = {"game": "gallinazo", "seats": 4, "boneyard": 0, "measure": "points", "hinted": 2}
        game |= {"overall": figures, "weeks": [figures | {"week": "2026-12-21", "hinted": 2}]}
        game |= {"levels": [{"level": "beginner", "loss": 1.5, "margin": 0.1}]}
        game |= {"mistakes": [{"reason": "sheds-pips", "count": 4}]}
        return {"grading": grading, "fewest": 20, "games": [game]}

    page = visit(f"{server.url}/api/health", language="es")
    page.request.post(f"{server.url}/api/players", data={})
    page.clock.install()
    page.route("**/api/device", lambda route: route.abort())
    page.route("**/api/me/progress", lambda route: route.fulfill(json=reply(7, None, True)))
    page.goto(f"{server.url}/me/progress")
    main = page.get_by_role("main")
    expect(main).to_contain_text("No hay conexión")
    page.unroute("**/api/device")
    expect(main).to_contain_text("cuentan 7 manos")
    expect(main).to_contain_text("sigue repasando")
    expect(main.get_by_role("img")).to_have_count(0)

    page.route("**/api/me/progress", lambda route: route.fulfill(json=reply(30, 0.5, False)))
    page.clock.fast_forward(4000)
    expect(main.get_by_role("img")).to_contain_text("Novato")
    for words in (
        "0.50 puntos",
        "Decides mejor que el bot Novato",
        "consejo en 2 manos",
        "más baja",
    ):
        expect(main).to_contain_text(words)
    expect(main).not_to_contain_text("sigue repasando")
    page.get_by_text("Todas las cifras").click()
    expect(main.get_by_role("row", name="21 dic")).to_contain_text("0.50 ± 0.20")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

"""What a lobby and a score sheet offer while their links cannot leave this computer."""

from playwright.sync_api import expect

from tests.browser.players import button, shared_link
from tests.browser.sheet_page import SheetPage
from tests.cloudflared import URL
from tests.servers import threaded_server

CAN_SHARE = "navigator.share = async () => {}"


def test_an_open_lobby_gives_the_next_step_and_then_follows_the_tunnel(visit):
    with threaded_server() as server:
        settings = server.app.services.settings
        page = visit(f"{server.url}/new/chiva?friends")
        page.clock.install()
        page.evaluate(CAN_SHARE)
        button(page, "Make the table").click()
        card = page.locator(".invitation")
        offers = card.locator(".primary, .qr").or_(button(page, "Share"))

        def become(public_url, tunnel):
            settings.public_url, settings.tunnel = public_url, tunnel
            page.clock.fast_forward(5000)

        expect(card.locator("code")).to_have_text(["--share", "--lan"])
        expect(card).not_to_contain_text("Send this link")
        expect(offers).to_have_count(0)

        become(None, tunnel="running")
        expect(card).to_contain_text("trying to connect")
        expect(card.locator("code").or_(offers)).to_have_count(0)

        become(URL, tunnel="running")
        expect(offers).to_have_count(3)
        assert shared_link(page, "Link to play").startswith(f"{URL}/t/")

        become(None, tunnel="stopped")
        expect(card).to_contain_text("public link has stopped")
        expect(card.locator("code")).to_be_visible()
        assert shared_link(page, "Link to play") == page.url


def test_a_sheets_link_gives_the_same_step_in_the_readers_language(visit, site):
    sheet, _ = SheetPage.holding(visit, site, visiting={"language": "es"})
    sheet.tap("Enlace para mirar")
    share = sheet.page.locator(".share")
    expect(share).to_contain_text("añade esto a su comando: --share")
    expect(share.locator(".primary")).to_have_count(0)

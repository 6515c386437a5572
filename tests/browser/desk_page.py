"""A tournament's desk, worked as its secretary would. The page is in English."""

from playwright.sync_api import expect

from tests.browser.players import button, shared_link


def private_link(site, desk):
    """For a tournament that was made through the API."""
    return f"{site}/tournament/{desk.id}#key={desk.token}"


class DeskPage:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog").last
        self.step = page.locator(".desk-step")
        self.roster = page.get_by_role("textbox", name="Entrants")

    def set_up(self, name, roster, game="Doscientos", format="Swiss", rounds="", minutes=""):
        """Fills in and sends /tournament/new. Gives the tournament's id."""
        self.page.get_by_label("Tournament’s name").fill(name)
        self.page.get_by_role("radio", name=game).check()
        self.page.get_by_role("radio", name=format).check()
        self.roster.fill(roster)
        if rounds:
            self.page.get_by_label("Rounds", exact=True).fill(str(rounds))
        self.page.get_by_label("Minutes a round").fill(str(minutes))
        button(self.page, "Open the desk").click()
        expect(self.step).to_be_visible()
        return self.page.url.rsplit("/", 1)[1]

    def tab(self, name):
        self.page.locator(".desk-tabs").get_by_role("link", name=name).click()

    def show_round(self, number):
        link = self.page.locator(".desk-rounds a").nth(number - 1)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def pair(self):
        self.step.get_by_role("button", name="Pair round").click()
        expect(self.step).to_have_attribute("data-step", "announce")

    def announce(self):
        button(self.page, "Announce the round").click()
        expect(self.table(1)).to_be_visible()

    def table(self, number):
        """Its card, whose `data-stage` is "playing", "finished" or "done"."""
        return self.page.locator(f'[data-table="{number}"]')

    def type_score(self, table, *score):
        """By the keyboard alone, as from a paper slip. Leaves whatever follows on the screen."""
        # A box that has the focus is left as it is, since `fill` or a click would mend its caret.
        self.page.get_by_role("searchbox").evaluate("box => box.matches(':focus') || box.focus()")
        self.page.keyboard.type(f"{table}\n")
        expect(self.dialog.get_by_role("textbox").first).to_be_focused()
        self.page.keyboard.type("".join(f"{points}\n" for points in score))

    def enter(self, table, *score):
        self.type_score(table, *score)
        self._expect_saved(table)

    def correct(self, table, *score):
        """Gives the text that said what it would change."""
        self.type_score(table, *score)
        changes = self.page.locator(".desk-consequences").inner_text()
        self.dialog.get_by_role("button", name="Save").click()
        self._expect_saved(table)
        return changes

    def approve(self, table):
        self.table(table).get_by_role("button", name="Approve").click()
        self._expect_saved(table)

    def _expect_saved(self, table):
        expect(self.dialog).to_be_hidden()
        expect(self.table(table)).to_have_attribute("data-stage", "done")

    def table_link(self, table):
        """What the table's QR code holds."""
        self.table(table).get_by_role("button", name="QR code").click()
        link = shared_link(self.page, "Link to the table’s sheet")
        self.dialog.get_by_role("button", name="Close").click()
        return link

    def tv_code(self):
        """It shows only where other devices can reach the site, as at PLAIN_HOST."""
        self.tab("Share")
        code = self.page.locator("[data-code]").inner_text()
        self.tab("Rounds")
        return code

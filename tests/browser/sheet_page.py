"""The scorekeeper's page, worked as a scorer would: by what its buttons say."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.sheets import NAMES, Scorer

_KEY_PLACES = """(keypad) => Object.fromEntries([...keypad.children].map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [key.textContent, [x + width / 2, y + height / 2]];
}))"""


class SheetPage:
    def __init__(self, page, names=NAMES):
        self.page, self.names = page, names
        self.story = page.locator(".sheet-story")
        self.status = page.locator(".sheet-meta")
        self.dialog = page.get_by_role("dialog")
        self.message = page.locator("#hand-message")

    @classmethod
    def holding(cls, visit, site, *sheet, visiting=None, **start):
        """A sheet made over the API, and a page that has opened its private link."""
        scorer = Scorer(site)
        scorer.start(*sheet, **start).raise_for_status()
        return cls.joining(visit, scorer, **visiting or {}), scorer

    @classmethod
    def joining(cls, visit, scorer, **options):
        url = f"{scorer.url}/score/s/{scorer.id}#key={scorer.token}"
        opened = cls(visit(url, **options))
        expect(opened.status).to_be_visible()
        return opened

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def stop_time(self):
        """From now on the page's clock moves only when told to, however busy the machine is."""
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def press(self, control):
        expect(control).to_be_enabled()
        control.click(force=True)  # still a real tap, without the wait for two steady frames

    def tap(self, name):
        self.press(self.button(name))

    def follow(self, name):
        """With Playwright's own checks, since rows move as their hands reach the server."""
        self.page.get_by_role("link", name=name).click()

    def choose(self, name):
        self.press(self.page.get_by_role("radio", name=name, exact=True))

    def fill_names(self):
        for seat, name in enumerate(self.names):
            self.page.locator(".sheet-names input").nth(seat).fill(name)

    def pick(self, game):
        """From the scorekeeper's front page."""
        self.press(self.page.locator(".new-sheets").get_by_role("link", name=game))

    def start(self, game):
        self.pick(game)
        self.fill_names()
        self.tap("Start")
        self.expect_hands(0)

    def wins(self, number, name):
        self.tap(name)
        self.expect_hands(number)

    def count(self, seat):
        return self.page.get_by_role("textbox", name=f"{self.names[seat]}’s count", exact=True)

    def key_in(self, *counts):
        """By place, as a thumb that knows the keypad does: so the keys must not move."""
        keys = self.page.locator(".sheet-keypad").evaluate(_KEY_PLACES)
        for count in counts:
            for key in [*str(count), "Next"]:
                self.page.mouse.click(*keys[key])

    def key_total(self, points):
        keys = self.page.locator(".sheet-keypad").evaluate(_KEY_PLACES)
        for key in str(points):
            self.page.mouse.click(*keys[key])

    def export(self, name):
        self.tap("Share and more")
        with self.page.expect_download() as download:
            self.tap(name)
        self.tap("Close")
        return Path(download.value.path()).read_bytes()

    def expect_hands(self, count):
        """That many are finished."""
        expect(self.status.locator("b")).to_have_text(
            re.compile(rf"Hand {count + 1}\b|\b{count} hands")
        )

    def expect_score(self, *score):
        expect(self.page.locator(".sheet-side-score")).to_have_text([str(each) for each in score])

    def expect_versions(self, **words):
        """Each version whose heading starts with a keyword has all of those words."""
        for heading, wanted in words.items():
            version = self.page.locator(".sheet-version", has_text=re.compile(f"^{heading}"))
            for text in wanted:
                expect(version).to_contain_text(text)

    def expect_saved(self):
        expect(self.status).to_contain_text("Saved")

    def kept(self, sheet_id):
        """What the device holds."""
        script = "async (id) => (await import('/static/sheet/storage.js')).readKept(id)"
        return self.page.evaluate(script, sheet_id)

    def on_server(self, url):
        """The API's side of this page's sheet."""
        kept = self.kept(self.page.url.rpartition("/")[2])
        scorer = Scorer(url, kept["id"], kept["token"])
        scorer.watch = kept["watch"]
        return scorer

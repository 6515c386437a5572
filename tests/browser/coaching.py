"""Hands and small helpers for the tests of the review and learning pages."""

import re

from playwright.sync_api import expect

from keybone import record
from keybone.server.files import WEB
from tests.browser import fit

EXAMPLE = (WEB / "review" / "example.js").read_text(encoding="utf-8").split("`")[1]
# The example's first hand. Cal holds the last five and the last six, and loses by playing the five.
SLIP = EXAMPLE.partition("\nHand 2")[0]
SLIP_MATCH = record.loads(SLIP).match
SLIP_MOVE = 26

_CLASHES = """(ours) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    if (!all(ours).length) return [`there is no ${ours}`];
    const parts = all(`${ours}, .felt, .plate, .rack, .prompt-action, .result, .score`);
    const spilling = all(".card, .help-panel, .help-body, .lesson, .bar, .step-bar")
        .filter((box) => box.scrollWidth > box.clientWidth + 1);
    return all(ours).flatMap((part) => {
        const a = part.getBoundingClientRect();
        const under = parts.filter((other) => {
            const b = other.getBoundingClientRect();
            return other !== part && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        }).map((other) => `${part.className} overlaps ${other.className}`);
        const off = Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) < -0.5;
        return off ? [`off the screen: ${part.className}`] : under;
    }).concat(spilling.map((box) => `text spills from ${box.className}`));
}"""


def catalogue(language, area):
    source = (WEB / "text" / language / f"{area}.js").read_text(encoding="utf-8")
    return dict(re.findall(r'"([^"\n]+)":\s+"(.*)",', source))


def paste(page, text):
    page.locator("textarea").fill(text)
    page.locator("form .primary").click()


def expect_words(locator, words):
    """Tiles in a sentence hold invisible joiners, so that a line never breaks inside one."""
    expect(locator).to_contain_text(re.compile(re.escape(words).replace("\\-", "\u2060?-\u2060?")))


def assert_fits(page, ours):
    """The table is as whole and legible on every screen as it is without `ours` beside it."""
    fit.assert_fits(page, lambda: page.evaluate(_CLASHES, ours))

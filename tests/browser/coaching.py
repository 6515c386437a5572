"""Hands and small helpers for the tests of the review and learning pages."""

import re

from playwright.sync_api import expect

from keybone import record
from keybone.server.files import STATIC

# Near the end Cal holds the last five and the last six, and gives the hand away with the five.
SLIP = """\
Game: partner
Player A: Ann
Player B: Ben
Player C: Cal
Player D: Dee

Hand 1
A: 1-0 2-2 3-0 4-2 6-1 6-3 6-4
B: 2-0 3-3 4-0 4-3 4-4 6-2 6-6
C: 0-0 1-1 3-2 5-1 5-5 6-0 6-5
D: 2-1 3-1 4-1 5-0 5-2 5-3 5-4
Play: 6-6 6-5 5-4 6-4 4-4 pass 4-1 1-6 6-2 2-3 3-5 4-2 2-0 5-5 5-2 2-2
      0-4 pass 2-1 1-0 4-3 0-0 0-5 3-6 pass 5-1 1-3
"""
SLIP_MATCH = record.loads(SLIP).match
SLIP_MOVE = 26


def catalogue(language, area):
    source = (STATIC / "text" / language / f"{area}.js").read_text(encoding="utf-8")
    return dict(re.findall(r'"([^"\n]+)":\s+"(.*)",', source))


def paste(page, text):
    page.locator("textarea").fill(text)
    page.locator("form .primary").click()


def expect_words(locator, words):
    """Tiles in a sentence hold invisible joiners, so that a line never breaks inside one."""
    expect(locator).to_contain_text(re.compile(re.escape(words).replace("\\-", "\u2060?-\u2060?")))


def hurry(page, selector):
    """Skips the bots' pauses until `selector` shows. The page's clock must be installed."""
    while not page.locator(selector).count():
        page.clock.run_for(600)

"""What the scorekeeper costs a slow phone: its first load, and a tap on a short and a full sheet.

Run with `python -m benchmarks.scorekeeper`. It needs Chromium, as the browser tests do.
"""

from statistics import median

from playwright.sync_api import sync_playwright

from keybone.sheets.sheet import MAX_HANDS
from tests.browser.chromium import Visitors, launch
from tests.servers import threaded_server
from tests.sheets import Scorer, won

TAPS = 20
SLOWDOWN = 4

LOADED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0)"""

# From the click until the frame after a part of the page has changed.
TAP = """(button, part) => new Promise((resolve) => {
  const began = performance.now();
  const painted = () => setTimeout(() => resolve(performance.now() - began));
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(painted);
  });
  const changes = { subtree: true, characterData: true, childList: true, attributes: true };
  observer.observe(document.querySelector(part), changes);
  button.click();
})"""


def tap_times(visit, url, hands):
    """Median milliseconds for a tap that only arms Key bone, and for one that stores a hand."""
    scorer = Scorer(url)
    scorer.start(rules=["key-bone"], hands=won(0, 1) * (hands // 2))
    page = visit(f"{url}/score/s/{scorer.id}#key={scorer.token}")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    key_bone = page.locator("[aria-pressed]")
    players = page.locator(".sheet-players button")
    bare, stored = [], []
    for tap in range(TAPS):
        page.wait_for_timeout(500)  # the last hand is sent meanwhile, as at a real table
        bare.append(key_bone.evaluate(TAP, "#question"))
        stored.append(players.nth(tap % 2).evaluate(TAP, ".sheet-sides"))
    page.close()
    return median(bare), median(stored)


def main():
    with threaded_server() as server, sync_playwright() as playwright:
        visit = Visitors(launch(playwright))
        page = visit(f"{server.url}/score")
        page.wait_for_selector(".new-sheets")
        print(f"First load: {page.evaluate(LOADED) / 1000:.0f} KB compressed")
        for hands in (10, 200, MAX_HANDS - TAPS):
            bare, stored = tap_times(visit, server.url, hands)
            print(f"At hand {hands}: a bare tap {bare:.0f} ms, a stored hand {stored:.0f} ms")


if __name__ == "__main__":
    main()

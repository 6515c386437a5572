"""Remakes the picture in docs/guide/learning.md.

python -m scripts.review_picture
"""

from playwright.sync_api import sync_playwright

from keybone.bots import warmup
from scripts.screenshots import IMAGES
from tests.browser.chromium import Visitors, launch
from tests.servers import threaded_server


def main():
    warmup.finish()
    with threaded_server() as server, sync_playwright() as playwright:
        visit = Visitors(launch(playwright))
        page = visit(f"{server.url}/review", (1280, 760))
        page.set_default_timeout(300_000)
        page.get_by_role("button", name="Use an example").click()
        page.get_by_role("button", name="Review it").click()
        page.locator(".costly a", has_text="Hand 3").first.click()
        page.locator(".chart svg").wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=IMAGES / "review.png")
    assert not visit.faults, visit.faults


if __name__ == "__main__":
    main()

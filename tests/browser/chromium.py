"""Finding Chromium, and opening pages in it that report whatever goes wrong."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.taps import UNHURRIED
from tests.browser.translator import NO_BARE_TEXT
from tests.servers import PLAIN_HOST

PHONE = (360, 640)
LANDSCAPE = (844, 390)
SQUARE = (700, 700)
DESKTOP = (1440, 900)

HOW_TO = "Chromium is missing. Run `make setup`, or install it and name it in KEYBONE_CHROMIUM."
# The headless shell is the same engine with no windows around it, so pages open much sooner.
_NAMES = (
    "chromium-headless-shell",
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
)
# An address bar for each window costs more than our page does. This list replaces Playwright's own,
# so it repeats the entries that matter here.
_UNWANTED = (
    *(
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
        "WebUIOmniboxFullPopup",
        "PreloadTopChromeWebUI",
    ),
    *("SpareRendererForSitePerProcess", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    *("PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
)
# The first spares each request a trip between processes. The second is Playwright's own.
_WANTED = ("NetworkServiceInProcess2", "CDPScreenshotNewSurface")


def find_chromium(playwright):
    """The path in KEYBONE_CHROMIUM, else one on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get("KEYBONE_CHROMIUM"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def has_chromium():
    # On a bare system Playwright's own driver cannot start, for want of libatomic1.
    driver = subprocess.run([sys.executable, "-m", "playwright", "--version"], capture_output=True)
    if driver.returncode:
        return False
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def launch(playwright):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError(HOW_TO)
    rules = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    flags.append(f"--disable-features={','.join(_UNWANTED)}")
    flags.append(f"--enable-features={','.join(_WANTED)}")
    flags.append("--audio-buffer-size=8192")  # or an open speaker wakes three threads every 10 ms
    return playwright.chromium.launch(executable_path=path, args=flags)


class Visitors:
    """Opens each page as a new person with a device of their own, and collects their faults."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def __call__(self, url, size=PHONE, *, language="en", motion=False, worker=False, **options):
        """Filling the offline copy takes a while, so that is done only with `worker`."""
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
            service_workers="allow" if worker else "block",
            **options,
        )
        context.set_default_timeout(30_000)
        context.add_init_script(UNHURRIED + NO_BARE_TEXT)
        host = urlsplit(url).hostname
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.faults.append(f"uncaught: {event.error.stack}"))
        # To hear of every request is costly. One to another host fails, since no name resolves and
        # the page's policy allows none, unless it takes the whole page to another name of ours.
        context.on("requestfailed", lambda request: self._on_request(request.url, host))
        context.on("page", lambda page: self._follow(page, host))
        self.contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    def _follow(self, page, host):
        def arrived(frame):
            if frame.url.startswith("http"):
                self._on_request(frame.url, host)

        arrived(page.main_frame)
        page.on("framenavigated", arrived)
        page.on("websocket", lambda socket: self._on_request(socket.url, host))

    def _on_console(self, message):
        if message.type != "error":
            return
        # Chromium logs every refusal and lost link, which pages handle. A missing file is a fault.
        text, url = message.text, message.location.get("url", "")
        network = text.startswith(("Failed to load resource", "WebSocket connection to"))
        if not network or "status of 500" in text or ("status of" in text and "/static" in url):
            self.faults.append(f"console: {text} ({url})")

    def _on_request(self, url, host):
        parts = urlsplit(url)
        if parts.scheme not in ("data", "blob") and parts.hostname != host:
            self.faults.append(f"request to another host: {url}")

    def close(self):
        while self.contexts:
            self.contexts.pop().close()

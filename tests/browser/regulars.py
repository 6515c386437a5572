"""Pages that go from one test to the next, wiped of all but the app's scripts and styles.

To fetch and compile a hundred modules costs a new page more than most tests then do with it.
"""

from collections import defaultdict
from contextlib import ExitStack, suppress

from playwright.sync_api import Error
from starlette.datastructures import Headers, MutableHeaders

from tests.browser.chromium import PHONE, Visitors

# What these methods do to a page would outlast a wipe, as would any of its context's or clock's.
_LASTING = ("add_", "close", "emulate_", "expose_", "on", "route", "set_default_", "set_extra_")
_RESET_STORAGE = """(items) => {
    sessionStorage.clear();
    localStorage.clear();
    for (const { name, value } of items) localStorage.setItem(name, value);
}"""


def cacheable(app):
    """Middleware for a server whose files will not change, so that a browser need not ask again."""

    async def serve(scope, receive, send):
        async def send_cacheable(message):
            if message.get("status") == 200:
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=86400"
            await send(message)

        await app(scope, receive, send_cacheable if _asks_for_code(scope) else send)

    return serve


def _asks_for_code(scope):
    """At the server's own address, since only the pages opened there are watched."""
    if scope["type"] != "http" or Headers(scope=scope).get("host") != "{}:{}".format(
        *scope["server"]
    ):
        return False
    return scope["path"].startswith("/static/") and scope["path"].endswith((".js", ".css"))


class _Device:
    """A page and its context. It is `spoiled` by whatever a wipe would not undo."""

    def __init__(self, page, site, language):
        self.page, self.site, self.language = page, site, language
        self.spoiled = False
        self._scripts = ExitStack()
        self._tools = page.context.new_cdp_session(page)
        page.on("framenavigated", self._on_arrival)
        page.context.on("page", lambda _: self.spoil())
        for owner, prefixes in ((page, _LASTING), (page.context, ""), (page.clock, "")):
            for name, member in vars(type(owner)).items():
                if callable(member) and name.startswith(prefixes) and not name.startswith("_"):
                    setattr(owner, name, self._watched(name, getattr(owner, name)))

    def _watched(self, name, method):
        def call(*arguments, **options):
            if name == "add_init_script":
                return self._scripts.enter_context(method(*arguments, **options))
            self.spoil()
            if name == "set_offline":
                self._empty_cache()
            return method(*arguments, **options)

        return call

    def _on_arrival(self, frame):
        if not f"{frame.url}/".startswith(f"{self.site}/"):
            self.spoil()

    def _empty_cache(self):
        """With no signal, a real server's files would not come from the cache either."""
        self._tools.send("Network.clearBrowserCache")
        for disabled in (True, False):  # which empties the page's own cache, in memory
            self._tools.send("Network.setCacheDisabled", {"cacheDisabled": disabled})

    def spoil(self):
        self.spoiled = True

    def leave_the_app(self):
        self._scripts.close()
        self.page.goto(f"{self.site}/api/health")

    def wipe(self, local_storage):
        self._tools.send("Storage.clearDataForOrigin", {"origin": self.site, "storageTypes": "all"})
        self._tools.send("Network.clearBrowserCookies")
        self._tools.send("Page.resetNavigationHistory")
        self.page.evaluate(_RESET_STORAGE, local_storage)


class Regulars(Visitors):
    """Whoever visits `site` on an ordinary device is given a used one, if there is one to spare."""

    def __init__(self, browser, site):
        super().__init__(browser)
        self._site = site
        self._spare, self._lent = defaultdict(list), []

    def __call__(self, url, size=PHONE, *, language="en", **options):
        if not f"{url}/".startswith(f"{self._site}/"):
            return super().__call__(url, size, language=language, **options)
        state = options.get("storage_state", {})
        ordinary = options.keys() <= {"storage_state"} and not state.get("cookies")
        if ordinary and self._spare[language]:
            device = self._spare[language].pop()
            self._lent.append(device)
            self.contexts.append(device.page.context)
            device.wipe([item for at in state.get("origins", ()) for item in at["localStorage"]])
            device.page.set_viewport_size({"width": size[0], "height": size[1]})
            device.page.goto(url)
            return device.page
        page = super().__call__(url, size, language=language, **options)
        device = _Device(page, self._site, language)
        self._lent.append(device)
        if not ordinary:
            device.spoil()
        return device.page

    def take_back(self):
        """After a test. Gives the faults of its pages."""
        lent, self._lent = self._lent, []
        for device in reversed(lent):
            if not device.spoiled:
                with suppress(Error):  # a page that a failed test has broken is closed below
                    device.leave_the_app()
                    self.contexts.remove(device.page.context)
                    self._spare[device.language].append(device)
        self.close()
        faults, self.faults = self.faults, []
        return faults

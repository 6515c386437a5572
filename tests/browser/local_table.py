"""Tables on the device: dealing one, cutting off the server, and looking into its storage."""

from playwright.sync_api import expect

from tests.browser.players import ACTIONS, OVER, start_match, with_stored

API = "**/api/**"
MY_TURN = ":is(.rack .playable, .stuck)"
SHORT = ["no-reset", "target=1"]

# The deals follow from this, so a test meets the same hands each time. Ids stay random.
SEEDED = """(() => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
        if (!(array instanceof Uint32Array)) return real(array);
        sessionStorage.seed = (Math.imul(sessionStorage.seed ?? 7, 1664525) + 1013904223) >>> 0;
        return array.fill(sessionStorage.seed);
    };
})()"""

_IN_STORE = """([store, written]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("keybone.matches");
    opening.onsuccess = () => {
        const work = opening.result.transaction(store, "readwrite");
        if (written) work.objectStore(store).put(written);
        const all = work.objectStore(store).getAll();
        work.oncomplete = () => resolve(all.result, opening.result.close());
        work.onabort = () => reject(work.error);
    };
})"""

_FINISH = """async ([actions, over]) => {
    const find = (selector) => document.querySelector(selector);
    for (const until = Date.now() + 99_000; !find(over); await new Promise(requestAnimationFrame)) {
        if (Date.now() > until) throw new Error("The match has stopped");
        if (!find(".banners[aria-busy=true]")) actions.map(find).find(Boolean)?.click();
    }
}"""


def stored(page, store="matches"):
    return page.evaluate(_IN_STORE, [store, None])


def overwrite(page, saved):
    page.evaluate(_IN_STORE, ["matches", saved])


def moves_stored(page):
    [saved] = stored(page)
    return [move for hand in saved["hands"] for move in hand["moves"]]


def device(visit, site, game="partner", *, settings=(), language="en", **setup):
    """The home page, on a phone whose owner likes quick bots and this set-up for that game."""
    values = {"settings": {"pace": "instant", **dict(settings)}, f"setup.{game}": setup}
    page = visit(site, language=language, **with_stored(site, values))
    page.context.add_init_script(SEEDED)
    page.evaluate(SEEDED)
    return page


def deal_here(page, game="partner"):
    start_match(page, game)
    page.wait_for_url("**/play/*")
    expect(page.locator(".rack")).to_be_visible()


def finish(page):
    """Plays the match out from inside the page, which is much quicker than real taps."""
    page.evaluate(_FINISH, [ACTIONS, OVER])


def lose_signal(page):
    """The app's files still come, as they would from its offline copy."""
    page.context.route(API, lambda route: route.abort())


def regain_signal(page):
    page.context.unroute(API)
    page.evaluate("dispatchEvent(new Event('online'))")

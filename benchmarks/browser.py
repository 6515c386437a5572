"""The browser app's first load, its answer to a tap, and its memory over a long match.

python -m benchmarks.browser [load] [taps] [memory]
"""

import argparse
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.chromium import Visitors, launch
from tests.browser.players import ACTIONS, next_action
from tests.servers import ServerProcess

SLOWDOWN = 4
TAPS = 30
HANDS = 200
STRETCH = 40

TRANSFERRED = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].map((entry) => entry.transferSize)"""

# From the finger's lifting until the frame that shows the page's first change has been drawn.
TIME_TAPS = """() => {
    window.delays = [];
    addEventListener("pointerup", (tap) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            const drawn = new MessageChannel();
            drawn.port1.onmessage = () => delays.push(performance.now() - tap.timeStamp);
            requestAnimationFrame(() => drawn.port2.postMessage(0));
        });
        observer.observe(document.querySelector(".scene"), {childList: true, subtree: true});
    }, true);
}"""

# Even twenty to nothing happens now and then, so it goes on into a rematch.
PLAY_HANDS = """async ([actions, hands]) => {
    const find = (selector) => document.querySelector(selector);
    for (let hand = 0; hand < hands; hand++) {
        find(".result .primary")?.click();
        for (let dealt = false; !(dealt && find(".result .primary")); ) {
            dealt ||= !find(".result");
            actions.map(find).find(Boolean)?.click();
            await new Promise((resolve) => setTimeout(resolve, 5));
        }
    }
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""


def first_load(visit, site):
    page = visit(site)
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Play Partner").click()
    page.locator(".rack").wait_for()
    page.wait_for_timeout(1000)  # for whatever the table asks for once it is drawn
    sizes = page.evaluate(TRANSFERRED)
    print(f"First load, home page to table: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests")


def endless_table(visit, site, pace, **options):
    """A phone at a table where twenty to nothing is needed, with motion and sound on."""
    page = visit(site, motion=True, has_touch=True, **options)
    body = {"game": "chiva", "rules": ["target=20"], "seats": ["me", *["regular"] * 3]}
    made = page.request.post(f"{site}/api/tables", data={**body, "pace": pace}).json()
    page.goto(f"{site}/t/{made['table']}#seat={made['token']}")
    page.locator(".rack").click(position={"x": 1, "y": 1})
    return page, page.context.new_cdp_session(page)


def taps(visit, site):
    page, tools = endless_table(visit, site, "fast")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(TIME_TAPS)
    for count in range(1, TAPS + 1):
        page.wait_for_selector(", ".join(ACTIONS))
        # A person looks before tapping, by which time the last tile has landed.
        page.wait_for_timeout(500)
        page.locator(next_action(page)).first.tap()
        page.wait_for_function("count => delays.length >= count", arg=count)
    delays = page.evaluate("delays")
    print(
        f"Tap to drawn frame, processor slowed {SLOWDOWN} times, {len(delays)} taps: "
        f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms"
    )


def memory(visit, site):
    # Fewer pixels make it quicker, and are not what is counted.
    page, tools = endless_table(visit, site, "instant", device_scale_factor=0.25)
    for hand in range(STRETCH, HANDS + 1, STRETCH):
        page.evaluate(PLAY_HANDS, [ACTIONS[:-1], STRETCH])
        for _ in range(2):
            tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        counts = tools.send("Memory.getDOMCounters")
        print(
            f"After hand {hand:3}: {heap:.2f} MB of heap, {counts['nodes']} nodes, "
            f"{counts['jsEventListeners']} listeners"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    measures = {"load": first_load, "taps": taps, "memory": memory}
    parser.add_argument("which", nargs="*", help=f"any of {', '.join(measures)}; by default all")
    chosen = parser.parse_args().which or measures
    if unknown := set(chosen) - set(measures):
        parser.error(f"nothing is called {', '.join(unknown)}")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(f"sqlite:///{folder}/keybone.db") as server,
        sync_playwright() as playwright,
    ):
        visit = Visitors(launch(playwright))
        for name in chosen:
            measures[name](visit, server.url)
            visit.close()
    assert not visit.faults, visit.faults


if __name__ == "__main__":
    main()

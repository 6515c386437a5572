"""With no signal: from the icon to a dealt table, and the size of the offline copy.

python -m benchmarks.offline

Each run opens a new page at the start address with the server gone and the worker stopped, and
taps Play as soon as it is there. The time is the page's own, from the start of its navigation to
the frame after the rack appears. Chromium slows only a page's main thread, and not the worker.
"""

import gzip
import statistics
import tempfile
from contextlib import redirect_stdout

from playwright.sync_api import sync_playwright

from keybone.cli.site import site as write_site
from keybone.server import files
from keybone.server.offline_copy import OfflineCopy
from tests.browser.chromium import Visitors, launch
from tests.browser.offline import file_server, wait_for_copy
from tests.servers import ServerProcess

SLOWDOWN = 4
RUNS = 9

PLAY_AT_ONCE = """window.times = new Promise((resolve) => {
    let home;
    const drawn = (then) => requestAnimationFrame(() => setTimeout(then));
    const observer = new MutationObserver(() => {
        const play = document.querySelector(".offer .primary");
        if (play && !home) drawn(() => play.click());
        if (play) home ??= performance.now();
        if (!document.querySelector(".rack [data-tile]")) return;
        observer.disconnect();
        drawn(() => resolve([home, performance.now()]));
    });
    observer.observe(document, {childList: true, subtree: true});
})"""

STORED = """async () => {
    let bytes = 0;
    for (const name of await caches.keys())
        for (const reply of await (await caches.open(name)).matchAll())
            bytes += (await reply.blob()).size;
    return [bytes, (await navigator.storage.estimate()).usageDetails.caches];
}"""


def icon_to_table(context, start):
    page = context.new_page()
    tools = page.context.new_cdp_session(page)
    tools.send("Network.clearBrowserCache")
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.add_init_script(PLAY_AT_ONCE)
    page.goto(start, wait_until="commit")
    times = page.evaluate("times")
    page.close()
    return times


def measure(visit, label, host, path):
    with host as server:
        start = server.url + path
        page = visit(start, worker=True, motion=True)
        wait_for_copy(page)
    stored, on_disk = page.evaluate(STORED)
    page.close()
    page.context.set_offline(True)
    home, table = zip(*(icon_to_table(page.context, start) for _ in range(RUNS)), strict=True)
    print(
        f"{label}, processor slowed {SLOWDOWN} times, {RUNS} runs: icon to table "
        f"median {statistics.median(table):.0f} ms, worst {max(table):.0f} ms "
        f"(the home page at {statistics.median(home):.0f} ms)\n"
        f"  Stored: {stored / 1e6:.2f} MB, or {on_disk / 1e6:.2f} MB by the browser's own count"
    )
    visit.close()


def transferred():
    copy = OfflineCopy(files.listing())
    names = (*copy.kept, "index.html", "manifest.webmanifest")
    bodies = [copy.worker("static/"), *(files.static_file(name).plain for name in names)]
    size = sum(min(len(body), len(gzip.compress(body))) for body in bodies)
    print(f"The copy with every network: {size / 1e6:.2f} MB with gzip, in {len(bodies)} files")


def main():
    transferred()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        visit = Visitors(launch(playwright))
        measure(visit, "A server's app", ServerProcess(f"sqlite:///{folder}/keybone.db"), "/")
        with redirect_stdout(None):
            write_site(f"{folder}/www/dominoes")
        measure(visit, "The static site", file_server(f"{folder}/www"), "/dominoes/")
    assert not visit.faults, visit.faults


if __name__ == "__main__":
    main()

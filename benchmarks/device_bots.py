"""How long the browser's `expert` takes to load and to move, with the processor slowed.

python -m benchmarks.device_bots
"""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from benchmarks.browser import SLOWDOWN
from keybone import Rules
from tests.browser.chromium import Visitors, launch
from tests.matches import EVERY_GAME
from tests.servers import ServerProcess

HANDS = 10
# The longest races have the most scores to work through for their stakes.
LONGEST = [Rules("cut-throat", 4, ["target=20", *more]) for more in ([], ["no-reset"])]

# A table has the rules' code before it asks for a bot.
PREPARE = """async () => {
    const names = ["game/hand", "game/match", "game/view", "bots/load"];
    const modules = await Promise.all(names.map((name) => import(`/static/${name}.js`)));
    window.app = Object.assign({}, ...modules);
}"""

# The first pose is free, so that the page's first move has a whole rack to weigh.
PLAY = """async ([rules, hands]) => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const fresh = () => app.newMatch(rules, { ...app.newMatch(rules).standing, poser: 0 });
    const asked = performance.now();
    const bot = await app.loadBot("expert", rules);
    const [load, moves] = [performance.now() - asked, []];
    for (let hand = 0, match = fresh(); hand < hands; hand++) {
        match = app.dealTiles(app.isOver(match) ? fresh() : match, app.shuffled(rules, random));
        while (match.hand) {
            // A table pauses between moves.
            await new Promise((resolve) => setTimeout(resolve, 10));
            const view = app.viewOf(match, match.hand.turn);
            const start = performance.now();
            const move = bot.choose(view);
            if (view.legal.length > 1) moves.push(performance.now() - start);
            match = app.play(match, move);
        }
    }
    return { load, moves };
}"""


def measure(visit, site, rules):
    """In a new browser profile, where none of the code has been compiled."""
    page = visit(f"{site}/api/health")
    page.evaluate(PREPARE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    told = {"game": rules.game, "seats": rules.seats, "house": rules.house}
    times = page.evaluate(PLAY, [told, HANDS])
    visit.close()
    return times["load"], times["moves"]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(f"sqlite:///{folder}/keybone.db") as server,
        sync_playwright() as playwright,
    ):
        visit, every = Visitors(launch(playwright)), []
        print(f"Milliseconds, processor slowed {SLOWDOWN} times. Forced moves are left out.")
        print(f"{'':34}  load  first   mean  worst  moves")
        for rules in (*EVERY_GAME, *LONGEST):
            load, moves = measure(visit, server.url, rules)
            name = " ".join([rules.game, str(rules.seats), *rules.house])
            figures = (f"{each:6.1f}" for each in (moves[0], statistics.mean(moves), max(moves)))
            print(f"{name:34}{load:6.0f}", *figures, f"{len(moves):6}")
            every += moves
    print(
        f"All {len(every)} moves: mean {statistics.mean(every):.1f} ms, worst {max(every):.1f} ms"
    )
    assert not visit.faults, visit.faults


if __name__ == "__main__":
    main()

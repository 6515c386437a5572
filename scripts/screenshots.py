"""Remakes the README's screenshots, and the app's icons and chat preview.

python -m scripts.screenshots
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from keybone import Rules
from tests.browser.chromium import Visitors, launch
from tests.browser.scenes import Stage, find
from tests.servers import threaded_server

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
ICONS = ROOT / "src" / "keybone" / "web" / "icons"

# Draws the preview with the app's own tiles and colours.
PREVIEW = """async () => {
    const { html, render } = await import("/static/lib/html.js");
    const { Tile } = await import("/static/ui/tile.js");
    const page = "height:630px;display:grid;place-content:center;justify-items:center;gap:20px";
    document.body.replaceChildren();
    document.body.style.background = "var(--felt)";
    render(html`<div style=${page}>
        <h1 style="font-size:140px;line-height:1">Keybone</h1>
        <p class="muted" style="font-size:40px">Caribbean dominoes · Dominó del Caribe</p>
        <div style="--tile:104px;display:flex;gap:5px;align-items:center;margin-top:20px">
            ${["2-4", "4-6", "6-6", "6-3", "3-5"].map((tile) =>
                html`<${Tile} tile=${tile} upright=${tile === "6-6"} />`)}
        </div></div>`, document.body);
}"""


def lively(match):
    """Three to nothing, mid-hand, with a pass showing and two of four tiles lit."""
    view = match.view(0)
    fitting = {move.tile for move in view.legal} - {None}
    passed = any(move.kind == "pass" for _, move in view.moves[-3:])
    return view.score[0] == 3 and len(view.hand) == 4 and len(fitting) == 2 and passed


def main():
    rules = Rules("partner")
    with threaded_server() as server, sync_playwright() as playwright:
        visit = Visitors(launch(playwright))
        with Stage(server, rules).play(find(rules, lively, 4)) as table:
            for name, size, scale in (("phone", (380, 700), 1.5), ("desktop", (1280, 760), 1)):
                page = visit(table.link(0), size, device_scale_factor=scale)
                page.locator(".open-end").first.wait_for()
                page.screenshot(path=IMAGES / f"{name}.png")

        page = visit(server.url, (1200, 630))
        page.locator(".game").first.wait_for()
        page.evaluate(PREVIEW)
        page.screenshot(path=ICONS / "preview.png")

        # Home screens round the corners themselves.
        square = (ICONS / "icon.svg").read_text().replace('rx="104"', "")
        page = visit.browser.new_page()
        page.set_content(f'<body style="margin:0">{square}')
        for side in (192, 512):
            page.set_viewport_size({"width": side, "height": side})
            page.screenshot(path=ICONS / f"icon-{side}.png")
    assert not visit.faults, visit.faults


if __name__ == "__main__":
    main()

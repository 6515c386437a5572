"""Checks that everything at a table is on the screen, apart, and large enough."""

import itertools

from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE, SQUARE

SCREENS = (PHONE, LANDSCAPE, SQUARE, DESKTOP)
PARTS = (
    ".laid, .scene:not(.choosing) .open-end, .place .tile, .plate, .backs i, .face-up .tile, "
    ".boneyard, .opening, .banner, .ends, .prompt-words, .dock :is(button, a), .result h2, .why, "
    ".my-count .count, .scene-bar > *"
)
MEASURE = """(parts) => [...document.querySelectorAll(parts)].map((part) => ({
    name: `${part.tagName} ${part.getAttribute("class")} ${part.textContent.trim()}`,
    tap: part.matches("button, a"),
    laid: part.matches(".laid"),
    spills: part.matches("h2, p, .button") && part.scrollWidth > part.clientWidth + 1,
    ...part.getBoundingClientRect().toJSON(),
}))"""
SET_LARGE = "async (large) => (await import('/static/app/settings.js')).changeSettings({large})"
SETTLE = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def faults(page, size, smallest):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLE)
    parts = page.evaluate(MEASURE, PARTS)
    for part in parts:
        short_side = min(part["width"], part["height"])
        if min(part["left"], part["top"], size[0] - part["right"], size[1] - part["bottom"]) < -0.5:
            yield f"off the screen: {part['name']}"
        if part["spills"]:
            yield f"text spills from {part['name']}"
        if short_side < (43.9 if part["tap"] else smallest - 0.01 if part["laid"] else 0):
            yield f"only {short_side:.1f} px: {part['name']}"
    for a, b in itertools.combinations(parts, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        if across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1:
            yield f"{a['name']} overlaps {b['name']}"
    for place in page.locator(".place").all():
        if min(place.bounding_box()[side] for side in ("width", "height")) < 44:
            yield "an end is too small to tap"
    if page.evaluate("(p => [p.scrollWidth, p.scrollHeight])(document.documentElement)") != [*size]:
        yield "the page scrolls"


def assert_fits(page):
    found = set()
    # Large text takes room from the line.
    for large, smallest, screens in ((True, 15, SCREENS[:3]), (False, 20, SCREENS)):
        page.evaluate(SET_LARGE, large)
        for size in screens:
            found |= {f"{size}, {large=}: {fault}" for fault in faults(page, size, smallest)}
    assert not found, "\n".join(sorted(found))

"""Checks that everything at a table is on the screen, apart, whole and large enough."""

from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE, SQUARE

SCREENS = (PHONE, LANDSCAPE, SQUARE, DESKTOP)
PARTS = (
    ".laid, .scene:not(.choosing) .open-end, .place .tile, .plate, .backs i, .face-up .tile, "
    ".boneyard, .opening, .banner, .ends, .prompt-words, .dock :is(button, a), .result h2, .why, "
    ".count, .own-place .disc, .scene-bar > *"
)
SET_LARGE = "async (large) => (await import('/static/lib/settings.js')).changeSettings({large})"
# A change of size takes several frames to pass from the scene to the board and back.
SETTLE = """async () => {
    const look = () => JSON.stringify([...document.querySelectorAll(".felt, .board, .laid.last")]
        .map((part) => part.getBoundingClientRect()));
    for (let still = 0, seen = look(); still < 2; ) {
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        [still, seen] = [look() === seen ? still + 1 : 0, look()];
    }
}"""
FAULTS = """([selector, smallest]) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const name = (part) => `${part.tagName} ${part.classList} ${part.textContent.trim()}`;
    const parts = all(selector).map((part) => [part, part.getBoundingClientRect()]);
    const found = [];
    parts.forEach(([part, a], index) => {
        if (Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) < -0.5)
            found.push(`off the screen: ${name(part)}`);
        const side = Math.min(a.width, a.height);
        if (side < (part.matches("button, a") ? 43.9 : part.matches(".laid") ? smallest - 0.01 : 0))
            found.push(`only ${side.toFixed(1)} px: ${name(part)}`);
        for (const [other, b] of parts.slice(index + 1))
            if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
                found.push(`${name(part)} overlaps ${name(other)}`);
    });
    for (const part of all(".scene :is(h2, p, .button, .seat-status, .score .clip)"))
        if (part.scrollWidth > part.clientWidth + 1) found.push(`text spills from ${name(part)}`);
    if (all(".place").some((place) => Math.min(place.offsetWidth, place.offsetHeight) < 44))
        found.push("an end is too small to tap");
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
        found.push("the page scrolls");
    return found;
}"""

# A word of more than twelve letters may have to break.
CUT_SHORT = r"""() => [...document.querySelectorAll(".fitted > *")].flatMap((text) => {
    if (!text.getClientRects().length) return [];
    const rects = (from, to) => {
        const range = new Range();
        range.setStart(text.firstChild, from);
        range.setEnd(text.firstChild, to);
        return [...range.getClientRects()].filter((rect) => rect.width);
    };
    const edge = getComputedStyle(text).writingMode === "horizontal-tb" ? "top" : "left";
    const lines = ({index, 0: word}) =>
        new Set(rects(index, index + word.length).map((rect) => rect[edge]));
    const broken = [...text.textContent.matchAll(/[^ ]+/g)]
        .some((word) => word[0].length <= 12 && lines(word).size > 1);
    const whole = text.getBoundingClientRect();
    const place = text.closest(`.plate, .score-holder, button, label, th, li, .holders, .prompt,
        .sheet-line, .own-page`).getBoundingClientRect();
    const hidden = !whole.width || text.scrollWidth > text.clientWidth + 1
        || Math.min(whole.top - place.top, place.bottom - whole.bottom) < -1;
    return broken || hidden ? [`${broken ? "broken" : "hidden"}: ${text.textContent}`] : [];
})"""


def cut_short(page):
    """The names and other fitted texts that break in a word, or are not shown whole."""
    return page.evaluate(CUT_SHORT)


def faults(page, size, smallest):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", arg=list(size))
    page.evaluate(SETTLE)
    return page.evaluate(FAULTS, [PARTS, smallest]) + cut_short(page)


def assert_fits(page, more_faults=lambda: ()):
    found = set()
    for size in SCREENS:
        for large in (True, False):
            page.evaluate(SET_LARGE, large)
            seen = [*faults(page, size, 20), *more_faults()]
            found |= {f"{size}, {large=}: {fault}" for fault in seen}
    assert not found, "\n".join(sorted(found))

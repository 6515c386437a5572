"""A test taps faster than any thumb, so the app would take its taps for halves of double ones."""

import time
from contextlib import contextmanager

# Stamps each click a second later than the last, unless it is meant as a double one.
UNHURRIED = """
    window.thumb = { hasty: false, late: 0 };
    addEventListener("click", (event) => {
        if (event.detail < 2 && !thumb.hasty) thumb.late += 1000;
        Object.defineProperty(event, "timeStamp", { value: event.timeStamp + thumb.late });
    }, true);
"""
MIDDLE = (
    "e => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] }"
)


@contextmanager
def in_haste(page):
    """Taps in this block are as far apart as they really are."""
    page.evaluate("thumb.hasty = true, thumb.late += 1000")
    yield
    page.evaluate("thumb.hasty = false")


def tap_twice(page, point, pointer, between):
    """Taps 0.2 s apart by their own stamps, however long a busy machine takes in between."""
    session, (x, y), now = page.context.new_cdp_session(page), point, time.time()

    def tap(count, timestamp):
        if pointer == "mouse":
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                session.send("Input.dispatchMouseEvent", click)
        else:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
                session.send("Input.dispatchTouchEvent", touch)

    with in_haste(page):
        tap(1, now)
        between()
        tap(2, now + 0.2)

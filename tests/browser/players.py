"""Playing through the page, as a person would."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

# What there may be to do, most pressing first.
ACTIONS = (".place", ".stuck", ".rack .playable", "[data-move=ready]")
OVER = "[data-over]"
# A table on the device shows a move only once it is stored.
FIRST = """all => document.querySelector(".banners[aria-busy=true]")
    ? undefined : all.find(one => document.querySelector(one))"""
_WATCH = """([selector, text]) => {
    window.glimpsed = false;
    const observer = new MutationObserver(() => {
        glimpsed = [...document.querySelectorAll(selector)].some((e) => e.textContent === text);
        if (glimpsed) observer.disconnect();
    });
    observer.observe(document.body, {childList: true, characterData: true, subtree: true});
}"""


def with_stored(origin, values):
    """Options for `visit`: a device on which the app has stored these values earlier."""
    items = [{"name": f"keybone.{key}", "value": json.dumps(each)} for key, each in values.items()]
    return {"storage_state": {"origins": [{"origin": origin, "localStorage": items}]}}


def with_settings(site, **settings):
    return with_stored(site, {"settings": settings})


def next_action(page):
    return page.evaluate(FIRST, [*ACTIONS, OVER])


def step(page):
    """Does the next thing, if there is one yet."""
    action = next_action(page)
    if action in ACTIONS:
        page.locator(action).first.click()


def play_until(page, selector=OVER, each=None):
    """Plays against bots until `selector` shows, calling `each` before every tap."""
    while True:
        shown = page.wait_for_function(FIRST, arg=[selector, *ACTIONS]).json_value()
        if each:
            each(page)
        if shown == selector:
            return
        page.locator(shown).first.click()


def lay_a_tile(page):
    """Lays one of the tiles that fit, choosing an end if asked."""
    page.locator(".rack .playable").first.click()
    if page.locator(".place").count():
        step(page)


@contextmanager
def glimpse(page, selector, text):
    """Expects the block to show this text, which may be gone before a busy machine looks."""
    page.evaluate(_WATCH, [selector, text])
    yield
    page.wait_for_function("() => glimpsed")


def withhold_socket_moves(page):
    """The socket loses each move, which the page then posts. `withheld` lists them."""
    script = """
        window.withheld = [];
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          text.includes('"move"') ? withheld.push(text) : send.call(this, text);
        };"""
    page.add_init_script(f"{{{script}}}")
    page.evaluate(f"() => {{{script}}}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def choose_game(page, game):
    """Lays a game out on the home page's table."""
    page.locator(f"[data-game={game}] input").check()


def start_match(page, game):
    choose_game(page, game)
    page.locator(".offer .primary").click()


def open_options(page, game):
    choose_game(page, game)
    page.locator(".offer a").click()


def tile(page, name):
    return page.locator(f'.rack [data-tile="{name}"]')


def seat(page, number):
    return page.locator(f'[data-seat="{number}"]')


def open_menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


def shared_link(page, label):
    link = page.get_by_label(label, exact=True).and_(page.locator("input"))
    expect(link).to_be_visible()
    return link.input_value()


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.locator(".chair.bottom.mine")).to_contain_text(name)

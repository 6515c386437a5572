"""Players as a program would be them: each sends a key, and no token or cookie."""

import io
import itertools
from contextlib import contextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy
from zipfile import ZipFile

from tests.server.clients import Seat, client_of
from tests.sheets import NAMES

SHORT = ["target=2", "no-reset"]
_numbers = itertools.count()


@contextmanager
def without_cookies(server):
    with client_of(server) as http:
        http.cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        yield http


class Player:
    def __init__(self, http, name=None, key=None):
        self.http = http
        self.key = key or http.post("/api/players", json={"name": name}).json()["key"]
        self.headers = {"Keybone-Player": self.key}

    def through(self, http):
        return Player(http, key=self.key)

    def ask(self, method, path, **body):
        json = None if method in ("GET", "DELETE") else body
        return self.http.request(method, f"/api{path}", json=json, headers=self.headers)

    def get(self, tail=""):
        return self.ask("GET", f"/me{tail}").raise_for_status().json()

    def post(self, path, **body):
        return self.ask("POST", path, **body).raise_for_status().json()

    def matches(self):
        return self.get("/matches")["matches"]

    def files(self):
        archive = ZipFile(io.BytesIO(self.ask("GET", "/me/export").raise_for_status().content))
        return {name: archive.read(name).decode() for name in archive.namelist()}

    def at(self, table):
        seat = Seat(self.http, table)
        seat.headers = self.headers
        return seat

    def open(self, seats="me open", game="cut-throat", rules=SHORT, **options):
        wanted = {"game": game, "seats": seats.split(), "rules": rules, "pace": "instant"}
        return self.at(self.post("/tables", **wanted, **options)["table"])

    def join(self, table, **body):
        self.post(f"/tables/{table}/join", **body)
        return self.at(table)

    def become(self, other, **body):
        """This device takes the other's code. Gives the player that it then is."""
        code = other.post("/me/code")["code"]
        return Player(self.http, key=self.post("/device/arrivals", secret=code, **body)["key"])

    def keep_sheet(self, *matches, game="partner", rules=(), players=NAMES):
        """Each match is a list of hands. Gives the sheet's id and its watch id."""
        sheet = f"sheet{next(_numbers):024}"
        written = [{"players": players, "hands": hands} for hands in matches]
        reply = self.ask("PUT", f"/sheets/{sheet}", game=game, rules=rules, matches=written)
        return sheet, reply.raise_for_status().json()["watch"]

    def enter(self, sheet, entry):
        version = self.ask("GET", f"/sheets/{sheet}").json()["version"]
        self.post(f"/sheets/{sheet}/entries", id=str(next(_numbers)), version=version, **entry)

    def say_name(self, sheet, name):
        return self.ask("PUT", f"/me/sheets/{sheet}", name=name)


def sit_together(host, *guests, **options):
    first = host.open("me" + " open" * len(guests), **options)
    return [first, *(guest.join(first.table) for guest in guests)]


def finish_match(seats):
    """At a table of people. Gives the last view."""
    view = seats[0].view()
    while not view["over"]:
        seat = seats[view["awaiting"][0]]
        view = _answer(seat, seat.view())
    return view


def play_alone(seat, done=lambda view: view["over"]):
    """Against bots, at a table with no pauses. Gives the view that `done` likes."""
    with seat.live(additional_headers=seat.headers) as live:
        view = live.first["view"]
        while not done(view):
            if view["legal"]:
                _answer(seat, view)
            view = live.view_where(lambda later, seen=view: later["version"] > seen["version"])
    return view


def to_the_end_of(hand):
    return lambda view: view["result"] and view["hand_number"] == hand


def _answer(seat, view):
    move = {"id": f"at {view['seq']}", "version": view["version"], "move": view["legal"][0]}
    return seat.post("/moves", **move).raise_for_status().json()

"""A tournament's desk and its tables' sheets, as a program would use them."""

import itertools
from urllib.parse import urlsplit

from tests.server.clients import Seat

_ids = itertools.count()


def roster(field, each=2):
    return [[f"{'AB'[name]}{entrant}" for name in range(each)] for entrant in range(field)]


def create(http, field=4, each=2, headers=None, **options):
    wanted = {"name": "Saturday", "game": "doscientos", "format": "swiss", "rounds": 3}
    body = {**wanted, "entrants": roster(field, each), **options}
    body = {name: value for name, value in body.items() if value is not None}
    return http.post("/api/tournaments", json=body, headers=headers)


class Desk:
    def __init__(self, http, tournament, token):
        self.http, self.id, self.token = http, tournament, token
        self.path = f"/api/tournaments/{tournament}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def new(cls, http, *args, **options):
        return cls(http, **create(http, *args, **options).raise_for_status().json())

    def through(self, http):
        return Desk(http, self.id, self.token)

    def send(self, method, tail, **body):
        return self.http.request(method, self.path + tail, json=body or None, headers=self.headers)

    def view(self):
        return self.send("GET", "").raise_for_status().json()

    def public(self):
        return self.http.get(self.path).raise_for_status().json()

    def pair(self, number, **body):
        return self.send("PUT", f"/rounds/{number}", **body)

    def put(self, number, table, **body):
        return self.send("PUT", f"/rounds/{number}/tables/{table}", **body)

    def do(self, command, **fields):
        body = {"do": command, "version": self.view()["version"], **fields}
        return self.send("POST", "/commands", **body)

    def tables(self, number):
        return self.view()["rounds"][number - 1]["tables"]

    def play(self, number, score=(200, 100)):
        """Pairs a round, and gives each table this result."""
        view = self.pair(number).raise_for_status().json()
        for table in range(1, len(view["rounds"][number - 1]["tables"]) + 1):
            view = self.put(number, table, score=score).raise_for_status().json()
        return view

    def follow(self, token=None):
        seat = Seat(self.http, self.id, token)
        seat.path = self.path
        return seat.live()

    def link(self, number, table):
        links = self.send("POST", f"/rounds/{number}/links", table=table).raise_for_status().json()
        return links["tables"][0]["url"]

    def sheet(self, number, table):
        return TableSheet(self.http, **scan(self.http, self.link(number, table)).json())


def scan(http, link):
    """What the page does that a table's QR code opens."""
    url = urlsplit(link)
    _, _, watch, number, table = url.path.split("/")
    body = {"key": url.fragment.removeprefix("key=")}
    return http.post(f"/api/tournaments/{watch}/rounds/{number}/tables/{table}/sheet", json=body)


class TableSheet:
    def __init__(self, http, sheet, token):
        self.http, self.path, self.headers = http, f"/api/sheets/{sheet}", {"Keybone-Token": token}

    def whole(self):
        return self.http.get(self.path, headers=self.headers).raise_for_status().json()

    def write(self, *hands, **more):
        whole = self.whole()
        place = {"match": 1, "number": len(whole["matches"][0]["hands"]) + 1, "hands": hands}
        entry = {"id": str(next(_ids)), "version": whole["version"], "do": "write", **place, **more}
        return self.http.post(f"{self.path}/entries", json=entry, headers=self.headers)


def out(seat, points):
    return {"ending": "out", "seat": seat, "points": points}

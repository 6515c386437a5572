"""A tournament that is run by the API, for the hall's pages to follow."""

import itertools
import random

import httpx

from tests.servers import PATIENCE

FIRST = ("José", "Carmen", "Ángel", "Winston", "María de los Á.", "Iris", "Luis", "Marcia", "Ñeco")
LAST = ("Peña", "Rivera", "Williamson", "Ortiz", "Campbell", "Díaz", "Montemayor", "Cruz")


def roster(count, names_each):
    """Names of every length up to the limit."""
    people = [f"{FIRST[n % len(FIRST)]} {LAST[n % len(LAST)]}" for n in range(count * names_each)]
    usual = len(FIRST) * len(LAST)
    names = [name[:20] if n < usual else f"{name[:15]} {n}" for n, name in enumerate(people)]
    return [names[n : n + names_each] for n in range(0, len(names), names_each)]


class Event:
    def __init__(self, site, entrants, game="doscientos", format="swiss", **options):
        unkept = httpx.Limits(max_keepalive_connections=0)  # so that there is nothing to close
        self.client = httpx.Client(base_url=site, limits=unkept, timeout=PATIENCE, trust_env=False)
        self.rng, self.ids = random.Random(1), itertools.count()
        self.path, self.token = "/api/tournaments", ""
        body = {"name": "Copa San Sebastián", "game": game, "format": format, "entrants": entrants}
        made = self.call("POST", "", body | options)
        self.path, self.token = f"{self.path}/{made['tournament']}", made["token"]
        self.watch = self.view()["watch"]
        self.url = f"{site}/tv/{self.watch}"

    def send(self, method, path, body, token):
        headers = {"Keybone-Token": token} if token else {}
        reply = self.client.request(method, path, json=body, headers=headers)
        assert reply.is_success, reply.text
        return reply.json()

    def call(self, method, path, body=None):
        return self.send(method, self.path + path, body, self.token)

    def view(self):
        return self.call("GET", "")

    def command(self, do, **fields):
        body = {"do": do, "id": str(next(self.ids)), "version": self.view()["version"]}
        return self.call("POST", "/commands", body | fields)

    def pair(self, number):
        return self.call("PUT", f"/rounds/{number}", {})["rounds"][-1]

    def score(self, number, table, score):
        self.call("PUT", f"/rounds/{number}/tables/{table}", {"score": score})

    def play(self, number):
        """Pair a round if need be, and give a result to each table that has none."""
        target = self.view()["target"]
        for table, meeting in enumerate(self.pair(number)["tables"], 1):
            if meeting["score"] is None:
                score = [self.rng.randrange(target or 99) for _ in meeting["sides"]]
                score[self.rng.randrange(len(score))] = target or 120
                self.score(number, table, score)

    def write(self, number, table, *hands):
        """Start a table's score sheet with these hands."""
        link = self.call("POST", f"/rounds/{number}/links", {"table": table})["tables"][0]
        path = f"/api/tournaments/{self.watch}/rounds/{number}/tables/{table}/sheet"
        sheet = self.send("POST", path, {"key": link["url"].partition("key=")[2]}, "")
        entry = {"id": "1", "version": 0, "do": "write", "match": 1, "number": 1, "hands": hands}
        self.send("POST", f"/api/sheets/{sheet['sheet']}/entries", entry, sheet["token"])

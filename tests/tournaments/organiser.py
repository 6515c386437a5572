"""A tournament that is run through the API, for a page or a sheet to follow. Refusals raise."""

import httpx

from tests.servers import PATIENCE
from tests.tournaments.desk import Desk


class Organiser:
    def __init__(self, site, entrants, **plan):
        unkept = httpx.Limits(max_keepalive_connections=0)  # so that there is nothing to close
        self.client = httpx.Client(
            base_url=site, limits=unkept, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.desk = Desk.new(self.client, entrants=entrants, **{"rounds": None, **plan})
        self.token, self.path = self.desk.token, self.desk.path
        self.watch = self.view()["watch"]

    def send(self, method, tail, **body):
        return self.desk.send(method, tail, **body).raise_for_status().json()

    def view(self):
        return self.desk.view()

    def command(self, do, **fields):
        return self.desk.do(do, **fields).raise_for_status().json()

    def pair(self, number):
        return self.send("PUT", f"/rounds/{number}")["rounds"][number - 1]

    def score(self, number, table, score, **more):
        self.desk.put(number, table, score=score, **more).raise_for_status()

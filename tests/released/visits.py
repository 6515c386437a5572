"""Everyone at one table, using only the public API, so that it means the same in any version."""

import json
import random
import secrets
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.servers import PATIENCE, wait_for

RELEASED = Path(__file__).parent
RELEASES = sorted(file.parent for file in RELEASED.glob("*/expected.json"))


def client(url):
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)


class Visit:
    def __init__(self, http, table, tokens=()):
        self.http, self.table = http, table
        self.path = f"/api/tables/{table}"
        self.everyone = list(tokens)
        """Every token given out, the revoked ones too."""
        self.last_move = None
        self._rng = random.Random(1)

    @classmethod
    def create(cls, http, **body):
        body = {"name": "Ann", "pace": "instant"} | body
        made = http.post("/api/tables", json=body).raise_for_status().json()
        return cls(http, made["table"], [made["token"]])

    def through(self, http):
        visit = Visit(http, self.table, self.everyone)
        visit.last_move = self.last_move
        return visit

    def get(self, route="", token=None):
        return self.http.get(self.path + route, headers=_bearing(token))

    def post(self, route, body, token=None):
        reply = self.http.post(self.path + route, json=body, headers=_bearing(token))
        assert reply.is_success, reply.text
        return reply.json()

    @property
    def tokens(self):
        """By seat, for those who sit at the table now."""
        seats = {self.get(token=token).json().get("seat"): token for token in self.everyone}
        return {seat: token for seat, token in seats.items() if seat is not None}

    def view(self, seat=None):
        return self.get(token=None if seat is None else self.tokens[seat]).json()

    def record(self):
        reply = self.get("/record")
        return reply.text if reply.is_success else None

    def join(self, name, **more):
        self.everyone.append(self.post("/join", {"name": name, **more})["token"])

    def give_token(self, seat, token, replace=False):
        self.post("/token", {"token": token, "replace": replace}, self.tokens[seat])
        self.everyone.append(token)

    @contextmanager
    def following(self, token):
        """With a socket open, on which the first view has come."""
        address = f"ws://{self.http.base_url.netloc.decode()}{self.path}/live"
        with connect(address, proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": token}))
            socket.recv(PATIENCE)
            yield

    def filled(self):
        for _ in range(sum(seat["kind"] == "open" for seat in self.view()["seats"])):
            self.join(("Ben", "Cal", "Dee")[len(self.everyone) - 1])
        return self

    def ask(self, name, seat):
        """Gives the request's id."""
        self.everyone.append(self.post("/requests", {"name": name, "seat": seat})["token"])
        return self.view()["requests"][-1]["id"]

    def command(self, by, **body):
        self.post("/commands", body, self.tokens[by])

    def move(self, seat, move):
        self._move(self.tokens[seat], self.view()["version"], move)

    def _move(self, token, version, move):
        body = {"id": secrets.token_hex(4), "version": version, "move": move}
        self.post("/moves", body, token)
        self.last_move = {"token": token, "body": body}

    def play_until(self, done, while_waiting=lambda: None):
        """Until `done` likes the view of somebody whom the table is waiting on."""

        def next_to_act():
            view = self.get().json()
            if not (view["awaiting"] or view["over"]):
                while_waiting()
                return None
            seat = (view["awaiting"] or list(self.tokens))[0]
            if seat not in tokens:
                tokens.update(self.tokens)
            return tokens[seat]

        tokens = self.tokens
        while True:
            token = wait_for(next_to_act, "a person's turn")
            view = self.get(token=token).json()
            if done(view):
                return
            if view["over"]:
                self.post("/commands", {"do": "rematch"}, token)
            else:
                self._move(token, view["version"], self._rng.choice(view["legal"]))

    def answers(self):
        """All that the table shows to anybody."""
        views = [self.get(token=token).json() for token in (None, *self.everyone)]
        for view in views:
            view.pop("now", None)
            view.pop("message", None)
        matches = range(1, views[0]["match"] + 1)
        return {"views": views, "hands": [self.get(f"/hands?match={n}").json() for n in matches]}

    def account(self):
        invite = self.post("/invite", None)
        return {
            "id": self.table,
            "watch": invite["watch"]["url"].rpartition("/")[2],
            "code": invite["code"],
            "tokens": self.everyone,
            "last_move": self.last_move,
            "answers": self.answers(),
        }


def _bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}

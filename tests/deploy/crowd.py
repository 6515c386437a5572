"""People who play on through anything, as the page does, and remember all that they were told."""

import json
import random
import ssl
import threading
import time
from collections import Counter
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.servers import PATIENCE, wait_for

# After reconnecting, long enough for a server that holds a stale deadline to act on it.
LINGER = 0.3

# Bots that pause make sure that some always have a move to make when the server dies.
TABLES = (
    ("partner", ["target=2"], ["me", "open", "open", "open"], "instant"),
    ("chiva", ["target=2", "no-reset"], ["me", "regular", "open", "regular"], "instant"),
    ("cut-throat", ["target=1", "boneyard"], ["me", "open"], "instant"),
    ("gallinazo", [], ["me", "open", "regular", "beginner"], "instant"),
    ("cut-throat", ["target=1"], ["me", "regular", "regular"], "fast"),
    ("partner", ["target=1"], ["regular", "me", "regular", "regular"], "fast"),
)


class Player(threading.Thread):
    def __init__(self, crowd, table, seat, token):
        super().__init__(daemon=True)
        self.crowd, self.table, self.seat, self.token = crowd, table, seat, token
        self.headers = {"Authorization": f"Bearer {token}"}
        self.rng = random.Random(len(crowd.players))
        self.view = None
        self.seen = set()
        """Each version of the table that they were shown, with its moves."""
        self.acknowledged = []
        self.pending = None
        self.statuses = Counter()
        self.closes = []
        self.connected = self.lingering = self.resting = False
        self.dozing = False
        """Whether they will sit out their next turn."""
        self.dozed_at = None
        self.sends_to = ""
        """One process's address, to go round the proxy."""

    def run(self):
        address = f"ws{self.crowd.url[4:]}/api/tables/{self.table}/live"
        try:
            while not self.crowd.leaving.wait(0.05):
                if self.crowd.may_connect:
                    with suppress(OSError, WebSocketException):
                        self._follow(address)
        except Exception as error:
            self.crowd.faults.append(error)

    def _follow(self, address):
        with connect(address, ssl=self.crowd.tls, proxy=None, open_timeout=PATIENCE) as socket:
            try:
                socket.send(json.dumps({"token": self.token}))
                self._hear(socket.recv(PATIENCE))
                self.lingering = self.connected = True
                self._listen(socket, LINGER if self.closes else 0)
                self.lingering = False
                while not self.crowd.leaving.is_set():
                    if self.crowd.may_play:
                        self._act(socket)
                    self._listen(socket, self.rng.uniform(0, self.crowd.thinking) + 0.002)
            finally:
                self.connected = False
                self.closes.append(socket.close_code)

    def _listen(self, socket, seconds):
        until = time.monotonic() + seconds
        with suppress(TimeoutError):
            while True:
                self._hear(socket.recv(max(0, until - time.monotonic())))

    def _hear(self, text):
        message = json.loads(text)
        if "error" in message:
            assert message["error"] == "unavailable", message
            raise ConnectionError
        if "view" in message:
            self._see(message["view"])
        return message

    def _see(self, view):
        self.seen.add((view["version"], tuple(map(tuple, view["moves"]))))
        if self.view is None or view["seq"] >= self.view["seq"]:
            self.view = view

    def _act(self, socket):
        view = self.view
        if self.dozed_at and view["version"] > self.dozed_at:
            self.dozing = False
        asked = [seat["ready"] for seat in view["seats"]]
        self.resting = view["over"] and self.crowd.finishing and not any(asked) and not self.pending
        if not self.pending and view["legal"] and not self._dozes():
            move = self.rng.choice(view["legal"])
            self.pending = {"id": self.rng.randbytes(8).hex(), "version": view["version"]}
            self.pending |= {"move": move}
        if self.pending:
            if self._post("moves", self.pending) if self.sends_to else self._carry(socket):
                self.acknowledged.append(self.pending)
                self.pending = None
        elif view["over"] and not self.resting and not asked[self.seat]:
            self._post("commands", {"do": "rematch"}, harmless="wrong-phase")
        elif self.crowd.finishing and view["pace"] != "instant":
            self._post("commands", {"do": "set", "pace": "instant"})

    def _dozes(self):
        """Only after another's move in the same hand, so that theirs is the last one stored."""
        moves = self.view["moves"]
        if self.dozing and self.view["phase"] == "play" and moves and moves[-1][0] != self.seat:
            self.dozed_at = self.view["version"]
            return True
        return False

    def _carry(self, socket):
        """Whether the pending move was acknowledged. After a 503 it is posted, as by the page."""
        socket.send(json.dumps(self.pending))
        while (answer := self._hear(socket.recv(PATIENCE))).get("answered") != self.pending["id"]:
            pass
        self.statuses["socket", answer.get("status", 200)] += 1
        assert answer.get("status", 503) == 503, (self.pending, answer)
        return "view" in answer or self._post("moves", self.pending)

    def _post(self, route, body, harmless=None):
        """Whether it was acknowledged. Only a lost reply or a 503 is excused."""
        path = f"{self.sends_to}/api/tables/{self.table}/{route}"
        try:
            reply = self.crowd.http.post(path, json=body, headers=self.headers)
        except httpx.TransportError:
            return False
        self.statuses[route, reply.status_code] += 1
        if reply.is_success:
            self._see(reply.json())
        elif reply.status_code == 503:
            time.sleep(0.1)
        else:
            assert reply.json()["error"] == harmless, (body, reply.text)
        return reply.is_success


class Crowd:
    """Plays one rematch after another until told to `finish`."""

    def __init__(self, url, tls=None):
        self.url, self.tls = url, tls
        verify = tls or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # which loads no certificates
        self.http = httpx.Client(base_url=url, verify=verify, timeout=PATIENCE, trust_env=False)
        self.players, self.faults = [], []
        self.thinking = 0.06
        self.may_connect = self.may_play = True
        self.finishing = False
        self.leaving = threading.Event()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.leaving.set()
        for player in self.players:
            if player.is_alive():
                player.join(PATIENCE)
        self.http.close()

    def table(self, game, rules, seats, pace, timer=0):
        """Make a table and seat its people, who have yet to `arrive`."""
        body = {"game": game, "rules": rules, "seats": seats, "pace": pace, "timer": timer}
        seated = [self.http.post("/api/tables", json=body).raise_for_status().json()]
        table = seated[0]["table"]
        for _ in range(seats.count("open")):
            reply = self.http.post(f"/api/tables/{table}/join", json={})
            seated.append(reply.raise_for_status().json())
        for each in seated:
            self.players.append(Player(self, table, each["seat"], each["token"]))
        return self.players[-len(seated) :]

    def arrive(self, players):
        """One by one, so that a round-robin proxy gives neighbours different processes."""
        for player in players:
            player.start()
            self.wait_for(lambda player=player: player.connected, "a player to connect")

    def wait_for(self, condition, what):
        """Gives up at once if a player has been told something wrong."""
        wait_for(lambda: self.faults or condition(), what)
        if self.faults:
            raise self.faults[0]

    @property
    def moves(self):
        return sum(len(player.acknowledged) for player in self.players)

    def wait_for_play(self):
        """Until everybody is connected, and every table has moved on."""
        self.wait_for(lambda: all(player.connected for player in self.players), "reconnections")
        before = [(player, player.view["version"]) for player in self.players]
        self.wait_for(
            lambda: all(player.view["version"] > version for player, version in before),
            "every table to move",
        )

    def finish(self):
        """Play every match to its end."""
        self.thinking, self.finishing = 0.005, True
        self.wait_for(lambda: all(player.resting for player in self.players), "matches to end")

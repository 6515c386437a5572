"""A client of the API, as another program would write one."""

import itertools
import json
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.servers import PATIENCE

_ids = itertools.count()


def client_of(server):
    # No TLS here, and loading the certificates takes longer than most tests do.
    return httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)


def error_of(response):
    body = response.json()
    assert set(body) == {"error", "params", "message"}
    return response.status_code, body["error"]


class Seat:
    """With no token, a spectator."""

    def __init__(self, http, table, token=None):
        self.http, self.table, self.token = http, table, token
        self.path = f"/api/tables/{table}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def through(self, http):
        return Seat(http, self.table, self.token)

    def get(self, tail=""):
        return self.http.get(self.path + tail, headers=self.headers)

    def post(self, tail, **body):
        return self.http.post(self.path + tail, json=body, headers=self.headers)

    def view(self):
        return self.get().raise_for_status().json()

    def do(self, command, **fields):
        return self.post("/commands", do=command, **fields)

    def next_move(self, move=None):
        """The body of a move: the first legal one, unless another is given."""
        view = self.view()
        return {"id": str(next(_ids)), "version": view["version"], "move": move or view["legal"][0]}

    def move(self, move=None):
        return self.post("/moves", **self.next_move(move))

    def guest(self, route="/join", **body):
        token = self.post(route, **body).raise_for_status().json()["token"]
        return Seat(self.http, self.table, token)

    def watcher(self):
        link = self.post("/invite").json()["watch"]["url"]
        return Seat(self.http, link.rpartition("/")[2])

    def socket(self, **options):
        url = f"ws://{self.http.base_url.netloc.decode()}{self.path}/live"
        return connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)

    @contextmanager
    def live(self, **options):
        """Connected, with the first message in `first`."""
        with self.socket(**options) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield Live(socket)


class Live:
    def __init__(self, socket):
        self.socket = socket
        self.first = self.receive()

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, wanted):
        """The first message from here on that passes the test."""
        while not wanted(message := self.receive()):
            pass
        return message

    def view_where(self, wanted):
        return self.until(lambda message: wanted(message["view"]))["view"]

    def so_far(self):
        """All that the server has sent up to now."""
        self.socket.send('{"ping": 1}')
        return list(iter(self.receive, {"pong": 1}))

    def ending(self):
        """The error that the server sends before it closes, and the close code."""
        error = self.first if "error" in self.first else self.until(lambda m: "error" in m)
        return error["error"], close_code(self.socket)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


def new_table(http, seats="me open open open", game="partner", **options):
    """Gives the host."""
    wanted = {"game": game, "seats": seats.split(), "name": "Ann", "pace": "instant", **options}
    made = http.post("/api/tables", json=wanted).raise_for_status().json()
    return Seat(http, made["table"], made["token"])


def full_table(http, game="partner", count=4, **options):
    host = new_table(http, "me" + " open" * (count - 1), game, **options)
    return [host, *(host.guest(name=name) for name in ("Ben", "Cal", "Dee")[: count - 1])]


def step(seats):
    """Make the next move at a table of people, and give the view that follows."""
    seat = seats[seats[0].view()["awaiting"][0]]
    return seat.move().raise_for_status().json()


def finish_hand(seats):
    while (view := step(seats))["result"] is None or view["seats"][view["seat"]]["ready"]:
        pass
    return view

"""Tables brought to a chosen moment through the API, so that a page can be opened on it."""

import json
import random
import uuid
from contextlib import ExitStack

from websockets.sync.client import connect

from keybone import Match, Rules
from tests.server.clients import client_of

NAMES = ("Ann", "Ben", "Cal", "Dee")
LONGEST_NAMES = tuple(f"{letter} Wilhelmina Mawmaww" for letter in "WMQO")


def hands_of(rules, seed):
    """The hands of a random match: each is the match after every one of its steps."""
    rng, match = random.Random(seed), Match(rules)
    while not match.over:
        steps = [match.deal(rng)]
        while steps[-1].turn is not None:
            steps.append(steps[-1].play(rng.choice(steps[-1].legal_moves())))
        match = steps[-1]
        yield steps


def find(rules, wanted, most_hands=1):
    """The hands of the first random match to reach a wanted position, the last cut short there."""
    for seed in range(20_000):
        played = []
        for _, steps in zip(range(most_hands), hands_of(rules, seed), strict=False):
            for step in steps:
                if wanted(step):
                    return [*played, step.hand or step.last.hand]
            played.append(steps[-1].last.hand)
    raise LookupError("no match reaches that position")


def ending(reason):
    """For `find`: a hand that has just ended for this reason."""
    return lambda match: match.turn is None and match.view(None).result.reason == reason


class Stage:
    """A table of people who play through the API, each with a socket so that none looks away."""

    def __init__(self, server, rules, names=NAMES, **options):
        self.server, self.rules, self.names, self.options = server, rules, names, options
        self.exits = ExitStack()
        self.http = self.exits.enter_context(client_of(server))
        self.tokens, self.sockets = [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.exits.close()

    def post(self, path, body, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        reply = self.http.post(path, json=body, headers=headers)
        assert reply.is_success, reply.text
        return reply.json()

    def sit(self):
        seats = ["me"] + ["open"] * (self.rules.seats - 1)
        body = {"game": self.rules.game, "rules": list(self.rules.house), "seats": seats}
        made = self.post("/api/tables", {**body, "name": self.names[0], **self.options})
        self.id, self.api = made["table"], f"/api/tables/{made['table']}"
        self.tokens.append(made["token"])
        for name in self.names[1 : self.rules.seats]:
            self.tokens.append(self.post(f"{self.api}/join", {"name": name})["token"])
        for token in self.tokens:
            self.connect(token)
        return self

    def connect(self, token):
        address = f"ws{self.server.url.removeprefix('http')}{self.api}/live"
        socket = connect(address, proxy=None, max_queue=None)
        self.sockets.append(self.exits.enter_context(socket))
        socket.send(json.dumps({"token": token}))
        socket.recv()

    def view(self, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.http.get(self.api, headers=headers).json()

    def move(self, seat, move, version=None):
        version = self.view()["version"] if version is None else version
        body = {"id": uuid.uuid4().hex, "version": version, "move": str(move)}
        return self.post(f"{self.api}/moves", body, seat)["version"]

    def command(self, who, do, **fields):
        return self.post(f"{self.api}/commands", {"do": do, **fields}, who)

    def queue(self, hand):
        """Has the server deal this hand's tiles next."""
        racks = [[str(tile) for tile in rack] for rack in hand.deal.racks]
        self.server.deals.add(racks, [str(tile) for tile in hand.deal.boneyard])

    def play(self, hands):
        """Seats everyone, and plays these hands as far as they go."""
        for hand in hands:
            self.queue(hand)
        version = self.sit().view()["version"]
        for number, hand in enumerate(hands):
            for seat in range(self.rules.seats if number else 0):
                version = self.move(seat, "ready", version)
            for seat, move in hand.moves:
                version = self.move(seat, move, version)
        return self

    def play_on(self, hand):
        """After a result: everyone is ready, and then this hand is dealt and played."""
        self.queue(hand)
        over = self.view()["over"]
        for seat in range(self.rules.seats):
            self.command(seat, "rematch") if over else self.move(seat, "ready")
        version = self.view()["version"]
        for seat, move in hand.moves:
            version = self.move(seat, move, version)

    def replace(self, seat, name):
        """Between hands, that seat's player leaves, and the host lets a newcomer have it."""
        self.command(seat, "leave")
        self.tokens[seat] = self.post(f"{self.api}/requests", {"name": name, "seat": seat})["token"]
        self.connect(self.tokens[seat])
        self.command(0, "admit", request=self.view()["requests"][0]["id"])

    def link(self, seat):
        return f"{self.server.url}/t/{self.id}#seat={self.tokens[seat]}"


def one_armed(chain, seats, laid):
    """Rules and a hand in which the first `laid` tiles of a chain of all 28 go down in turn."""
    tiles = chain.split()
    assert tiles.index("6-6") % seats == 0, "the holder of the double six poses"
    rules = Rules("cut-throat", seats=seats, house=["sporting"])
    match = Match(rules).deal_tiles([tiles[seat::seats] for seat in range(seats)])
    match = match.play(tiles[0])
    for tile in tiles[1:laid]:
        left, right = match.view(None).ends
        match = match.play(tile + "R" * (left == right))
    return rules, [match.hand or match.last.hand]

"""Simulated tables. Each person has a socket and, once they have posted, an HTTP connection."""

import asyncio
import itertools
import json
import random
import re
import time

from benchmarks.load.wire import Http, Socket, connect
from keybone.server.cookie import NAME as COOKIE

_VERSION = re.compile(rb'"version":(\d+)')
_MOVE = re.compile(rb'"legal":\["([^"]+)"')
_ids = itertools.count()


class Player:
    def __init__(self, table, token, cookie):
        self.table, self.token, self.cookie = table, token, cookie
        self.version, self.message = -1, b""

    async def connect(self, port):
        self.port, self.http = port, None
        live = Socket(f"{self.table.path}/live", {"token": self.token}, self.hear)
        self.socket = await connect(port, live)

    async def post(self, route, content):
        self.http = self.http or await connect(self.port, Http())
        await self.http.post(self.table.path + route, content, self.token, self.cookie)

    def hear(self, message):
        if message is None or message.startswith(b'{"answered"'):  # which is a refusal
            self.table.broken = True
        elif found := _VERSION.search(message):
            self.version, self.message = int(found[1]), message
        self.table.news.set()

    @property
    def move(self):
        found = _MOVE.search(self.message)
        return found and found[1].decode()


class Table:
    by_route = False
    """Whether moves are posted. Otherwise they go on the socket, as the page sends them."""

    def __init__(self, table_id, tokens, cookies=("",) * 4):
        self.id, self.path = table_id, f"/api/tables/{table_id}"
        self.players = [Player(self, *held) for held in zip(tokens, cookies, strict=False)]
        self.news = asyncio.Event()
        self.broken = False

    @classmethod
    async def create(cls, port, others=("open",) * 3, rules=("target=20",)):
        """By default it takes twenty wins in a row, so that the match outlasts any run."""
        http = await connect(port, Http())
        wanted = {
            "game": "partner",
            "rules": rules,
            "seats": ["me", *others],
            "name": "Ann",
        }
        cookies = [await _cookie(http) for _ in range(1 + others.count("open"))]
        made = json.loads(await http.post("/api/tables", wanted, cookie=cookies[0]))
        tokens, join = [made["token"]], f"/api/tables/{made['table']}/join"
        for cookie in cookies[1:]:
            joined = await http.post(join, {"name": "Guest"}, cookie=cookie)
            tokens.append(json.loads(joined)["token"])
        http.transport.close()
        return cls(made["table"], tokens, cookies)

    @classmethod
    async def at_hand(cls, port, hand):
        """One that has been played up to this hand, and left."""
        table = await (await cls.create(port)).connect([port])
        while b'"hand_number":%d,' % hand not in table.players[0].message:
            await table.move()
        table.close()
        return table

    async def connect(self, ports):
        """With several ports, the players are spread over them."""
        for player, port in zip(self.players, itertools.cycle(ports)):
            await player.connect(port)
        await self.all_have(0)
        return self

    def close(self):
        for player in self.players:
            if player.http:
                player.http.transport.close()
            player.socket.transport.close()

    async def all_have(self, version):
        while any(player.version < version for player in self.players):
            if self.broken:
                raise ConnectionError("the server closed a socket, or refused a move")
            self.news.clear()
            await self.news.wait()

    async def move(self):
        """Make the next move. Gives the seconds until it is answered and everyone has it."""
        await self.all_have(max(player.version for player in self.players))
        if not any(player.move for player in self.players):
            await self._rematch()
        player = next(player for player in self.players if player.move)
        version, began = player.version, time.perf_counter()
        move = {"id": str(next(_ids)), "version": version, "move": player.move}
        if self.by_route:
            await player.post("/moves", move)
        else:
            player.socket.send(1, json.dumps(move).encode())
        await self.all_have(version + 1)
        return time.perf_counter() - began

    async def _rematch(self):
        version = self.players[0].version
        for player in self.players:
            await player.post("/commands", {"do": "rematch"})
        await self.all_have(version + 1)

    async def play(self, times, until, first_at=0.0, every=0.0):
        """Move on a fixed beat. A late start counts in the time, so a stall cannot hide itself."""
        for beat in itertools.count():
            due = first_at + beat * every
            if max(due, time.perf_counter()) >= until:
                return
            if every:
                await asyncio.sleep(due - time.perf_counter())
            late = max(0.0, time.perf_counter() - due) if every else 0.0
            times.append(late + await self.move())

    async def play_with_bots(self, times, bot_turns, until):
        """The one person takes up to a second, which keeps the tables out of step.

        Also notes how long each bot's turn took."""
        [me], rng = self.players, random.Random(next(_ids))
        while time.perf_counter() < until:
            view, began = json.loads(me.message)["view"], time.perf_counter()
            if view["legal"]:
                await asyncio.sleep(rng.random())
                times.append(await self.move())
            elif view["can_signal"] and view["awaiting"] == [view["seat"]]:
                signal = {"do": "signal", "signal": "you-pose"}
                await me.post("/commands", signal)
                await self.all_have(view["version"] + 1)
            else:
                await self.all_have(view["version"] + 1)
                bot_turns.append(time.perf_counter() - began)


async def _cookie(http):
    """A new player's. A version from before there were players gives none."""
    status, reply = await http.request("POST", "/api/players", b"{}", "")
    return "" if status == 404 else f"{COOKIE}={json.loads(reply)['key']}"


async def seat_tables(ports, count, *options):
    at_once = asyncio.Semaphore(20)

    async def one():
        async with at_once:
            return await (await Table.create(ports[0], *options)).connect(ports)

    return await asyncio.gather(*(one() for _ in range(count)))

"""Simulated tables. Each person has a socket and an HTTP connection, as a browser does."""

import asyncio
import itertools
import json
import random
import re
import time

from benchmarks.load.wire import Http, Socket, connect

_VERSION = re.compile(rb'"version":(\d+)')
_MOVE = re.compile(rb'"legal":\["([^"]+)"')
_ids = itertools.count()


class Player:
    def __init__(self, table, token):
        self.table, self.token = table, token
        self.version, self.message = -1, b""

    async def connect(self, port):
        self.http = await connect(port, Http())
        live = Socket(f"{self.table.path}/live", {"token": self.token}, self.hear)
        self.socket = await connect(port, live)

    def hear(self, message):
        if message is None:
            self.table.broken = True
        elif found := _VERSION.search(message):
            self.version, self.message = int(found[1]), message
        self.table.news.set()

    @property
    def move(self):
        found = _MOVE.search(self.message)
        return found and found[1].decode()


class Table:
    def __init__(self, table_id, tokens):
        self.id, self.path = table_id, f"/api/tables/{table_id}"
        self.players = [Player(self, token) for token in tokens]
        self.news = asyncio.Event()
        self.broken = False

    @classmethod
    async def create(cls, port, others=("open",) * 3):
        """Twenty wins in a row, so that the match outlasts any run."""
        http = await connect(port, Http())
        wanted = {
            "game": "partner",
            "rules": ["target=20"],
            "seats": ["me", *others],
            "name": "Ann",
        }
        made = json.loads(await http.post("/api/tables", wanted))
        tokens = [made["token"]]
        for _ in range(others.count("open")):
            joined = await http.post(f"/api/tables/{made['table']}/join", {"name": "Guest"})
            tokens.append(json.loads(joined)["token"])
        http.transport.close()
        return cls(made["table"], tokens)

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
            player.http.transport.close()
            player.socket.transport.close()

    async def all_have(self, version):
        while any(player.version < version for player in self.players):
            if self.broken:
                raise ConnectionError("the server closed a socket")
            self.news.clear()
            await self.news.wait()

    async def move(self):
        """Make the next move. Gives the seconds until it is answered and everyone has it."""
        await self.all_have(max(player.version for player in self.players))
        player = next(player for player in self.players if player.move)
        version, began = player.version, time.perf_counter()
        move = {"id": str(next(_ids)), "version": version, "move": player.move}
        await player.http.post(f"{self.path}/moves", move, player.token)
        await self.all_have(version + 1)
        return time.perf_counter() - began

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
                await me.http.post(f"{self.path}/commands", signal, me.token)
                await self.all_have(view["version"] + 1)
            else:
                await self.all_have(view["version"] + 1)
                bot_turns.append(time.perf_counter() - began)


async def seat_tables(ports, count, others=("open",) * 3):
    at_once = asyncio.Semaphore(20)

    async def one():
        async with at_once:
            return await (await Table.create(ports[0], others)).connect(ports)

    return await asyncio.gather(*(one() for _ in range(count)))

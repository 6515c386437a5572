"""The WebSocket on which a client follows a room, be it a table, a sheet or a tournament."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from keybone.game import KeyboneError
from keybone.rooms.listener import Listener, Reconnect
from keybone.rooms.registry import Damaged
from keybone.rooms.room import Room
from keybone.server.callers import follower
from keybone.server.errors import bad_request, describe, too_large
from keybone.server.limits import address_of
from keybone.server.services import room_to_read, services
from keybone.store.errors import Unavailable

GREETING_WITHIN = 10.0
_TRY_AGAIN_LATER = 1013
# Raised by a send or a receive on a socket that the other side has closed.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


async def follow(socket: WebSocket, kind: type[Room[Any]], key: str) -> None:
    """Serve one socket until either side ends it."""
    with suppress(*_GONE):
        await socket.accept()
        try:
            with services(socket).meters.socket(address_of(socket.scope)):
                room, person = await _greet(socket, kind, key)
                listener = await room.listen(person)
                try:
                    await _relay(socket, listener)
                finally:
                    room.unlisten(listener)
        except (KeyboneError, Unavailable, Damaged) as error:
            await _refuse(socket, error)


async def _greet(
    socket: WebSocket, kind: type[Room[Any]], key: str
) -> tuple[Room[Any], str | None]:
    try:
        async with asyncio.timeout(GREETING_WITHIN):
            greeting = await _receive(socket)
    except TimeoutError:
        greeting = {}
    token = greeting.get("token", False)
    if not isinstance(token, str | None):
        raise bad_request("token", "the first message must give a token, or null to watch")
    room = await room_to_read(socket, kind, key)
    person = await follower(socket, room, key, token)
    services(socket).meters.require_space(room, person)
    return room, person


async def _relay(socket: WebSocket, listener: Listener) -> None:
    sending = asyncio.create_task(_send_all(socket, listener))
    try:
        while True:
            ping = (await _receive(socket)).get("ping")
            services(socket).meters.requests.spend(address_of(socket.scope))
            if type(ping) not in (int, float) or not abs(ping or 0) < 1e18:
                raise bad_request(
                    "ping", "after the first, each message must be a ping with a number"
                )
            listener.put(b'{"pong":%r}' % ping)
    finally:
        sending.cancel()


async def _send_all(socket: WebSocket, listener: Listener) -> None:
    with suppress(*_GONE):
        try:
            while True:
                await socket.send_text((await listener.get()).decode())
        except Reconnect:
            await socket.close(_TRY_AGAIN_LATER)
        except KeyboneError as error:
            await _refuse(socket, error)


async def _receive(socket: WebSocket) -> dict[str, Any]:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data = message.get("bytes") or (message.get("text") or "").encode()
    limit = services(socket).settings.limits.message
    if len(data) > limit:
        raise too_large(limit)
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise bad_request("message", "must be a JSON object")
    return content


async def _refuse(socket: WebSocket, error: Exception) -> None:
    status, body = describe(error)
    await socket.send_text(body.decode())
    await socket.close(4000 + status)

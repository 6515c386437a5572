"""The WebSocket on which a client follows a room, be it a table, a sheet or a tournament."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from keybone.game import KeyboneError
from keybone.rooms.listener import Listener, Reconnect
from keybone.rooms.registry import Damaged
from keybone.rooms.room import Room
from keybone.server.callers import follower
from keybone.server.errors import bad_request, describe, is_fault, too_large
from keybone.server.limits import address_of
from keybone.server.services import room_to_read, services
from keybone.store.errors import Unavailable

log = logging.getLogger("keybone.server")

Mover = Callable[[str | None, dict[str, Any]], Awaitable[None]]
"""Makes the move in a message, for whoever has this token."""

GREETING_WITHIN = 10.0
_TRY_AGAIN_LATER = 1013
# Raised by a send or a receive on a socket that the other side has closed.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


async def follow(
    socket: WebSocket, kind: type[Room[Any]], key: str, mover: Mover | None = None
) -> None:
    """Serve one socket until either side ends it."""
    with suppress(*_GONE):
        await socket.accept()
        try:
            with services(socket).meters.socket(address_of(socket.scope)):
                token = await _greeting(socket)
                room = await room_to_read(socket, kind, key)
                person = await follower(socket, room, key, token)
                services(socket).meters.require_space(room, person)
                listener = await room.listen(person)
                try:
                    # In a task of its own, or each message would wake all the framework's layers.
                    move = mover and partial(mover, token)
                    await asyncio.create_task(_relay(socket, room, listener, move))
                finally:
                    room.unlisten(listener)
        except (KeyboneError, Unavailable, Damaged) as error:
            await _refuse(socket, error)


async def _greeting(socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(GREETING_WITHIN):
            greeting = await _receive(socket)
    except TimeoutError:
        greeting = {}
    token = greeting.get("token", False)
    if not isinstance(token, str | None):
        raise bad_request("token", "the first message must give a token, or null to watch")
    return token


async def _relay(
    socket: WebSocket,
    room: Room[Any],
    listener: Listener,
    move: Callable[[dict[str, Any]], Awaitable[None]] | None,
) -> None:
    sending = asyncio.create_task(_send_all(socket, listener))
    try:
        while True:
            message = await _receive(socket)
            if move and "move" in message:
                await _answer(socket, room, listener, message.get("id"), partial(move, message))
            else:
                _pong(socket, listener, message.get("ping"))
    finally:
        sending.cancel()


def _pong(socket: WebSocket, listener: Listener, ping: Any) -> None:
    services(socket).meters.requests.spend(address_of(socket.scope))
    if type(ping) not in (int, float) or not abs(ping) < 1e18:
        raise bad_request("ping", "must be a number")
    listener.put(b'{"pong":%r}' % ping)


async def _answer(
    socket: WebSocket,
    room: Room[Any],
    listener: Listener,
    move_id: Any,
    move: Callable[[], Awaitable[None]],
) -> None:
    """It is counted and refused as a request is, and a refusal leaves the socket open."""
    if not isinstance(move_id, str):
        raise bad_request("id", "a move needs an id, to be answered by")
    began, answered = time.perf_counter(), b'"answered":' + json.dumps(move_id).encode()
    status, route = 200, socket.scope["route"].path
    try:
        services(socket).meters.requests.spend(address_of(socket.scope))
        await move()
    except Exception as error:
        if is_fault(error):
            log.exception("a move on %s failed", route)
        status, refusal = describe(error)
        listener.put(b'{%b,"status":%d,"refusal":%b}' % (answered, status, refusal))
    else:
        # A repeated move changes nothing, so no view is on its way.
        if not listener.add_to_view(answered):
            listener.put(room.message(listener.person))
            listener.add_to_view(answered)
    services(socket).metrics.answered(route, status, time.perf_counter() - began)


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

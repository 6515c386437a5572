"""Long polling, by which a client follows a room where a WebSocket does not get through."""

import asyncio
from contextlib import ExitStack
from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect

from keybone.rooms.cursor import Cursor
from keybone.rooms.poller import Poller
from keybone.rooms.room import Room
from keybone.server.bodies import Body
from keybone.server.callers import TAKES_TOKEN, follower, token_of
from keybone.server.errors import bad_request, too_large
from keybone.server.limits import address_of
from keybone.server.services import json_reply, services


class Poll(Body):
    cursor: str | None = Field(None, description="From the last reply")
    wait: bool = Field(True, description="Whether the reply may wait for something to happen")


class Polled(BaseModel):
    """A route's reply adds its `messages`."""

    cursor: str


# For a route's `openapi_extra`.
TAKES_POLL: dict[str, Any] = TAKES_TOKEN | {
    "requestBody": {
        "content": {"application/json": {"schema": Poll.model_json_schema()}},
        "required": True,
    }
}


async def answer_poll(request: Request, kind: type[Room[Any]], key: str) -> Response:
    poll = await _read(request)
    cursor = None if poll.cursor is None else Cursor.parse(poll.cursor)
    room = await services(request).registry.open(kind, key)
    person = await follower(request, room, key, token_of(request))
    # The poller that gave out this cursor has been kept up to date, as a socket is.
    known = cursor and Poller.find(room, person, cursor)
    if not known or known.cursor != cursor:
        await room.catch_up()
        known = cursor and Poller.find(room, person, cursor)  # it may have left meanwhile
    poller = known or await _admit(request, room, person, cursor)
    # Once the body is read, all that is left to receive is that the client has gone.
    hang_up = asyncio.ensure_future(request.receive())
    try:
        cursor, messages = await poller.answer(cursor, poll.wait, hang_up)
    finally:
        hang_up.cancel()
    return json_reply(
        b'{"cursor":"%b","messages":[%b]}' % (str(cursor).encode(), b",".join(messages))
    )


async def _read(request: Request) -> Poll:
    """By hand, since the gate lets a sheet's body be far too large to parse without pacing."""
    limit = services(request).settings.limits.body
    try:
        body = await request.body()
        if len(body) > limit:
            raise too_large(limit)
        return Poll.model_validate_json(body)
    except ClientDisconnect:
        raise bad_request("body", "was cut short") from None
    except ValidationError as error:
        fault = error.errors()[0]
        raise bad_request(str(fault["loc"][0]) if fault["loc"] else "body", fault["msg"]) from None


async def _admit(
    request: Request, room: Room[Any], person: str | None, cursor: Cursor | None
) -> Poller:
    """A poller counts as a socket for as long as it is in the room."""
    services(request).meters.require_space(room, person)
    with ExitStack() as counted:
        counted.enter_context(services(request).meters.socket(address_of(request.scope)))
        # To come over from another process is no sign that an idle person is back.
        if not (cursor and person in room.present.people):
            await room.greet(person)
        poller = Poller(room, person, cursor)
        room.add(poller)
        poller.on_leaving.push(counted.pop_all())
    return poller

"""The routes of a player's own puzzles and drills."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import Connection

from keybone.coaching.blunders import Blunder
from keybone.players import blunders, practice
from keybone.players.practice_entries import Entry
from keybone.rooms.refusals import Clash
from keybone.server.bodies import Body
from keybone.server.callers import NEEDS_KEY, player_of
from keybone.server.errors import PROBLEMS
from keybone.server.files import Content, reply_with
from keybone.server.services import charge_heavy, database, services

router = APIRouter(prefix="/api/me", tags=["players"], responses=PROBLEMS)


class NewEntries(Body):
    player: str
    entries: list[Entry] = Field(max_length=practice.ENTRIES_AT_ONCE)


class PlayerPractice(BaseModel):
    player: str
    entries: list[Entry] | None
    blunders: list[Blunder]
    grading: bool


@router.get("/practice", response_model=PlayerPractice, openapi_extra=NEEDS_KEY)
async def view_practice(request: Request, have: int | None = None, hurry: bool = False) -> Response:
    """The player's entries, unless `have` is the sum of their times, and unsolved blunders."""
    player = await player_of(request)
    charge_heavy(request)
    grading = hurry and await services(request).grader.hurry(player)

    def read(connection: Connection) -> Content:
        same = have == practice.checksum(connection, player)
        entries = b"null" if same else _listed(practice.entries_of(connection, player))
        waiting = _listed(blunders.waiting_for(connection, player))
        form = b'{"player":%b,"entries":%b,"blunders":%b,"grading":%b}'
        body = form % (to_json(player.id), entries, waiting, to_json(grading))
        return Content.of(body, "application/json")

    return reply_with(await database(request).read(read), request)


@router.post("/practice", status_code=204, openapi_extra=NEEDS_KEY)
async def add_practice(body: NewEntries, request: Request) -> None:
    """Add entries. It is safe to send again."""
    player = await player_of(request)
    # Another tab may have switched the cookie to somebody else since these were gathered.
    if body.player != player.id:
        raise Clash("other-player", "these entries are another player's")
    charge_heavy(request)
    await database(request).write(lambda c: practice.add(c, player, body.entries), alone=True)


def _listed(stored: Sequence[str]) -> bytes:
    """They are JSON already, and there may be thousands."""
    return f"[{','.join(stored)}]".encode()

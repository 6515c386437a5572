"""The routes of the scorekeeper."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request, Response, WebSocket
from pydantic import BaseModel, Field
from pydantic_core import to_json

from keybone.game import DEFAULT_GAME, Ending
from keybone.players import places
from keybone.rooms.identity import hashed, new_token
from keybone.rooms.refusals import Missing, Unknown
from keybone.server.bodies import Body
from keybone.server.callers import (
    NEEDS_TOKEN,
    TAKES_TOKEN,
    actor,
    follower,
    player_if_any,
    token_of,
)
from keybone.server.errors import PROBLEMS
from keybone.server.polls import TAKES_POLL, Polled, answer_poll
from keybone.server.services import (
    TAKES_RECORD,
    charge_heavy,
    json_reply,
    new_room,
    room_to_change,
    room_to_read,
    services,
    workers,
)
from keybone.server.sockets import follow
from keybone.sheets import sheet as sheets
from keybone.sheets.importing import results_in
from keybone.sheets.room import SheetRoom
from keybone.sheets.view import SheetView
from keybone.tournaments import table_sheets

router = APIRouter(tags=["sheets"], responses=PROBLEMS)

# Longer than the ids that the server makes, so a chosen one can never shadow a table or a watch id.
ChosenId = Annotated[str, Path(pattern="^[A-Za-z0-9]{24,64}$")]
SHORTEST_TOKEN = 24
Players = Annotated[list[str], Field(max_length=4, examples=[["Ann", "Ben", "Cal", "Dee"]])]


class SheetHand(Body):
    ending: Ending
    seat: int | None = None
    pips: list[int] | None = Field(default=None, max_length=4)
    points: int | None = None


class SheetMatch(Body):
    players: Players
    hands: list[SheetHand] = Field(default=[])
    at_time: bool | None = None


class NewSheet(Body):
    game: str = Field(examples=[DEFAULT_GAME])
    rules: list[str] = Field(default=[], max_length=20)
    matches: list[SheetMatch] = Field(min_length=1)


class SheetFixture(BaseModel):
    tournament: str
    name: str
    round: int
    table: int


class WholeSheet(NewSheet):
    version: int
    watch: str
    checksums: list[int]
    fixture: SheetFixture | None = None
    closed: bool | None = None


class Entry(Body):
    id: str = Field(min_length=1)
    version: int
    checksum: int | None = None


class WriteEntry(Entry):
    do: Literal["write"]
    match: int
    number: int = Field(ge=1)
    erase: int = Field(default=0, ge=0)
    hands: list[SheetHand] = Field(default=[], max_length=sheets.MAX_HANDS)
    at_time: bool | None = None


class NextMatchEntry(Entry):
    do: Literal["next-match"]
    players: Players


class DropMatchEntry(Entry):
    do: Literal["drop-match"]


class RenameEntry(Entry):
    do: Literal["rename"]
    match: int
    players: Players


class NamesEntry(Entry):
    do: Literal["names"]
    names: list[Players] = Field(max_length=sheets.MAX_MATCHES)


AnyEntry = Annotated[
    WriteEntry | NextMatchEntry | DropMatchEntry | RenameEntry | NamesEntry,
    Field(discriminator="do"),
]


class Receipt(BaseModel):
    version: int
    watch: str


class SheetMessage(BaseModel):
    view: SheetView


class SheetPolled(Polled):
    messages: list[SheetMessage]


class Imported(BaseModel):
    game: str
    rules: Sequence[str]
    players: Sequence[str]
    hands: list[SheetHand]
    at_time: bool | None = None
    later: list[SheetMatch]
    deals: bool
    unfinished: bool


@router.post("/api/sheets/{sheet}/entries", openapi_extra=NEEDS_TOKEN)
async def make_entry(sheet: str, body: AnyEntry, request: Request) -> Receipt:
    """Change a sheet. The reply comes once the entry is stored, and a repeat does nothing more."""
    room = await room_to_change(request, SheetRoom, sheet)
    await actor(request, room)
    entry = {"type": body.do, **body.model_dump(exclude={"do", "id", "version", "checksum"})}
    # A repeat is known by its fields, and may have been sent first to a release without these.
    for hand in entry.get("hands", ()):
        if hand["points"] is None:
            del hand["points"]
    if entry.get("at_time") is None:
        entry.pop("at_time", None)
    registry = services(request).registry
    await table_sheets.before_entry(registry, room)
    await room.enter(body.id, body.version, entry, body.checksum)
    await table_sheets.after_entry(registry, room)
    return Receipt(version=room.state.version, watch=room.watch_id)


@router.put("/api/sheets/{sheet}", openapi_extra=NEEDS_TOKEN)
async def start_sheet(sheet: ChosenId, body: NewSheet, request: Request) -> Receipt:
    """Start a sheet under an id and a token of your own making. A repeat changes nothing."""
    registry, token = services(request).registry, token_of(request)
    player = await player_if_any(request)
    if len(token or "") < SHORTEST_TOKEN and not (player and token is None):
        raise Unknown("bad-token", f"a sheet needs a token of {SHORTEST_TOKEN} characters or more")
    room = scorer = None
    with suppress(Missing):
        room = await registry.open(SheetRoom, sheet)
    if room is None:
        charge_heavy(request)
        matches = [match.model_dump() for match in body.matches]
        scorer = hashed(token or new_token())
        opened = sheets.open_sheet(scorer, body.game, body.rules, matches)
        room = await new_room(request, SheetRoom, opened, sheet)
    person = scorer if scorer == room.state.scorer else await actor(request, room)
    if player:
        await places.tie(room, person, player)
    return Receipt(version=room.state.version, watch=room.watch_id)


@router.get("/api/sheets/{sheet}", response_model=WholeSheet | SheetView, openapi_extra=TAKES_TOKEN)
async def view_sheet(sheet: str, request: Request) -> Response:
    """With the token, the whole sheet. Without, what a watcher sees."""
    room, token = await room_to_read(request, SheetRoom, sheet), token_of(request)
    if token is not None:
        await room_to_change(request, SheetRoom, sheet)  # which refuses a watch id
    if not await follower(request, room, sheet, token):
        return json_reply(room.view(None))
    registry = services(request).registry
    await table_sheets.before_entry(registry, room)
    await table_sheets.after_entry(registry, room)
    state = room.state
    marks = {"version": state.version, "watch": room.watch_id, "checksums": state.checksums}
    if state.fixture:
        fixture = SheetFixture.model_validate(state.fixture, from_attributes=True)
        marks |= {"fixture": fixture, "closed": state.closed}
    return json_reply(to_json(sheets.contents(state) | marks))


@router.post("/api/sheets/import", response_model=Imported, openapi_extra=TAKES_RECORD)
async def read_record(request: Request) -> Response:
    """Read a .keybone file into the results that a sheet can start with. Nothing is stored."""
    charge_heavy(request)
    return json_reply(await workers(request).read(results_in, await request.body()))


@router.websocket("/api/sheets/{sheet}/live")
async def watch_sheet(sheet: str, socket: WebSocket) -> None:
    await follow(socket, SheetRoom, sheet)


@router.post("/api/sheets/{sheet}/poll", response_model=SheetPolled, openapi_extra=TAKES_POLL)
async def poll_sheet(sheet: str, request: Request) -> Response:
    """The socket's messages, for a client that cannot open one."""
    return await answer_poll(request, SheetRoom, sheet)

"""The routes of the coach."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from keybone.bots.watching import REMEMBERED
from keybone.coaching import champion
from keybone.coaching.frames import Frame, frame
from keybone.coaching.matches import ListedMatch, list_record, list_table
from keybone.coaching.position import Position
from keybone.coaching.practice import PlayedOn, play_on
from keybone.coaching.queues import Queues
from keybone.game import View
from keybone.record.decoding import text_of
from keybone.review.results import Help, Review
from keybone.rooms.refusals import Clash
from keybone.server.bodies import Body, Ordinal
from keybone.server.callers import NEEDS_TOKEN, TAKES_TOKEN, actor, reader
from keybone.server.errors import PROBLEMS
from keybone.server.limits import address_of
from keybone.server.services import (
    GIVES_RECORD,
    TAKES_RECORD,
    charge_heavy,
    json_reply,
    room_to_change,
    room_to_read,
    services,
    workers,
)
from keybone.tables.bot_pool import BotPool
from keybone.tables.history import History
from keybone.tables.room import TableRoom
from keybone.tables.signals import Signal

router = APIRouter(prefix="/api", tags=["coach"], responses=PROBLEMS)


class OnePosition(Body):
    position: Position


class Practice(OnePosition):
    seat: int
    bot: str = "champion"


class PracticeHelp(OnePosition):
    seat: int
    hint: bool = False


class SignalWanted(OnePosition):
    earlier: list[Position] = Field(default=[], max_length=REMEMBERED)


class MoveWanted(SignalWanted):
    signal: Signal | None = None


class ChosenMove(TypedDict):
    move: str


class ChosenSignal(TypedDict):
    signal: Signal


class Steps(TypedDict):
    steps: list[Frame]


@router.post("/review", response_model=ListedMatch, openapi_extra=TAKES_RECORD)
async def open_record(request: Request) -> Response:
    """Check a `.keybone` record, and list its finished hands."""
    charge_heavy(request)
    return json_reply(await workers(request).read(list_record, await request.body()))


@router.post("/review/text", **GIVES_RECORD, openapi_extra=TAKES_RECORD)
async def decode_record(request: Request) -> Response:
    """A record's bytes as UTF-8 text, faulty or not, so that a page can show a line to mend."""
    charge_heavy(request)
    return PlainTextResponse(await workers(request).read(text_of, await request.body()))


@router.get("/tables/{table}/review", response_model=ListedMatch, openapi_extra=TAKES_TOKEN)
async def open_table(table: str, request: Request, match: Ordinal = None) -> Response:
    """List a table's finished hands."""
    charge_heavy(request)
    room = await room_to_read(request, TableRoom, table)
    people = await reader(request, room, table)
    return json_reply(await list_table(await History.of(room, match), people))


@router.post("/review/steps", response_model=Steps)
async def list_steps(body: OnePosition, request: Request) -> Response:
    """The table at the deal and after each move."""
    charge_heavy(request)
    return json_reply(to_json({"steps": [frame(match) for match in body.position.steps()]}))


@router.post("/review/grades", response_model=Review)
async def grade_hand(body: OnePosition, request: Request) -> Response:
    """Grade each decision of a finished hand."""
    return json_reply(await _queues(request).review(body.position))


@router.post("/practice", response_model=PlayedOn)
async def practise(body: Practice, request: Request) -> Response:
    """Let bots play the other seats until it is this seat's turn."""
    charge_heavy(request)
    played = await play_on(body.position, body.seat, body.bot, services(request).bots)
    return json_reply(to_json(played))


@router.post("/practice/move")
async def champion_move(body: MoveWanted, request: Request) -> ChosenMove:
    """The champion's move for the seat on turn. If it cannot answer, no other bot does."""
    pool = _pool(request)
    return {
        "move": str(await champion.move(body.position.match(), body.earlier, body.signal, pool))
    }


@router.post("/practice/signal")
async def champion_signal(body: SignalWanted, request: Request) -> ChosenSignal:
    """What the champion says to a partner who is choosing who poses."""
    pool = _pool(request)
    return {"signal": await champion.signal(body.position.match(), body.earlier, pool)}


@router.post("/practice/help", response_model=Help)
async def help_in_practice(body: PracticeHelp, request: Request) -> Response:
    """A reading of the table from one seat, and a hint if asked for."""
    return await _help(request, body.position.match().view(body.seat), body.hint)


@router.get("/tables/{table}/help", response_model=Help, openapi_extra=NEEDS_TOKEN)
async def help_at_table(table: str, request: Request, hint: bool = False) -> Response:
    """The same for the token's seat, where the table has learner's help on."""
    room = await room_to_change(request, TableRoom, table)
    await room.catch_up()
    view = room.help_view(await actor(request, room))
    reply = await _help(request, view, hint)
    if hint and view.legal:
        await room.note_hint(view)
    return reply


async def _help(request: Request, view: View, hint: bool) -> Response:
    if view.turn is None:
        raise Clash("no-hand-in-play", "no hand is in play")
    return json_reply(await _queues(request).help(view, hint))


def _pool(request: Request) -> BotPool:
    """With an allowance of its own, or a few fast matches would leave none for hints."""
    services(request).meters.bot_moves.spend(address_of(request.scope))
    return services(request).bots


def _queues(request: Request) -> Queues:
    charge_heavy(request)
    return services(request).coach

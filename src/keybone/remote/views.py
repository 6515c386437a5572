"""The library's `View`, made again from the view that a server sends."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from keybone.game import HANDOVER, Move, Result, Rules, Tile, Turn, View
from keybone.tables.playing import READY
from keybone.tables.view_types import HandResult, TableView

_result_in = TypeAdapter(Result).validate_python


def view_in(sent: TableView, latest: HandResult | None) -> View:
    """The server sends a result only between hands, so `latest` is the one before this hand."""
    moves = tuple(Turn(seat, Move.parse(move)) for seat, move in sent["moves"])
    opener, ended = sent["poser"], sent["result"]
    if moves and moves[0].move == HANDOVER:
        opener = moves[0].seat
    result = ended or latest
    return View(
        Rules(sent["game"], len(sent["seats"]), sent["rules"]),
        sent["seat"],
        sent["hand_number"],
        None if sent["score"] is None else tuple(sent["score"]),
        sent["worth"],
        sent["over"],
        _result_in(result) if result else None,
        turn=sent["turn"],
        hand=_tiles(sent["hand"]),
        legal=tuple(Move.parse(move) for move in sent["legal"] if move != READY),
        ends=(sent["ends"][0], sent["ends"][1]) if sent["ends"] else None,
        moves=moves,
        counts=tuple(seat["tiles"] for seat in sent["seats"]) if sent["hand_number"] else (),
        boneyard=sent["boneyard"],
        drawn=_tiles(sent["drawn"]),
        opener=opener,
        forced_pose=sent["forced_pose"],
        racks=tuple(map(_tiles, ended["racks"])) if ended else None,
    )


def _tiles(written: Iterable[str]) -> tuple[Tile, ...]:
    return tuple(map(Tile.parse, written))

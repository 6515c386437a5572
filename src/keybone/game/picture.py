"""What a drawing of the table shows, whether it is made in text or as an SVG."""

from typing import NamedTuple

from keybone.game import words
from keybone.game.deal import Rack
from keybone.game.hand import Hand
from keybone.game.knowledge import Knowledge
from keybone.game.line import Row, row_of
from keybone.game.rules import SEAT_LETTERS
from keybone.game.scoring import Standing
from keybone.game.tiles import count


class Holding(NamedTuple):
    """The tiles of a seat, or of the boneyard."""

    name: str
    face_up: Rack
    face_down: int
    note: str = ""
    on_turn: bool = False


class Picture(NamedTuple):
    heading: str
    line: Row
    holdings: list[Holding]
    story: list[str]


def picture_of(view: Knowledge) -> Picture:
    racks = view.racks or [view.hand if s == view.seat else () for s in range(len(view.counts))]
    story = ["The match is over."] if view.over else []
    return _picture(view, tuple(racks), (), story)


def face_up(view: Knowledge, standing: Standing, hand: Hand | None) -> Picture:
    """A match's own picture, which hides nothing."""
    story = [words.verdict(standing, view.rules, SEAT_LETTERS)] if standing.over else []
    return _picture(view, *((hand.racks, hand.boneyard) if hand else ((), ())), story)


def _picture(
    view: Knowledge, racks: tuple[Rack, ...], boneyard: Rack, ending: list[str]
) -> Picture:
    holdings = [
        Holding(SEAT_LETTERS[seat], rack, tiles - len(rack), _note(view, seat), seat == view.turn)
        for seat, (rack, tiles) in enumerate(zip(racks, view.counts, strict=True))
    ]
    if view.boneyard:
        holdings.append(Holding("Boneyard", boneyard, view.boneyard - len(boneyard)))
    heading = f"{words.game_title(view.rules)}. {words.heading(view, SEAT_LETTERS)}"
    return Picture(heading, row_of(view.moves), holdings, [_latest(view), *ending])


def _note(view: Knowledge, seat: int) -> str:
    if view.racks:
        return f"count {count(view.racks[seat])}" if view.racks[seat] else "out"
    return words.lacking(view.passed_on[seat])


def _latest(view: Knowledge) -> str:
    if view.turn is None:
        if view.result is None:
            return "No hand has been dealt."
        return words.explain(view.result, view.rules, SEAT_LETTERS[: view.rules.seats])
    ends = f"The ends are {view.ends[0]} and {view.ends[1]}. " if view.ends else ""
    choices = f": {', '.join(map(str, view.legal))}" if view.legal else ""
    return f"{ends}{SEAT_LETTERS[view.turn]} to {'play' if view.ends else 'pose'}{choices}."

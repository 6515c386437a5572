"""A table as its clients see it. Tiles come only from a spectator's view and `secrets_of`."""

from collections.abc import Set
from functools import cache

from keybone.game import (
    HANDOVER,
    LAY,
    PASS,
    Match,
    Move,
    Rules,
    ScoredHand,
    Tile,
    View,
    laid_tiles,
    on_table,
    secrets_of,
    totals_secret,
)
from keybone.store.peers import Present
from keybone.tables.playing import READY, may_ready
from keybone.tables.table import Bot, Departed, Person, Table
from keybone.tables.view_types import (
    DepartedView,
    HandResult,
    HandView,
    Line,
    OwnRequest,
    OwnView,
    PublicView,
    SeatView,
)


@cache
def _written(piece: Move | Tile) -> str:
    return str(piece)


def hand_view(match: Match, view: View | None = None) -> HandView:
    """The hand on the table as a spectator sees it. Pass their `view` if it is at hand."""
    view, rules = view or match.view(None), match.rules
    last = None if match.hand else match.last
    poser = view.opener
    if poser is not None and view.moves and view.moves[0].move == HANDOVER:
        poser = (poser + 2) % 4
    return {
        "game": rules.game,
        "rules": rules.house,
        "target": rules.target,
        "hand_number": view.hand_number,
        "worth": view.worth,
        "premio": view.premio,
        "score": view.score,
        "turn": view.turn,
        "poser": poser,
        "forced_pose": view.forced_pose,
        "boneyard": view.boneyard,
        "line": _line(view),
        "ends": view.ends,
        "moves": [(seat, _written(move)) for seat, move in view.moves],
        "result": hand_result(rules, last) if last else None,
    }


def has_passed(view: View, seat: int) -> bool:
    """A pass shows until that seat's next turn."""
    if seat != view.turn:
        for mover, move in reversed(view.moves):
            if mover == seat:
                return move == PASS
    return False


def public_view(
    table: Table, seq: int, present: Present, away: Set[int], deadline: float | None, paused: bool
) -> PublicView:
    """The part that is the same for everyone."""
    view, options, tally = table.match.view(None), table.options, table.tally
    public: PublicView = {
        "seq": seq,
        "version": table.version,
        "seating": table.seating,
        "phase": table.phase,
        "over": view.over,
        "pace": options.pace,
        "timer": options.timer,
        "help": options.help,
        "hold": options.hold,
        "seats": _seats(table, view, present, away),
        "played_by": [{"name": name, "bot": bot} for name, _, bot in table.played_by],
        "host": table.seat_of(table.host),
        "watchers": present.watchers,
        "requests": [
            {"id": r.id, "name": r.name, "seat": r.seat, "connected": r.person in present.people}
            for r in table.requests
        ],
        "match": table.match_number,
        "winners": table.match.standing.winners,
        "losers": table.match.standing.losers,
        "tally": {
            "wins": tally.wins,
            "losses": tally.losses,
            "loves_given": tally.loves_given,
            "loves_taken": tally.loves_taken,
        },
        "departed": list(map(_departed, table.departed)),
        "awaiting": table.awaiting,
        "deadline": deadline,
        "paused": paused,
        **hand_view(table.match, view),
    }
    if table.phase == "closed":
        public["turn"] = None
    return public


def own_view(table: Table, person: str | None, now: float) -> OwnView:
    seat = table.seat_of(person)
    if seat is None:
        request = table.request_of(person)
        return _unseated(now, {"seat": request.seat, "accepted": False} if request else None)
    if getattr(table.seats[seat], "incoming", False):
        return _unseated(now, {"seat": seat, "accepted": True})
    rack, drawn, legal = secrets_of(on_table(table.match), seat)
    pausing = table.match.hand is None and may_ready(table, seat)
    return {
        "now": round(now, 3),
        "seat": seat,
        "hand": list(map(_written, rack)),
        "drawn": list(map(_written, drawn)),
        "legal": [READY] if pausing else list(map(_written, legal)),
        "can_signal": table.signaller == seat,
        "played": table.started and table.played_by[seat].person == person,
        "request": None,
    }


def _unseated(now: float, request: OwnRequest | None) -> OwnView:
    return {
        "now": round(now, 3),
        "seat": None,
        "hand": [],
        "drawn": [],
        "legal": [],
        "can_signal": False,
        "played": False,
        "request": request,
    }


def hand_result(rules: Rules, scored: ScoredHand) -> HandResult:
    result, racks = scored.result, scored.hand.racks if scored.hand else ()
    was_secret, secret = totals_secret(rules, scored.before), totals_secret(rules, scored.after)
    return {
        "ending": result.ending,
        "reason": result.reason,
        "seat": result.seat,
        "winning_player": result.winning_player,
        "winners": result.winners,
        "points": result.points,
        "pips": result.pips,
        "racks": [list(map(_written, rack)) for rack in racks],
        "reset": result.reset,
        "sum": result.sum,
        "announced": was_secret and not secret,
        "before": None if was_secret else scored.before.score,
        "score": None if secret else scored.after.score,
    }


def _seats(table: Table, view: View, present: Present, away: Set[int]) -> list[SeatView]:
    signaller = table.signaller
    seats: list[SeatView] = []
    for seat, sitter in enumerate(table.seats):
        person = sitter if isinstance(sitter, Person) else None
        seats.append(
            {
                "kind": "person" if person else "bot" if sitter else "open",
                "name": sitter.name if sitter else None,
                "bot": sitter.level if isinstance(sitter, Bot) else None,
                "program": person is not None and person.program,
                "colour": person.colour if person else None,
                "tiles": view.counts[seat] if view.counts else 0,
                "passed": has_passed(view, seat),
                "signal": table.signal if seat == signaller else None,
                "ready": person is not None and person.ready,
                "connected": person is not None and person.id in present.people,
                "away": seat in away,
                "stand_in": person is not None and person.stand_in,
                "incoming": person is not None and person.incoming,
                "timed_out": person is not None and person.timed_out,
                "missed": person.missed if person else 0,
                "replaces": sitter.replaces if isinstance(sitter, Bot) else None,
            }
        )
    return seats


def _departed(gone: Departed) -> DepartedView:
    return {
        "name": gone.who.name,
        "wins": gone.wins,
        "losses": gone.losses,
        "loves_given": gone.loves_given,
        "loves_taken": gone.loves_taken,
    }


def _line(view: View) -> Line | None:
    if view.ends is None:
        return None
    arms: dict[str | None, list[str]] = {None: [], "L": [], "R": []}
    for _, inner, outer, arm in laid_tiles(view.moves):
        arms[arm].append(_written(LAY[inner, outer]))
    return {"pose": arms[None][0], "left": arms["L"], "right": arms["R"]}

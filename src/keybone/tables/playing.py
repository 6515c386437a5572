"""What a seated person can do. Each function gives the events for a request, or refuses."""

from typing import Any

from keybone.game import KeyboneError, Move
from keybone.rooms.refusals import Clash
from keybone.store.event import Event
from keybone.tables.seating import require_phase
from keybone.tables.signals import Signal, no_signal
from keybone.tables.table import Table

READY = "ready"


def may_ready(table: Table, seat: int) -> bool:
    return table.phase == "result" and not _is_ready(table, seat)


def require_version(table: Table, version: int, oldest: int) -> None:
    if not oldest <= version <= table.version:
        raise Clash(
            "stale-version", "the game has moved on since that version", version=table.version
        )


def move(table: Table, by: int, version: int, text: str) -> list[Event]:
    # Everyone gets ready at once, so one person's `ready` must not make another's stale.
    pausing = text == READY and table.phase == "result"
    require_version(table, version, table.pause_version if pausing else table.version)
    if text == READY and may_ready(table, by):
        return [{"type": "ready", "by": by, "seat": by}]
    if table.match.turn != by:
        raise KeyboneError("not-your-turn", "it is not your turn")
    return [{"type": "moved", "by": by, "move": str(Move.parse(text))}]


def signal(table: Table, by: int, wish: Signal) -> list[Event]:
    if table.signaller != by:
        raise no_signal()
    return [] if wish == table.signal else [{"type": "signalled", "by": by, "signal": wish}]


def rematch(table: Table, by: int) -> list[Event]:
    require_phase(table, "over")
    return [] if _is_ready(table, by) else [{"type": "ready", "by": by, "seat": by}]


def rename(by: int, name: str | None) -> list[Event]:
    return [{"type": "renamed", "by": by, "name": name}]


def set_options(by: int, options: dict[str, Any]) -> list[Event]:
    return [{"type": "set", "by": by, "options": options}] if options else []


def back(by: int) -> list[Event]:
    return [{"type": "back", "by": by}]


def time_to_deal(table: Table) -> bool:
    if table.phase == "lobby":
        return None not in table.seats and not table.options.hold
    if table.phase in ("play", "closed"):
        return False
    return not table.awaiting and table.anyone_ready


def _is_ready(table: Table, seat: int) -> bool:
    return any(at == seat and person.ready for at, person in table.people)

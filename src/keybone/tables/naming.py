"""No two at a table have the same name."""

from collections.abc import Iterable, Sequence

from keybone.game.names import told_apart
from keybone.tables.table import Table


def names_at(table: Table, but: int | None = None) -> list[str]:
    """Of those who sit, or have asked to, in any seat but this one."""
    seated = (sitter.name for seat, sitter in enumerate(table.seats) if sitter and seat != but)
    asking = (request.name for request in table.requests if request.seat != but)
    return [name for name in (*seated, *asking) if name]


def name_for(table: Table, seat: int, name: str | None) -> str | None:
    """Someone who comes back for their own seat keeps their name, since that seat is left out."""
    return name and told_apart(name, names_at(table, but=seat))


def first_free(names: Sequence[str], taken: Iterable[str | None]) -> str:
    used = list(filter(None, taken))
    free = [told_apart(name, used) for name in names]
    return next((name for name in free if name in names), free[0])

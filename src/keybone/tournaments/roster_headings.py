"""Telling a roster's title, header row and chatter from its entrants, in English and Spanish."""

import re
from collections.abc import Sequence
from typing import Literal

from keybone.tournaments import roster_text as pasted

Column = Literal["name", "names", "surname", "team", "other"]
Columns = list[Column | None]

_COLUMNS: dict[Column, str] = {
    "other": "# n no nro num number numero id seed phone telephone mobile cell tel telefono cel "
    "celular movil whatsapp contact contacto email mail correo club town city pueblo ciudad paid "
    "fee pago pagado cuota notes notas date fecha timestamp temporal age edad table mesa",
    "surname": "surname last apellido apellidos",
    "team": "team teams pair pairs equipo equipos pareja parejas",
    "names": "names players entrants members nombres jugadores participantes integrantes",
    "name": "name player partner entrant member captain nombre jugador jugadora companero "
    "companera participante integrante capitan",
}
_KIND = {word: kind for kind, words in _COLUMNS.items() for word in words.split()}
_FILLER = re.compile(
    r"\d+|[abes]|of|de|del|la|y|and|first|second|one|two|full|your|address|completo|electronico|marca"
)
_TITLE_WORDS = re.compile(
    r"tournament|tourney|torneo|championship|campeonato|roster|list|lista|listado|entries|entrants"
    r"|inscrit[oa]s|inscripcion(es)?|participantes|participants|pairs|parejas|players|jugadores"
)
# Any one of these might be in a nickname. Domingo is a name.
_HINTS = re.compile(
    r"domino(e?s)?|cup|copa|club|league|liga|open|night|noche|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|lunes|martes|miercoles|jueves|viernes|sabado|20\d\d"
)
_NOTE = re.compile(
    r"(date|time|venue|place|fee|total|fecha|hora|lugar|cuota)\s?:|sep=.$|#+ \D", re.I
)
_MOST_CHATTER = 8


def columns_of(cells: Sequence[str]) -> Columns | None:
    """What each column holds, if these cells are a header row. None is one that we do not know."""
    columns = [_column(cell) for cell in cells]
    known = [column for column in columns if column]
    named = any(column != "other" for column in known)
    return columns if named and len(known) >= min(2, sum(map(bool, cells))) else None


def under(columns: Columns, cells: Sequence[str], wanted: int) -> list[str]:
    """The cells that hold names, with each surname joined to its name."""
    if sum(map(bool, cells)) == 1 and len(cells) < len(columns):  # typed in below the rest
        return list(cells)
    enough = columns.count("name") + 2 * columns.count("names") >= wanted
    left_out = ("other", "team", None) if enough else ("other",)
    kept = [at for at, column in enumerate(columns[: len(cells)]) if column not in left_out]
    names = [cells[at] for at in kept if columns[at] != "surname"]
    surnames = [cells[at] for at in kept if columns[at] == "surname"]
    if len(names) == len(surnames):
        names, surnames = [" ".join(two) for two in zip(names, surnames, strict=True)], []
    return [*names, *surnames, *cells[len(columns) :]]


def is_note(text: str) -> bool:
    """Such as "Reserves:" or "Date: 12 March", which is no entrant wherever it stands."""
    return pasted.plain(text).endswith(":") or _NOTE.match(pasted.plain(text)) is not None


def sounds_like_title(text: str, fits_an_entrant: bool) -> bool:
    words = pasted.words_of(text)
    hints = sum(1 for word in words if _HINTS.fullmatch(word))
    return any(map(_TITLE_WORDS.fullmatch, words)) or hints > fits_an_entrant


def chatter(lines: Sequence[str], wanted: int, numbered: bool) -> set[int]:
    """Which lines stand above or below a numbered or bulleted list, and are not plainly a pair."""
    items = [
        at
        for at, line in enumerate(lines)
        if pasted.is_listed(line) or (numbered and pasted.starts_with_figure(line))
    ]
    if len(items) < 2:
        return set()
    outside = {*range(items[0]), *range(items[-1] + 1, len(lines))}
    found = {at for at in outside if wanted == 1 or not _is_pair(lines[at])}
    # A few ticks in a long roster do not make the rest of it chatter.
    return found if len(found) <= max(_MOST_CHATTER, len(items)) else set()


def _is_pair(line: str) -> bool:
    return pasted.is_plainly_a_pair(line) and not sounds_like_title(line, fits_an_entrant=True)


def _column(cell: str) -> Column | None:
    kinds = {_KIND.get(word) for word in pasted.words_of(cell) if not _FILLER.fullmatch(word)}
    return None if None in kinds else next((kind for kind in _COLUMNS if kind in kinds), None)

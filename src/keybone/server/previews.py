"""The title and the line that a chat app shows for a link. It runs no script, so we write them."""

from typing import NamedTuple

from keybone.game import Island
from keybone.server.preview_texts import TEXTS
from keybone.tables.table import Table

_SPOKEN: dict[Island, str] = {"jamaica": "en", "puerto-rico": "es"}


class Preview(NamedTuple):
    language: str
    title: str
    description: str


def site_preview(accept_language: str) -> Preview:
    language = _language(accept_language, "en")
    return Preview(language, TEXTS[language]["title"], TEXTS[language]["about"])


def table_preview(accept_language: str, table: Table, watching: bool) -> Preview:
    # A chat app's fetcher seldom names a language, and then the game's island is the best guess.
    variant = table.rules.variant
    language = _language(accept_language, _SPOKEN[variant.island])
    host = next((person.name for _, person in table.people if person.id == table.host), None)
    texts = TEXTS[language]
    title = texts["watch" if watching else "invite" if host else "nameless"]
    description = texts["follow" if watching else "join"]
    game = texts.get(f"game.{variant.name}", variant.title)
    return Preview(language, title.format(host=host, game=game), description)


def _language(accept_language: str, otherwise: str) -> str:
    wanted = (choice.strip()[:2].lower() for choice in accept_language.split(","))
    return next((language for language in wanted if language in TEXTS), otherwise)

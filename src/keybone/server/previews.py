"""The title and the line that a chat app shows for a link. It runs no script, so we write them."""

from typing import NamedTuple

from keybone.game import GAME_NAMES
from keybone.tables.table import Table

_TEXTS = {
    "en": {
        "title": "Keybone: Caribbean dominoes",
        "about": "Play Partner, Cut Throat, Chiva and Gallinazo. Free, with no sign-up.",
        "invite": "{host} invites you to {game} dominoes",
        "nameless": "You are invited to {game} dominoes",
        "join": "Open the link and take a seat. No sign-up, and nothing to install.",
        "watch": "Watch {game} dominoes live",
        "follow": "Follow every tile as it is played.",
    },
    "es": {
        "title": "Keybone: dominó caribeño",
        "about": "Juega Chiva, Gallinazo, Parejas y Todos contra todos. Gratis y sin registro.",
        "invite": "{host} te invita a jugar dominó: {game}",
        "nameless": "Te invitan a jugar dominó: {game}",
        "join": "Abre el enlace y siéntate. Sin registro y sin instalar nada.",
        "watch": "Mira el dominó en vivo: {game}",
        "follow": "Sigue la partida ficha por ficha.",
    },
}
_GAMES = {
    "en": GAME_NAMES,
    "es": GAME_NAMES | {"partner": "Parejas", "cut-throat": "Todos contra todos"},
}


class Preview(NamedTuple):
    language: str
    title: str
    description: str


def site_preview(accept_language: str) -> Preview:
    language = _language(accept_language, "en")
    return Preview(language, _TEXTS[language]["title"], _TEXTS[language]["about"])


def table_preview(accept_language: str, table: Table, watching: bool) -> Preview:
    # A chat app's fetcher seldom names a language, and then the game's island is the best guess.
    game = table.rules.game
    language = _language(accept_language, "es" if game in ("chiva", "gallinazo") else "en")
    host = next((person.name for _, person in table.people if person.id == table.host), None)
    texts = _TEXTS[language]
    title = texts["watch" if watching else "invite" if host else "nameless"]
    description = texts["follow" if watching else "join"]
    return Preview(language, title.format(host=host, game=_GAMES[language][game]), description)


def _language(accept_language: str, otherwise: str) -> str:
    wanted = (choice.strip()[:2].lower() for choice in accept_language.split(","))
    return next((language for language in wanted if language in _TEXTS), otherwise)

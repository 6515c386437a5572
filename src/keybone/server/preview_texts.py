"""The words of a link's preview, in each language. A game with no text here goes by its title."""

TEXTS = {
    "en": {
        "title": "Keybone: Caribbean dominoes",
        "about": (
            "Play Partner, Cut Throat, Quinientos, Doscientos, Chiva and Gallinazo. "
            "Free, with no sign-up."
        ),
        "invite": "{host} invites you to {game} dominoes",
        "nameless": "You are invited to {game} dominoes",
        "join": "Open the link and take a seat. No sign-up, and nothing to install.",
        "watch": "Watch {game} dominoes live",
        "follow": "Follow every tile as it is played.",
    },
    "es": {
        "title": "Keybone: dominó caribeño",
        "about": (
            "Juega Quinientos, Doscientos, Chiva, Gallinazo, Parejas de Jamaica y "
            "Todos contra todos. Gratis y sin registro."
        ),
        "invite": "{host} te invita a jugar dominó: {game}",
        "nameless": "Te invitan a jugar dominó: {game}",
        "join": "Abre el enlace y siéntate. Sin registro y sin instalar nada.",
        "watch": "Mira el dominó en vivo: {game}",
        "follow": "Sigue la partida ficha por ficha.",
        "game.partner": "Parejas de Jamaica",
        "game.cut-throat": "Todos contra todos",
    },
}

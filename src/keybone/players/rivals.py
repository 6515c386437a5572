"""A player's record: in each game, and with and against each friend and each level of bot."""

from collections import Counter

from sqlalchemy import Connection

from keybone import bots
from keybone.game import GAMES
from keybone.ledger.totals import NAME, PLAYER, SIZE, read_totals
from keybone.players.player import EVERY_PLAYER, Player
from keybone.players.view_types import Friend, PlayerRecord, Results, Rival
from keybone.store.database import Database
from keybone.store.schema import players

MOST_FRIENDS = 1000


async def record_of(database: Database, player: Player, most_friends: int) -> PlayerRecord:
    """The friends are those with whom they have played most."""

    def read(connection: Connection) -> PlayerRecord:
        games = read_totals(connection, player.id, "game")
        levels = read_totals(connection, player.id, "bot")
        friends = read_totals(connection, player.id, "friend", most=most_friends + 1)
        ids = [subject.removeprefix(PLAYER) for subject in friends if subject.startswith(PLAYER)]
        rows = connection.execute(EVERY_PLAYER.where(players.c.id.in_(ids)))
        known = {PLAYER + row.id: Player(*row) for row in rows}
        return {
            "games": [{"game": g, **_results(games[g], SIZE)} for g in GAMES if g in games],
            "friends": [
                _friend(subject, counts, known.get(subject))
                for subject, counts in list(friends.items())[:most_friends]
            ],
            "more_friends": len(friends) > most_friends,
            "bots": [{"level": b, **_rival(levels[b])} for b in bots.NAMES if b in levels],
        }

    return await database.read(read)


def _friend(subject: str, counts: Counter[str], player: Player | None) -> Friend:
    if player:
        return {"name": player.name, "colour": player.colour, **_rival(counts)}
    name = subject.removeprefix(NAME) if subject.startswith(NAME) else None
    return {"name": name or None, "colour": None, **_rival(counts)}


def _rival(counts: Counter[str]) -> Rival:
    return {
        "together": {"played": counts["together"], "wins": counts["together_wins"]},
        "against": _results(counts, "against"),
    }


def _results(counts: Counter[str], played: str) -> Results:
    return {
        "played": counts[played],
        "wins": counts["wins"],
        "losses": counts["losses"],
        "loves_given": counts["loves_given"],
        "loves_taken": counts["loves_taken"],
    }

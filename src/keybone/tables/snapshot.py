"""A table, and a hand, as JSON data and back."""

from dataclasses import asdict
from typing import Any

from keybone.game import Deal, Hand, Match, Rules, Standing, Tally, resume
from keybone.ledger.entries import Credit, credits_in
from keybone.tables.events import read_sitter
from keybone.tables.table import Departed, Options, Request, Table

_PLAIN = (
    *("host", "seating", "requests_made", "match_number"),
    *("signal", "version", "pause_version", "since"),
)


def dump_deal(deal: Deal) -> dict[str, Any]:
    return {
        "racks": [list(map(str, rack)) for rack in deal.racks],
        "boneyard": list(map(str, deal.boneyard)),
    }


def dump_hand(match: Match) -> dict[str, Any] | None:
    """The hand on the table, finished or not, with the standing that it was dealt at."""
    if match.hand:
        return _dump_hand(match.standing, match.hand)
    if match.last and match.last.hand:
        return _dump_hand(match.last.before, match.last.hand)
    return None


def _dump_hand(before: Standing, hand: Hand) -> dict[str, Any]:
    moves = [str(turn.move) for turn in hand.moves]
    return {"before": asdict(before), **dump_deal(hand.deal), "moves": moves}


def restore_hand(rules: Rules, data: dict[str, Any]) -> Match:
    """A match that holds just this hand."""
    before: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in data["before"].items()
    }
    return play_hand(resume(rules, Standing(**before)), data)


def play_hand(match: Match, data: dict[str, Any]) -> Match:
    match = match.deal_tiles(data["racks"], data["boneyard"])
    for move in data["moves"]:
        match = match.play(move)
    return match


def dump_credits(table: Table) -> dict[str, Any]:
    """Who played the hand on the table, and what help they had."""
    return {"played_by": table.played_by, "by_bot": table.by_bot, "hinted": table.hinted}


def dump(table: Table) -> dict[str, Any]:
    return {
        "game": table.rules.game,
        "rules": table.rules.house,
        "hand": dump_hand(table.match),
        "options": table.options._asdict(),
        "seats": [sitter and sitter._asdict() for sitter in table.seats],
        "requests": [request._asdict() for request in table.requests],
        "tally": table.tally._asdict(),
        "departed": table.departed,
        "on_device": table.on_device,
        **dump_credits(table),
        **{name: getattr(table, name) for name in _PLAIN},
    }


def restore(data: dict[str, Any]) -> Table:
    rules = Rules(data["game"], len(data["seats"]), data["rules"])
    return Table(
        match=restore_hand(rules, data["hand"]) if data["hand"] else Match(rules),
        options=Options(**data["options"]),
        seats=tuple(map(read_sitter, data["seats"])),
        requests=tuple(Request(**request) for request in data["requests"]),
        tally=Tally(**{name: tuple(counts) for name, counts in data["tally"].items()}),
        played_by=credits_in(data["played_by"]),
        departed=tuple(Departed(Credit(*who), *counts) for who, *counts in data["departed"]),
        by_bot=tuple(data["by_bot"]),
        hinted=tuple(data["hinted"]),
        on_device=data.get("on_device", False),  # older snapshots lack it
        **{name: data[name] for name in _PLAIN},
    )

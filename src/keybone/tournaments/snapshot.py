"""A tournament as JSON data, for its first event and its snapshots."""

from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from keybone.game import Rules
from keybone.tournaments.tournament import Entrant, Penalty, Round, Tournament

# Told the types, pydantic writes a large tournament three times faster than it does by looking.
_ROUND = TypeAdapter(Round)
_LISTS: dict[str, TypeAdapter[Any]] = {
    "entrants": TypeAdapter(tuple[Entrant, ...]),
    "rounds": TypeAdapter(tuple[Round, ...]),
    "penalties": TypeAdapter(tuple[Penalty, ...]),
}
_FIELDS = [field.name for field in fields(Tournament) if field.name != "rules"]


def dump(tournament: Tournament) -> dict[str, Any]:
    rules = tournament.rules
    data = {name: getattr(tournament, name) for name in _FIELDS}
    lists = {name: adapter.dump_python(data[name]) for name, adapter in _LISTS.items()}
    return data | lists | {"game": rules.game, "seats": rules.seats, "rules": rules.house}


def restore(data: dict[str, Any]) -> Tournament:
    stored = {name: data[name] for name in _FIELDS if name in data}
    lists = {name: adapter.validate_python(data[name]) for name, adapter in _LISTS.items()}
    return Tournament(Rules(data["game"], data["seats"], data["rules"]), **stored | lists)


def dump_round(played: Round) -> Any:
    return _ROUND.dump_python(played)


def read_round(data: dict[str, Any]) -> Round:
    return _ROUND.validate_python(data)

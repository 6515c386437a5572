"""A match that was played on a device, and the events of a table that would have played it."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from keybone import bots
from keybone.game import KeyboneError, Match, Rules
from keybone.game.names import told_apart
from keybone.store.event import Event
from keybone.tables import snapshot
from keybone.tables.naming import first_free
from keybone.tables.seating import BOT_NAMES, Guest
from keybone.tables.table import Options

T = TypeVar("T")
# A body may be large, and to list a fault for each of its values would hold up live games.
_List = Annotated[list[T], Field(fail_fast=True)]
_MOST_FIELDS = 20

_LONGEST_WAIT = 366 * 24 * 3600


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, data: Any) -> Any:
        if isinstance(data, dict) and len(data) > _MOST_FIELDS:
            raise ValueError("there are too many fields")
        return data


class DeviceSeat(_Sent):
    name: str | None = None
    bot: str | None


class DeviceHand(_Sent):
    racks: _List[_List[str]] = Field(max_length=4)
    boneyard: _List[str] = Field(default=[], max_length=28)
    moves: _List[str] = Field(max_length=200)
    hinted: bool = False


class DeviceMatch(_Sent):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    game: str
    rules: _List[str] = Field(default=[], max_length=12)
    seats: _List[DeviceSeat] = Field(max_length=4)
    ended: float
    hands: _List[DeviceHand] = Field(max_length=5000)

    def own_seat(self) -> int:
        people = [seat for seat, sitter in enumerate(self.seats) if sitter.bot is None]
        if len(people) != 1:
            raise KeyboneError("bad-seats", "exactly one seat must have no bot")
        return people[0]


def events_of(sent: DeviceMatch, person: Guest, now: float) -> list[Event]:
    """Refuses whatever is not one whole, legal match."""
    rules, seat = Rules(sent.game, len(sent.seats), sent.rules), sent.own_seat()
    opened = {
        "type": "opened",
        "game": rules.game,
        "rules": rules.house,
        "seats": list(_sitters(rules, sent.seats, person)),
        "options": Options(help=True)._asdict(),
    }
    # A time that cannot be right says nothing, and the present is then the best guess.
    ended = sent.ended if now - _LONGEST_WAIT < sent.ended < now else now
    played = [
        event | {"at": round(ended, 3)} for event in (opened, *_play(rules, sent.hands, seat))
    ]
    # Its one person leaves, which closes the table for good.
    return [*played, {"type": "seated", "seat": seat, "sitter": None, "at": round(now, 3)}]


def _sitters(rules: Rules, seats: list[DeviceSeat], person: Guest) -> Iterator[dict[str, Any]]:
    taken = [person.name] if person.name else []
    for seat in seats:
        if seat.bot is None:
            yield person._asdict()
            continue
        bots.check_name(seat.bot)
        name = seat.name or first_free(BOT_NAMES[rules.variant.island], taken)
        taken.append(told_apart(name, taken))
        yield {"level": seat.bot, "name": taken[-1]}


def _play(rules: Rules, hands: list[DeviceHand], seat: int) -> Iterator[Event]:
    match = Match(rules)
    for number, hand in enumerate(hands, 1):
        try:
            match = snapshot.play_hand(match, dict(hand))
            if match.hand:
                raise KeyboneError("hand-not-finished", "its moves stop before its end")
        except KeyboneError as error:
            params = error.params | {"hand": number}
            raise KeyboneError(error.code, f"hand {number}: {error.message}", **params) from None
        # As the rules write it, whichever way it was spelt.
        played = snapshot.dump_hand(match) or {}
        yield {"type": "dealt", "racks": played["racks"], "boneyard": played["boneyard"]}
        if hand.hinted:
            yield {"type": "hinted", "seat": seat}
        yield {"type": "played-on-device", "moves": played["moves"]}
    if not match.over:
        raise KeyboneError("match-not-finished", "the hands stop before the match has ended")

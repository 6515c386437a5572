"""Whatever happens at a table, the store gives the same table back."""

import asyncio
import json
import random
from contextlib import suppress
from functools import reduce

import pytest
from sqlalchemy import event

from keybone import KeyboneError
from keybone.rooms.listener import BACKLOG, Reconnect
from keybone.rooms.maintenance import tidy
from keybone.rooms.room import SNAPSHOT_EVERY
from keybone.tables import events, playing, seating, snapshot
from keybone.tables.history import History
from keybone.tables.recovery import wake_bots
from keybone.tables.room import TableRoom
from keybone.tables.table import Table
from tests.matches import EVERY_GAME, shortened
from tests.tables.parties import A_GOES_OUT, Party, refused

pytestmark = pytest.mark.anyio


async def anything(party, rng, step):
    table, away = party.room.state, party.do_knowing_who_is_away
    person, seat = rng.choice(table.people)[1].id, rng.randrange(len(table.seats))
    request = table.requests[0].id if table.requests else 0
    choices = [
        lambda: party.wait(rng.choice([1, 3, 61])),
        lambda: party.drop(person) if person in party.sockets else party.connect(person),
        lambda: party.ask(f"Guest{step}", seat),
        lambda: away(person, seating.admit, request),
        lambda: party.stand_in(person, seat),
        lambda: party.leave(person) if len(table.people) > 1 else party.wait(1),
        lambda: party.do(person, playing.signal, rng.choice(["let-me-pose", "you-pose"])),
        lambda: party.do(person, playing.rematch),
        lambda: party.do(person, lambda _, by: playing.set_options(by, {"timer": seat % 2 * 10})),
    ]
    if (legal := party.view(person)["legal"]) and rng.random() < 0.8:
        await party.move(person, rng.choice(legal))
    else:
        await rng.choices(choices, [12, 2, 1, 1, 1, 0.3, 2, 2, 1])[0]()


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
async def test_snapshots_and_events_agree_and_no_history_can_freeze_a_table(registry, rules):
    seats = " ".join(["Ann", "Ben", "regular", "Dee"][: rules.seats])
    house = shortened(rules).house
    party, rng = await Party.gather(registry, seats, rules.game, house), random.Random(str(rules))
    for step in range(250):
        with suppress(KeyboneError):
            await anything(party, rng, step)
        table = party.room.state
        assert snapshot.restore(json.loads(json.dumps(snapshot.dump(table)))) == table
    assert party.room.seq > SNAPSHOT_EVERY
    assert (
        reduce(events.apply, await registry.context.streams.events_after(party.room.id, 0), Table())
        == table
    )

    party = await party.reopened()
    assert party.room.state == table
    # One person comes back, and gets to the end of a hand without the others.
    seat, person = table.people[0]
    await party.connect(person.id)
    for other in party.room.away - {seat}:
        await party.stand_in(person.id, other)
    while party.view()["phase"] == "play":
        if party.view(person.id)["can_signal"]:
            await party.do(person.id, playing.signal, "you-pose")
        await party.step()


async def test_opening_and_moving_read_no_more_late_in_a_match(registry):
    party = await Party.gather(
        registry, "Ann regular regular regular", house=["target=20"], pace="instant"
    )
    while party.view()["hand_number"] < 8:
        await party.step()
    assert (
        len((await registry.context.streams.load("table", party.room.id)).events) < SNAPSHOT_EVERY
    )
    assert len(party.room.state.match.hands) <= 1
    statements = []
    for engine in (registry.context.database.reading, registry.context.database.writing):
        event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    await party.step()
    assert statements
    assert not any("SELECT" in statement for statement in statements)


async def test_a_move_id_is_remembered_however_old(registry, deals):
    deals.add(A_GOES_OUT)
    party = await Party.gather(registry, "Ann Ben Cal Dee", house=["target=20"])
    await party.room.move("Ann", "first", 1, "6-6")
    while party.room.seq < 2 * SNAPSHOT_EVERY or not party.view("Ann")["legal"]:
        await party.step()
    party = await party.reopened()
    view = party.view("Ann")
    await party.room.move("Ann", "first", 1, "6-6")
    with refused("id-reused"):
        await party.room.move("Ann", "first", view["version"], view["legal"][0])
    assert party.view("Ann") == view


async def test_bots_are_woken_with_nobody_asking(registry):
    party = await Party.gather(registry, "regular regular regular Dee", connect=False)
    while party.view()["turn"] == 3:
        await party.move("Dee")
    party.room.close()
    await wake_bots(registry)
    party = Party(registry, registry.rooms[party.room.id])
    while party.view()["turn"] != 3:
        await party.step()
    assert await registry.context.streams.due(registry.context.clock.now(), 10) == []


async def test_a_clock_set_back_across_a_restart_holds_up_no_bot(registry):
    party = await Party.gather(registry, "regular regular regular Dee", connect=False)
    while party.view()["turn"] == 3:
        await party.move("Dee")
    version = party.version
    party.room.close()
    registry.context.clock.jump(-3600)
    await wake_bots(registry)
    party = Party(registry, registry.rooms[party.room.id])
    await party.settle()
    await party.wait(1.4)
    assert party.version == version + 1


async def test_idle_tables_leave_memory_and_only_unstarted_ones_expire(registry):
    lobby, played, watched = [
        await Party.gather(registry, seats, "cut-throat", connect=False)
        for seats in ("Ann open", "Ann Ben", "Ann Ben")
    ]
    await watched.connect(None)
    registry.context.clock.skip(13 * 24 * 3600)
    await tidy(registry)
    assert list(registry.rooms) == [watched.room.id]
    await registry.open(TableRoom, lobby.room.id)
    registry.context.clock.skip(24 * 3600)
    await tidy(registry)
    with refused("no-table"):
        await registry.open(TableRoom, lobby.room.id)
    assert (await registry.open(TableRoom, played.room.id)).state == played.room.state


async def test_a_table_that_is_being_opened_as_it_expires_is_gone(registry, monkeypatch):
    lobby = await Party.gather(registry, "Ann open", "cut-throat", connect=False)
    lobby.room.close()
    load, forget = registry.context.streams.load, registry.forget
    read, forgetting = asyncio.Event(), asyncio.Event()

    async def slow_load(*wanted):
        stored = await load(*wanted)
        read.set()
        await forgetting.wait()
        return stored

    async def forget_during_the_load(deleted):
        forgetting.set()  # the load goes on only once `forget` has finished or is waiting for it
        await forget(deleted)

    monkeypatch.setattr(registry.context.streams, "load", slow_load)
    monkeypatch.setattr(registry, "forget", forget_during_the_load)
    opening = asyncio.create_task(registry.open(TableRoom, lobby.room.id))
    await read.wait()
    registry.context.clock.skip(15 * 24 * 3600)
    await asyncio.gather(tidy(registry), opening, return_exceptions=True)
    with refused("no-table"):
        await registry.open(TableRoom, lobby.room.id)


async def test_a_listener_that_never_reads_is_cut_off(registry):
    party = await Party.gather(registry, "Ann Ben Cal Dee")
    deaf = await party.room.listen(None)
    while party.room.seq < 2 * BACKLOG:
        await party.step()
    with pytest.raises(Reconnect):
        await deaf.get()


async def test_the_score_sheet_is_paged_and_earlier_matches_are_kept(registry, monkeypatch):
    monkeypatch.setattr("keybone.tables.history.PAGE", 2)
    party = await Party.gather(
        registry, "Ann regular", "cut-throat", ["target=3", "no-reset"], pace="instant"
    )
    await party.play_until("over")
    last = party.view()
    count = last["hand_number"]
    await party.do("Ann", playing.rematch)
    assert (await (await History.of(party.room)).sheet(set()))["hands"] == []

    first = await History.of(party.room, 1)
    assert [hand["number"] for hand in (await first.sheet(set()))["hands"]] == [count - 1, count]
    assert [hand["number"] for hand in (await first.sheet(set(), before=2))["hands"]] == [1]
    match, hands, latest = await first.shown(tuple)
    assert (list(match.score), match.over, len(hands)) == (last["score"], True, count)
    assert latest.names == ["Ann", "Delroy"]
    with refused("no-match"):
        await History.of(party.room, 3)

import asyncio

import pytest

from keybone.store import codes
from keybone.store.errors import Conflict
from keybone.store.hands import count_hands, hand_row, read_hands
from keybone.store.schema import hands
from keybone.store.streams import Change, Command, Streams

pytestmark = pytest.mark.anyio


def founding(name, **marks):
    row = {"kind": "table", "watch_id": f"w{name}", "created_at": 1.0, **marks}
    return Change(name, 0, [{"n": 1}], marks=row)


@pytest.fixture
async def streams(database):
    streams = Streams(database)
    await streams.append(founding("a"))
    return streams


async def test_events_come_back_in_order_by_either_id(streams):
    odd = {"n": 3, "text": "Béa \0 '; DROP TABLE events; --"}
    await streams.append(Change("a", 1, [{"n": 2}, odd]))
    assert (await streams.load("table", "a")).events == [{"n": 1}, {"n": 2}, odd]
    assert (await streams.load("table", "wa")).id == "a"
    assert await streams.events_after("a", 2) == [odd]
    assert await streams.lengths(["a", "gone"]) == {"a": 3}
    assert await streams.load("sheet", "a") is None


async def test_loading_starts_at_the_snapshot(streams):
    marks = {"snapshot": '{"sum": 3}', "snapshot_seq": 2}
    await streams.append(Change("a", 1, [{"n": 2}], marks=marks))
    await streams.append(Change("a", 2, [{"n": 3}]))
    assert (await streams.load("table", "a"))[2:5] == ({"sum": 3}, 2, [{"n": 3}])


async def test_a_taken_place_refuses_the_whole_change(streams, database):
    await streams.append(Change("a", 1, [{"n": 2}]))
    late = Change(
        "a", 1, [{"n": -2}, {"n": -3}], marks={"due_at": 0}, rows=[(hands, hand_row("a", 1, 1, {}))]
    )
    with pytest.raises(Conflict):
        await streams.append(late)
    assert await streams.events_after("a", 1) == [{"n": 2}]
    assert await streams.due(1, 10) == []
    assert await count_hands(database, "a", 1) == 0


async def test_a_command_is_stored_once_for_each_sender(streams):
    command = Command.of("ann", "any \0 \ud800 text", "6-6")
    assert await streams.gist_of("a", command) is None
    await streams.append(Change("a", 1, [{"n": 2}, {"n": 3}], command))
    assert await streams.gist_of("a", command) == command.gist
    with pytest.raises(Conflict):
        await streams.append(Change("a", 3, [{"n": 4}], command))
    await streams.append(Change("a", 3, [{"n": 4}], Command.of("ben", "any \0 \ud800 text", "6-6")))


async def test_changes_that_arrive_together_share_a_commit(streams, database, monkeypatch):
    commits, write = [], database.write
    monkeypatch.setattr(database, "write", lambda *work: commits.append(1) or write(*work))
    names = [f"{n:064}" for n in range(500)]
    await asyncio.gather(*(streams.append(founding(name)) for name in names))
    assert len(commits) == 1
    assert await streams.lengths(names) == dict.fromkeys(names, 1)


async def test_a_loser_does_not_take_its_batch_with_it(streams):
    changes = [founding(name) for name in "bcadefg"]
    results = await asyncio.gather(*map(streams.append, changes), return_exceptions=True)
    assert [isinstance(result, Conflict) for result in results] == [c == "a" for c in "bcadefg"]
    assert len(await streams.lengths(list("abcdefg"))) == 7


async def test_a_lost_race_is_not_worth_a_warning(streams, caplog):
    await streams.append(Change("a", 1, [{"n": 2}]))
    for _ in range(20):
        with pytest.raises(Conflict):
            await streams.append(Change("a", 1, [{"n": -2}] * 50))
    assert caplog.messages == []


async def test_due_streams_come_longest_waiting_first(streams):
    for name, due_at in {"b": 5.0, "c": 3.0, "d": 9.0}.items():
        await streams.append(founding(name, due_at=due_at))
    assert await streams.due(5, 10) == ["c", "b"]
    await streams.append(Change("c", 1, [{}], marks={"due_at": None}))
    assert await streams.due(10, 1) == ["b"]


async def test_expiry_takes_a_streams_events_and_code(streams, database):
    await streams.append(founding("b", expires_at=10.0))
    code = await codes.code_for(database, "b", 0)
    assert await streams.expire(9) == []
    assert await streams.expire(10) == ["b"]
    assert await streams.events_after("b", 0) == []
    assert await codes.stream_for(database, code, 0) is None
    assert await streams.load("table", "a")
    with pytest.raises(Conflict):
        await streams.append(Change("b", 1, [{}]))


async def test_hands_are_read_by_match_and_number(streams, database):
    rows = [hand_row("a", match, n, [match, n]) for match in (1, 2) for n in range(1, 4 + match)]
    await streams.append(Change("a", 1, [{}], rows=[(hands, row) for row in rows]))
    assert await read_hands(database, "a", 2, range(2, 4)) == ["[2,2]", "[2,3]"]
    assert [await count_hands(database, "a", match) for match in (1, 2, 3)] == [4, 5, 0]


async def test_a_code_is_forgiving_renewable_and_lapses(streams, database):
    code, day = await codes.code_for(database, "a", 0), codes.LIFETIME
    coded = ("a", "table", "wa")
    assert await codes.stream_for(database, f" {code[:3]}-{code[3:]}".lower(), day - 1) == coded
    assert await codes.code_for(database, "a", day - 1) == code
    assert await codes.stream_for(database, code, day + 1) == coded
    assert await codes.stream_for(database, code, 2 * day) is None
    assert await codes.stream_for(database, "\0", 0) is None

import pytest

from keybone.tables import playing, seating
from tests.tables.parties import A_GOES_OUT, Party, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
def four(registry, deals):
    """Four people, with Ann to pose."""
    deals.add(A_GOES_OUT)
    return lambda **options: Party.gather(registry, "Ann Ben Cal Dee", **options)


async def test_there_is_no_clock_by_default(four):
    party = await four()
    await party.wait(7 * 24 * 3600)
    assert (party.view()["moves"], party.view()["deadline"]) == ([], None)


async def test_idleness_makes_only_the_awaited_away_and_is_pushed_to_all(four):
    party = await four()
    await party.wait(59)
    with refused("not-away"):
        await party.stand_in("Ben", 0)
    party.context.clock.skip(1)
    assert b'"away":true' in await party.sockets["Ben"].get()
    assert party.each("away") == [True, False, False, False]
    await party.move("Ann")
    assert party.each("away") == [False] * 4


@pytest.mark.parametrize("returns_by", ["connecting", "saying so", "moving"])
async def test_a_stand_in_plays_for_the_host_until_they_return(four, returns_by):
    party = await four()
    await party.drop("Ann") if returns_by == "connecting" else await party.wait(60)
    await party.stand_in("Ben", 0)
    await party.wait(2)
    assert party.view()["moves"] == [[0, "6-6"]]
    for person in ("Ben", "Cal", "Dee"):
        await party.move(person)
    if returns_by == "connecting":
        await party.connect("Ann")
    elif returns_by == "saying so":
        await party.do("Ann", lambda _, by: playing.back(by))
    else:
        await party.move("Ann")
    version = party.version
    await party.wait(30)
    assert (party.version, party.each("stand_in"), party.each("away")) == (
        version,
        [False] * 4,
        [False] * 4,
    )


async def test_a_stand_in_waits_while_everyone_is_away(four):
    party = await four()
    await party.drop("Ann")
    await party.stand_in("Ben", 0)
    await party.drop("Ben", "Cal", "Dee")
    await party.wait(3600)
    assert party.view()["moves"] == []
    await party.connect("Dee")
    assert party.view()["moves"] == [[0, "6-6"]]


async def test_nobody_can_hold_up_the_next_hand(four):
    party = await four()
    await party.play_until("result")
    for person in ("Ann", "Ben", "Cal"):
        await party.move(person, "ready")
    await party.wait(60)
    assert party.each("away") == [False, False, False, True]
    await party.stand_in("Ann", 3)
    assert party.view()["hand_number"] == 2


async def test_people_who_all_look_at_a_result_keep_nobody_waiting(four):
    party = await four()
    await party.play_until("result")
    await party.wait(3600)
    await party.move("Ann", "ready")
    await party.wait(59)
    assert (party.each("away"), party.view()["paused"]) == ([False] * 4, False)
    await party.wait(1)
    assert party.each("away") == [False, True, True, True]


async def test_someone_may_step_out_between_hands_until_it_holds_others_up(four):
    party = await four()
    await party.play_until("result")
    await party.drop("Ben")
    await party.wait(170)
    await party.drop("Cal")
    await party.move("Ann", "ready")
    await party.move("Dee", "ready")
    assert party.each("away") == [False] * 4
    await party.wait(10)
    assert party.each("away") == [False, True, False, False]
    await party.wait(50)
    assert party.each("away") == [False, True, True, False]


async def test_someone_alone_with_bots_may_think_as_long_as_they_like(registry, deals):
    deals.add(A_GOES_OUT)
    party = await Party.gather(registry, "Ann regular regular regular")
    await party.wait(3600)
    assert (party.each("away"), party.view()["paused"]) == ([False] * 4, False)


@pytest.mark.parametrize("connected", [True, False])
async def test_nobody_is_away_while_their_time_runs(four, connected):
    party = await four(timer=120)
    if not connected:
        await party.drop("Ann")
    await party.wait(119)
    assert party.each("away") == [False] * 4
    await party.wait(1)
    assert party.each("away") == party.each("timed_out") == [True, False, False, False]


async def test_missed_moves_are_told_until_their_owner_acts(four):
    party = await four(timer=20)
    await party.drop("Ann")
    await party.wait(20)
    await party.stand_in("Ben", 0)
    for person in ("Ben", "Cal", "Dee"):
        await party.move(person)
    await party.wait(2)
    await party.connect("Ann")
    assert party.each("missed") == [2, 0, 0, 0]
    assert party.each("away") == party.each("timed_out") == [False] * 4
    await party.do("Ann", lambda _, by: playing.back(by))
    assert party.each("missed") == [0] * 4


async def test_the_timer_makes_one_move(four):
    party = await four(timer=20)
    assert party.view()["deadline"] == party.context.clock.now() + 20
    await party.wait(19.9)
    assert party.view()["moves"] == []
    await party.wait(0.2)
    assert (party.view()["moves"], party.each("stand_in")) == ([[0, "6-6"]], [False] * 4)
    assert party.view()["deadline"] == pytest.approx(party.context.clock.now() + 20, abs=0.01)


async def test_the_timer_also_ends_the_pause_between_hands(four):
    party = await four(timer=20)
    await party.play_until("result")
    await party.wait(15)
    await party.move("Ann", "ready")
    await party.wait(5)
    assert party.view()["hand_number"] == 2


async def test_reloading_buys_no_time_while_others_wait(four):
    party = await four(timer=20)
    await party.wait(15)
    await party.drop("Ann")
    await party.connect("Ann")
    await party.wait(5)
    assert party.view()["moves"] == [[0, "6-6"]]


async def test_a_timer_that_is_switched_on_starts_from_then(four):
    party = await four()
    await party.wait(50)
    await party.do("Ben", lambda _, by: playing.set_options(by, {"timer": 10}))
    assert (party.view()["moves"], party.view()["deadline"]) == ([], party.context.clock.now() + 10)


async def test_the_timer_stops_for_a_deserted_table_and_starts_afresh(four):
    party = await four(timer=20)
    await party.drop("Ann", "Ben", "Cal", "Dee")
    await party.wait(3600)
    assert party.view()["deadline"] is None
    await party.connect("Ben")
    await party.wait(19)
    assert party.view()["moves"] == []
    await party.wait(1)
    assert party.view()["moves"] == [[0, "6-6"]]


async def test_the_timer_stops_once_everyone_has_fallen_asleep_with_the_page_open(four):
    party = await four(timer=10)
    for _ in range(30):
        await party.wait(10)
    assert party.each("away") == [True] * 4
    # Dee is first awaited at 30 s, and so is away at 90 s.
    assert len(party.view()["moves"]) == 8
    assert (party.view()["paused"], party.view()["deadline"]) == (True, None)
    await party.do("Cal", lambda _, by: playing.back(by))
    assert not party.view()["paused"]
    assert party.view()["deadline"] == party.context.clock.now() + 10


async def test_nobody_times_out_because_the_database_was_down(four):
    party = await four(timer=20)
    await party.wait(15)
    party.context.database.on_failure()
    await party.wait(5)
    await party.wait(19)
    assert party.view()["moves"] == []
    await party.wait(1)
    assert party.view()["moves"] == [[0, "6-6"]]


async def test_a_newcomer_is_not_left_waiting_on_whoever_let_them_in(registry, deals):
    deals.add(A_GOES_OUT)
    party = await Party.gather(registry, "Ann regular regular regular")
    request = await party.ask("Eve", 1)
    await party.connect("Eve")
    await party.drop("Ann")
    with refused("not-seated"):
        await party.stand_in("Eve", 0)
    await party.do_knowing_who_is_away("Ann", seating.admit, request)
    await party.stand_in("Eve", 0)
    await party.play_until("result")
    assert party.view("Eve")["legal"] == ["ready"]


@pytest.mark.parametrize("jump", [3600, -3600], ids=["suspended", "set back"])
async def test_a_break_in_time_calls_nobody_away_and_spares_nobody_for_long(four, jump):
    party = await four()
    party.context.clock.jump(jump)
    party.room.publish()
    await party.settle()
    await party.wait(59)
    assert party.each("away") == [False] * 4
    await party.wait(1)
    assert party.each("away") == [True, False, False, False]


@pytest.mark.parametrize("jump", [3600, -3600], ids=["suspended", "set back"])
async def test_the_timer_starts_afresh_after_a_break_in_time(four, jump):
    party = await four(timer=20)
    party.context.clock.jump(jump)
    # After a suspension the timer's own alarm rings first. Otherwise the next beat publishes.
    if jump < 0:
        party.room.publish()
    await party.settle()
    assert (party.view()["moves"], party.view()["deadline"]) == ([], party.context.clock.now() + 20)
    await party.wait(20)
    assert party.view()["moves"] == [[0, "6-6"]]

import pytest

from keybone.rooms.refusals import Unknown
from keybone.tables import playing, seating
from tests.tables.parties import Party, refused

pytestmark = pytest.mark.anyio


async def test_people_choose_seats_and_the_last_one_brings_the_deal(registry):
    party = await Party.gather(registry, "Ann Ben regular open")
    await party.do("Ben", seating.sit, 2)
    assert party.each("kind") == ["person", "bot", "person", "open"]
    with refused("seat-taken"):
        await party.do("Ben", seating.sit, 0)
    with refused("seat-taken"):
        await party.join("Dee", 1)
    with refused("bad-seat"):
        await party.join("Dee", -1)
    assert party.view()["phase"] == "lobby"
    await party.join("Dee")
    assert (party.view()["phase"], party.each("tiles")) == ("play", [7, 7, 7, 7])
    with refused("table-full"):
        await party.join("Eve")
    with refused("wrong-phase"):
        await party.do("Ben", seating.sit, 1)


async def test_the_host_arranges_a_held_table_and_starts_it(registry):
    party = await Party.gather(registry, "Ann Ben Cal open", hold=True)
    host = party.do_knowing_who_is_away
    with refused("not-host"):
        await host("Ben", seating.fill, 3, "regular")
    with refused("seats-open"):
        await host("Ann", seating.start)
    with refused("unknown-bot"):
        await host("Ann", seating.fill, 3, "wizard")
    with refused("bad-seat"):
        await host("Ann", seating.fill, 0, "open")
    await host("Ann", seating.fill, 3, "regular")
    await host("Ann", seating.swap, 0, 1)
    assert party.each("name") == ["Ben", "Ann", "Cal", "Delroy"]
    assert (party.view()["phase"], party.view()["host"]) == ("lobby", 1)
    await host("Ann", seating.start)
    assert party.view()["phase"] == "play"


async def test_freeing_a_seat_revokes_its_sockets(registry):
    party = await Party.gather(registry, "Ann Ben open open")
    await party.do_knowing_who_is_away("Ann", seating.fill, 1, "open")
    assert not party.room.knows("Ben")
    with pytest.raises(Unknown):
        await party.sockets["Ben"].get()


async def keeps_the_lobby_for_three_minutes(party):
    guest = party.do_knowing_who_is_away
    await party.wait(179)
    for command in ((seating.start, "regular"), (seating.fill, 0, "open")):
        with refused("not-host"):
            await guest("Ben", *command)
    await party.wait(1)
    await guest("Ben", seating.start, "regular")
    assert party.view()["phase"] == "play"


async def test_a_host_who_disconnects_has_a_few_minutes(registry):
    party = await Party.gather(registry, "Ann Ben regular open")
    await party.wait(600)
    await party.drop("Ann")
    await keeps_the_lobby_for_three_minutes(party)


async def test_a_host_who_stays_connected_but_idle_has_the_same(registry):
    party = await Party.gather(registry, "Ann Ben regular regular", hold=True)
    await keeps_the_lobby_for_three_minutes(party)


async def test_the_hosts_minutes_run_from_when_the_first_guest_sits(registry):
    party = await Party.gather(registry, "Ann open open open")
    await party.drop("Ann")
    await party.wait(600)
    await party.join("Ben")
    await keeps_the_lobby_for_three_minutes(party)


async def test_a_restart_does_not_hand_the_lobby_to_whoever_is_back_first(registry):
    party = await (await Party.gather(registry, "Ann Ben open open")).reopened()
    await party.connect("Ben")
    await keeps_the_lobby_for_three_minutes(party)


async def test_starting_with_bots_fills_only_the_seats_that_are_open(registry):
    party = await Party.gather(registry, "Ann open Cal open", hold=True)
    await party.do_knowing_who_is_away("Ann", seating.start, "regular")
    assert party.each("name") == ["Ann", "Delroy", "Cal", "Pearl"]
    assert party.view()["phase"] == "play"


async def test_leaving_opens_the_seat_and_passes_on_the_host(registry):
    party = await Party.gather(registry, "Ann Ben open open")
    await party.leave("Ann")
    assert (party.each("kind")[0], party.view()["host"]) == ("open", 1)
    await party.leave("Ben")
    assert party.view()["phase"] == "closed"
    with refused("wrong-phase"):
        await party.join("Cal")


async def test_a_bot_takes_over_from_someone_who_leaves_but_bots_never_play_alone(registry):
    party = await Party.gather(registry, "Ann Ben", "cut-throat")
    await party.leave("Ann")
    assert party.each("kind") == ["bot", "person"]
    assert party.each("replaces") == ["Ann", None]
    await party.play_until("result")
    await party.move("Ben", "ready")
    await party.leave("Ben")
    version = party.version
    await party.wait(3600)
    assert (party.version, party.view()["phase"], party.view()["turn"]) == (version, "closed", None)


async def test_a_newcomer_sees_no_rack_until_the_hand_is_over(registry):
    party = await Party.gather(registry, "Ann regular Cal regular")
    request = await party.ask("Eve", 1)
    assert party.view("Eve")["request"] == {"seat": 1, "accepted": False}
    with refused("not-seated"):
        await party.do_knowing_who_is_away("Eve", seating.admit, request)
    await party.do_knowing_who_is_away("Cal", seating.admit, request)
    await party.connect("Eve")
    while party.view()["phase"] == "play":
        view = party.view("Eve")
        assert (view["seat"], view["hand"], view["legal"]) == (None, [], [])
        assert view["request"] == {"seat": 1, "accepted": True}
        with refused("not-seated"):
            party.room.help_view("Eve")
        await party.step()
    await party.play_until("play")
    assert (party.view("Eve")["seat"], len(party.view("Eve")["hand"])) == (1, 7)


async def test_only_an_absent_persons_seat_can_be_given_away(registry):
    party = await Party.gather(registry, "Ann Ben", "cut-throat")
    with refused("not-away"):
        await party.ask("Eve", 0)
    await party.drop("Ann")
    request = await party.ask("Eve", 0)
    await party.ask("Fay", 0)
    await party.connect("Ann")
    with refused("not-away"):
        await party.do_knowing_who_is_away("Ben", seating.admit, request)
    await party.drop("Ann")
    await party.do_knowing_who_is_away("Ben", seating.admit, request)
    assert party.each("name") == ["Eve", "Ben"]
    assert [party.room.knows(person) for person in ("Ann", "Fay", "Eve")] == [False, False, True]


async def test_requests_can_be_declined_or_withdrawn_and_cannot_pile_up(registry):
    party = await Party.gather(registry, "Ann regular", "cut-throat")
    ids = [await party.ask(f"Guest{n}", 1) for n in range(6)]
    await party.do("Ann", seating.decline, ids[2])
    await party.leave("Guest3")
    assert [request["name"] for request in party.view()["requests"]] == ["Guest4", "Guest5"]
    with refused("no-request"):
        await party.do("Ann", seating.decline, ids[2])


async def test_a_rematch_waits_for_everyone_and_keeps_the_tally(registry):
    party = await Party.gather(registry, "Ann Ben", "cut-throat", ["target=1"])
    with refused("wrong-phase"):
        await party.do("Ann", playing.rematch)
    wins = [0, 0]
    for match in (1, 2, 3):
        await party.play_until("over")
        wins[party.view()["winners"][0]] += 1
        await party.do("Ann", playing.rematch)
        await party.do("Ann", playing.rematch)
        assert (party.view()["match"], party.view()["awaiting"]) == (match, [1])
        await party.do("Ben", playing.rematch)
    view, losses = party.view(), wins[::-1]
    assert (view["match"], view["hand_number"], view["score"]) == (4, 1, [0, 0])
    assert view["tally"] == {
        "wins": wins,
        "losses": losses,
        "loves_given": [0, 0],  # a match to one is no six-love
        "loves_taken": [0, 0],
    }

import pytest

from keybone.tables import playing
from keybone.tables.autoplay import PAUSES
from tests.tables.parties import A_GOES_OUT, Party, refused

pytestmark = pytest.mark.anyio


async def at_a_free_pose(registry, deals, poser, partner, **options):
    """The second hand, with seat 0 choosing whether to hand over."""
    deals.add(A_GOES_OUT)
    party = await Party.gather(registry, f"{poser} regular {partner} regular", **options)
    await party.play_until("result")
    assert party.view()["result"]["winning_player"] == 0
    await party.play_until("play")
    return party


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
async def test_a_bot_pauses_the_same_whether_or_not_it_has_a_choice(registry, pace):
    party = await Party.gather(registry, "Ann regular regular regular", pace=pace)
    had_a_choice = set()
    while (turn := party.view()["turn"]) is not None:
        if turn == 0:
            await party.move("Ann")
            continue
        had_a_choice.add(len(party.room.state.match.legal_moves()) > 1)
        version = party.version
        await party.wait(PAUSES[pace] - 0.01)
        assert party.version == version
        await party.wait(0.02)
        assert party.version == version + 1
    assert had_a_choice == {True, False}


@pytest.mark.parametrize(("signal", "poser"), [("let-me-pose", 2), ("you-pose", 0)])
async def test_a_bot_with_the_pose_waits_for_its_partner_and_follows(
    registry, deals, signal, poser
):
    party = await at_a_free_pose(registry, deals, "regular", "Cal")
    await party.wait(600)
    view = party.view("Cal")
    assert (view["moves"], view["awaiting"], view["can_signal"]) == ([], [2], True)
    await party.do("Cal", playing.signal, signal)
    assert (party.version, party.each("signal")) == (view["version"], [None, None, signal, None])
    await party.wait(PAUSES["normal"] + 0.01)
    [[seat, move]] = party.view()["moves"]
    assert (seat, move == "handover", party.view()["poser"]) == (0, poser == 2, poser)
    with refused("no-signal"):
        await party.do("Cal", playing.signal, signal)


async def test_at_instant_pace_the_bot_does_not_wait(registry, deals):
    party = await at_a_free_pose(registry, deals, "regular", "Cal", pace="instant")
    assert party.view()["line"] is not None


async def test_the_timer_ends_the_wait_for_a_signal(registry, deals):
    party = await at_a_free_pose(registry, deals, "regular", "Cal", timer=10)
    await party.wait(10)
    assert party.view()["line"] is not None


async def test_a_stand_in_ends_the_wait_for_a_signal(registry, deals):
    deals.add(A_GOES_OUT)
    party = await Party.gather(registry, "regular Ben Cal regular")
    await party.play_until("result")
    await party.play_until("play")
    await party.wait(60)
    await party.stand_in("Ben", 2)
    assert party.view()["line"] is not None


@pytest.mark.parametrize(("wish", "signal"), [(True, "let-me-pose"), (False, "you-pose")])
async def test_a_bot_partner_says_whether_it_wants_the_pose(registry, deals, bots, wish, signal):
    bots.wish = wish
    party = await at_a_free_pose(registry, deals, "Ann", "regular")
    version = party.version
    await party.wait(1)
    assert (party.version, party.each("signal")) == (version, [None, None, signal, None])
    with refused("no-signal"):
        await party.do("Ann", playing.signal, "you-pose")
    await party.move("Ann")
    assert party.each("signal") == [None] * 4

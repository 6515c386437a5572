"""What a champion at a live table is told of the hands before this one."""

import pytest

from keybone.bots.watching import REMEMBERED
from keybone.tables import playing
from keybone.tables.autoplay import PAUSES
from tests.tables.parties import Party

pytestmark = pytest.mark.anyio


async def told_in_the_next_hand(party, bots):
    await party.play_until("result", "over")
    await party.play_until("play")
    return await told(party, bots)


async def told(party, bots):
    bots.briefing = None
    while bots.briefing is None:
        await party.step()
    return [view.hand_number for view in bots.briefing.earlier]


async def long_match(registry, seats):
    return await Party.gather(registry, seats, "cut-throat")


async def test_it_is_told_the_latest_hands_as_a_spectator_saw_them_end(registry, bots):
    party = await long_match(registry, "Ann champion regular regular")
    assert await told(party, bots) == []
    assert 0 < bots.briefing.seconds < PAUSES["normal"]
    for played in range(1, REMEMBERED + 2):
        assert await told_in_the_next_hand(party, bots) == [*range(1, played + 1)][-REMEMBERED:]
    assert all(view.seat is None and view.racks for view in bots.briefing.earlier)


async def test_a_restart_forgets_nothing(registry, bots):
    party = await long_match(registry, "Ann champion regular regular")
    await told_in_the_next_hand(party, bots)
    earlier = bots.briefing.earlier
    party = await party.reopened()
    await party.connect("Ann")
    await told(party, bots)
    assert bots.briefing.earlier == earlier != []


async def test_hands_count_only_while_the_same_players_hold_the_seats(registry, bots):
    party = await long_match(registry, "Ann champion Cal regular")
    await told_in_the_next_hand(party, bots)
    await party.room.act(lambda table: playing.rename(0, "Annie"))
    assert await told(party, bots) == [1]
    await party.play_until("result")
    await party.leave("Cal")
    assert await told_in_the_next_hand(party, bots) == []
    assert await told_in_the_next_hand(party, bots) == [3]


async def test_nothing_is_read_for_a_table_with_no_champion(registry, bots):
    party = await long_match(registry, "Ann expert regular regular")
    assert await told_in_the_next_hand(party, bots) == []

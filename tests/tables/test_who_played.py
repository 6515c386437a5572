"""Results, tallies, records and reviews name those who played, whoever sits there now."""

import json

import pytest

from keybone import record
from keybone.coaching.matches import list_table
from keybone.tables import playing, seating
from keybone.tables.history import History
from tests.tables.parties import Party

pytestmark = pytest.mark.anyio


async def short_match(registry, seats):
    return await Party.gather(registry, seats, "cut-throat", ["target=2", "no-reset"])


def credited(party):
    return [each["name"] for each in party.view()["played_by"]]


async def let_in(party, host, newcomer, seat):
    await party.do_knowing_who_is_away(host, seating.admit, await party.ask(newcomer, seat))
    await party.connect(newcomer)


async def reviewed(party, reader):
    return json.loads(await list_table(await History.of(party.room), {reader}))


async def test_a_winner_who_leaves_is_still_the_winner_and_nobody_inherits_the_win(registry):
    party = await short_match(registry, "Ann Cyn")
    await party.play_until("over")
    [seat] = party.view()["winners"]
    winner, loser = credited(party)[seat], credited(party)[1 - seat]
    await party.leave(winner)
    assert party.view()["tally"]["wins"] == [0, 0]
    await let_in(party, loser, "Eve", seat)
    party = await party.reopened()
    assert credited(party) == ["Ann", "Cyn"]
    assert (party.view("Eve")["played"], party.view(loser)["played"]) == (False, True)
    assert (party.view()["tally"]["wins"], party.view()["tally"]["losses"][1 - seat]) == ([0, 0], 1)
    assert [(gone["name"], gone["wins"]) for gone in party.view()["departed"]] == [(winner, 1)]
    theirs, hers = await reviewed(party, winner), await reviewed(party, "Eve")
    assert (theirs["seat"], hers["seat"], hers["players"]) == (seat, None, ["Ann", "Cyn"])
    assert {hand["yours"] for hand in hers["hands"]} == {None}


async def test_each_hand_belongs_to_whoever_was_dealt_it(registry):
    party = await short_match(registry, "Ann regular")
    await let_in(party, "Ann", "Eve", 1)
    await party.play_until("over")
    first, *later = (await reviewed(party, "Eve"))["hands"]
    assert (first["players"], first["yours"], first["by_bot"]) == (["Ann", "Delroy"], None, [])
    assert {(hand["players"][1], hand["yours"]) for hand in later} == {("Eve", 1)}
    read = record.loads(await (await History.of(party.room)).record())
    assert (read.players, read.title) == (("Ann", "Eve"), "In hand 1, seat B was played by Delroy")


@pytest.mark.parametrize(("moves", "name"), [(0, "Delroy"), (4, "Cyn")])
async def test_a_hand_is_its_leavers_unless_they_made_no_move(registry, moves, name):
    party = await short_match(registry, "Ann Cyn")
    for _ in range(moves):
        await party.step()
    await party.leave("Cyn")
    await party.play_until("result")
    [hand] = (await reviewed(party, "Cyn"))["hands"]
    later = [at for at, (seat, _) in enumerate(party.view()["moves"]) if seat == 1 and at >= moves]
    assert (hand["players"], hand["by_bot"]) == (["Ann", name], later if moves else [])


async def test_leaving_in_the_last_hand_does_not_pass_the_match_to_the_bot(registry):
    party = await Party.gather(registry, "Ann Cyn", "cut-throat", ["target=1"])
    await party.play_until("over")
    for person in ("Ann", "Cyn"):
        await party.do(person, playing.rematch)
    for _ in range(4):
        await party.step()
    await party.leave("Cyn")
    await party.play_until("over")
    view = party.view()
    [cyn] = view["departed"]
    assert (credited(party), cyn["wins"] + cyn["losses"]) == (["Ann", "Cyn"], 2)
    assert view["tally"]["wins"][1] == view["tally"]["losses"][1] == 0


async def test_a_new_name_is_not_a_new_person(registry):
    party = await short_match(registry, "Ann Cyn")
    await party.play_until("result")
    await party.do("Cyn", lambda _, by: playing.rename(by, "Game: Cynthia"))
    await party.play_until("over")
    read = record.loads(await (await History.of(party.room)).record())
    assert (read.players, read.title) == (("Ann", "Game: Cynthia"), "")
    assert {hand["players"][1] for hand in (await reviewed(party, "Ann"))["hands"]} == {
        read.players[1]
    }
    assert sum(party.view()["tally"]["wins"]) == sum(party.view()["tally"]["losses"]) == 1
